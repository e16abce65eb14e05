//! The project's own solutions: their answers, their streams, and their one-file submissions.

mod answers;
mod bundles;
mod entries;
mod streams;
