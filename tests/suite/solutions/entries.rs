//! Says in plain words what an entry in the list of problems lacks.

use std::io;

use magic_squares::problems::{PROBLEMS, Problem};

use super::bundles::takes_rust;
use crate::running::run;

#[test]
fn a_problem_has_a_solution_in_rust_and_in_c_exactly_if_its_judge_takes_no_rust() {
    for problem @ Problem { name, site, .. } in PROBLEMS {
        let has = |language| {
            run("magic", &["bundle", name, "--lang", language], io::empty()).status.success()
        };
        let (judge, c) = (site.name, if takes_rust(problem) { "" } else { ", c" });
        let step = format!("Write `solution!(\"{name}\"{c})` in src/bin/magic/solutions.rs");
        assert!(has("rust"), "`magic bundle` lacks the solution to {name}. {step}");
        match (takes_rust(problem), has("c")) {
            (false, false) => panic!(
                "{name} lacks a solution in C, and {judge} does not take Rust. Save one as \
                 src/problems/{name}.c. {step}"
            ),
            (true, true) => panic!("{judge} takes Rust, so {name} needs no solution in C. {step}"),
            _ => {}
        }
    }
}

#[test]
fn the_answer_to_each_case_ends_with_its_square() {
    let words = |line: &str| line.split_whitespace().map(String::from).collect::<Vec<_>>();
    for problem in PROBLEMS {
        let tests = (problem.tests)();
        for case in tests.iter().flat_map(|test| problem.answer(&test.input).cases) {
            let lines: Vec<Vec<String>> = case.text.trim_end().lines().map(words).collect();
            let rows: Vec<Vec<String>> =
                case.square.rows().map(|row| row.iter().map(i64::to_string).collect()).collect();
            assert!(
                lines.ends_with(&rows),
                "the `layout` of {} prints {:?}, which does not end with its square, one row per \
                 line. The local judge needs that to explain a wrong answer",
                problem.name,
                case.text
            );
        }
    }
}
