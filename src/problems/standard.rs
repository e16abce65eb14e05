//! Lists the versions of C, C++ and Rust that the sites offer.

/// A version of C, C++ or Rust.
#[derive(Clone, Copy, PartialEq)]
pub struct Standard {
    /// What people call it.
    pub name: &'static str,
    /// It tells a newer standard from an older one.
    pub year: u16,
    /// What asks a compiler for it.
    pub flag: &'static str,
}

const fn standard(name: &'static str, year: u16, flag: &'static str) -> Standard {
    Standard { name, year, flag }
}

pub const C89: Standard = standard("C89", 1989, "-ansi");
pub const C99: Standard = standard("C99", 1999, "-std=c99");
pub const C11: Standard = standard("C11", 2011, "-std=gnu11");

pub const CPP98: Standard = standard("C++98", 1998, "-std=gnu++98");
pub const CPP11: Standard = standard("C++11", 2011, "-std=gnu++11");
pub const CPP14: Standard = standard("C++14", 2014, "-std=gnu++14");
pub const CPP17: Standard = standard("C++17", 2017, "-std=gnu++17");
// Some compilers know these two only by the names of their drafts, which the later ones keep.
pub const CPP20: Standard = standard("C++20", 2020, "-std=gnu++2a");
pub const CPP23: Standard = standard("C++23", 2023, "-std=gnu++2b");

pub const RUST_2021: Standard = standard("Rust 2021", 2021, "--edition=2021");
pub const RUST_2024: Standard = standard("Rust 2024", 2024, "--edition=2024");
