//! Finds repeated numbers. It uses one bit of memory for each number.

/// A set of numbers from 1 to a largest one.
pub struct Seen {
    words: Vec<u64>,
    largest: usize,
}

impl Seen {
    pub fn new(largest: usize) -> Self {
        Self { words: vec![0; largest / 64 + 1], largest }
    }

    pub fn in_range(&self, number: i64) -> bool {
        (1..=self.largest as i64).contains(&number)
    }

    /// Adds `number`. False if it was there already, or is out of range.
    pub fn insert(&mut self, number: i64) -> bool {
        let fresh = self.in_range(number) && !self.contains(number as usize);
        if fresh {
            self.words[number as usize / 64] |= 1 << (number % 64);
        }
        fresh
    }

    fn contains(&self, number: usize) -> bool {
        self.words[number / 64] >> (number % 64) & 1 == 1
    }

    pub fn first_missing(&self) -> Option<usize> {
        (1..=self.largest).find(|&number| !self.contains(number))
    }
}

/// The positions of the first two equal `numbers`, which are all from 1 to `largest`.
pub fn first_repeat(
    mut numbers: impl Iterator<Item = i64> + Clone,
    largest: usize,
) -> Option<(usize, usize)> {
    let mut seen = Seen::new(largest);
    let (second, repeated) =
        numbers.clone().enumerate().find(|&(_, number)| !seen.insert(number))?;
    Some((numbers.position(|number| number == repeated)?, second))
}
