//! A pupil who follows a puzzle's working with a pencil, and takes nothing on trust.
//!
//! Each step must follow from what is on the pupil's own page, by the simplest rule that applies.

use magic_squares::solve::Rules;

use super::Puzzle;
use super::sentence::{Finding, RULES, Rule, Sentence, numbers};
use crate::oracles::lines;

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Solve(Rules),
    AnyNumbers { sum: Option<i64> },
}

pub struct Line {
    name: String,
    cells: Vec<usize>,
}

pub struct Pupil {
    task: Task,
    n: usize,
    pub lines: Vec<Line>,
    pub cells: Vec<Option<i128>>,
    pub sum: Option<i128>,
    /// The numbers of a magic square that is to be solved, the smallest first.
    pub stock: Vec<i128>,
}

impl Pupil {
    pub fn new(puzzle: &Puzzle, task: Task) -> Self {
        let n = puzzle.order();
        let straight = ["row", "column"].map(|way| (1..=n).map(move |at| format!("{way} {at}")));
        let diagonals = ["main diagonal (from top left)", "other diagonal (from top right)"];
        let names = straight.into_iter().flatten().chain(diagonals.map(String::from));
        let places: Vec<Vec<usize>> =
            (0..n).map(|row| (row * n..(row + 1) * n).collect()).collect();
        let count = if task == Task::Solve(Rules::Latin) { 2 * n } else { 2 * n + 2 };
        let lines = names.zip(lines(&places)).map(|(name, cells)| Line { name, cells });
        let cells = puzzle.cells().iter().map(|cell| cell.map(i128::from)).collect();
        let stock = (1..).take(n * n).collect();
        Self { task, n, lines: lines.take(count).collect(), cells, sum: None, stock }
    }

    /// Checks one step and writes down what it finds, which must be new.
    pub fn follow(&mut self, text: &str) -> Rule {
        let sentence = Sentence::read(text);
        let simplest = self.simplest_rule();
        assert_eq!(sentence.rule, simplest, "{text}");
        assert!(self.believes(&sentence), "{text}\non {:?}", self.cells);
        let before = match sentence.finding {
            Finding::LineSum(sum) => self.sum.replace(sum),
            Finding::Cell { row, column, number } => {
                self.cells[row * self.n + column].replace(number)
            }
        };
        assert_eq!(before, None, "{text}");
        simplest
    }

    pub fn simplest_rule(&self) -> Rule {
        let mut rules = RULES.map(|(rule, _)| rule);
        rules.sort();
        rules.into_iter().find(|&rule| self.can_use(rule)).unwrap()
    }

    fn can_use(&self, rule: Rule) -> bool {
        let is_normal = self.task == Task::Solve(Rules::Magic);
        let is_latin = matches!(self.task, Task::Solve(Rules::Latin | Rules::DiagonalLatin));
        let lacks_sum = self.sum.is_none();
        let with_blanks =
            |count: usize| self.lines.iter().filter(move |line| self.blanks(line).len() == count);
        let symbols = || 1..=self.n as i128;
        match rule {
            Rule::Copied => true,
            Rule::OneNumber | Rule::OnePlace if !is_latin => false,
            Rule::OneNumber => self.fitting().iter().any(|numbers| numbers.len() == 1),
            Rule::OnePlace => {
                let fitting = self.fitting();
                let places = |line: &Line, symbol: i128| {
                    line.cells.iter().filter(|&&at| fitting[at].contains(&symbol)).count()
                };
                self.lines.iter().any(|line| symbols().any(|symbol| places(line, symbol) == 1))
            }
            _ if is_latin => false,
            Rule::LastNumber => {
                is_normal && self.cells.iter().flatten().count() + 1 == self.n.pow(2)
            }
            Rule::SumOfAll => lacks_sum && is_normal,
            Rule::StatedSum => lacks_sum && matches!(self.task, Task::AnyNumbers { sum: Some(_) }),
            Rule::FullLine => lacks_sum && with_blanks(0).count() > 0,
            Rule::OneBlank => !lacks_sum && with_blanks(1).count() > 0,
            Rule::Crossing => with_blanks(1).any(|first| {
                with_blanks(2).any(|second| second.cells.contains(&self.blanks(first)[0]))
            }),
            Rule::Pairs => is_normal && self.can_use_pairs(),
            Rule::Turned => is_normal && self.n == 3 && self.solutions_left().len() == 8,
            Rule::Mirrored => is_normal && self.n == 3 && self.solutions_left().len() == 2,
            Rule::ThriceCentre => self.n == 3 && lacks_sum == self.cells[4].is_some(),
            Rule::Opposites | Rule::Corner => self
                .triples(rule)
                .iter()
                .any(|triple| triple.iter().filter(|&&at| self.cells[at].is_none()).count() == 1),
        }
    }

    /// Whether the arithmetic holds, is about the cells that it should be, and gives the finding.
    fn believes(&self, sentence: &Sentence) -> bool {
        let (n, result, reason) = (self.n as i128, sentence.result(), &sentence.reason);
        let (equations, named) = (sentence.equations(), self.named_in(reason));
        let is_only_equation = |parts: &[&[i128]]| equations == [parts.concat()];
        let at = match sentence.finding {
            Finding::Cell { row, column, .. } => Some(row * self.n + column),
            Finding::LineSum(_) => None,
        };
        let is_a_free_choice = |at| reason.contains("choice") && self.is_free(at, result);
        match (sentence.rule, at, &named[..]) {
            (Rule::LastNumber, Some(_), []) => {
                let is_unused = self.stock.contains(&result) && !self.cells.contains(&Some(result));
                is_unused && numbers(reason) == [result]
            }
            (Rule::SumOfAll, None, []) => {
                let (stock, total) = (&self.stock, self.stock.iter().sum());
                let step = stock.get(1).map(|second| second - stock[0]).filter(|&step| step > 1);
                let range = [stock[0], stock[stock.len() - 1]].into_iter().chain(step);
                range.chain([total, n, total, n, result, result]).eq(numbers(reason))
                    && is_only_equation(&[&[total, n, result]])
            }
            (Rule::StatedSum, None, []) => {
                self.task == Task::AnyNumbers { sum: Some(result as i64) }
            }
            (Rule::FullLine, None, [line]) => {
                self.blanks(line).is_empty() && is_only_equation(&[&self.known(line), &[result]])
            }
            (Rule::OneBlank, Some(at), [line]) => {
                let sum = self.sum.unwrap();
                let is_subtraction = is_only_equation(&[&[sum], &self.known(line), &[result]]);
                self.blanks(line) == [at]
                    && reason.contains(&format!("sums to {sum}"))
                    && self.total(line) + result == sum
                    && (is_subtraction || n == 1)
            }
            (Rule::Crossing, Some(at), [first, second]) => {
                let mut blanks = [self.blanks(first), vec![at]].concat();
                blanks.sort();
                blanks == self.blanks(second)
                    && equations[0] == [self.known(first), self.known(second)].concat()
                    && self.total(first) == self.total(second) + result
            }
            (Rule::ThriceCentre, Some(4), []) => {
                is_only_equation(&[&[self.sum.unwrap(), 3, result]])
            }
            (Rule::ThriceCentre, None, []) => {
                is_only_equation(&[&[3, self.cells[4].unwrap(), result]])
            }
            (Rule::Opposites | Rule::Corner, Some(at), []) => self
                .triples(sentence.rule)
                .iter()
                .filter(|triple| triple.contains(&at))
                .any(|triple| {
                    let known: Vec<i128> = triple.iter().filter_map(|&at| self.cells[at]).collect();
                    let [middle, first, second] = triple.map(|at| self.cells[at].unwrap_or(result));
                    known.len() == 2
                        && equations[0].starts_with(&known)
                        && 2 * middle == first + second
                }),
            (Rule::Pairs, Some(at), _) => {
                self.follow_lists(reason, at) == [result].into()
                    && reason.contains(&format!("only {result} is in "))
            }
            (Rule::Turned, Some(at), []) => {
                reason.contains(&format!(" {result}, cannot be in a corner"))
                    && result == self.stock[0]
                    && is_a_free_choice(at)
            }
            (Rule::Mirrored, Some(at), _) => {
                let options = self.solutions_left().iter().map(|square| square[at]).collect();
                self.follow_lists(reason, at) == options && is_a_free_choice(at)
            }
            (Rule::OneNumber, Some(at), _) => self.leaves_one_number(at, result, reason),
            (Rule::OnePlace, Some(at), [line, obstacles @ ..]) => {
                let is_barred = |blank: &usize| obstacles.iter().any(|it| it.cells.contains(blank));
                let open = self.blanks(line).into_iter().filter(|blank| !is_barred(blank));
                open.eq([at])
                    && reason.contains(&format!("number {result}. a second {result} "))
                    && !self.known(line).contains(&result)
                    && obstacles.iter().all(|obstacle| self.known(obstacle).contains(&result))
            }
            (Rule::Copied, Some(_), []) => reason.contains(match self.task {
                Task::Solve(_) => "by search",
                Task::AnyNumbers { .. } => "by solving the line sums together",
            }),
            _ => false,
        }
    }

    /// Checks "row 1 already has 1 and 3. column 4 already has 4. only 2 is left".
    fn leaves_one_number(&self, at: usize, result: i128, reason: &str) -> bool {
        let (clauses, conclusion) = reason.split_once("only").unwrap();
        let mut symbols = vec![result];
        for clause in clauses.split_terminator(". ").filter(|_| self.n > 1) {
            let (name, list) = clause.split_once("already has").unwrap();
            let (line, listed) = (self.named_in(name)[0], numbers(list));
            let known = self.known(line);
            if !line.cells.contains(&at) || listed.iter().any(|symbol| !known.contains(symbol)) {
                return false;
            }
            symbols.extend(listed);
        }
        symbols.sort();
        symbols.into_iter().eq(1..=self.n as i128) && numbers(conclusion) == [result]
    }

    /// The lines that `text` names, in its order.
    pub fn named_in(&self, text: &str) -> Vec<&Line> {
        let text = text.replace([',', '.'], " ");
        let find = |line: &Line| text.find(&format!("{} ", line.name));
        let mut named: Vec<&Line> = self.lines.iter().filter(|line| find(line).is_some()).collect();
        named.sort_by_key(|line| find(line));
        named
    }

    /// At order 3, each cell with two others that the `rule` says it is halfway between.
    fn triples(&self, rule: Rule) -> Vec<[usize; 3]> {
        let is_knights_move =
            |a: usize, b: usize| (a / 3).abs_diff(b / 3) * (a % 3).abs_diff(b % 3) == 2;
        let corner_triple = |corner: usize| {
            let far: Vec<usize> = (0..9).filter(|&edge| is_knights_move(corner, edge)).collect();
            [corner, far[0], far[1]]
        };
        match (self.n, rule) {
            (3, Rule::Opposites) => (0..4).map(|at| [4, at, 8 - at]).collect(),
            (3, Rule::Corner) => [0, 2, 6, 8].map(corner_triple).into(),
            _ => Vec::new(),
        }
    }

    /// For each cell, the symbols that could be written in it.
    fn fitting(&self) -> Vec<Vec<i128>> {
        let symbols =
            |cell: &Option<i128>| (1..=self.n as i128).filter(|_| cell.is_none()).collect();
        let mut fitting: Vec<Vec<i128>> = self.cells.iter().map(symbols).collect();
        for line in &self.lines {
            let known = self.known(line);
            line.cells.iter().for_each(|&at| fitting[at].retain(|symbol| !known.contains(symbol)));
        }
        fitting
    }

    pub fn blanks(&self, line: &Line) -> Vec<usize> {
        line.cells.iter().copied().filter(|&at| self.cells[at].is_none()).collect()
    }

    fn known(&self, line: &Line) -> Vec<i128> {
        line.cells.iter().filter_map(|&at| self.cells[at]).collect()
    }

    pub fn total(&self, line: &Line) -> i128 {
        self.known(line).iter().sum()
    }
}
