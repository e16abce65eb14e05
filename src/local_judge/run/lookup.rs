//! Finds the file that a shell would start for a name.

use std::env;
use std::path::{self, Path, PathBuf};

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
