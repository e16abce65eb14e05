//! Lists the solutions in files and folders. Whatever may be a solution gets an entry, even if it
//! cannot be judged, so that a folder never passes because a part of it was not seen.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Solution;
use super::compile::Toolchain;
use crate::{Error, ErrorKind, Result};

const OTHER_LANGUAGES: &str = "c++ cp cs dart dpr f90 go hs ipynb jl js kt lua m ml nim pas php \
                               pl pp py3 pyw r rb scala swift ts vb zig";
const ARCHIVES: &str = "7z bz2 gz rar tar tgz xz zip zst";
/// Compilers and editors add these to the name of a source, as in `main.c.o`.
const BY_PRODUCTS: &str = "bak d exe o obj orig out";
/// These mark a virtual environment of Python, and the folder in which CMake builds.
const MADE_BY_A_TOOL: [&str; 2] = ["pyvenv.cfg", "CMakeCache.txt"];

/// All that was found in some files and folders.
#[derive(Default)]
pub struct Listing {
    /// What may be a solution.
    pub entries: Vec<Entry>,
    /// What is none, such as `README.md` or an empty subfolder.
    pub skipped: Vec<PathBuf>,
}

/// Something that may be a solution.
pub struct Entry {
    /// Its path.
    pub name: String,
    /// The solution, or why it cannot be judged.
    pub solution: Result<Solution>,
}

/// Whether the sources in subfolders are judged. Judging runs code, so the user must ask for it.
#[derive(Clone, Copy, PartialEq)]
pub enum Subfolders {
    /// At any depth.
    Judged,
    /// A subfolder that holds a solution only gets an entry that says so.
    Reported,
}

/// What a name in a folder stands for.
enum Kind {
    Source,
    /// It may be a solution, but it cannot be judged for this reason.
    Unsupported(String),
    Subfolder,
    Other,
}

impl Listing {
    /// The files that `paths` name, and those in the folders that they name.
    pub fn of(paths: &[PathBuf], subfolders: Subfolders) -> Self {
        let mut listing = Self::default();
        for path in paths {
            let earlier_entries = listing.entries.len();
            match path.metadata() {
                Ok(found) if found.is_dir() => listing.add_folder(path, subfolders),
                Ok(_) => listing.add(path, Ok(Solution::at(path))),
                Err(error) => listing.add(path, Err(Error::io("read it", &error))),
            }
            if listing.entries.len() == earlier_entries {
                let extensions = Toolchain::every_extension();
                listing.refuse(path, &format!("the folder has no source ({extensions})"));
            }
        }
        listing
    }

    fn add_folder(&mut self, folder: &Path, subfolders: Subfolders) {
        let contents = match contents(folder) {
            Ok(contents) => contents,
            Err(error) => return self.add(folder, Err(Error::io("read the folder", &error))),
        };
        if contents.is_empty() {
            self.skipped.push(folder.into());
        }
        for (path, kind) in contents {
            match kind {
                Kind::Source => self.add(&path, Ok(Solution::at(&path))),
                Kind::Unsupported(why) => self.refuse(&path, &why),
                Kind::Subfolder if subfolders == Subfolders::Reported && has_solution(&path) => {
                    self.refuse(&path, "this is a subfolder; add --recursive to judge it");
                }
                Kind::Subfolder => self.add_folder(&path, subfolders),
                Kind::Other => self.skipped.push(path),
            }
        }
    }

    fn add(&mut self, path: &Path, solution: Result<Solution>) {
        self.entries.push(Entry { name: path.to_string_lossy().into(), solution });
    }

    fn refuse(&mut self, path: &Path, why: &str) {
        self.add(path, Err(ErrorKind::BadInput.because(why)));
    }
}

/// Whether anything in `folder`, at any depth, may be a solution.
fn has_solution(folder: &Path) -> bool {
    contents(folder).into_iter().flatten().any(|(path, kind)| match kind {
        Kind::Source | Kind::Unsupported(_) => true,
        Kind::Subfolder => has_solution(&path),
        Kind::Other => false,
    })
}

/// What a person has put in `folder`, sorted by name.
fn contents(folder: &Path) -> io::Result<Vec<(PathBuf, Kind)>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<PathBuf>>>()?;
    paths.retain(|path| !is_ignored(path));
    paths.sort();
    Ok(paths.into_iter().map(|path| (path.clone(), Kind::of(&path))).collect())
}

fn is_ignored(path: &Path) -> bool {
    // `.git`, or the `._main.c` that a zip file from a Mac holds for each `main.c`.
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes()[0] == b'.');
    // It could lead anywhere, or in a circle.
    let is_link_to_folder =
        path.is_dir() && (path.is_symlink() || lies_elsewhere(path) == Some(true));
    let is_made_by_a_tool = MADE_BY_A_TOOL.iter().any(|sign| path.join(sign).exists());
    is_hidden || is_link_to_folder || is_made_by_a_tool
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
