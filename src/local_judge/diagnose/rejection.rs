//! Explains why a source does not build. It gives the first error, in plainer words if it can.

use super::advice::{Advice, Evidence, Failure};
use super::{headers, notes};
use crate::local_judge::compile::{
    Build, Code, Diagnostic, Location, Objection, Reason, Rejection,
};
use crate::local_judge::report::{Finding, Topic};
use crate::local_judge::visible::printable;
use crate::problems::Site;

const ERROR_LINES: usize = 10;
const WIDTH: usize = 130;

/// The cause, the command, and its messages from the first error on.
pub fn compile_error(rejection: &Rejection) -> Vec<Finding> {
    let Build { source, command, messages, .. } = &rejection.build;
    let site = rejection.build.compiler.site;
    let cause =
        |(line, what): Cause| vec![Finding::at_line(Topic::Cause, line, &what, Some(source))];
    let causes = match &rejection.reason {
        Reason::Errors | Reason::Site(Objection::OldC) => {
            rejection.first_error().map(|error| explained(error, rejection)).unwrap_or_default()
        }
        Reason::Stopped => Vec::new(),
        Reason::NoMainClass => cause(no_main_class(&source.code, site)),
        Reason::Site(Objection::Optimize(line)) => {
            let what =
                "does not allow `#pragma GCC optimize` or the attribute `optimize`; remove it";
            cause((Some(*line), format!("{} {what}", site.name)))
        }
        Reason::Site(Objection::WindowsHeader { line, name }) => cause((
            Some(*line),
            format!("{name} comes from Windows, but {} runs on Linux", site.name),
        )),
    };

    let start = rejection.first_error().map_or(0, |error| error.index);
    let shown = messages.lines().skip(start).filter(|line| !line.trim().is_empty());
    let details = [
        Finding::new(Topic::Detail("command"), printable(command, 3 * WIDTH)),
        Finding::exhibit("errors", shown.take(ERROR_LINES).map(|l| printable(l, WIDTH)).collect()),
    ];
    let notes = [notes::on_old_c(rejection), notes::unknown_standards(rejection)];
    causes.into_iter().chain(details).chain(notes.into_iter().flatten()).collect()
}

/// The line, if there is one, and what is wrong there.
type Cause = (Option<usize>, String);

/// Plainer words for `error`, or else the error itself and any advice on it.
fn explained(error: &Diagnostic, rejection: &Rejection) -> Vec<Finding> {
    let Build { compiler, source, .. } = &rejection.build;
    let code = &source.code;
    let evidence = Evidence {
        site: compiler.site,
        source: Some(source),
        code,
        is_beside: &|name| source.is_beside(name),
        stderr: "",
        failure: Failure::NotBuilt(error),
    };
    let advice = match evidence.advice() {
        Some((plainer, Topic::Cause)) => return vec![plainer.finding(Topic::Cause, Some(source))],
        other => other.map(|(advice, _)| advice),
    };
    let line = error.line_in(code);
    let (line, what) = match headers::missing(rejection) {
        Some(plainer) => (line, plainer),
        None => (line_without_semicolon(error, code).or(line), error.text.clone()),
    };
    let cause = Finding::at_line(Topic::Cause, line, &printable(&what, 3 * WIDTH), Some(source));
    // One line is not quoted twice.
    let advice = advice.map(|it| Advice { line: it.line.filter(|&own| Some(own) != line), ..it });
    [cause].into_iter().chain(advice.map(|it| it.finding(Topic::Advice, Some(source)))).collect()
}

/// gcc may put "expected ';' before 'printf'" at that `printf`, though it starts the next line.
fn line_without_semicolon(error: &Diagnostic, code: &Code) -> Option<usize> {
    let Location::Line(line, column) = error.location else { return None };
    let (expected, rest) = error.text.split_once(" before ")?;
    let token = rest.split(' ').next()?.trim_matches(['\'', '‘', '’']);
    let (indent, _) = code.line(line).split_once(token)?;

    let widest_indent = indent.len() + 7 * indent.matches('\t').count();
    let starts_its_line = indent.trim().is_empty() && column? <= widest_indent + 1;
    let wants_semicolon = expected.contains(';') || expected == "expected initializer";
    let above = code.lines().take(line - 1).filter(|(_, code)| !code.trim().is_empty()).last()?;
    (starts_its_line && wants_semicolon && !above.1.trim_start().starts_with('#'))
        .then_some(above.0)
}

fn no_main_class(code: &Code, site: Site) -> Cause {
    if let Some(line) = code.first_with(&["package"]) {
        return (
            Some(line),
            "the judge cannot start a class in a package; remove this line".into(),
        );
    }
    let class = code.first_with(&["public", "class"]).or_else(|| code.first_with(&["class"]));
    match code.first_with(&["class", "Main"]) {
        None if site.wants_class_main => (class, format!("{} wants a class named Main", site.name)),
        main if site.wants_class_main => {
            (main, "class Main must have main(String[]), and no other class may be public".into())
        }
        _ => (None, "no class has a main(String[])".into()),
    }
}
