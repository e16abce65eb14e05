//! The submissions, compiled as a judge would and run on the golden cases.

use std::process::Command;
use std::{env, fs, io};

use crate::golden::{Case, cases_of};
use crate::running::{ROOT, run, scratch, text};

const C_WARNINGS: [&str; 4] = ["-pedantic", "-Wall", "-Wextra", "-O2"];

/// Compiles both submissions in a language, which must be silent, and runs them on the cases.
fn submit(extension: &str, compiler: &str, flags: &[&str], applies: fn(&Case) -> bool) {
    let language = if extension == "rs" { "rust" } else { "c" };
    let label: String = format!("{compiler}{flags:?}").matches(char::is_alphanumeric).collect();
    for problem in ["hdu1998", "hdu2183"] {
        let source = run("magic", &["bundle", problem, "--lang", language], io::empty()).stdout;
        assert!(source.is_ascii() && (50..16_000).contains(&source.len()), "{}", source.len());
        let folder = scratch(&format!("{problem}-{label}"));
        let (file, program) = (folder.join(format!("main.{extension}")), folder.join("main.exe"));
        fs::write(&file, source).unwrap();
        let compiled =
            Command::new(compiler).args(flags).arg(file).arg("-o").arg(&program).output();
        let compiled = compiled.unwrap_or_else(|error| panic!("cannot run {compiler}: {error}"));
        assert!(
            compiled.status.success() && compiled.stderr.is_empty(),
            "{}",
            text(&compiled.stderr)
        );

        let cases: Vec<_> = cases_of(problem).filter(|case| applies(case)).collect();
        assert!(cases.len() >= 4);
        let faults: Vec<String> =
            cases.iter().flat_map(|case| case.mismatches_in(case.run(&program))).collect();
        assert!(faults.is_empty(), "{compiler} {flags:?}:\n{}", faults.join("\n"));
    }
}

fn a_judge_could_send(case: &Case) -> bool {
    case.is_top_level()
}

#[test]
fn rust_passes_every_case_in_every_edition() {
    submit("rs", "rustc", &[], |_| true);
    for edition in ["2018", "2021", "2024"] {
        submit("rs", "rustc", &["--edition", edition], |_| true);
    }
}

#[test]
#[ignore = "needs RUSTC_1_56, the path of that compiler"]
fn rust_passes_every_case_on_rustc_1_56() {
    let rustc = env::var("RUSTC_1_56").unwrap();
    let version = Command::new(&rustc).arg("--version").output().unwrap().stdout;
    assert!(version.starts_with(b"rustc 1.56."));
    for edition in ["2015", "2018", "2021"] {
        submit("rs", &rustc, &["--edition", edition], |_| true);
    }
}

#[test]
#[cfg_attr(target_env = "msvc", ignore = "needs a compiler that takes GCC's flags")]
fn c_passes_the_judges_cases_as_c89() {
    submit("c", "cc", &[&["-std=c89"], &C_WARNINGS[..]].concat(), a_judge_could_send);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn c_passes_the_judges_cases_as_cpp() {
    submit("cpp", "c++", &C_WARNINGS, a_judge_could_send);
}

#[test]
fn rust_is_the_default_and_starts_with_the_binarys_own_source() {
    for problem in ["hdu1998", "hdu2183"] {
        let output = run("magic", &["bundle", problem], io::empty());
        assert!(
            output.stdout.starts_with(&fs::read(format!("{ROOT}/src/bin/{problem}.rs")).unwrap())
        );
        assert!(text(&output.stderr).contains("--lang c"));
    }
}
