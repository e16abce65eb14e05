//! Shows one line of progress on the terminal after 2 seconds, and erases it when the work ends.

use std::io::{self, IsTerminal, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const DELAY: Duration = Duration::from_secs(2);
const TICK: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Progress {
    done: Arc<AtomicU64>,
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    /// Shows what `describe` makes of the work done, unless `hidden` or stderr is no terminal.
    pub fn start(hidden: bool, describe: fn(u64) -> String) -> Self {
        let mut progress = Self::default();
        if hidden || !io::stderr().is_terminal() {
            return progress;
        }
        let (done, (stop, stopped)) = (progress.done.clone(), mpsc::channel());
        let ticker = thread::Builder::new().spawn(move || tick(&stopped, &done, describe));
        progress.ticker = ticker.ok().map(|thread| (stop, thread));
        progress
    }

    pub fn advance(&self) {
        self.done.fetch_add(1, Relaxed);
    }

    /// Counts the bytes that pass through `stream` as the work done.
    pub fn meter<T>(&self, stream: T) -> Metered<T> {
        Metered { stream, bytes: self.done.clone() }
    }

    pub fn stop(&mut self) {
        if let Some((stop, thread)) = self.ticker.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

/// Rewrites the line until the sender of `stopped` is dropped, then wipes it.
fn tick(stopped: &Receiver<()>, done: &AtomicU64, describe: fn(u64) -> String) {
    let (started, mut wait, mut width) = (Instant::now(), DELAY, 0);
    while stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
        let (work, seconds) = (describe(done.load(Relaxed)), started.elapsed().as_secs());
        let line = format!("magic: {work}, {seconds} s");
        (wait, width) = (TICK, line.len().max(width));
        let _ = write!(io::stderr(), "\r{line:width$}");
    }
    if width > 0 {
        let _ = write!(io::stderr(), "\r{:width$}\r", "");
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.stop();
    }
}

pub struct Metered<T> {
    stream: T,
    bytes: Arc<AtomicU64>,
}

impl<T: Read> Read for Metered<T> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stream.read(buffer).inspect(|&count| _ = self.bytes.fetch_add(count as u64, Relaxed))
    }
}

impl<T: Write> Write for Metered<T> {
    fn write(&mut self, buffer: &[u8]) -> io::Result<usize> {
        self.stream.write(buffer).inspect(|&count| _ = self.bytes.fetch_add(count as u64, Relaxed))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}
