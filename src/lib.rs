//! Exact solutions to HDU 1998 and HDU 2183.

// These three are pasted into submissions, so they keep to what rustc 1.56 takes in any edition.
#[clippy::msrv = "1.56"]
mod decode;
#[clippy::msrv = "1.56"]
pub mod judge;
#[clippy::msrv = "1.56"]
mod quote;
