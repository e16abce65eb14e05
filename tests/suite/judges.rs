//! The judge binaries: their golden files against the oracles, and what files cannot show.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::Child;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::golden::cases_of;
use crate::oracles::{Rows, diamond, walk, width_4};
use crate::random::Random;
use crate::running::{ROOT, run, start, text};

type Oracle = fn(usize) -> Rows;
const ORACLES: [(&str, Oracle); 2] = [("hdu1998", |n| walk(n, 1)), ("hdu2183", diamond)];

#[test]
fn expected_files_are_the_oracles_squares_for_every_odd_order_to_31() {
    for (program, oracle) in ORACLES {
        let mut unseen: Vec<usize> = (1..=31).step_by(2).collect();
        for case in cases_of(program) {
            let expected = case.expected("out").unwrap();
            let mut rest = if case.name.ends_with("help") { "" } else { text(&expected) };
            while let Some(first_row) = rest.lines().next() {
                let order = first_row.len() / 4;
                let after = rest.strip_prefix(&width_4(&oracle(order)));
                rest = after.unwrap_or_else(|| panic!("{:?}: order {order}", case.name));
                unseen.retain(|&other| other != order);
            }
        }
        assert_eq!(unseen, [], "{program} has no case of these orders");
    }
}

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
            assert!(text(&run(program, &[], input).stdout) == expected, "{program}");
        }
    }
}

/// Types `input` without closing stdin, and waits for `lines` lines in reply.
fn reply(child: &mut Child, input: &str, lines: usize) -> String {
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    let stdout = BufReader::new(child.stdout.take().unwrap());
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        sender.send(stdout.lines().take(lines).map(|line| line.unwrap() + "\n").collect())
    });
    // Generous: this turns a hang into a failure, and measures nothing.
    receiver.recv_timeout(Duration::from_secs(60)).expect("the program is waiting for more input")
}

#[test]
fn a_square_is_printed_before_the_next_read_blocks() {
    for (program, oracle) in ORACLES {
        let mut child = start(program, &[]);
        assert_eq!(reply(&mut child, "2\n3\n", 3), width_4(&oracle(3)));
        assert_eq!(child.wait().unwrap().code(), Some(2));
    }
}

#[test]
fn the_last_case_ends_the_run_while_stdin_is_open() {
    for ((program, oracle), input) in ORACLES.into_iter().zip(["1\n7\n", "7\n0\n"]) {
        let mut child = start(program, &[]);
        assert_eq!(reply(&mut child, input, usize::MAX), width_4(&oracle(7)));
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn an_endless_token_is_refused() {
    for (program, _) in ORACLES {
        let output = run(program, &[], io::repeat(b'0'));
        assert!(text(&output.stderr).contains("over 64 bytes"));
        assert_eq!(output.status.code(), Some(2));
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for (program, _) in ORACLES {
        let mut child = start(program, &[]);
        let input = format!("1000{}\n", " 31".repeat(1000));
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 4]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_even_when_stderr_is_full_too() {
    use std::{fs::File, process::Command};

    let full = || File::create("/dev/full").unwrap();
    for (program, _) in ORACLES {
        let sample = || File::open(format!("{ROOT}/inputs/{program}/sample.in")).unwrap();
        let mut command = Command::new(crate::running::binary(program));
        let output = command.stdin(sample()).stdout(full()).output().unwrap();
        assert!(text(&output.stderr).starts_with(&format!("{program}: cannot write: ")));
        assert_eq!(output.status.code(), Some(2));
        assert_eq!(command.stdin(sample()).stderr(full()).status().unwrap().code(), Some(2));
    }
}
