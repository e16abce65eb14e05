//! All the tests, in one binary so that they share their helpers and link once.

mod bundles;
mod checking;
mod circles;
mod command;
mod cubes;
mod explaining;
mod golden;
mod judges;
mod judging;
mod latin_squares;
mod pictures;
mod problems;
mod reading;
mod solving;
mod squares;
mod traits;
mod writing;

mod helpers;
mod oracles;
mod random;
mod running;
mod statements;
