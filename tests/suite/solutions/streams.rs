//! What golden files cannot show of the solutions: buffers, pipes, terminals and full disks.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::Child;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use magic_squares::problems::PROBLEMS;

use crate::difference::assert_output;
use crate::oracles::{Rows, diamond, walk, width_4};
use crate::random::Random;
use crate::running::{run, start, text};

type Oracle = fn(usize) -> Rows;
const ORACLES: [(&str, Oracle); 2] = [("hdu1998", |n| walk(n, 1)), ("hdu2183", diamond)];

#[test]
fn long_inputs_are_read_whole_across_buffers() {
    let mut random = Random(1);
    let orders: Vec<usize> = (0..40_000).map(|_| 1 + 2 * random.below(6)).collect();
    let gaps = [" ", "\r\n", "\u{3000}", "\u{a0}\t"];
    let body: String = orders.iter().map(|n| format!("{}{n}", gaps[random.below(4)])).collect();
    let utf8 = format!("\u{feff}{}{}", orders.len(), body.replace('1', "１"));
    let utf16: Vec<u8> = utf8.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (program, oracle) in ORACLES {
        let squares: Vec<String> = (0..6).map(|k| width_4(&oracle(2 * k + 1))).collect();
        let expected: String = orders.iter().map(|n| squares[n / 2].as_str()).collect();
        for input in [utf8.as_bytes(), &utf16] {
            assert_output(run(program, &[], input).stdout, &expected, program);
        }
    }
}

/// Types `input` without closing stdin, and waits for `lines` lines in reply.
fn reply(child: &mut Child, input: &str, lines: usize) -> String {
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    first_lines(child.stdout.take().unwrap(), lines)
}

fn first_lines(stream: impl Read + Send + 'static, count: usize) -> String {
    let (sender, receiver) = mpsc::channel();
    let lines = BufReader::new(stream).lines().take(count);
    thread::spawn(move || sender.send(lines.map(|line| line.unwrap() + "\n").collect()));
    // Generous: this turns a hang into a failure, and measures nothing.
    receiver.recv_timeout(Duration::from_secs(60)).expect("the program is waiting for more input")
}

#[test]
fn a_square_is_printed_before_the_next_read_blocks() {
    for (program, oracle) in ORACLES {
        let mut child = start(program, &[]);
        assert_output(reply(&mut child, "2\n3\n", 3), width_4(&oracle(3)), program);
        assert_eq!(child.wait().unwrap().code(), Some(2));
    }
}

#[test]
fn uva1266_answers_a_case_before_it_looks_for_the_next() {
    let mut child = start("uva1266", &[]);
    assert_output(reply(&mut child, "3\n", 4), "n=3, sum=15\n 8 1 6\n 3 5 7\n 4 9 2\n", "order 3");
    assert!(child.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn at_a_terminal_a_program_says_at_once_how_to_end_the_input() {
    use std::fs::File;
    use std::process::{Command, Stdio};

    for (program, args, phrases) in [
        ("hdu2183", &[][..], &["orders and then 0", "T orders, and then press Ctrl-D"][..]),
        ("magic", &["check"], &["Ctrl-D"]),
        ("magic", &["solve", "latin"], &["Ctrl-D"]),
    ] {
        let terminal = File::open("/dev/ptmx").unwrap();
        let mut command = Command::new(crate::running::binary(program));
        // If it says nothing, it is left waiting, and must not hold the output of the tests open.
        command.args(args).stdin(terminal).stdout(Stdio::null()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let said = first_lines(child.stderr.take().unwrap(), 1);
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(phrases.iter().all(|phrase| said.contains(phrase)), "{said}");
    }
}

#[test]
fn the_last_case_ends_the_run_while_stdin_is_open() {
    for ((program, oracle), input) in ORACLES.into_iter().zip(["1\n7\n", "7\n0\n"]) {
        let mut child = start(program, &[]);
        assert_output(reply(&mut child, input, usize::MAX), width_4(&oracle(7)), program);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn an_endless_token_is_refused() {
    for problem in PROBLEMS {
        let output = run(problem.name, &[], io::repeat(b'0'));
        assert!(text(&output.stderr).contains("over 64 bytes"));
        assert_eq!(output.status.code(), Some(2));
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let many = format!("1000{}\n", " 31".repeat(1000));
    for (program, input) in [
        ("hdu1998", many.as_str()),
        ("hdu2183", &many),
        ("luogu2615", "999\n"),
        ("uva1266", "999\n"),
        ("yuki217", "998\n"),
    ] {
        let mut child = start(program, &[]);
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 4]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_even_when_stderr_is_full_too() {
    use crate::golden::cases_of;
    use std::{fs::File, process::Command};

    let full = || File::create("/dev/full").unwrap();
    for program in PROBLEMS.iter().map(|problem| problem.name) {
        let case = cases_of(program).find(|case| case.is_top_level()).unwrap();
        let sample = || File::open(case.file("in")).unwrap();
        let mut command = Command::new(crate::running::binary(program));
        let output = command.stdin(sample()).stdout(full()).output().unwrap();
        assert!(text(&output.stderr).starts_with(&format!("{program}: cannot write: ")));
        assert_eq!(output.status.code(), Some(2));
        assert_eq!(command.stdin(sample()).stderr(full()).status().unwrap().code(), Some(2));
    }
}
