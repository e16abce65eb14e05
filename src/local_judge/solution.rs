//! Says what is to be judged: a source, a program or a command.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::compile::Toolchain;
use super::visible::name_as_text;

/// What is to be judged.
pub enum Solution {
    /// A file to build, in the language that its extension names.
    Source(PathBuf),
    /// A program that takes no arguments.
    Program(PathBuf),
    /// A program and its arguments. It is started as it is, with no shell.
    Command(Vec<OsString>),
}

impl Solution {
    /// A source if the extension of `path` names a language, and otherwise a program.
    pub fn at(path: &Path) -> Self {
        let kind = if Toolchain::of(path).is_some() { Self::Source } else { Self::Program };
        kind(path.into())
    }

    /// As it was typed.
    pub fn name(&self) -> String {
        match self {
            Self::Source(path) | Self::Program(path) => name_as_text(path.as_os_str()),
            Self::Command(words) => name_as_text(&words.join(" ".as_ref())),
        }
    }
}
