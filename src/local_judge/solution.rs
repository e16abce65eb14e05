//! Turns a word of the command line into the solutions that it names.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::build::Toolchain;
use crate::{Error, ErrorKind, Result};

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
    /// The source or program at `path`, or the sources directly in that folder, by name.
    /// A word that `is_alone` may also be a program in `PATH`.
    ///
    /// # Errors
    /// If there is no such file, or the folder holds no source.
    pub fn at(path: &Path, is_alone: bool) -> Result<Vec<Self>> {
        if path.is_dir() {
            return sources_in(path);
        } else if !is_alone && !path.exists() {
            let advice = "if these words are one command, put -- before them";
            return Err(ErrorKind::BadInput.because(format!("there is no file {path:?}; {advice}")));
        }
        let kind = if Toolchain::of(path).is_some() { Self::Source } else { Self::Program };
        Ok(vec![kind(path.into())])
    }

    /// As it was typed.
    pub fn name(&self) -> String {
        match self {
            Self::Source(path) | Self::Program(path) => path.to_string_lossy().into(),
            Self::Command(words) => words.join(" ".as_ref()).to_string_lossy().into(),
        }
    }
}

fn sources_in(folder: &Path) -> Result<Vec<Solution>> {
    let list = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>();
    let mut paths: Vec<PathBuf> =
        list().map_err(|error| Error::io(&format!("read {folder:?}"), &error))?;
    // A zip file from a Mac holds a `._main.c` for each `main.c`.
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|it| it.as_encoded_bytes()[0] == b'.');
    paths.retain(|path| Toolchain::of(path).is_some() && !path.is_dir() && !is_hidden(path));
    paths.sort();
    if paths.is_empty() {
        let extensions = Toolchain::every_extension();
        let why = format!("the folder {folder:?} has no source ({extensions}) directly in it");
        return Err(ErrorKind::BadInput.because(why));
    }
    Ok(paths.into_iter().map(Solution::Source).collect())
}
