//! On random trees of folders, the listing loses no source and takes none that is a tool's own.

use std::collections::BTreeSet;
use std::env;
use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{self, Command};

use magic_squares::local_judge::{Entry, Listing, Subfolders};

use crate::random::Random;
use crate::running::text;

const TEST: &str = "local_judge::trees::no_source_of_a_person_is_lost_and_none_of_a_tool_is_judged";

const SOURCES: [&str; 5] = ["main.c", "A.PY", ".hidden.c", "StdAfx.cpp", "tempCodeRunnerFile.c"];
const OTHER_FILES: [&str; 3] = ["report.docx", "1.in", "work.zip"];
const MARKS: [&str; 5] =
    ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG", "cmakecache.txt", "CMakeLists.txt"];
const FOLDERS: [&str; 9] =
    ["ann", "bob", "src", "out", "Lib", "Scripts", ".git", "node_modules", "_deps"];

/// How far the judge may go with a source. A file is as closed as any folder above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Access {
    Judged,
    JudgedWithRecursive,
    /// Beside a mark, behind a link, or in a folder that cannot be read.
    OnlyALine,
    /// Hidden, or a tool's own.
    Nothing,
}

struct Tree {
    random: Random,
    /// A folder outside the tree, which holds `main.c`.
    away: PathBuf,
    sources: Vec<(PathBuf, Access)>,
    locked: Vec<PathBuf>,
}

impl Tree {
    /// Each of `names`, with a chance of one in `odds`.
    fn some_of(&mut self, names: &[&'static str], odds: usize) -> Vec<&'static str> {
        names.iter().copied().filter(|_| self.random.below(odds) == 0).collect()
    }

    fn grow(&mut self, folder: &Path, levels: usize, access: Access) {
        fs::create_dir(folder).unwrap();
        let marks = self.some_of(&MARKS, 12);
        let (sources, others) = (self.some_of(&SOURCES, 5), self.some_of(&OTHER_FILES, 6));
        for name in marks.iter().chain(&sources).chain(&others) {
            fs::write(folder.join(name), "").unwrap();
        }
        for name in sources {
            let is_a_persons = ["main.c", "A.PY"].contains(&name) && !marks.contains(&"conda-meta");
            let access = if is_a_persons { access } else { Access::Nothing };
            self.sources.push((folder.join(name), access));
        }
        for name in self.some_of(if levels > 0 { &FOLDERS } else { &[] }, 5) {
            let (path, access) = (folder.join(name), access.max(access_to(name, &marks)));
            match self.random.below(10) {
                0 => symlink(folder, path).unwrap(),
                1 => {
                    symlink(&self.away, &path).unwrap();
                    self.sources.push((path.join("main.c"), access.max(Access::OnlyALine)));
                }
                2 => {
                    self.grow(&path, levels - 1, access.max(Access::OnlyALine));
                    // The first cannot be opened. The second gives its names, and nothing more.
                    let mode = [0o000, 0o400][self.random.below(2)];
                    fs::set_permissions(&path, Permissions::from_mode(mode)).unwrap();
                    self.locked.push(path);
                }
                _ => self.grow(&path, levels - 1, access),
            }
        }
    }

    fn assert_is_listed_right(&self, root: &Path, subfolders: Subfolders, most: Access) {
        let entries = Listing::of(&[root.into()], subfolders).entries;
        let lines: Vec<&PathBuf> = entries.iter().map(|entry| &entry.path).collect();
        let lines_over = |path: &Path| lines.iter().filter(|line| path.starts_with(line)).count();

        for (source, _) in self.sources.iter().filter(|(_, access)| *access < Access::Nothing) {
            assert!(lines_over(source) == 1 && lines != [root], "{source:?} is lost: {lines:?}");
        }
        assert!(lines.iter().all(|line| lines_over(line) == 1), "nested lines: {lines:?}");

        let can_run = |entry: &&Entry| entry.solution.is_ok() && entry.path.exists();
        let judged = entries.iter().filter(can_run).map(|entry| &entry.path);
        let due = self.sources.iter().filter(|(_, access)| *access <= most).map(|(path, _)| path);
        assert_eq!(BTreeSet::from_iter(judged), BTreeSet::from_iter(due));
    }
}

/// To the subfolder `name` beside these `marks`, as `magic judge --help` states it.
fn access_to(name: &str, marks: &[&str]) -> Access {
    let has = |mark: &str| marks.contains(&mark);
    let is_a_tools_own = [".git", "node_modules", "_deps"].contains(&name)
        || has("conda-meta")
        || if has("pyvenv.cfg") { ["Lib", "Scripts"].contains(&name) } else { has("CACHEDIR.TAG") };
    if is_a_tools_own {
        Access::Nothing
    } else if has("pyvenv.cfg") || has("cmakecache.txt") && !has("CMakeLists.txt") {
        Access::OnlyALine
    } else {
        Access::JudgedWithRecursive
    }
}

/// Root can read every folder, so it hands the test to the user `nobody`.
fn run_again_as_nobody() {
    // This path to the tests needs no right to the folders above them.
    let mut tests = Command::new("/proc/self/exe");
    tests.args(["--exact", TEST]).env_remove("TMPDIR");
    let output = tests.uid(65534).gid(65534).output().unwrap();
    assert!(text(&output.stdout).contains(" 1 passed"), "{}", text(&output.stdout));
}

#[test]
fn no_source_of_a_person_is_lost_and_none_of_a_tool_is_judged() {
    let base = env::temp_dir().join(format!("magic-trees-{}", process::id()));
    fs::create_dir_all(base.join("away")).unwrap();
    if cfg!(target_os = "linux") && base.metadata().unwrap().uid() == 0 {
        fs::remove_dir_all(base).unwrap();
        return run_again_as_nobody();
    }
    fs::write(base.join("away/main.c"), "").unwrap();

    let mut seen = BTreeSet::new();
    for seed in 0..500 {
        let (root, away) = (base.join(format!("seed-{seed}")), base.join("away"));
        let mut tree = Tree { random: Random(seed), away, sources: vec![], locked: vec![] };
        tree.grow(&root, 3, Access::Judged);
        tree.assert_is_listed_right(&root, Subfolders::Reported, Access::Judged);
        tree.assert_is_listed_right(&root, Subfolders::Judged, Access::JudgedWithRecursive);

        seen.extend(tree.sources.iter().map(|(_, access)| *access));
        for folder in tree.locked.iter().rev() {
            fs::set_permissions(folder, Permissions::from_mode(0o700)).unwrap();
        }
    }
    fs::remove_dir_all(base).unwrap();
    assert_eq!(seen.len(), 4, "{seen:?}");
}
