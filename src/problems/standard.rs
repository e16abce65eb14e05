//! The versions of a language among which a site lets people choose.

/// A version of C, C++ or Rust.
#[derive(Clone, Copy, PartialEq)]
pub struct Standard {
    /// What people call it.
    pub name: &'static str,
    /// What asks a compiler for it.
    pub flag: &'static str,
}

pub const C89: Standard = Standard { name: "C89", flag: "-ansi" };
pub const C99: Standard = Standard { name: "C99", flag: "-std=c99" };
pub const C11: Standard = Standard { name: "C11", flag: "-std=gnu11" };

pub const CPP98: Standard = Standard { name: "C++98", flag: "-std=gnu++98" };
pub const CPP11: Standard = Standard { name: "C++11", flag: "-std=gnu++11" };
pub const CPP14: Standard = Standard { name: "C++14", flag: "-std=gnu++14" };
pub const CPP17: Standard = Standard { name: "C++17", flag: "-std=gnu++17" };
// Some compilers know these two only by the names of their drafts, which the later ones keep.
pub const CPP20: Standard = Standard { name: "C++20", flag: "-std=gnu++2a" };
pub const CPP23: Standard = Standard { name: "C++23", flag: "-std=gnu++2b" };

pub const RUST_2021: Standard = Standard { name: "Rust 2021", flag: "--edition=2021" };
pub const RUST_2024: Standard = Standard { name: "Rust 2024", flag: "--edition=2024" };
