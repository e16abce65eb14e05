//! Knows what tools leave among a person's files. A name that is missing here costs a needless
//! line, and never a solution.

use std::path::{Path, PathBuf};

use super::kind::{ends_in, is_named};

const FOLDERS: &str = "CMakeFiles _deps node_modules __pycache__ __MACOSX";
const FILES: &str = "module-info.java package-info.java __init__.py stdafx.cpp pch.cpp";
const IN_A_VIRTUAL_ENVIRONMENT: &str = "bin etc include lib lib64 man scripts share";
const MADE_FOR_A_PROJECT: &str =
    "bin build debug gradle ipch lib obj out output release target x64";

/// A sign that a tool keeps its files in a folder. A person's files may lie there too, as they do
/// after `python -m venv .` or `cmake src`.
#[derive(Clone, Copy)]
pub enum Mark {
    Conda,
    VirtualEnvironment,
    /// Such as cargo's `target`.
    Cache,
    CmakeBuild,
}

impl Mark {
    /// The mark among the `contents` of a folder.
    pub fn among(contents: &[PathBuf]) -> Option<Self> {
        let holds = |name: &str| contents.iter().any(|path| is_named(name, path));
        if holds("conda-meta") {
            Some(Self::Conda)
        } else if holds("pyvenv.cfg") {
            Some(Self::VirtualEnvironment)
        } else if holds("CACHEDIR.TAG") {
            Some(Self::Cache)
        } else {
            // After `cmake .`, the cache lies in the person's own project.
            (holds("CMakeCache.txt") && !holds("CMakeLists.txt")).then_some(Self::CmakeBuild)
        }
    }
}

/// Whether `path`, which lies beside this `mark`, is a tool's own. Running it could do harm.
pub fn is_a_tools_own(path: &Path, mark: Option<Mark>) -> bool {
    let is_claimed_by_the_mark = match mark {
        Some(Mark::Conda) => true,
        Some(Mark::VirtualEnvironment) => is_named(IN_A_VIRTUAL_ENVIRONMENT, path),
        Some(Mark::Cache) => path.is_dir(),
        Some(Mark::CmakeBuild) | None => false,
    };
    is_claimed_by_the_mark
        || is_named(FOLDERS, path)
        || is_named(FILES, path)
        || is_named("tempCodeRunnerFile", &path.with_extension(""))
}

/// Whether a compiler or an editor makes such a `folder`. A source in it is still a person's.
pub fn is_made_for_a_project(folder: &Path) -> bool {
    let is_mavens = folder.ends_with("src/test") || folder.ends_with("src/main/resources");
    is_named(MADE_FOR_A_PROJECT, folder) || ends_in("dSYM xcodeproj", folder) || is_mavens
}
