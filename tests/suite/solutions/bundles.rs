//! The submissions, compiled as a judge would and run on all that their judge could send.

use std::path::PathBuf;
use std::{env, fs, io};

use magic_squares::problems::{Language, PROBLEMS, Problem};

use super::answers::legal_inputs;
use crate::difference::assert_output;
use crate::local_judge::assert_judged_right;
use crate::running::{C_COMPILER, ROOT, compile, run, run_file, text};

const C_WARNINGS: [&str; 4] = ["-pedantic", "-Wall", "-Wextra", "-O2"];

pub fn takes_rust(problem: &Problem) -> bool {
    problem.site.languages.contains(&Language::Rust)
}

fn bundle(problem: &Problem, options: &[&str]) -> String {
    let output = run("magic", &[&["bundle", problem.name], options].concat(), io::empty());
    assert!(output.status.success(), "{}", text(&output.stderr));
    assert!(output.stdout.is_ascii(), "the solution to {} must be ASCII", problem.name);
    text(&output.stdout).into()
}

#[track_caller]
fn assert_accepted(problem: &Problem, program: PathBuf) {
    assert_judged_right(problem.name, &program);
    for input in legal_inputs(problem) {
        let output = run_file(&program, &[], input.as_bytes());
        // C on Windows ends its lines with CRLF.
        let printed = text(&output.stdout).replace("\r\n", "\n");
        assert_output(
            printed,
            problem.answer(&input).text,
            format!("{} on {input:?}", problem.name),
        );
        assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
    }
}

fn submit_rust(rustc: &str, editions: &[&str]) {
    for edition in editions {
        // No flag at all means 2015.
        let flags = if *edition == "2015" { vec![] } else { vec!["--edition", edition] };
        for problem in PROBLEMS {
            let (file, source) =
                (format!("{}.rs", problem.name), bundle(problem, &["--lang=rust"]));
            assert_accepted(problem, compile(&file, &source, rustc, &flags));
        }
    }
}

fn submit_c(extension: &str, compiler: &str, flags: &[&str]) {
    for problem in PROBLEMS.iter().filter(|problem| !takes_rust(problem)) {
        let source = bundle(problem, &["--lang", extension]);
        let file = format!("{}.{extension}", problem.name);
        assert_accepted(problem, compile(&file, &source, compiler, flags));
    }
}

#[test]
fn rust_is_accepted_with_no_edition_named() {
    submit_rust("rustc", &["2015"]);
}

#[test]
#[ignore = "slow, so left to .ci/run"]
fn rust_is_accepted_in_the_later_editions() {
    submit_rust("rustc", &["2018", "2021", "2024"]);
}

#[test]
#[ignore = "needs RUSTC_1_56, the path of that compiler"]
fn rust_is_accepted_on_rustc_1_56() {
    let rustc = env::var("RUSTC_1_56").unwrap();
    let version = run_file(rustc.as_ref(), &["--version"], io::empty()).stdout;
    assert!(version.starts_with(b"rustc 1.56."));
    submit_rust(&rustc, &["2015", "2018", "2021"]);
}

#[test]
#[cfg_attr(target_env = "msvc", ignore = "needs a compiler that takes GCC's flags")]
fn c_is_accepted_as_c89() {
    submit_c("c", &C_COMPILER, &[&["-std=c89"], &C_WARNINGS[..]].concat());
}

#[test]
#[ignore = "needs a C++ compiler"]
fn c_is_accepted_as_cpp() {
    submit_c("cpp", "c++", &C_WARNINGS);
}

#[test]
fn rust_starts_with_the_binarys_own_source_and_is_short() {
    for problem in PROBLEMS {
        let rust = bundle(problem, &["--lang", "rust"]);
        let source = fs::read_to_string(format!("{ROOT}/src/bin/{}.rs", problem.name)).unwrap();
        assert!(rust.starts_with(&source) && rust.lines().count() <= 100, "{}", problem.name);
    }
}

#[test]
fn the_default_is_a_language_that_the_judge_takes() {
    for problem in PROBLEMS {
        let language = if takes_rust(problem) { "rust" } else { "c" };
        let output = run("magic", &["bundle", problem.name], io::empty());
        assert_output(&output.stdout, bundle(problem, &["--lang", language]), problem.name);
        assert_eq!(text(&output.stderr), "");
    }
}

#[test]
fn asking_for_a_language_that_the_judge_does_not_need_says_so() {
    for problem in PROBLEMS {
        let ask =
            |language| run("magic", &["bundle", problem.name, "--lang", language], io::empty());
        let (rust, c) = (ask("rust"), ask("c"));
        for alias in ["cpp", "c++"] {
            assert_output(ask(alias).stdout, &c.stdout, alias);
        }
        if !takes_rust(problem) {
            assert!(text(&rust.stderr).contains("leave out --lang") && c.stderr.is_empty());
        } else {
            assert!(text(&c.stderr).contains("takes Rust"), "{}", text(&c.stderr));
            assert!(rust.stderr.is_empty());
            assert_eq!((c.status.code(), text(&c.stdout)), (Some(2), ""));
        }
    }
}
