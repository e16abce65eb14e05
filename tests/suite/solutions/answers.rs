//! The solutions, their golden files and the table of problems, held against one another and
//! against the statements.

use std::{fs, io};

use magic_squares::problems::{PROBLEMS, Problem};

use crate::difference::assert_output;
use crate::golden::cases_of;
use crate::running::{ROOT, run, text};
use crate::statements::{STATEMENTS, Statement, words};

/// Every input at hand that the judge could send: the table's tests, and the golden files.
pub fn legal_inputs(problem: &Problem) -> Vec<String> {
    let (_, statement) = with_statements().find(|(it, _)| it.name == problem.name).unwrap();
    let golden = cases_of(problem.name).filter(|case| case.is_top_level()).map(|case| {
        let input = case.read("in").unwrap_or_default();
        assert!(
            is_legal(statement, &input),
            "{}: its judge cannot send this. Move it to refused/ if it is bad input, or else to \
             beyond/ or as-saved/",
            case.file("in").display()
        );
        String::from_utf8(input).unwrap()
    });
    (problem.tests)().into_iter().map(|test| test.input).chain(golden).collect()
}

/// Every problem beside its oracle. A solution and an entry can share a mistake, so neither will do.
fn with_statements() -> impl Iterator<Item = (&'static Problem, &'static Statement)> {
    PROBLEMS.iter().map(|problem @ Problem { name, .. }| {
        let statement = STATEMENTS.iter().find(|statement| statement.problem == *name);
        let missing = || panic!("{name} has no oracle: add one to tests/suite/statements.rs");
        (problem, statement.unwrap_or_else(missing))
    })
}

/// Strictly: one space between numbers, and one `\n` after each line.
fn is_legal(statement: &Statement, input: &[u8]) -> bool {
    let line = |line: &str| line.split(' ').map(|word| word.parse().ok()).collect();
    let input = String::from_utf8_lossy(input);
    let lines: Option<Vec<Vec<i64>>> =
        input.strip_suffix('\n').and_then(|text| text.split('\n').map(line).collect());
    lines.is_some_and(|lines| (statement.is_legal)(&lines))
}

#[test]
fn every_solution_has_an_entry_golden_files_and_a_readme_row() {
    let files = fs::read_dir(format!("{ROOT}/src/bin")).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    for name in names.filter(|name| !name.starts_with('.')) {
        let has_entry = PROBLEMS.iter().any(|problem| name == format!("{}.rs", problem.name));
        assert!(has_entry || name == "magic", "src/bin/{name} has no entry in src/problems");
    }
    let readme = fs::read_to_string(format!("{ROOT}/README.md")).unwrap();
    for &Problem { name, .. } in PROBLEMS {
        assert!(cases_of(name).any(|case| case.is_top_level()), "no inputs/{name}/CASE.in");
        assert!(readme.contains(&format!("| [`{name}`](src/bin/{name}.rs)")), "no row for {name}");
    }
}

#[test]
fn the_help_and_the_refusal_of_an_unknown_problem_list_them_all() {
    let help = |command| run("magic", &[command, "--help"], io::empty()).stdout;
    let table = help("show");
    for command in ["show", "bundle", "judge", "cases"] {
        assert!(text(&help(command)).contains("magic show"), "{command}");
        let refusal = run("magic", &[command, "hdu1000"], io::empty());
        assert_eq!(refusal.status.code(), Some(2));
        for Problem { name, .. } in PROBLEMS {
            assert!(text(&table).contains(&format!("\n  {name} ")), "{name}");
            assert!(text(&refusal.stderr).contains(name), "{command}: {name}");
        }
    }
}

#[test]
fn every_solution_prints_the_librarys_answer() {
    for problem in PROBLEMS {
        for input in legal_inputs(problem) {
            let output = run(problem.name, &[], input.as_bytes());
            let answer = problem.answer(&input).text;
            assert_output(&output.stdout, answer, format!("{} on {input:?}", problem.name));
            assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
        }
    }
}

#[test]
fn whatever_a_judge_is_said_to_send_is_legal_and_answered_as_its_statement_says() {
    for (problem, statement) in with_statements() {
        for input in legal_inputs(problem) {
            let name = problem.name;
            assert!(is_legal(statement, input.as_bytes()), "{name} cannot be sent {input:?}");
            let expected = (statement.output)(&words(input.as_bytes()));
            assert_output(problem.answer(&input).text, expected, format!("{name} on {input:?}"));
        }
    }
}

#[test]
fn every_expected_output_is_the_oracles_so_that_none_can_be_blessed_wrong() {
    for (problem, statement) in with_statements() {
        for case in cases_of(problem.name) {
            let is_refused = case.name.iter().any(|folder| folder == "refused");
            let status = if is_refused { "2\n" } else { "0\n" };
            let rule = "bad input, and nothing else, belongs in refused/";
            let file = case.file("in");
            assert_eq!(text(&case.expected("status").unwrap()), status, "{file:?}: {rule}");
            if let Some(input) = case.read("in") {
                let saved = case.expected("out").unwrap_or_default();
                assert_output(saved, (statement.output)(&words(&input)), case.name.display());
            }
        }
    }
}

#[test]
fn orders_past_the_statements_are_answered_up_to_999() {
    let takes_bare_orders = ["luogu2615", "uva1266", "yuki217"];
    for statement in STATEMENTS.iter().filter(|it| takes_bare_orders.contains(&it.problem)) {
        for n in (1..=42).chain([99, 101, 317, 998, 999, 1000, 1001]) {
            let output = run(statement.problem, &[], n.to_string().as_bytes());
            let expected = (statement.output)(&[Some(n)]);
            assert_output(&output.stdout, &expected, format!("{} at order {n}", statement.problem));
            assert_eq!(output.status.code(), Some(if expected.is_empty() { 2 } else { 0 }));
        }
    }
}
