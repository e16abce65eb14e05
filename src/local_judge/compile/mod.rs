//! Builds a source as its site would, and tells a fault of the source from a fault of the machine.
//!
//! | file | job |
//! |---|---|
//! | `source`, `code`, `dialect` | read a file; find the code in it; adapt its copy to this machine |
//! | `toolchain`, `search`, `launcher`, `compiler` | how each language is built; find its compiler; run that |
//! | `outcome`, `java`, `site_rules` | what one build comes to |
//! | `messages`, `first_error`, `preprocessed` | read what the tools print |

pub mod code;
mod compiler;
mod dialect;
mod first_error;
mod java;
mod launcher;
mod messages;
mod outcome;
mod preprocessed;
mod search;
mod site_rules;
mod source;
mod toolchain;

pub use compiler::{Build, Program};
pub use dialect::{adapted, is_cpp_header};
pub use first_error::{FirstError, Location};
pub use messages::{as_text, own_line};
pub use outcome::{Outcome, Reason, Rejection};
pub use preprocessed::Preprocessed;
pub use site_rules::{is_forbidden_old_c, is_windows_header};
pub use source::Source;
pub use toolchain::{Checks, Toolchain};

use super::run::Workspace;
use crate::problems::{Site, Standard};
use compiler::Compiler;

/// The folder of the build that decides the verdict.
const PLAIN: &str = "plain";

/// A compiler that is at fault, such as a stub, gives way to the next one.
pub fn as_the_site_would<'a>(source: &Source, site: Site, workspace: &'a Workspace) -> Outcome<'a> {
    let (toolchain, mut first_fault) = (source.toolchain, None);
    for tool in search::installed(toolchain) {
        let outcome = match tool.behind_any_launcher(toolchain, workspace) {
            Ok(tool) => {
                let compiler = Compiler { tool, toolchain, workspace, site, standard: None };
                under_each_standard(&compiler, source)
            }
            Err(fault) => Outcome::MachineFault(fault),
        };
        match outcome {
            Outcome::MachineFault(fault) => first_fault = first_fault.or(Some(fault)),
            settled => return settled,
        }
    }
    Outcome::MachineFault(first_fault.unwrap_or_else(|| search::none_found(toolchain)))
}

/// The first build that succeeds, or else the rejection that got furthest.
fn under_each_standard<'a>(compiler: &Compiler<'a>, source: &Source) -> Outcome<'a> {
    let mut furthest: Option<Rejection> = None;
    let (mut passed_over, mut faults) = (Vec::new(), Vec::new());
    let offered = compiler.site.standards(source.toolchain.language);
    for standard in standards(compiler, offered) {
        let is_spare = standard.is_some_and(|it| !offered.contains(&it));
        if is_spare && furthest.is_some() {
            break;
        }
        let rejection = match compiler.under(standard).build(PLAIN, source) {
            Outcome::Rejected(rejection) => rejection,
            settled => return settled,
        };
        // Another standard would only keep the user waiting for the same end.
        let is_final = !matches!(rejection.reason, Reason::Errors(_));
        match rejection.control() {
            Err(fault) => {
                passed_over.extend(standard.filter(|_| !is_spare));
                faults.push(fault);
            }
            Ok(()) if furthest.as_ref().is_none_or(|it| rejection.replaces(it)) => {
                furthest = Some(rejection);
            }
            Ok(()) => {}
        }
        if is_final {
            break;
        }
    }
    match furthest {
        Some(rejection) => Outcome::Rejected(Rejection { passed_over, ..rejection }),
        None => Outcome::MachineFault(faults.remove(0)),
    }
}

/// The site's, then spare ones for a compiler that knows none of those. `None` adds no flag.
fn standards(compiler: &Compiler, offered: &[Standard]) -> Vec<Option<Standard>> {
    if offered.is_empty() || compiler.has_users_standard() {
        return vec![None];
    }
    let spares = compiler.toolchain.spare_standards.iter().filter(|it| !offered.contains(it));
    offered.iter().chain(spares).copied().map(Some).collect()
}
