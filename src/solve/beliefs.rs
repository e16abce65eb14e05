//! Guesses by belief propagation. It places the symbol that is most likely to be right.
//!
//! A *candidate* is a blank with a value that it may still take. It lies in several *groups*, each
//! of which must hold exactly one true candidate: its blank, its row with that value, its column
//! with that value, and any diagonal likewise. So a candidate is doubtful to the extent that its
//! rivals in a group are likely, and they in turn are likely if their own rivals are doubtful.
//! Each group keeps that *doubt* for each of its candidates:
//!
//! ```text
//! odds(v)     = prior(v) / the product of doubt(g, v) over all groups g of v
//! claim(g, v) = the same without g: what the other groups think of v
//! doubt(g, v) = the sum of claim(g, u) over the rivals u of v in g
//! ```
//!
//! If the groups formed no cycles, repeating these rules would give the exact odds that each
//! candidate is in a random solution. In a large Latin puzzle few cycles are short, and the odds
//! are good enough that the best candidate is seldom wrong. A *sweep* applies the rules once to
//! every group, in O(candidates).
//!
//! The odds only order the guesses, so no verdict rests on floating point. They are also the same
//! on every run, since they take only the four operations, which IEEE 754 rounds exactly.

use super::MAX_LATIN_ORDER;
use super::model::{Guess, Model};
use super::values::Values;
use crate::parts::line::Line;
use crate::parts::random::Random;

// These were tuned on seeded puzzles of orders 31 and 32, plain and diagonal. Only `SELF_DOUBT` is
// delicate: at 0.1 the hardest puzzles take twice as long.
/// Sweeps that settle the odds at the start of a run.
const FIRST_SWEEPS: usize = 12;
/// Sweeps before each guess. One guess changes little, so the last odds are a good start.
const SWEEPS: usize = 2;
/// The part of its own claim that counts against a candidate. With none, cycles echo a claim back
/// until it looks certain. With some, no odds exceed 1 / `SELF_DOUBT`.
const SELF_DOUBT: f32 = 0.04;
/// The priors of a run are drawn from 1 to 1 plus its spread, which is drawn from 0 to this. Runs
/// with a narrow spread solve most puzzles, and those with a wide one the puzzles that mislead.
const WIDEST_SPREAD: f32 = 1.6;
/// A doubt is kept within this factor of 1, so that a product of five cannot leave `f32`.
const DOUBT_RANGE: f32 = 1e6;

pub struct Beliefs {
    /// The odds of each candidate, at its index.
    odds: Vec<f32>,
    /// The groups of the blanks, the rows, the columns, the main diagonal and the other one.
    layers: [Layer; 5],
    random: Random,
    work: u64,
}

impl Beliefs {
    /// The beliefs at the `root` of a Latin puzzle.
    pub fn new<const W: usize>(model: &Model<W>, root: &[Values<W>]) -> Self {
        let mut layers: [Layer; 5] = Default::default();
        let [blanks, rows, columns, main_diagonal, other_diagonal] = &mut layers;
        let values = 0..model.value_count as i32;
        for blank in 0..model.blank_count {
            blanks.add_group(values.clone().map(|value| Candidate::new(blank, value)), root);
        }
        for constraint in &model.constraints {
            let layer = match constraint.line {
                Some(Line::Row(_)) => &mut *rows,
                Some(Line::Column(_)) => columns,
                Some(Line::MainDiagonal) => main_diagonal,
                Some(Line::OtherDiagonal) => other_diagonal,
                None => continue,
            };
            for value in values.clone() {
                let places = constraint.blanks.iter().map(|&blank| Candidate::new(blank, value));
                layer.add_group(places, root);
            }
        }
        let odds = vec![1.0; model.blank_count * MAX_LATIN_ORDER];
        let mut beliefs = Self { odds, layers, random: Random::new(), work: 0 };
        beliefs.restart();
        beliefs
    }

    /// How many times a member of a group has been visited: a clock that every machine agrees on.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Forgets the last run, and works out the odds at the root from new priors.
    pub fn restart(&mut self) {
        self.back_up();
        for member in self.layers.iter_mut().flat_map(|layer| &mut layer.members) {
            member.doubt = 1.0;
        }
        let spread = WIDEST_SPREAD * self.random.fraction();
        let [blanks, ..] = &self.layers;
        for candidate in blanks.candidates() {
            self.odds[candidate.index()] = 1.0 + spread * self.random.fraction();
        }
        self.sweep(FIRST_SWEEPS);
    }

    /// Says that the next board may have candidates that the last one had lost.
    pub fn back_up(&mut self) {
        for layer in &mut self.layers {
            layer.open = layer.members.len();
        }
    }

    /// The likeliest candidate, or `None` if the board is full.
    pub fn guess<const W: usize>(&mut self, board: &[Values<W>]) -> Option<Guess> {
        for layer in &mut self.layers {
            self.work += layer.open as u64;
            layer.narrow_to(board);
        }
        self.sweep(SWEEPS);
        let [blanks, ..] = &self.layers;
        let with_odds = |candidate: Candidate| (candidate, self.odds[candidate.index()]);
        let (best, _) = blanks.candidates().map(with_odds).max_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(best.guess())
    }

    fn sweep(&mut self, times: usize) {
        for _ in 0..times {
            for layer in &mut self.layers {
                self.work += layer.open as u64;
                layer.update(&mut self.odds);
            }
        }
    }
}

/// A blank and a value in one small number, which keeps a sweep within the cache.
#[derive(Clone, Copy)]
struct Candidate(u16);

impl Candidate {
    fn new(blank: usize, value: i32) -> Self {
        const { assert!(MAX_LATIN_ORDER.pow(3) <= u16::MAX as usize) };
        Self((blank * MAX_LATIN_ORDER + value as usize) as u16)
    }

    fn index(self) -> usize {
        self.0.into()
    }

    fn guess(self) -> Guess {
        let (blank, value) = (self.index() / MAX_LATIN_ORDER, self.index() % MAX_LATIN_ORDER);
        Guess { blank, value: value as i32 }
    }

    /// Whether it is neither placed nor struck out.
    fn is_open<const W: usize>(self, board: &[Values<W>]) -> bool {
        let Guess { blank, value } = self.guess();
        board[blank].has_choice() && board[blank].contains(value)
    }
}

/// A candidate's place in one group.
struct Member {
    candidate: Candidate,
    group: u16,
    doubt: f32,
}

/// Groups that share no candidate. Two flat passes update them all, with no short inner loops for
/// the processor to mispredict.
#[derive(Default)]
struct Layer {
    /// All that were open at the root. The first `open` of them still are; the rest keep their
    /// last doubts for when the search backs up.
    members: Vec<Member>,
    open: usize,
    /// For each group, the sum of its claims.
    totals: Vec<f32>,
}

impl Layer {
    fn add_group<const W: usize>(
        &mut self,
        candidates: impl Iterator<Item = Candidate>,
        root: &[Values<W>],
    ) {
        let group = self.totals.len() as u16;
        self.totals.push(0.0);
        let open = candidates.filter(|candidate| candidate.is_open(root));
        self.members.extend(open.map(|candidate| Member { candidate, group, doubt: 1.0 }));
    }

    /// The open candidates.
    fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.members[..self.open].iter().map(|member| member.candidate)
    }

    /// Moves the members that are no longer open behind those that are.
    fn narrow_to<const W: usize>(&mut self, board: &[Values<W>]) {
        for at in (0..self.open).rev() {
            if !self.members[at].candidate.is_open(board) {
                self.open -= 1;
                self.members.swap(at, self.open);
            }
        }
    }

    /// Works out the doubts of these groups afresh, and with them the odds.
    fn update(&mut self, odds: &mut [f32]) {
        let (open, totals) = (&mut self.members[..self.open], &mut self.totals[..]);
        totals.fill(0.0);
        for member in open.iter() {
            let claim = odds[member.candidate.index()] * member.doubt;
            totals[usize::from(member.group)] += claim;
        }
        for member in open {
            let claim = odds[member.candidate.index()] * member.doubt;
            let doubt = totals[usize::from(member.group)] - (1.0 - SELF_DOUBT) * claim;
            member.doubt = doubt.clamp(1.0 / DOUBT_RANGE, DOUBT_RANGE);
            odds[member.candidate.index()] = claim / member.doubt;
        }
    }
}
