//! All the tests, in one binary so that they share their helpers and link once.

mod checking;
mod circles;
mod closed_pipes;
mod command;
mod cubes;
mod explaining;
mod golden;
mod latin_squares;
mod local_judge;
mod pictures;
mod reading;
mod solutions;
mod solving;
mod squares;
mod traits;
mod writing;

mod difference;
mod helpers;
mod oracles;
mod random;
mod running;
mod statements;
