//! A workspace is the temporary folder in which one solution is built and run.

use std::path::{self, PathBuf};
use std::time::UNIX_EPOCH;
use std::{env, fs, io, process};

use super::system::{self, Janitor};
use crate::problems::System;
use crate::{Error, Result};

/// The folder within it where a built program runs.
const RUN_FOLDER: &str = "run";

/// It is removed when this is dropped, with every process that was started in it.
pub struct Workspace {
    /// What this machine runs.
    pub host: System,
    folder: PathBuf,
    pub(super) janitor: Janitor,
}

impl Workspace {
    pub fn new(host: System) -> Result<Self> {
        let moment = UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let folder = env::temp_dir().join(format!("magic-judge-{}-{moment}", process::id()));
        let create = || -> io::Result<Self> {
            let folder = path::absolute(&folder)?;
            system::create_private_folder(&folder)?;
            Ok(Self { host, janitor: Janitor::hire(&folder), folder })
        };
        create().map_err(|error| Error::io(&format!("make the folder {folder:?}"), &error))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Writes a file in one of its folders, and gives the path.
    pub fn save(&self, folder: &str, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.path(folder).join(name);
        let made_folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        let saved = made_folder.and_then(|()| fs::write(&path, text));
        saved.map_err(|error| Error::io(&format!("write {path:?}"), &error))?;
        Ok(path)
    }

    /// A folder with nothing in it, not even what the last test wrote.
    pub(super) fn empty_folder(&self) -> io::Result<PathBuf> {
        let folder = self.path(RUN_FOLDER);
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        fs::create_dir(&folder)?;
        Ok(folder)
    }

    /// The first by name of the files in that folder.
    pub(super) fn file_written(&self) -> Option<String> {
        let files = fs::read_dir(self.path(RUN_FOLDER)).ok()?.flatten();
        files.map(|file| file.file_name().to_string_lossy().into_owned()).min()
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}
