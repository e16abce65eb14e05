//! Dresses known grids in a random notation, with titles, labels, margins and framing.

use crate::random::Random;

pub type Table = Vec<Vec<String>>;

const TITLES: &[&str] = &[
    "Magic square\n",
    "Dürer (1514)\n\n",
    "# made by a script, 2 runs\n",
    "Order 3, sum 15\n",
    "n = 4\n",
    "3 x 3\n",
    "A =\n\n",
    ">>> print(a)\n",
    "1)\n",
    "(2)\n",
    "Case #1:\n",
    "Output :-\n",
    "The square is -\n",
    "2024-01-05\n12:30:45\n",
    "幻方\n=====\n",
    "```\n",
];

const FOOTERS: &[&str] = &[
    "Magic constant: 65\n",
    "\nEvery line adds up to 34\n",
    "sum = 15\n",
    "S = 15\n",
    "# end\n",
    ">>> \n",
    "```\n",
    "Took 0.25 s\n",
    "\n\n",
];

/// What stands before and after a cell.
const SPELLINGS: &[(&str, &str)] =
    &[("", "."), ("", ".00"), ("\"", "\""), ("**", "**"), ("`", "`"), ("np.int64(", ")")];

/// What stands before a row, between its cells and after it, and a rule for between rows.
const LINES: &[[&str; 4]] = &[
    ["", " ", "", ""],
    ["   ", "   ", " ", ""],
    ["", " ", "", "\n"],
    ["", " ", " # a row", ""],
    ["", "\t", "", ""],
    ["", ",", "", ""],
    ["", ", ", "", ""],
    ["", ";", "", ""],
    ["", "，", "", ""],
    ["", "、", "", ""],
    ["", " | ", "", ""],
    ["| ", " | ", " |", ""],
    ["| ", " | ", " |", "+----+----+\n"],
    ["│ ", " │ ", " │", "├───┼───┤\n"],
    ["[", ", ", "]", ""],
];

/// What stands before a grid, between its cells, between its rows and after it.
const LISTS: &[[&str; 4]] = &[
    ["[[", ",", "],[", "]]"],
    ["[[ ", " ", "]\n [ ", "]]"],
    ["[\n [\n  ", ",\n  ", "\n ],\n [\n  ", "\n ]\n]"],
    ["A = [", " ", "; ", "];"],
    ["A = [", ", ", "\n     ", "]"],
    ["int a[9][9] = {\n {", ", ", "},\n {", "}\n};"],
    ["m = np.array([[", ", ", "],\n   [", "]], dtype=int)"],
    ["Matrix(\n[(", ", ", "), (", ")]\n)"],
    ["{\"name\": \"Square #1\", \"rows\": [[", ", ", "], [", "]], \"sum\": 15}"],
    ["{\n \"rows\": [\n  [", ", ", "],\n  [", "]\n ],\n \"sum\": 15\n}"],
    ["$$\nM = \\begin{pmatrix}\n", " & ", " \\\\\n", "\n\\end{pmatrix}\n$$"],
    ["\\begin{tabular}{|c|c|}\\hline\n", "&", "\\\\ \\hline % row\n", "\\\\\n\\end{tabular}"],
];

pub fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

/// One of `choices` every so many `times`, or else nothing.
fn seldom<T: Copy + Default>(random: &mut Random, times: usize, choices: &[T]) -> T {
    if random.below(times) == 0 { pick(random, choices) } else { T::default() }
}

/// Whether a table may get a header of numbers, row labels or a margin.
#[derive(Clone, Copy, PartialEq)]
pub enum Labels {
    Sometimes,
    Never,
}

/// Tables of cells as one input. An empty cell needs separators around it, so they are not spaces.
pub fn dress(random: &mut Random, tables: &[Table], labels: Labels) -> String {
    let has_gaps = tables.iter().flatten().flatten().any(String::is_empty);
    let (is_list, pieces) = loop {
        let is_list = random.below(3) == 0;
        let pieces = pick(random, if is_list { LISTS } else { LINES });
        if !has_gaps || !pieces[1].trim_matches(' ').is_empty() {
            break (is_list, pieces);
        }
    };
    let (open, close) = seldom(random, 4, SPELLINGS);
    let spelled = |cell: &String| match cell.parse::<i64>() {
        Ok(_) => format!("{open}{cell}{close}"),
        Err(_) => cell.clone(),
    };
    let has_orders = random.below(5) == 0;
    let mut text = seldom(random, 2, TITLES).to_owned();
    let has_count = has_orders && random.below(3) == 0;
    if has_count {
        text += &format!("{}\n", tables.len());
    }
    for table in tables {
        if has_orders {
            text += &format!("{}\n", table.len());
        }
        let table: Table = table.iter().map(|row| row.iter().map(spelled).collect()).collect();
        text += &if is_list {
            as_list(&table, pieces)
        } else {
            as_lines(random, table, pieces, labels)
        };
        text += seldom(random, 2, FOOTERS);
        // Nothing else would separate tables with labels.
        text += if tables.len() > 1 { "\n\nNext\n" } else { "" };
    }
    if has_orders && !has_count {
        text += seldom(random, 2, &["0\n", "-1\n"]);
    }
    text.replace('\n', pick(random, &["\n", "\n", "\r\n"]))
}

fn as_list(table: &Table, [start, separator, joint, end]: [&str; 4]) -> String {
    let rows: Vec<String> = table.iter().map(|row| row.join(separator)).collect();
    format!("{start}{}{end}\n", rows.join(joint))
}

fn as_lines(
    random: &mut Random,
    mut table: Table,
    [start, separator, end, rule]: [&str; 4],
    labels: Labels,
) -> String {
    let has_gaps = table.iter().flatten().any(String::is_empty);
    let (order, first) = (table.len(), random.below(2));
    let numbers = || (first..first + order).map(|label| label.to_string());
    let names = (1..=order).map(|column| format!("V{column}"));
    // Among empty cells, labels and margins could as well be givens and blanks.
    match random.below(if has_gaps || labels == Labels::Never { 6 } else { 11 }) {
        0 => table.insert(0, names.collect()),
        6 => table.insert(0, numbers().collect()),
        style @ 7..=9 => {
            table.iter_mut().zip(numbers()).for_each(|(row, label)| row.insert(0, label));
            match style {
                7 => table.insert(0, [String::new()].into_iter().chain(numbers()).collect()),
                8 => table.insert(0, [String::new()].into_iter().chain(names).collect()),
                _ => {}
            }
        }
        10 => {
            table.iter_mut().for_each(|row| row.insert(0, String::new()));
            table.push(vec![String::new(); order + 1]);
        }
        _ => {}
    }
    table.iter().map(|row| format!("{start}{}{end}\n{rule}", row.join(separator))).collect()
}
