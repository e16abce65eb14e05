//! Reads a source file, and gives its text as a judge would get it.

use std::fs;
use std::path::{Path, PathBuf};

use super::code::Code;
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
    pub code: Code,
    /// An object file to link with it.
    pub object: Option<PathBuf>,
    /// Where it was read from.
    pub original: Option<PathBuf>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let refuse = |why: &str| ErrorKind::BadInput.because(format!("the file {why}"));
        let unreadable = |error| Error::io("read the file", &error);

        let toolchain = Toolchain::of(path).ok_or_else(|| refuse("is not a source"))?;
        let metadata = path.metadata().map_err(unreadable)?;
        if !metadata.is_file() {
            return Err(refuse("is not a regular file"));
        } else if metadata.len() > MAX_BYTES {
            return Err(refuse("is larger than 1 MiB, the limit for a source"));
        }
        let bytes = fs::read(path).map_err(unreadable)?;
        if bytes.contains(&0) {
            return Err(refuse("is binary or UTF-16, which compilers reject; save it as UTF-8"));
        }
        // Bytes of another encoding, such as GBK, stand in comments and strings. They become
        // U+FFFD, which every compiler takes there.
        let text = String::from_utf8_lossy(&bytes);
        let text = text.trim_start_matches('\u{feff}');
        if text.trim().is_empty() {
            return Err(refuse("is empty"));
        }

        Ok(Self { original: Some(path.into()), ..Self::new(toolchain, text) })
    }

    pub fn new(toolchain: &'static Toolchain, text: &str) -> Self {
        let (stem, text) = match toolchain.language {
            Language::Java => ("Main", text.into()),
            Language::Python => ("main", without_coding_line(text)),
            // Their compilers end a line at a lone CR too, and we must count lines as they do.
            Language::C | Language::Cpp => ("main", text.replace("\r\n", "\n").replace('\r', "\n")),
            Language::Rust => ("main", text.into()),
        };
        let file_name = format!("{stem}.{}", toolchain.extensions[0]);
        let code = Code::of(&text, toolchain.language);
        Self { toolchain, file_name, code, object: None, original: None }
    }

    /// A program that does nothing. Where it fails too, the person's source is not at fault.
    pub fn empty(toolchain: &'static Toolchain) -> Self {
        Self::new(toolchain, toolchain.empty_program)
    }

    /// Whether a file of this `name` lies beside the original.
    pub fn is_beside(&self, name: &str) -> bool {
        let folder = self.original.as_deref().and_then(Path::parent);
        folder.is_some_and(|folder| folder.join(name).is_file())
    }
}

/// `# coding: gbk`, on one of the first two lines, is no longer true of the copy.
fn without_coding_line(text: &str) -> String {
    let declares = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && declares(line) { "\n" } else { line }).collect()
}
