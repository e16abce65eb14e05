//! Lists the solutions in files and folders. Whatever may be a solution gets an entry, even if it
//! cannot be judged, so that a folder never passes because a part of it was not seen.

mod kind;

use std::path::{Path, PathBuf};

use super::Solution;
use super::compile::Toolchain;
use crate::{Error, ErrorKind, Result};
use kind::{Kind, contents, has_a_tools_mark, has_a_tools_name, is_a_test};

/// All that was found in some files and folders.
#[derive(Default)]
pub struct Listing {
    /// What may be a solution.
    pub entries: Vec<Entry>,
    /// What is none, such as `README.md` or a tool's folder.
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

impl Listing {
    /// The files that `paths` name, and those in the folders that they name.
    pub fn of(paths: &[PathBuf], subfolders: Subfolders) -> Self {
        let mut listing = Self::default();
        for path in paths {
            match path.metadata() {
                Ok(found) if found.is_dir() => listing.add_named_folder(path, subfolders),
                Ok(_) => listing.add(path, Ok(Solution::at(path))),
                Err(error) => listing.add(path, Err(Error::io("read it", &error))),
            }
        }
        listing
    }

    fn add_named_folder(&mut self, folder: &Path, subfolders: Subfolders) {
        if has_a_tools_name(folder) {
            return self.refuse(folder, "a tool made this folder, so nothing in it is run");
        }
        let earlier_entries = self.entries.len();
        self.add_contents(folder, |listing, subfolder| match subfolders {
            Subfolders::Judged => listing.add_students_folder(subfolder),
            Subfolders::Reported => listing.report_subfolder(subfolder),
        });
        if self.entries.len() == earlier_entries {
            self.refuse(folder, &no_source_in(folder));
        }
    }

    /// A subfolder directly in a named folder may be all that one student has handed in. So it
    /// gets an entry even if it has no source.
    fn add_students_folder(&mut self, folder: &Path) {
        let mut inside = Self::default();
        inside.add_at_any_depth(folder);
        if inside.entries.is_empty() {
            let files = &inside.skipped;
            let holds_only_tests = !files.is_empty() && files.iter().all(|file| is_a_test(file));
            if holds_only_tests || has_a_tools_mark(folder) {
                return self.skipped.push(folder.into());
            }
            inside.refuse(folder, &no_source_in(folder));
        }
        self.entries.extend(inside.entries);
        self.skipped.extend(inside.skipped);
    }

    fn report_subfolder(&mut self, folder: &Path) {
        if may_hold_a_solution(folder) {
            self.refuse(folder, "this is a subfolder; add --recursive to judge it");
        } else {
            self.skipped.push(folder.into());
        }
    }

    fn add_at_any_depth(&mut self, folder: &Path) {
        self.add_contents(folder, Self::add_at_any_depth);
    }

    fn add_contents(&mut self, folder: &Path, add_subfolder: impl Fn(&mut Self, &Path)) {
        let contents = match contents(folder) {
            Ok(contents) => contents,
            Err(error) => return self.add(folder, Err(Error::io("read the folder", &error))),
        };
        for (path, kind) in contents {
            match kind {
                Kind::Source => self.add(&path, Ok(Solution::at(&path))),
                Kind::Unsupported(why) => self.refuse(&path, &why),
                Kind::Subfolder => add_subfolder(self, &path),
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

/// At any depth. A folder that cannot be read may hold anything.
fn may_hold_a_solution(folder: &Path) -> bool {
    let Ok(contents) = contents(folder) else { return true };
    contents.iter().any(|(path, kind)| match kind {
        Kind::Source | Kind::Unsupported(_) => true,
        Kind::Subfolder => may_hold_a_solution(path),
        Kind::Other => false,
    })
}

fn no_source_in(folder: &Path) -> String {
    let mut why = format!("the folder has no source ({})", Toolchain::every_extension());
    if has_a_tools_mark(folder) {
        why += "; a tool keeps its files here, so the subfolders are not entered";
    }
    why
}
