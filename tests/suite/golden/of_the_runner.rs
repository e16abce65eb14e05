//! The golden runner itself, on folders that are wrong on purpose.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Case, bless, faults, files, find_cases};
use crate::running::scratch;

const ORDER_3: &str = "   8   1   6\n   3   5   7\n   4   9   2\n";

/// A folder with one good case of `hdu1998`, and `changes` written over it.
fn project(name: &str, changes: &[(&str, &str)]) -> PathBuf {
    let root = scratch(&format!("golden-{name}"));
    let good = [("inputs/hdu1998/a.in", "1 3"), ("expected/hdu1998/a.out", ORDER_3)];
    for (path, content) in good.iter().chain(changes) {
        fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
        fs::write(root.join(path), content).unwrap();
    }
    root
}

fn faults_in(root: &Path) -> Vec<String> {
    faults(root, &find_cases(root)).iter().map(|fault| fault.replace('\\', "/")).collect()
}

#[track_caller]
fn assert_one_fault(root: &Path, report: &str) {
    let faults = faults_in(root);
    assert!(faults.len() == 1 && faults[0].contains(report), "{report}: {faults:#?}");
}

#[test]
fn wrong_bytes_are_one_fault_a_file() {
    for (wrong, report) in [
        (ORDER_3.replace("7\n", "7 \n"), "line 2, column 13"),
        (ORDER_3.replace('\n', "\r\n"), "expected ···8···1···6/r/n"),
        (ORDER_3.trim_end().into(), "line 3, column 13"),
        (ORDER_3.replace('9', "0"), "line 3, column 8"),
        (format!("\n{ORDER_3}"), "line 1, column 1 (lines: 4 expected, 3 actual)"),
    ] {
        assert_one_fault(&project("bytes", &[("expected/hdu1998/a.out", &wrong)]), report);
    }
}

#[test]
fn a_case_of_any_name_is_run_on_its_own_files() {
    for name in ["a.2", "a.in", "a.out", "a.", "a b", "幻方", "deep.er/a.b.c", "a/a"] {
        let input = format!("inputs/hdu1998/{name}.in");
        let output = format!("expected/hdu1998/{name}.out");
        let right = project("names", &[(&input, "1 1"), (&output, "   1\n")]);
        assert_eq!(faults_in(&right), [""; 0]);
        let wrong = project("names", &[(&input, "1 1"), (&output, ORDER_3)]);
        assert_one_fault(&wrong, &format!("{output}: line 1"));
    }
}

#[test]
fn every_file_is_used_or_named() {
    for (path, report) in [
        ("expected/hdu1998/a.err", "a.err: line 1, column 1"),
        ("expected/hdu1998/a.status", "a.status: line 1, column 1"),
        ("inputs/hdu1998/b.in", "b.out: missing"),
        ("inputs/hdu1998/a", "a: unused"),
        ("inputs/hdu1998/a.txt", "a.txt: unused"),
        ("inputs/hdu1998/a.out", "a.out: unused"),
        ("inputs/hdu1998/a.IN", "a.IN: unused"),
        ("inputs/a.in", "a.in: unused"),
        ("inputs/hdu1000/a.in", "a.in: unused"),
        ("expected/hdu1998/a.in", "a.in: unused"),
        ("expected/hdu1998/a.2.out", "a.2.out: unused"),
        ("expected/hdu1998/b.status", "b.status: unused"),
        ("expected/hdu2183/a.out", "a.out: unused"),
    ] {
        assert_one_fault(&project("stray", &[(path, "1 3\n")]), report);
    }
    let named_like_a_program = project("stray", &[("inputs/hdu1998.in", "1 3\n")]);
    assert_one_fault(&named_like_a_program, "hdu1998.out: missing");
}

#[test]
fn dotfiles_are_ignored() {
    let dotfiles = ["inputs/.DS_Store", "inputs/hdu1998/._a.in", "expected/hdu1998/.cache/a.out"];
    assert_eq!(faults_in(&project("dots", &dotfiles.map(|path| (path, "x")))), [""; 0]);
}

#[test]
fn no_output_beside_a_status_means_that_nothing_is_printed() {
    let case = |input| [("inputs/hdu1998/b.in", input), ("expected/hdu1998/b.status", "0\n")];
    assert_eq!(faults_in(&project("silent", &case("0"))), [""; 0]);
    assert_one_fault(&project("silent", &case("1 3")), "b.out: line 1");
}

#[test]
fn blessing_writes_the_fewest_files_and_lists_the_changes() {
    let changes = [
        ("expected/hdu1998/a.err", "stale"),
        ("inputs/hdu1998/b.in", "1 3"),
        ("expected/hdu1998/b.out", "wrong"),
        ("inputs/hdu1998/refused/c.in", "x"),
    ];
    let root = project("bless", &changes);
    let expected = |name: &str| root.join("expected/hdu1998").join(name);
    let changed = || find_cases(&root).iter().flat_map(Case::bless).collect::<Vec<_>>();

    assert_eq!(changed(), ["a.err", "b.out", "refused/c.err", "refused/c.status"].map(expected));
    let left = ["a.out", "b.out", "refused/c.err", "refused/c.status"].map(expected);
    assert_eq!(files(&root.join("expected")), left.into());
    assert_eq!(fs::read_to_string(expected("b.out")).unwrap(), ORDER_3);
    assert!(changed().is_empty() && faults_in(&root).is_empty());
}

#[test]
fn a_sample_is_never_blessed() {
    let samples = [
        ("inputs/hdu1998/sample.in", "1 3"),
        ("expected/hdu1998/sample.out", "as the statement has it"),
        ("inputs/hdu1998/sample-2.in", "1 3"),
    ];
    let root = project("bless-sample", &samples);
    assert_eq!(find_cases(&root).iter().flat_map(Case::bless).count(), 0);
    assert_eq!(faults_in(&root).len(), 2);
}

#[test]
fn nothing_is_blessed_for_a_program_that_fails_its_sample() {
    let changes = [
        ("expected/hdu1998/a.out", "kept"),
        ("expected/hdu1998/a.err", "kept"),
        ("inputs/hdu1998/refused/b.in", "x"),
        ("inputs/hdu1998/sample.in", "1 3"),
        ("expected/hdu1998/sample.out", "what the program does not print"),
        ("inputs/hdu2183/c.in", "1 0"),
        ("inputs/hdu2183/sample.in", "1 0"),
        ("expected/hdu2183/sample.out", "   1\n"),
    ];
    let root = project("bless-broken", &changes);
    let before = files(&root.join("expected/hdu1998"));
    let said = bless(&find_cases(&root));

    let [refusal, blessing] = &said[..] else { panic!("{said:#?}") };
    assert!(refusal.contains("for hdu1998, because it fails") && refusal.contains("sample.out"));
    assert!(blessing.ends_with("c.out"), "{blessing}");
    assert_eq!(files(&root.join("expected/hdu1998")), before);
    assert_eq!(fs::read_to_string(root.join("expected/hdu1998/a.out")).unwrap(), "kept");
}

#[cfg(unix)]
#[test]
fn death_by_a_signal_is_no_status_0() {
    let dies = [("inputs/hdu1998/b.in", "kill -9 $$"), ("expected/hdu1998/b.status", "0\n")];
    let case = Case::new(&project("signal", &dies), "hdu1998/b".into());
    let faults = case.mismatches_in(case.run(Path::new("sh")));
    assert!(faults.len() == 1 && faults[0].contains("b.status"), "{faults:#?}");
}
