//! Takes apart one step of a puzzle's working, knowing nothing of the puzzle.

/// The rules of the working, simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    LastNumber,
    SumOfAll,
    StatedSum,
    FullLine,
    OneBlank,
    Crossing,
    ThriceCentre,
    Opposites,
    Corner,
    Pairs,
    Turned,
    Mirrored,
    OneNumber,
    OnePlace,
    /// No rule applies.
    Copied,
}

/// Each rule, and words by which it is known. The first that match decide.
pub const RULES: [(Rule, &[&str]); 15] = [
    (Rule::Turned, &["can be turned"]),
    (Rule::Mirrored, &["can be mirrored"]),
    (Rule::Pairs, &["the only unused pair"]),
    (Rule::LastNumber, &["not yet used"]),
    (Rule::SumOfAll, &["share that equally"]),
    (Rule::StatedSum, &["we are told"]),
    (Rule::FullLine, &["is full"]),
    (Rule::Crossing, &["share a cell"]),
    (Rule::ThriceCentre, &["3 times the centre"]),
    (Rule::Opposites, &["twice the centre"]),
    (Rule::Corner, &["a corner is half"]),
    (Rule::OneNumber, &["already has", "the only number is"]),
    (Rule::OnePlace, &["only one place"]),
    (Rule::Copied, &["no rule applies"]),
    (Rule::OneBlank, &["sums to"]),
];

/// What a step ends in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    LineSum(i128),
    /// Counted from 0.
    Cell {
        row: usize,
        column: usize,
        number: i128,
    },
}

pub struct Sentence {
    pub rule: Rule,
    /// In lower case, and without the finding of a cell.
    pub reason: String,
    pub finding: Finding,
}

impl Sentence {
    pub fn read(text: &str) -> Self {
        assert!(text.split(". ").all(|it| it.starts_with(char::is_uppercase)) && text.is_ascii());
        let text = text.strip_suffix('.').unwrap().to_lowercase();
        let is_used = |(_, cues): &&(Rule, &[&str])| cues.iter().any(|cue| text.contains(cue));
        let rule = RULES.iter().find(is_used).unwrap().0;

        let (reason, ending) = text.split_at(text.rfind("row ").unwrap_or(0));
        if let [row, column, number] = numbers(ending)[..] {
            if ending == format!("row {row}, column {column} is {number}") {
                let (row, column) = (row as usize - 1, column as usize - 1);
                let finding = Finding::Cell { row, column, number };
                return Self { rule, reason: reason.into(), finding };
            }
        }
        let (_, sum) = text.rsplit_once("sums to ").unwrap();
        Self { rule, finding: Finding::LineSum(numbers(sum)[0]), reason: text }
    }

    /// The number that it finds.
    pub fn result(&self) -> i128 {
        let (Finding::LineSum(number) | Finding::Cell { number, .. }) = self.finding;
        number
    }

    /// The numbers of each equation, having checked that it holds with the result for `?`.
    pub fn equations(&self) -> Vec<Vec<i128>> {
        let clauses = self.reason.split([',', '.']).filter(|clause| clause.contains('='));
        let checked = clauses.map(|clause| {
            let equation = [" and", " here", " that gives"]
                .iter()
                .fold(clause, |rest, lead| rest.trim_start_matches(lead));
            let filled = equation.replace('?', &self.result().to_string());
            let (left, right) = filled.split_once('=').unwrap();
            assert_eq!(value(left), value(right), "{equation}");
            numbers(equation)
        });
        checked.collect()
    }
}

pub fn numbers(text: &str) -> Vec<i128> {
    text.split([' ', ',', ':', '.', '(', ')']).flat_map(str::parse).collect()
}

/// Works from left to right, having checked that school's order of operations does the same.
fn value(expression: &str) -> i128 {
    let words: Vec<&str> = expression.split_whitespace().collect();
    let number = |word: &str| word.trim_matches(['(', ')']).parse::<i128>().unwrap();
    let mut value = number(words[0]);
    for at in (1..words.len()).step_by(2) {
        let follows_one_term = at == 1 || words[0].starts_with('(') && words[at - 1].ends_with(')');
        let next = number(words[at + 1]);
        value = match words[at] {
            "+" => value + next,
            "-" => value - next,
            "x" if follows_one_term => value * next,
            "/" if follows_one_term && value % next == 0 => value / next,
            _ => panic!("cannot work out {expression}"),
        };
    }
    value
}
