//! Asks an interpreter where it lives, without running any file of the user's folder.
//!
//! A launcher or a version manager chooses by that folder and by the user's environment. A source
//! runs with neither, so the question is asked once, with both.

use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use super::fault::machine_fault;
use super::messages::as_text;
use super::search::Tool;
use super::toolchain::Toolchain;
use crate::Result;
use crate::local_judge::run::{Bounds, Job, Setting, Workspace, is_a_command_hidden_here};

const TIME_TO_ANSWER: Duration = Duration::from_secs(60);
const FOLDER: &str = "question";
/// pyenv chooses by the nearest file of this name.
const VERSION_FILE: &str = ".python-version";

impl Tool {
    /// The file that starts when the user types this name.
    pub fn behind_any_launcher(self, toolchain: &Toolchain, workspace: &Workspace) -> Result<Self> {
        let Some(question) = toolchain.prints_own_path else { return Ok(self) };
        // Python imports from the folder of its script. With `-c`, that is the current folder.
        let script = workspace.save(FOLDER, "question.py", question)?;
        let job = Job::new([self.words(), vec![script.into()]].concat(), self.setting(workspace)?);
        // `PYTHONPATH=:lib` names the current folder too, and `cmd` looks there for a command.
        let job = job.with("PYTHONPATH", "").with("NoDefaultCurrentDirectoryInExePath", "1");

        let run = workspace.run(&job, "", Bounds::by_the_clock(TIME_TO_ANSWER))?;
        let answer = as_text(&run.stdout);
        // A launcher may print lines of its own.
        match answer.lines().map(Path::new).rfind(|path| path.is_absolute() && path.is_file()) {
            Some(path) => Ok(Self { program: path.into(), ..self }),
            None => {
                let said = as_text(&run.stderr) + &answer;
                Err(machine_fault(&self.name, "does not start Python 3", &said))
            }
        }
    }

    /// The user's folder, unless a batch file could start a `python.bat` that lies there. Wine's
    /// `cmd` does that, whatever the variable says.
    fn setting(&self, workspace: &Workspace) -> Result<Setting> {
        let is_a_batch_file = self.program.extension().is_some_and(|it| it == "bat" || it == "cmd");
        if !is_a_batch_file || !is_a_command_hidden_here() {
            return Ok(Setting::Here);
        }
        let here = env::current_dir().unwrap_or_default();
        let version_in = |folder: &Path| fs::read_to_string(folder.join(VERSION_FILE)).ok();
        if let Some(version) = here.ancestors().find_map(version_in) {
            workspace.save(FOLDER, VERSION_FILE, &version)?;
        }
        Ok(Setting::Folder { folder: workspace.path(FOLDER), hidden: Vec::new() })
    }
}
