//! Says what an entry of a folder is, by itself: a source, an archive, a test, and so on.

use std::ffi::OsStr;
use std::path::Path;

use crate::local_judge::compile::Toolchain;

const OTHER_LANGUAGES: &str = "c++ cp cs dart dpr f90 go hs ipynb jl js kt lua m ml nim pas php \
                               pl pp py3 pyw r rb scala swift ts vb zig";
const ARCHIVES: &str = "7z bz2 gz rar tar tgz xz zip zst";
/// Compilers and editors add these to the name of a source, as in `main.c.o`.
const BY_PRODUCTS: &str = "bak d exe o obj orig out";
const TESTS: &str = "in out ans";

pub enum Kind {
    Source,
    /// It may be a solution, but it cannot be judged for this reason.
    Unsupported(String),
    Subfolder,
    Test,
    /// Any other file, or what is a tool's own.
    Other,
}

impl Kind {
    pub fn of(path: &Path) -> Self {
        // Notepad saves `main.cpp` as `main.cpp.txt`, and Windows hides that ending.
        let stem = path.with_extension("");
        let is_named_as_code = Toolchain::of(&stem).is_some() || ends_in(OTHER_LANGUAGES, &stem);
        // A broken link may have led to a student's folder, but not `compile_commands.json`.
        let may_be_a_folder = !path.is_symlink() || path.extension().is_none();
        let why = match path.metadata() {
            Ok(found) if found.is_dir() => return Self::of_folder(path),
            _ if Toolchain::of(path).is_some() => return Self::Source,
            Err(error) if may_be_a_folder => format!("cannot read it: {error}"),
            _ if ends_in(ARCHIVES, path) => "this is an archive; unpack it first".into(),
            _ if ends_in(OTHER_LANGUAGES, path) => format!(
                "only {} are built; for another language, give its command after --",
                Toolchain::every_extension()
            ),
            _ if is_named_as_code && !ends_in(BY_PRODUCTS, path) => format!(
                "the name has a second extension; if this is a source, rename it to {:?}",
                stem.file_name().unwrap_or_default()
            ),
            _ if is_a_test(path) => return Self::Test,
            _ => return Self::Other,
        };
        Self::Unsupported(why)
    }

    /// A link could lead anywhere, or in a circle, so none is followed.
    fn of_folder(path: &Path) -> Self {
        let is_a_link = path.is_symlink() || cfg!(windows) && lies_elsewhere(path) == Some(true);
        if !is_a_link {
            Self::Subfolder
        } else if leads_upwards(path) == Some(true) {
            Self::Other
        } else {
            Self::Unsupported("this is a link to a folder; to judge it, name it".into())
        }
    }
}

/// Wine shows a link of Unix as an ordinary folder, and only its real path gives it away.
fn lies_elsewhere(path: &Path) -> Option<bool> {
    let here = path.parent()?.canonicalize().ok()?.join(path.file_name()?);
    Some(path.canonicalize().ok()? != here)
}

fn leads_upwards(link: &Path) -> Option<bool> {
    Some(link.parent()?.canonicalize().ok()?.starts_with(link.canonicalize().ok()?))
}

/// `a.out` is a compiled program, unless it is the answer to an `a.in`.
fn is_a_test(path: &Path) -> bool {
    let is_a_program = is_named("a.out", path) && !path.with_extension("in").exists();
    ends_in(TESTS, path) && !is_a_program
}

/// Whether `path` has one of these `names`, in any letter case.
pub fn is_named(names: &str, path: &Path) -> bool {
    is_among(names, path.file_name())
}

/// Whether `path` has one of these `extensions`, in any letter case.
pub fn ends_in(extensions: &str, path: &Path) -> bool {
    is_among(extensions, path.extension())
}

fn is_among(words: &str, word: Option<&OsStr>) -> bool {
    word.is_some_and(|word| words.split(' ').any(|known| word.eq_ignore_ascii_case(known)))
}
