//! Describes the time and memory that a judge allows for one test.

use std::fmt;

/// A problem's limits. They print as one clause.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Of CPU time.
    pub seconds: u64,
    /// The same, for a program in Java.
    pub java_seconds: u64,
    /// `None` is no limit.
    pub memory_mib: Option<u64>,
    /// Whether these only stand in for the judge's own.
    pub are_assumed: bool,
}

impl Limits {
    /// What stands in where a judge's own limits are not known.
    pub(super) const ASSUMED: Self =
        Self { seconds: 3, java_seconds: 3, memory_mib: None, are_assumed: true };

    pub(super) const fn known(seconds: u64, memory_mib: u64) -> Self {
        Self { seconds, java_seconds: seconds, memory_mib: Some(memory_mib), are_assumed: false }
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} s", self.seconds)?;
        if self.java_seconds != self.seconds {
            write!(f, " ({} s for Java)", self.java_seconds)?;
        }
        match self.memory_mib {
            Some(mib) => write!(f, " and {mib} MiB")?,
            None => f.write_str(" and no limit on memory")?,
        }
        if self.are_assumed {
            f.write_str(", assumed because the real limits are not known")?;
        }
        Ok(())
    }
}
