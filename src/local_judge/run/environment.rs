//! Chooses the user's variables that a source may see. The rest, such as a CI token, must not
//! reach a report.

use std::env;
use std::ffi::{OsStr, OsString};

/// What a program or its interpreter needs in order to start. A final `*` stands for any ending.
const NEEDED: &str = "PATH HOME LANG LC_* \
    LD_LIBRARY_PATH DYLD_LIBRARY_PATH DYLD_FALLBACK_LIBRARY_PATH ASAN_SYMBOLIZER_PATH \
    JAVA_HOME JENV_* ASDF_* PYTHONHOME PYTHONPATH PYTHONUSERBASE \
    SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT TEMP TMP USERPROFILE APPDATA LOCALAPPDATA";

pub fn needed_to_start() -> impl Iterator<Item = (OsString, OsString)> {
    env::vars_os().filter(|(name, _)| is_needed(name))
}

/// The other variables that `source` names. Rust's `env!("TOKEN")` reads one during the build, and
/// no list could hold all that compilers need.
pub fn secrets_named_in(source: &str) -> Vec<OsString> {
    let is_named = |name: &OsStr| source.contains(&format!("{name:?}"));
    env::vars_os().map(|(name, _)| name).filter(|name| is_named(name) && !is_needed(name)).collect()
}

fn is_needed(name: &OsStr) -> bool {
    // Windows ignores the letter case, as in `SystemRoot`.
    let name = name.to_string_lossy().to_uppercase();
    NEEDED.split(' ').any(|needed| match needed.strip_suffix('*') {
        Some(start) => name.starts_with(start),
        None => name == needed,
    })
}
