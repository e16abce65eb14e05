//! `magic show`, and the names of the problems.

use std::io;

use magic_squares::problems::PROBLEMS;

use crate::difference::assert_output;
use crate::golden::cases_of;
use crate::running::{run, text};

fn show(name: &str) -> String {
    let output = run("magic", &["show", name], io::empty());
    assert!(output.status.success(), "{name}: {}", text(&output.stderr));
    text(&output.stdout).into()
}

#[test]
fn the_samples_shown_are_the_statements_own_on_one_screen() {
    for problem in PROBLEMS {
        let shown = show(problem.name);
        assert!(shown.lines().count() <= 30 && shown.lines().all(|line| line.len() <= 80));
        assert!(shown.contains(&format!("magic judge {} ", problem.name)));

        let rows = shown.lines().filter_map(|line| line.split_once('|'));
        let (mut input, mut output) = (String::new(), String::new());
        for (left, right) in rows.filter(|(_, right)| *right != "output") {
            input.extend(left.trim().lines().map(|line| format!("{line}\n")));
            output += &format!("{right}\n");
        }
        let samples = |extension: &str| -> Vec<u8> {
            let samples = cases_of(problem.name).filter(|case| case.is_sample());
            samples.flat_map(|case| case.read(extension).unwrap()).collect()
        };
        if samples("in").is_empty() {
            assert!(shown.contains("example") && !shown.contains("sample"), "{shown}");
        } else {
            assert_output(input, samples("in"), problem.name);
            assert_output(output, samples("out"), problem.name);
        }
    }
}

#[test]
fn the_limits_are_each_judges_own_or_are_said_to_be_assumed() {
    for (name, limits) in [
        ("hdu1998", "1 s (2 s for Java) and 32 MiB\n"),
        ("hdu2183", "1 s (3 s for Java) and 32 MiB\n"),
        ("luogu2615", "1 s and 125 MiB\n"),
        ("cf259b", "2 s and 256 MiB\n"),
        ("uva1266", "3 s and no limit on memory, assumed"),
        ("yuki217", "3 s and no limit on memory, assumed"),
    ] {
        assert!(show(name).contains(&format!("limits    {limits}")), "{name}");
    }
}

#[test]
fn the_standards_are_each_sites_own() {
    for (name, standards) in [
        ("hdu1998", "C11; C++14, C++17, C++20, C++11, C++98; Java"),
        ("luogu2615", "C99; C++14, C++17, C++20, C++23, C++11, C++98; Rust 2024;"),
        ("uva1266", "C89; C++11, C++98; Java"),
        ("cf259b", "C11; C++17, C++20, C++23; Rust"),
    ] {
        assert!(show(name).contains(&format!("languages {standards}")), "{name}");
    }
}

#[test]
fn only_hdu_has_a_rule_for_the_line_ends_of_java() {
    for name in PROBLEMS.iter().map(|problem| problem.name) {
        assert_eq!(show(name).contains("println or %n"), name.starts_with("hdu"), "{name}");
    }
}

#[test]
fn a_problem_answers_to_the_names_that_people_type() {
    for (name, others) in [
        ("hdu1998", &["HDU1998", "1998", "hdu-1998", "HDU 1998"][..]),
        ("luogu2615", &["P2615", "p2615", "2615", "Luogu P2615"]),
        ("cf259b", &["259B", "CF259B", "Codeforces 259b", "259/B"]),
        ("yuki217", &["217", "No.217", "yukicoder217"]),
    ] {
        others.iter().for_each(|other| assert_output(show(other), show(name), other));
    }
    for other in ["hdu2615", "259", "199", "hdu", ""] {
        assert_eq!(run("magic", &["show", other], io::empty()).status.code(), Some(2), "{other}");
    }
}

#[test]
fn with_no_problem_each_is_listed() {
    let output = run("magic", &["show"], io::empty());
    let listed = text(&output.stdout).lines().skip(1).flat_map(|row| row.split_whitespace().next());
    assert!(listed.eq(PROBLEMS.iter().map(|problem| problem.name)));
}
