//! Lists the solutions in files and folders. Whatever may be a solution gets an entry, even if it
//! cannot be judged, so that a folder never passes because a part of it was not seen.

mod kind;
mod tools;
mod walk;

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use super::Solution;
use super::compile::Toolchain;
use super::visible::name_as_text;
use crate::{Error, ErrorKind, Result};
use tools::is_a_tools_own;
use walk::{Depth, Found, walk};

/// All that was found in some files and folders.
#[derive(Default)]
pub struct Listing {
    /// What may be a solution.
    pub entries: Vec<Entry>,
    /// What is none, such as `README.md` or a tool's folder, but lies where students' files would.
    pub skipped: Vec<PathBuf>,
    /// How much more was skipped, in subfolders.
    pub skipped_deeper: usize,
}

/// Something that may be a solution.
pub struct Entry {
    /// Where it lies.
    pub path: PathBuf,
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
        for path in paths.iter().cloned() {
            match path.metadata() {
                Ok(found) if found.is_dir() => listing.add_folder(path, subfolders),
                Ok(_) => listing.entries.push(Entry::at(path)),
                Err(error) => listing.entries.push(Entry::unreadable(path, &error)),
            }
        }
        listing
    }

    fn add_folder(&mut self, folder: PathBuf, subfolders: Subfolders) {
        if is_a_tools_own(&folder, None) {
            return self.entries.push(Entry::of_a_tool(folder));
        }
        let Found { mut entries, skipped, mark, .. } = match walk(&folder, Depth::Named, subfolders)
        {
            Ok(found) => found,
            Err(error) => return self.entries.push(Entry::unreadable(folder, &error)),
        };
        if entries.is_empty() {
            entries.push(match mark {
                Some(_) => Entry::of_a_tool(folder),
                None => Entry::without_source(folder),
            });
        }
        // In a flat export, `bob.pdf` lies beside other students' files, or in a folder that holds
        // every entry. The entries are sorted, so the two ends tell that.
        let ends = [&entries[0], &entries[entries.len() - 1]];
        let holds_every_entry = |folder: &Path| ends.iter().all(|it| it.path.starts_with(folder));
        let (mut with_one, parents) =
            (HashSet::new(), entries.iter().flat_map(|it| it.path.parent()));
        let with_several: HashSet<&Path> = parents.filter(|&it| !with_one.insert(it)).collect();
        for path in skipped {
            match path.parent().is_some_and(|it| with_several.contains(it) || holds_every_entry(it))
            {
                true => self.skipped.push(path),
                false => self.skipped_deeper += 1,
            }
        }
        self.entries.extend(entries);
    }
}

impl Entry {
    /// Its path, as text.
    pub fn name(&self) -> String {
        name_as_text(self.path.as_os_str())
    }

    fn at(path: PathBuf) -> Self {
        Self { solution: Ok(Solution::at(&path)), path }
    }

    fn refused(path: PathBuf, why: &str) -> Self {
        Self { path, solution: Err(ErrorKind::BadInput.because(why)) }
    }

    fn unreadable(path: PathBuf, error: &io::Error) -> Self {
        Self { path, solution: Err(Error::io("read it", error)) }
    }

    fn of_a_tool(folder: PathBuf) -> Self {
        Self::refused(folder, "a tool keeps its files in this folder, and they are never run")
    }

    fn without_source(folder: PathBuf) -> Self {
        let why = format!("the folder has no source ({})", Toolchain::every_extension());
        Self::refused(folder, &why)
    }
}
