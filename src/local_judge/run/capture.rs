//! Collects what a program writes. It uses limited memory, and never waits for the program.
//!
//! The end of a stream cannot be waited for, because a child of the program may hold it open for
//! ever. But once the program has ended, all that it wrote is there to be read.

use std::fs::File;
use std::io::Read;

pub const MAX_OUTPUT_MIB: usize = 16;
const MAX_OUTPUT: usize = MAX_OUTPUT_MIB << 20;
/// So much is kept of the start of stderr, where a compiler has its first error, and of the end,
/// where a crash is. Java puts up to 1,024 frames after its exception.
const KEPT_AT_EACH_END: usize = 128 << 10;

pub struct Capture {
    /// The program's stdout and stderr. Reading them does not block.
    streams: [File; 2],
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

impl Capture {
    pub fn new(streams: [File; 2]) -> Self {
        Self { streams, stdout: Vec::new(), stderr: Vec::new() }
    }

    /// Takes what has been written so far, and says whether there was anything.
    pub fn collect(&mut self) -> bool {
        let before = self.stdout.len() + self.stderr.len();
        for (stream, bytes) in self.streams.iter().zip([&mut self.stdout, &mut self.stderr]) {
            // One byte past the limit shows that it is passed. The error to expect is that there
            // is nothing more yet, and it leaves what was read in place.
            let room = (MAX_OUTPUT + 1).saturating_sub(bytes.len());
            let _ = stream.take(room as u64).read_to_end(bytes);
        }
        let has_grown = self.stdout.len() + self.stderr.len() > before;
        if self.stderr.len() > 2 * KEPT_AT_EACH_END {
            self.stderr.drain(KEPT_AT_EACH_END..self.stderr.len() - KEPT_AT_EACH_END);
        }
        has_grown
    }

    pub fn is_flooded(&self) -> bool {
        self.stdout.len() > MAX_OUTPUT
    }

    /// The first line of stdout, counted from 1, that ends in `\n` with no `\r` before it.
    pub fn first_bare_newline(&self) -> Option<usize> {
        let mut lines = self.stdout.split_inclusive(|&byte| byte == b'\n');
        let index = lines.position(|line| line.ends_with(b"\n") && !line.ends_with(b"\r\n"))?;
        Some(index + 1)
    }

    /// Gives stdout and stderr.
    pub fn finish(mut self) -> (Vec<u8>, Vec<u8>) {
        drop_cr_before_lf(&mut self.stdout);
        (self.stdout, self.stderr)
    }
}

/// In place, as the output may be large.
fn drop_cr_before_lf(bytes: &mut Vec<u8>) {
    let mut kept = 0;
    for at in 0..bytes.len() {
        if !bytes[at..].starts_with(b"\r\n") {
            bytes[kept] = bytes[at];
            kept += 1;
        }
    }
    bytes.truncate(kept);
}
