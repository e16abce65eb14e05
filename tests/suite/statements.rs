//! What each solution must print, done literally from its statement and from the rules for input
//! beyond it. Nothing here is shared with `src/`.

use std::ops::RangeInclusive;

use crate::oracles::{
    Rows, all_equal, diamond, exchanged_diagonals, lines, quadrants, walk, width_4,
};

pub struct Statement {
    pub problem: &'static str,
    /// The output for any input: the answers, as far as the input is good.
    pub output: fn(&[Word]) -> String,
    /// Whether the judge could send these lines of numbers.
    pub is_legal: fn(&[Vec<i64>]) -> bool,
}

/// A number, or `None` for anything else.
pub type Word = Option<i64>;

/// One for each problem.
pub const STATEMENTS: &[Statement] = &[
    Statement {
        problem: "hdu1998",
        output: |words| {
            let count = words.first().copied().flatten().unwrap_or(0).max(0) as usize;
            let orders = odd_orders(words.get(1..).unwrap_or_default(), 31).take(count);
            orders.map(|n| width_4(&walk(n, 1))).collect()
        },
        is_legal: |lines| lines[0] == [lines.len() as i64 - 1] && are_odd(&lines[1..], 3..=19),
    },
    Statement {
        problem: "hdu2183",
        output: hdu2183,
        is_legal: |lines| matches!(lines, [orders @ .., last] if *last == [0] && are_odd(orders, 3..=21)),
    },
    Statement {
        problem: "luogu2615",
        output: |words| odd_orders(words, 999).take(1).map(|n| spaced(&walk(n, 1))).collect(),
        is_legal: |lines| lines.len() == 1 && are_odd(lines, 1..=39),
    },
    Statement { problem: "uva1266", output: uva1266, is_legal: |lines| are_odd(lines, 3..=15) },
    Statement {
        problem: "yuki217",
        output: yuki217,
        is_legal: |lines| matches!(lines, [line] if matches!(line[..], [3..=20])),
    },
    Statement {
        problem: "cf259b",
        output: |words| completion(words).map(|square| spaced(&square)).unwrap_or_default(),
        is_legal: |lines| {
            let words: Vec<Word> = lines.concat().into_iter().map(Some).collect();
            lines.iter().map(Vec::len).eq([3; 3]) && completion(&words).is_some()
        },
    },
];

/// The words of a file, however it was saved.
pub fn words(bytes: &[u8]) -> Vec<Word> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.chunks(2).map(|pair| unit([pair[0], pair[1]])).collect();
        String::from_utf16_lossy(&units)
    };
    let mut text = match bytes {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into(),
    };
    for (wide, digit) in ('０'..='９').zip(0..) {
        text = text.replace(wide, &digit.to_string());
    }
    let text = text.trim_start_matches('\u{feff}').trim_end().trim_end_matches('\u{1a}');
    text.split_whitespace().map(|word| word.parse().ok().filter(|_| word.len() <= 64)).collect()
}

fn are_odd(lines: &[Vec<i64>], bounds: RangeInclusive<i64>) -> bool {
    let is_order = |line: &Vec<i64>| matches!(line[..], [n] if n % 2 == 1 && bounds.contains(&n));
    !lines.is_empty() && lines.iter().all(is_order)
}

/// The words up to the first that is no odd order.
fn odd_orders(words: &[Word], largest: i64) -> impl Iterator<Item = usize> {
    let order = move |word: &Word| word.filter(|n| n % 2 == 1 && *n <= largest);
    words.iter().map_while(order).map(|n| n as usize)
}

fn spaced(rows: &Rows) -> String {
    let line = |row: &Vec<i64>| row.iter().map(i64::to_string).collect::<Vec<_>>().join(" ");
    rows.iter().map(|row| line(row) + "\n").collect()
}

fn hdu2183(words: &[Word]) -> String {
    let [Some(first @ 1..), ref rest @ ..] = *words else { return String::new() };
    let can_be_an_order = first % 2 == 1 && first <= 31;
    let count_matches =
        rest.len() as i64 == first && !rest.iter().any(|word| matches!(word, None | Some(0)));
    let orders = match !can_be_an_order || count_matches {
        true => &rest[..rest.len().min(first as usize)],
        false => words,
    };
    odd_orders(orders, 31).map(|n| width_4(&diamond(n))).collect()
}

fn uva1266(words: &[Word]) -> String {
    let case = |n: usize| {
        let (square, digits) = (walk(n, 1), (n * n).to_string().len());
        let mut text = format!("n={n}, sum={}\n", square[0].iter().sum::<i64>());
        for row in square {
            text.extend(row.iter().map(|cell| format!(" {cell:digits$}")));
            text.push('\n');
        }
        text
    };
    odd_orders(words, 999).map(case).collect::<Vec<_>>().join("\n")
}

fn yuki217(words: &[Word]) -> String {
    let [Some(n @ (1 | 3..=999)), ..] = *words else { return String::new() };
    spaced(&match n % 4 {
        0 => exchanged_diagonals(n as usize),
        2 => quadrants(n as usize),
        _ => walk(n as usize, 1),
    })
}

/// Tries every entry in the top left corner; the other rows must then match the first.
fn completion(words: &[Word]) -> Option<Rows> {
    const ENTRIES: RangeInclusive<i64> = 1..=100_000;
    let givens: Vec<i64> = words.get(..9)?.iter().copied().collect::<Option<_>>()?;
    let [0, b, c, d, 0, f, g, h, 0] = givens[..] else { return None };
    let corners = ENTRIES.filter(|a| a + b + c == a + (a + b + c - d - f) + (a + b + c - g - h));
    let square = |a: i64| {
        let sum = a + b + c;
        vec![vec![a, b, c], vec![d, sum - d - f, f], vec![g, h, sum - g - h]]
    };
    corners.map(square).find(|square| {
        all_equal(lines(square).iter().map(|line| line.iter().sum::<i64>()))
            && square.concat().iter().all(|entry| ENTRIES.contains(entry))
    })
}
