//! What golden files cannot show of `magic`: pipes, time limits and the examples in its help.

use crate::running::{run, text};

#[test]
fn the_judges_output_passes_the_checker() {
    let orders: String = (1..=31).step_by(2).map(|n| format!("{n} ")).collect();
    for judge in ["hdu1998", "hdu2183"] {
        let squares = run(judge, &[], format!("1600 {}", orders.repeat(100)).as_bytes()).stdout;
        let checked =
            run("magic", &["check", "--is", "magic,normal", "--format=json"], &squares[..]);
        assert_eq!((checked.status.code(), text(&checked.stdout).lines().count()), (Some(0), 1600));
    }
}

#[test]
fn a_count_that_runs_out_of_time_prints_nothing() {
    let output =
        run("magic", &["solve", "--count", "--time-limit", "0.05"], ",,,,,\n".repeat(6).as_bytes());
    assert_eq!((output.status.code(), text(&output.stdout)), (Some(3), ""));
    assert!(text(&output.stderr).contains("found so far"));
}

#[cfg(unix)]
#[test]
#[ignore = "starts compilers"]
fn every_example_in_the_help_works() {
    use crate::running::{PATH, ROOT, binary, scratch};
    use std::process::Command;

    let folder = scratch("examples");
    std::os::unix::fs::symlink(format!("{ROOT}/inputs"), folder.join("inputs")).unwrap();
    let path = format!("{}:{}", binary("magic").parent().unwrap().display(), *PATH);
    for topic in "help show bundle judge cases square cube circle latin check solve".split(' ') {
        let help = run("magic", &[topic, "--help"], std::io::empty()).stdout;
        let (_, examples) = text(&help).split_once("Examples:\n").unwrap();
        for example in examples.lines() {
            let output = Command::new("sh")
                .args(["-c", example])
                .env("PATH", &path)
                .current_dir(&folder)
                .output()
                .unwrap();
            assert!(output.status.success(), "{example}: {}", text(&output.stderr));
        }
    }
}
