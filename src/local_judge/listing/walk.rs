//! Walks through a folder, and decides by one rule at every depth what each entry gets.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::kind::{Kind, is_named};
use super::tools::{Mark, is_a_tools_own, is_made_for_a_project};
use super::{Entry, Subfolders};

/// What a folder gives, with all that lies under it.
#[derive(Default)]
pub struct Found {
    /// In the order of their paths.
    pub entries: Vec<Entry>,
    pub skipped: Vec<PathBuf>,
    pub mark: Option<Mark>,
    holds: Holds,
}

/// The most important thing in a folder, at any depth.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Holds {
    #[default]
    Nothing,
    Tests,
    OtherFiles,
    /// Or what may be one, such as an archive or a folder that cannot be read.
    Solution,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// The user named this folder.
    Named,
    Below,
}

pub fn walk(folder: &Path, depth: Depth, subfolders: Subfolders) -> io::Result<Found> {
    let paths = visible_paths(folder)?;
    let mark = Mark::among(&paths);
    let mut found = Found { mark, ..Found::default() };
    let mut without_source = Vec::new();
    for path in paths {
        let kind = if is_a_tools_own(&path, mark) { Kind::Other } else { Kind::of(&path) };
        match kind {
            Kind::Source => found.list(Entry::at(path), Holds::Solution),
            Kind::Unsupported(why) => found.list(Entry::refused(path, &why), Holds::Solution),
            Kind::Test => found.skip(path, Holds::Tests),
            Kind::Other => found.skip(path, Holds::OtherFiles),
            Kind::Subfolder => match walk(&path, Depth::Below, subfolders) {
                Err(error) => found.list(Entry::unreadable(path, &error), Holds::Solution),
                Ok(inside) if inside.holds == Holds::Solution => {
                    found.take_solutions(path, inside, subfolders);
                }
                Ok(inside) => without_source.push((path, inside)),
            },
        }
    }

    // In the named folder, `ann.c` says nothing about `bob`.
    let is_a_project = depth == Depth::Below && (mark.is_some() || found.is_one_project(folder));
    for (path, inside) in without_source {
        if subfolders == Subfolders::Judged && !is_a_project && inside.may_be_a_students(&path) {
            found.list(Entry::without_source(path), inside.holds);
        } else {
            found.skip(path, inside.holds);
        }
    }
    found.entries.sort_by(|one, other| one.path.cmp(&other.path));
    Ok(found)
}

/// What lies in `folder`, sorted by name.
fn visible_paths(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<PathBuf>>>()?;
    // `.git`, or the `._main.c` that a zip file from a Mac holds for each `main.c`.
    paths.retain(|path| path.file_name().is_some_and(|name| name.as_encoded_bytes()[0] != b'.'));
    paths.sort();
    Ok(paths)
}

impl Found {
    fn list(&mut self, entry: Entry, holds: Holds) {
        self.entries.push(entry);
        self.holds = self.holds.max(holds);
    }

    fn skip(&mut self, path: PathBuf, holds: Holds) {
        self.skipped.push(path);
        self.holds = self.holds.max(holds);
    }

    /// Judging runs code. So unless the user has clearly asked for what is `inside` this
    /// `subfolder`, one line stands for all of it.
    fn take_solutions(&mut self, subfolder: PathBuf, inside: Self, subfolders: Subfolders) {
        self.holds = Holds::Solution;
        if self.mark.is_some() {
            let why = "a tool keeps its files beside this folder; to judge it, name it";
            self.entries.push(Entry::refused(subfolder, why));
        } else if subfolders == Subfolders::Reported {
            let why = "this is a subfolder; add --recursive to judge it";
            self.entries.push(Entry::refused(subfolder, why));
        } else {
            self.entries.extend(inside.entries);
            self.skipped.extend(inside.skipped);
        }
    }

    /// With `main.c` or `src`, a `folder` is a project, and `pictures` is a part of it. But with
    /// `ann/main.c` too, it may be a class, with the teacher's source among the students.
    fn is_one_project(&self, folder: &Path) -> bool {
        let paths = || self.entries.iter().flat_map(|entry| entry.path.ancestors());
        let parts = || paths().filter(|path| path.parent() == Some(folder));
        let is_own = |part: &Path| part.is_file() || is_named("src", part);
        parts().any(is_own) && parts().all(|part| is_own(part) || is_made_for_a_project(part))
    }

    /// For this `folder`, which holds no solution.
    fn may_be_a_students(&self, folder: &Path) -> bool {
        self.mark.is_none() && self.holds != Holds::Tests && !is_made_for_a_project(folder)
    }
}
