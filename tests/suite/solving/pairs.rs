//! The pupil's checks of the pairs rule and of a free choice, by trying everything.

use std::collections::BTreeSet;

use super::pupil::{Line, Pupil};
use super::sentence::numbers;

type Square = [i128; 9];

impl Pupil {
    /// Every two unused numbers that complete a line with two blanks, the smaller first.
    fn pairs(&self, line: &Line) -> Vec<[i128; 2]> {
        let unused = self.stock.iter().copied().filter(|&it| !self.cells.contains(&Some(it)));
        let unused: Vec<i128> = unused.collect();
        let lacking = self.sum.unwrap() - self.total(line);
        let all = unused.iter().flat_map(|&small| unused.iter().map(move |&large| [small, large]));
        all.filter(|[small, large]| small < large && small + large == lacking).collect()
    }

    /// The numbers that the short lists of pairs leave for a blank, if there is any such list.
    fn left_by_pairs(&self, at: usize) -> Option<BTreeSet<i128>> {
        let is_listed =
            |line: &&Line| matches!(self.blanks(line)[..], [a, b] if a == at || b == at);
        let lists = self.lines.iter().filter(is_listed).map(|line| self.pairs(line));
        let short = lists.filter(|pairs| pairs.len() <= 4).map(|pairs| pairs.concat());
        short.map(BTreeSet::from_iter).reduce(|common, next| &common & &next)
    }

    pub fn can_use_pairs(&self) -> bool {
        (0..self.cells.len()).any(|at| self.left_by_pairs(at).is_some_and(|left| left.len() == 1))
    }

    /// Checks each "row 1 needs 5 more. …" of `reason` against a list of the pupil's own, and gives
    /// the numbers that are in every list.
    pub fn follow_lists(&self, reason: &str, at: usize) -> BTreeSet<i128> {
        let reason = reason.replace("more. the only", "more, the only");
        let lists = reason.split('.').filter(|clause| clause.contains(" needs ")).map(|clause| {
            let (line, (_, list)) =
                (self.named_in(clause)[0], clause.split_once(" needs ").unwrap());
            let (blanks, pairs) = (self.blanks(line), self.pairs(line));
            assert!(blanks.len() == 2 && blanks.contains(&at) && pairs.len() <= 4, "{clause}");
            let lacking = self.sum.unwrap() - self.total(line);
            assert_eq!(numbers(list), [vec![lacking], pairs.concat()].concat(), "{clause}");
            BTreeSet::from_iter(pairs.concat())
        });
        lists.reduce(|common, next| &common & &next).unwrap()
    }

    /// The solutions that are left at order 3, where there are eight in all.
    pub fn solutions_left(&self) -> Vec<Square> {
        let fits = |square: &Square| self.agrees_with(|at| Some(square[at]));
        images([8, 1, 6, 3, 5, 7, 4, 9, 2].map(|rank| self.stock[rank - 1]))
            .into_iter()
            .filter(fits)
            .collect()
    }

    fn agrees_with(&self, cell: impl Fn(usize) -> Option<i128>) -> bool {
        (0..9).all(|at| self.cells[at].is_none() || cell(at) == self.cells[at])
    }

    /// Whether no solution is lost by putting `number` `at` a blank: each can be turned or mirrored
    /// to have it there, with no known cell changed. And there must be something to choose.
    pub fn is_free(&self, at: usize, number: i128) -> bool {
        let solutions = self.solutions_left();
        let can_be_moved = |&solution: &Square| {
            let is_the_choice = |image: &Square| image[at] == number && solutions.contains(image);
            images(solution).iter().any(is_the_choice)
        };
        solutions.iter().all(can_be_moved) && solutions.iter().any(|it| it[at] != number)
    }
}

/// `square` in its four turns, each also mirrored.
fn images(mut square: Square) -> Vec<Square> {
    let mut images = Vec::new();
    for _ in 0..4 {
        square = std::array::from_fn(|at| square[3 * (2 - at % 3) + at / 3]);
        images.extend([square, std::array::from_fn(|at| square[at / 3 * 3 + 2 - at % 3])]);
    }
    images
}
