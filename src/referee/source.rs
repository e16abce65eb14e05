//! A source file: whether a word names one, and its text as a judge would get it.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use super::run::{folder_refused, is_executable};
use super::toolchain::Toolchain;
use crate::problems::Language;
use crate::{Error, ErrorKind, Result};

/// Judges take far less: HDU, 64 KiB.
const MAX_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub struct Source {
    pub toolchain: &'static Toolchain,
    /// The name of the copy that is built, such as `main.c`, whatever the original is called.
    pub file_name: String,
    /// In UTF-8, with the lines of the original.
    pub text: String,
}

/// Whether `word`, as the first after the problem, is a file to build rather than a command.
///
/// `main.py` is a source. `./main.py` is a command if the system could start it as it stands.
pub fn is_source(word: &Path) -> bool {
    let has_a_folder = word.components().count() > 1;
    let is_a_program = has_a_folder && is_executable(word) && starts_as_a_program(word);
    Toolchain::of(word).is_some() && !is_a_program
}

/// Some file systems mark every file as executable, so the first bytes are asked as well.
fn starts_as_a_program(path: &Path) -> bool {
    let mut start = [0; 4];
    let was_read = File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    // `#![allow(…)]` starts a Rust source, not a script.
    let is_a_script = start.starts_with(b"#!") && !start.starts_with(b"#![");
    was_read && (is_a_script || start == *b"\x7fELF")
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let refuse = |why: &str| ErrorKind::BadInput.because(format!("{path:?} {why}"));
        let unreadable = |error| Error::io(&format!("read {path:?}"), &error);

        if path.is_dir() {
            return Err(folder_refused(path));
        }
        let Some(toolchain) = Toolchain::of(path) else {
            let extensions = Toolchain::every_extension();
            return Err(refuse(&format!("is no source: its name ends in none of {extensions}")));
        };
        let metadata = path.metadata().map_err(unreadable)?;
        if !metadata.is_file() {
            return Err(refuse("is not a file"));
        } else if metadata.len() > MAX_BYTES {
            return Err(refuse("is larger than 1 MiB, the limit for a source"));
        }
        let bytes = fs::read(path).map_err(unreadable)?;
        if bytes.contains(&0) {
            return Err(refuse("is binary or UTF-16, not text to compile; save it as UTF-8"));
        }
        // Bytes of another encoding, such as GBK, stand in comments and strings. They become
        // U+FFFD, which every compiler takes there.
        let text = String::from_utf8_lossy(&bytes);
        let text = text.trim_start_matches('\u{feff}');
        if text.trim().is_empty() {
            return Err(refuse("is empty"));
        }

        Ok(Self::new(toolchain, text))
    }

    pub fn new(toolchain: &'static Toolchain, text: &str) -> Self {
        let (stem, text) = match toolchain.language {
            Language::Java => ("Main", text.into()),
            Language::Python => ("main", without_coding_line(text)),
            _ => ("main", text.into()),
        };
        Self { toolchain, file_name: format!("{stem}.{}", toolchain.extensions[0]), text }
    }

    /// A program that does nothing. Where it fails too, the person's source is not at fault.
    pub fn empty(toolchain: &'static Toolchain) -> Self {
        Self::new(toolchain, toolchain.empty_program)
    }

    /// The line of this number, counted from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }
}

/// `# coding: gbk`, on one of the first two lines, is no longer true of the copy.
fn without_coding_line(text: &str) -> String {
    let declares = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && declares(line) { "\n" } else { line }).collect()
}
