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
    let kind = |path: &Path| if is_a_tools_own(path, mark) { Kind::Other } else { Kind::of(path) };
    let contents: Vec<(Kind, PathBuf)> = paths.into_iter().map(|it| (kind(&it), it)).collect();

    // Beside `bob/main.c`, `bob/pictures` is a part of Bob's project. But in the named folder,
    // `ann.c` says nothing about `bob`.
    let is_a_project = depth == Depth::Below
        && (mark.is_some() || contents.iter().any(|(kind, path)| shows_a_project(kind, path)));
    let may_hold_students = subfolders == Subfolders::Judged && !is_a_project;

    let mut found = Found { mark, ..Found::default() };
    for (kind, path) in contents {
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
                Ok(inside) if may_hold_students && inside.may_be_a_students(&path) => {
                    found.list(Entry::without_source(path), inside.holds);
                }
                Ok(inside) => found.skip(path, inside.holds),
            },
        }
    }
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

fn shows_a_project(kind: &Kind, path: &Path) -> bool {
    match kind {
        Kind::Source | Kind::Unsupported(_) => path.is_file(),
        Kind::Subfolder => is_named("src", path),
        Kind::Test | Kind::Other => false,
    }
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

    /// For this `folder`, which holds no solution.
    fn may_be_a_students(&self, folder: &Path) -> bool {
        self.mark.is_none() && self.holds != Holds::Tests && !is_made_for_a_project(folder)
    }
}
