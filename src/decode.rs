//! Decodes UTF-8 or UTF-16, as editors and shells save it. Full-width digits, unusual spaces and
//! line ends become plain ones.

use std::io::{self, ErrorKind, Read};
use std::{mem, str};

const CTRL_Z: char = '\u{1a}';

/// Decodes a stream one read at a time.
#[derive(Default)]
pub struct Decoder {
    block: Vec<u8>,
    undecoded: Vec<u8>,
    started: bool,
    utf16: Option<fn([u8; 2]) -> u16>,
    after_cr: bool,
    after_ctrl_z: bool,
}

impl Decoder {
    /// Reads once and appends what came to `text`. False means that the input has ended.
    pub fn read(&mut self, source: &mut dyn Read, text: &mut String) -> io::Result<bool> {
        self.block.resize(1 << 16, 0);
        let count = match source.read(&mut self.block) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            result => result?,
        };
        let more = count > 0;
        let mut bytes = mem::take(&mut self.undecoded);
        bytes.extend_from_slice(&self.block[..count]);
        if !self.started {
            match bytes[..] {
                [0xff, 0xfe, ..] => self.utf16 = Some(u16::from_le_bytes),
                [0xfe, 0xff, ..] => self.utf16 = Some(u16::from_be_bytes),
                _ => {}
            }
            self.started = bytes.len() > 1 || bytes.is_ascii();
        }
        if more {
            self.undecoded = bytes.split_off(bytes.len() - self.unfinished(&bytes));
        }
        self.decode(&bytes, text);
        Ok(more)
    }

    /// How many bytes at the end belong to a character that is still arriving.
    fn unfinished(&self, bytes: &[u8]) -> usize {
        if let Some(unit) = self.utf16 {
            let last = bytes.chunks_exact(2).last();
            let surrogate = last.map(|b| unit([b[0], b[1]]) >> 10) == Some(0x36);
            return bytes.len() % 2 + 2 * usize::from(surrogate);
        }
        let starts_longer = |&n: &usize| bytes[bytes.len() - n].leading_ones() as usize > n;
        (1..=bytes.len().min(3)).find(starts_longer).unwrap_or(0)
    }

    fn decode(&mut self, bytes: &[u8], text: &mut String) {
        // Clean ASCII is copied whole. With no early exit, this test is vectorised.
        let is_plain = |b: u8| (b' '..=b'~').contains(&b) | (b == b'\n') | (b == b'\t');
        let plain = bytes.iter().fold(true, |all, &b| all & is_plain(b));
        let decoded = match (self.utf16, str::from_utf8(bytes)) {
            (None, Ok(ascii)) if plain && !self.after_cr && !self.after_ctrl_z => {
                return text.push_str(ascii);
            }
            (None, _) => String::from_utf8_lossy(bytes),
            (Some(unit), _) => {
                let pair = |b: &[u8]| b.get(1).map_or(0xfffd, |&next| unit([b[0], next]));
                String::from_utf16_lossy(&bytes.chunks(2).map(pair).collect::<Vec<_>>()).into()
            }
        };
        decoded.chars().for_each(|c| self.push(c, text));
    }

    fn push(&mut self, c: char, text: &mut String) {
        // Only a final Ctrl-Z is dropped: one with text after it is put back, to be refused.
        if !c.is_whitespace() && mem::replace(&mut self.after_ctrl_z, c == CTRL_Z) {
            text.push(CTRL_Z);
        }
        let after_cr = mem::replace(&mut self.after_cr, c == '\r');
        text.push(match c {
            '\n' if after_cr => return,
            '\u{feff}' | CTRL_Z => return,
            '\r' | '\n' => '\n',
            '\u{2212}' => '-',
            '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8), // full-width
            _ if c.is_whitespace() && c != '\t' => ' ',
            _ => c,
        });
    }
}
