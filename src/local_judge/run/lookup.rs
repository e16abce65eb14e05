//! Finds the file that a shell would start for a name.

use std::path::{self, Path, PathBuf};
use std::{env, fs};

use super::system;

/// A bare `name` is looked for in `PATH`. The result is absolute, so it holds in any folder.
pub fn find_program(name: &str) -> Option<PathBuf> {
    let path = Path::new(name);
    let found = if path.components().count() > 1 {
        // A file that cannot be started is not absent. The attempt to start it will say why.
        system::program_at(path).or_else(|| path.is_file().then(|| path.into()))
    } else {
        let folders = env::var_os("PATH")?;
        env::split_paths(&folders).find_map(|folder| system::program_at(&folder.join(name)))
    };
    path::absolute(found?).ok()
}

/// Whether a program in the current folder has the name of one in `PATH`.
pub fn is_a_command_hidden_here() -> bool {
    let is_in_both =
        |name: &str| system::program_at(Path::new(name)).is_some() && find_program(name).is_some();
    let mut paths = fs::read_dir(".").into_iter().flatten().flatten().map(|file| file.path());
    paths.any(|path| path.file_stem().and_then(|stem| stem.to_str()).is_some_and(is_in_both))
}
