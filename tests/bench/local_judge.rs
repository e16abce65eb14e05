//! `magic judge` by the wall clock: on each right solution, on its source in C, on a source that
//! does not build, and on programs that misbehave.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use magic_squares::problems::PROBLEMS;

use crate::rig::{Cost, MAGIC, NO_INPUT, Rig, at_most};

pub fn run(rig: &Rig) {
    let solution = |name: &str| Path::new(MAGIC).with_file_name(name).display().to_string();
    println!("magic judge, seconds for a right solution (median of 5)");
    for problem in PROBLEMS {
        let seconds = median_to_accept(rig, problem.name, &["--", &solution(problem.name)]);
        at_most(&format!("{}, {} tests", problem.name, (problem.tests)().len()), seconds, 0.5);
    }
    println!("magic judge, seconds for a right source in C, with both builds (median of 5)");
    let submissions = PROBLEMS.iter().filter_map(|problem| {
        let path = format!("{}/src/problems/{}.c", env!("CARGO_MANIFEST_DIR"), problem.name);
        Some((problem.name, fs::read_to_string(path).ok()?))
    });
    for (name, source) in submissions.chain([("cf259b", include_str!("cf259b.c").into())]) {
        let source = rig.write(&format!("{name}.c"), &source);
        at_most(name, median_to_accept(rig, name, &[&source]), 1.5);
    }
    compile_error(rig);

    let unruly = rig.compile("unruly", include_str!("../suite/local_judge/unruly.c"));
    let lock = rig.write("lock", "");
    let habits = "spin close-and-hang stop hang-with-child flood-stdout flood-stderr 16-mib \
                  16-mib-token not-text leave-child leave-daemon";
    let (mut slowest, mut largest) = (0.0, 0.0);
    for habit in habits.split_whitespace() {
        // This problem has the most tests, so a wait in each would show.
        let words = ["--time-limit=1", "--", &unruly, &lock, habit, &solution("cf259b")];
        let (seconds, cost) = judge(rig, "cf259b", &words);
        (slowest, largest) = (seconds.max(slowest), cost.peak_mib.max(largest));
    }
    println!("magic judge, the worst of the programs that misbehave, with a limit of 1 s");
    at_most("seconds", slowest, 2.0);
    at_most("peak MiB", largest, 64.0);
}

/// The typo is tried under every standard. The baseline is one build of the same source.
fn compile_error(rig: &Rig) {
    let source = rig.write("typo.cpp", "#include <bits/stdc++.h>\nint main() { return typo; }\n");
    let one_build = || {
        let started = Instant::now();
        let built = Command::new("c++").args(["-O2", "-std=gnu++14", &source]).output().unwrap();
        assert!(!built.status.success());
        started.elapsed().as_secs_f64()
    };
    let mut ratios = [(); 5].map(|()| {
        let (seconds, cost) = judge(rig, "hdu1998", &[&source]);
        assert_eq!(cost.status, 1);
        seconds / one_build()
    });
    ratios.sort_by(f64::total_cmp);
    println!("magic judge, CE for a typo below <bits/stdc++.h> (median of 5)");
    at_most("over one build as C++14", ratios[2], 7.0);
}

fn median_to_accept(rig: &Rig, problem: &str, words: &[&str]) -> f64 {
    let mut runs = [(); 5].map(|()| judge(rig, problem, words));
    assert!(runs.iter().all(|(_, cost)| cost.status == 0));
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    runs[2].0
}

fn judge(rig: &Rig, problem: &str, words: &[&str]) -> (f64, Cost) {
    let started = Instant::now();
    let cost = rig.measure(&[&[NO_INPUT, MAGIC, "judge", problem], words].concat());
    (started.elapsed().as_secs_f64(), cost)
}
