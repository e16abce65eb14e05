//! Collects what a program writes to one stream, in bounded memory.
//!
//! The end of the pipe cannot be waited for, because a child of the program may hold it open for
//! ever. So once the program has ended, the judge writes a mark into the pipe itself, and reads up
//! to that mark: exactly what the program wrote, with no guess at how long to wait.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::thread::{self, JoinHandle};

/// Short enough to be written in one piece. No UTF-8 text holds its first byte.
const END_MARK: &[u8] = b"\xf8 the program has ended \xf8";

/// What to keep of a long stream.
#[derive(Clone, Copy)]
pub enum Keep {
    /// Stop reading once there are more bytes than this.
    First(usize),
    /// Read on, and keep at least this many.
    Last(usize),
}

pub struct Capture {
    pub pipe: PipeWriter,
    reader: JoinHandle<io::Result<Vec<u8>>>,
}

impl Capture {
    pub fn start(keep: Keep) -> io::Result<Self> {
        let (source, pipe) = io::pipe()?;
        Ok(Self { pipe, reader: thread::Builder::new().spawn(move || read(source, keep))? })
    }

    pub fn is_full(&self) -> bool {
        self.reader.is_finished()
    }

    pub fn finish(mut self) -> io::Result<Vec<u8>> {
        // This fails only where the reader has stopped already.
        let _ = self.pipe.write_all(END_MARK);
        self.reader.join().expect("reading does not panic")
    }
}

fn read(mut source: PipeReader, keep: Keep) -> io::Result<Vec<u8>> {
    let (mut kept, mut block) = (Vec::new(), vec![0; 1 << 16]);
    loop {
        // The mark may straddle two reads.
        let searched = kept.len().saturating_sub(END_MARK.len());
        let count = source.read(&mut block)?;
        kept.extend_from_slice(&block[..count]);
        if let Some(mark) = find_mark(&kept[searched..]) {
            kept.truncate(searched + mark);
            return Ok(kept);
        }
        match keep {
            _ if count == 0 => return Ok(kept),
            Keep::First(most) if kept.len() > most + END_MARK.len() => return Ok(kept),
            Keep::First(_) => {}
            Keep::Last(least) => drop(kept.drain(..kept.len().saturating_sub(least))),
        }
    }
}

fn find_mark(bytes: &[u8]) -> Option<usize> {
    // The first test is much the faster, so that reading does not slow the program down.
    let may_hold_it = bytes.contains(&END_MARK[0]);
    may_hold_it.then(|| bytes.windows(END_MARK.len()).position(|window| window == END_MARK))?
}
