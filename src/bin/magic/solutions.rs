//! Holds the text of each solution, for `magic bundle`.
//!
//! If the library held it, every edit to a solution would rebuild the library and all the tests.

pub struct Solution {
    name: &'static str,
    /// The source of its binary.
    pub rust: &'static str,
    /// In C89.
    pub c: Option<&'static str>,
}

macro_rules! solution {
    ($name:literal) => {
        Solution { name: $name, rust: include_str!(concat!("../", $name, ".rs")), c: None }
    };
    ($name:literal, c) => {
        Solution {
            c: Some(include_str!(concat!("../../problems/", $name, ".c"))),
            ..solution!($name)
        }
    };
}

/// Each problem, with `c` where its judge takes no Rust.
const SOLUTIONS: &[Solution] = &[
    solution!("hdu1998", c),
    solution!("hdu2183", c),
    solution!("luogu2615"),
    solution!("uva1266", c),
    solution!("yuki217"),
    solution!("cf259b"),
];

pub fn named(name: &str) -> Option<&'static Solution> {
    SOLUTIONS.iter().find(|solution| solution.name == name)
}
