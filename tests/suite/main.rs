//! All the tests, in one binary so that they share their helpers and link once.

mod bundles;
mod golden;
mod judges;
mod oracles;
mod random;
mod running;
