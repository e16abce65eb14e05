//! Says in plain words what an entry in the list of problems lacks.

use magic_squares::problems::{Language, PROBLEMS, Problem};

#[test]
fn a_problem_has_a_solution_in_c_exactly_if_its_judge_takes_no_rust() {
    for Problem { name, site, c, .. } in PROBLEMS {
        let judge = site.name;
        match (site.languages.contains(&Language::Rust), c) {
            (false, None) => panic!(
                "{name} lacks a solution in C, and {judge} does not take Rust. Write \
                 src/problems/{name}.c, and set `c: Some(include_str!(\"{name}.c\"))` in its entry"
            ),
            (true, Some(_)) => {
                panic!("{judge} takes Rust, so set `c: None` in the entry of {name}")
            }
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
