//! Says what each name in a folder stands for: a source, a tool's folder, a test, and so on.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::local_judge::compile::Toolchain;

const OTHER_LANGUAGES: &str = "c++ cp cs dart dpr f90 go hs ipynb jl js kt lua m ml nim pas php \
                               pl pp py3 pyw r rb scala swift ts vb zig";
const ARCHIVES: &str = "7z bz2 gz rar tar tgz xz zip zst";
/// Compilers and editors add these to the name of a source, as in `main.c.o`.
const BY_PRODUCTS: &str = "bak d exe o obj orig out";
const TESTS: &str = "in out ans";

const TOOLS_FOLDERS: [&str; 4] = ["CMakeFiles", "node_modules", "__pycache__", "__MACOSX"];
/// These lie in a virtual environment of Python, in one of conda, and in cargo's `target`.
const TOOLS_MARKS: [&str; 3] = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"];

pub enum Kind {
    Source,
    /// It may be a solution, but it cannot be judged for this reason.
    Unsupported(String),
    Subfolder,
    /// Any other file, or a tool's folder. Running what a tool keeps there could do harm.
    Other,
}

/// What lies in `folder`, sorted by name.
pub fn contents(folder: &Path) -> io::Result<Vec<(PathBuf, Kind)>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<PathBuf>>>()?;
    paths.retain(|path| !is_ignored(path));
    paths.sort();
    let is_marked = has_a_tools_mark(folder);
    let kind = |path: &Path| match Kind::of(path) {
        Kind::Subfolder if is_marked || has_a_tools_name(path) => Kind::Other,
        kind => kind,
    };
    Ok(paths.into_iter().map(|path| (path.clone(), kind(&path))).collect())
}

fn is_ignored(path: &Path) -> bool {
    // `.git`, or the `._main.c` that a zip file from a Mac holds for each `main.c`.
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes()[0] == b'.');
    // It could lead anywhere, or in a circle.
    let is_link_to_folder =
        path.is_dir() && (path.is_symlink() || lies_elsewhere(path) == Some(true));
    is_hidden || is_link_to_folder
}

/// Wine shows a link of Unix as an ordinary folder, and only its real path gives it away.
fn lies_elsewhere(path: &Path) -> Option<bool> {
    let here = path.parent()?.canonicalize().ok()?.join(path.file_name()?);
    Some(path.canonicalize().ok()? != here)
}

impl Kind {
    fn of(path: &Path) -> Self {
        // Notepad saves `main.cpp` as `main.cpp.txt`, and Windows hides that ending.
        let stem = path.with_extension("");
        let is_named_as_code = Toolchain::of(&stem).is_some() || ends_in(OTHER_LANGUAGES, &stem);
        let why = match path.metadata() {
            Ok(found) if found.is_dir() => return Self::Subfolder,
            _ if Toolchain::of(path).is_some() => return Self::Source,
            // It may be a subfolder.
            Err(error) if !path.is_symlink() => format!("cannot read it: {error}"),
            _ if ends_in(ARCHIVES, path) => "this is an archive; unpack it first".into(),
            _ if ends_in(OTHER_LANGUAGES, path) => format!(
                "only {} are built; for another language, give its command after --",
                Toolchain::every_extension()
            ),
            _ if is_named_as_code && !ends_in(BY_PRODUCTS, path) => format!(
                "the name has a second extension; if this is a source, rename it to {:?}",
                stem.file_name().unwrap_or_default()
            ),
            _ => return Self::Other,
        };
        Self::Unsupported(why)
    }
}

/// Whether `path` has one of these `extensions`, in any letter case.
fn ends_in(extensions: &str, path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extensions.split(' ').any(|known| extension.eq_ignore_ascii_case(known))
}

/// `a.out` is a compiled program, unless it is the answer to an `a.in`.
pub fn is_a_test(path: &Path) -> bool {
    let is_a_program = path.ends_with("a.out") && !path.with_extension("in").exists();
    ends_in(TESTS, path) && !is_a_program
}

pub fn has_a_tools_name(folder: &Path) -> bool {
    TOOLS_FOLDERS.iter().any(|name| folder.ends_with(name))
}

/// Then its subfolders are the tool's. Its own files may still be a person's, since
/// `python -m venv .` leaves the mark beside them.
pub fn has_a_tools_mark(folder: &Path) -> bool {
    let holds = |name: &str| folder.join(name).exists();
    // After `cmake .`, the cache lies in the person's own project.
    let is_cmakes_build = holds("CMakeCache.txt") && !holds("CMakeLists.txt");
    is_cmakes_build || TOOLS_MARKS.into_iter().any(holds)
}
