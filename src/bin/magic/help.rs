//! The `--help` texts.

pub const OVERVIEW: &str = "\
Usage: magic bundle PROBLEM    print a solution as one file, to paste into a judge
";

pub const BUNDLE: &str = "\
Print a solution as one ASCII file, to paste into an online judge.

Usage: magic bundle hdu1998|hdu2183 [--lang rust|c]

  --lang rust   the binary's own source (the default); for rustc 1.56 or later, any edition
  --lang c      C89 that also compiles as C++; HDU takes no Rust, so it needs this

Examples:
  magic bundle hdu1998 --lang c > hdu1998.c
  magic bundle hdu2183 > main.rs && rustc -O main.rs
";
