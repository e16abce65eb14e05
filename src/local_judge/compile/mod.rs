//! Builds a source as its site would, and tells a fault of the source from a fault of the machine.
//!
//! | files | job |
//! |---|---|
//! | `toolchain`, `search` | how each language is built; find its compiler |
//! | `syntax`, `scanner`, `code`, `source` | read a file once, and find the code in it |
//! | `messages`, `diagnostic`, `parser`, `fault` | read what the tools print |
//! | `launcher`, `dialect`, `windows` | find the real interpreter; adapt the copy to this machine |
//! | `compiler`, `java`, `preprocessed` | run the compiler |
//! | `build`, `site_rules`, `outcome` | what one run comes to |
//! | `control` | whether the source or the machine is to blame |

mod build;
mod code;
mod compiler;
mod control;
mod diagnostic;
mod dialect;
mod fault;
mod java;
mod launcher;
mod messages;
mod outcome;
mod parser;
mod preprocessed;
mod scanner;
mod search;
mod site_rules;
mod source;
pub mod syntax;
mod toolchain;
pub mod windows;

pub use build::Build;
pub use code::Code;
pub use control::check_that_programs_start;
pub use diagnostic::{Diagnostic, Location, Severity};
pub use dialect::{adapted, is_cpp_header, portable_name};
pub use messages::{as_text, own_line};
pub use outcome::{Outcome, Reason, Rejection};
pub use preprocessed::preprocessed;
pub use site_rules::Objection;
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
            Outcome::Rejected(rejection) => {
                let lack = control::lack_of_gccs_headers(&rejection)
                    .or_else(|| windows::lack_of_a_name(&rejection));
                return lack.map_or(Outcome::Rejected(rejection), Outcome::MachineFault);
            }
            built => return built,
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
        let is_final = !rejection.is_for_errors();
        match control::check_that_programs_build(&rejection) {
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
