//! `magic solve` answers the puzzle that a title asks for, or gives the options that do.

use magic_squares::solve::{self, LineSums};
use magic_squares::{Grid, square};

use super::other_numbers::solve;
use super::working::thinned;
use crate::oracles::{Rows, lines};
use crate::random::Random;
use crate::running::{run, text};

const EMPTY: &str = "? ? ?/? ? ?/? ? ?";

/// The first options that a `message` advises.
fn advised(message: &str) -> &str {
    let (_, advice) = message.split_once("use --").expect(message);
    let options = &message[message.len() - advice.len() - "--".len()..];
    options.split([';', '\n']).next().unwrap()
}

/// The numbers of the square that `options` give, in order, and its line sum.
fn answer(options: &str, input: &str) -> (Vec<i64>, i64) {
    let (status, square, said) = solve(options, input);
    assert_eq!(status, 0, "{options}: {said}");
    let row = |line: &str| line.split_whitespace().map(|cell| cell.parse().unwrap()).collect();
    let rows: Rows = square.lines().map(row).collect();
    let sums: Vec<i64> = lines(&rows).iter().map(|line| line.iter().sum()).collect();
    assert!(sums.iter().all(|&sum| sum == sums[0]), "{square}");
    let mut numbers = rows.concat();
    numbers.sort();
    (numbers, sums[0])
}

#[test]
fn the_advice_on_a_title_gives_the_numbers_that_it_asks_for() {
    for (title, first, step) in [
        ("Use the numbers 2 to 10", 2, 1),
        ("把7~15填入方格", 7, 1),
        ("1. 把7~15填入方格", 7, 1),
        ("第3题 2~10", 2, 1),
        ("把2~10分别填入", 2, 1),
        ("Use 7 through 15", 7, 1),
        ("from 4 up to 12", 4, 1),
        ("Use the even numbers 2-18", 2, 2),
        ("Use the even numbers 2 through 18", 2, 2),
        ("Use –4 to 4", -4, 1),
        ("用-1到-9", -9, 1),
        ("Use 1, 3, 5, 7, 9, …, 17", 1, 2),
        ("Use 2, 3, 4, 5, 6, 7, 8, 9 and 10", 2, 1),
        ("把-4,-3,-2,-1,0,1,2,3,4这9个数填入3×3方格", -4, 1),
        ("Use -3, -1, ..., 13", -3, 2),
    ] {
        let input = format!("{title}/{EMPTY}");
        let (status, _, said) = solve("", &input);
        assert!(status == 2 && said.contains("line 1: \""), "{title}: {said}");
        let numbers: Vec<i64> = (0..9).map(|at| first + at * step).collect();
        assert_eq!(answer(advised(&said), &input).0, numbers, "{title}");
    }
}

#[test]
fn the_advice_on_a_title_gives_the_sum_that_it_asks_for() {
    for (title, rows, sum) in [
        ("The magic number is 18. Fill in the blanks", EMPTY, 18),
        ("# Magic constant: **18**", EMPTY, 18),
        ("Total = 18.0,,", EMPTY, 18),
        ("Exercise 15: each line gives -3", EMPTY, -3),
        ("15、每行3个数的和是27", EMPTY, 27),
        ("Solve the puzzle. 21 is the sum", EMPTY, 21),
        ("3 by 3 sum 27", EMPTY, 27),
        ("Magic number: 45", EMPTY, 45),
        ("La suma es 2025", EMPTY, 2025),
        ("Each line adds up to 50", "? ? ? ?/? ? ? ?/? ? ? ?/? ? ? ?", 50),
        // No consecutive numbers fit these givens.
        ("幻和为27", "15 1 ?/? ? ?/? ? ?", 27),
        ("Use 1 2 3 5 6 7 9 10 11", "9 2 ?/? ? ?/? ? ?", 18),
        ("把2,3,4,7,8,9,12,13,14填入", "9 4 ?/? ? ?/? ? ?", 24),
    ] {
        let input = format!("{title}/{rows}");
        let (status, _, said) = solve("", &input);
        assert!(status == 2 && said.ends_with("use --from 1\n"), "{title}: {said}");
        assert_eq!(answer(advised(&said), &input).1, sum, "{title}");
    }
}

#[test]
fn a_list_in_unequal_steps_is_not_taken_for_other_numbers() {
    let (status, _, said) = solve("", &format!("Use 1,2,3,5,6,7,9,10,11/{EMPTY}"));
    assert_eq!((status, advised(&said)), (2, "--any-numbers --sum 18"));
}

#[test]
fn a_harmless_title_is_skipped_and_the_line_sum_is_given() {
    let titles = "Exercise 12;No. 12;Puzzle #12;第12题;(12) Fill in;Q12;Out[12]:;id 0 1 2;\
                  Printed 2026-03-18;March 12, 2025;18 March;2027年3月18日;At 12:30;\
                  2025-2026学年;303班;You have 30 minutes;\
                  Magic sum 15, room 42;Magic sum 15 (23 marks);Year 7 sum 15;Total marks: 10;\
                  1 to 9 add up to 45;把1~9这9个数填入;Each line adds up to eighteen";
    for title in titles.split(';') {
        let (status, _, said) = solve("", &format!("{title}/{EMPTY}"));
        let last = "the answer has the numbers 1 to 9, so each line sums to 15\n";
        assert!(status == 0 && said.ends_with(last), "{title}: {said}");
    }
    for title in ["4x4, sum 34", "4×4和为34", "Part 4 sum 34"] {
        assert_eq!(answer("", &format!("{title}{}", "/? ? ? ?".repeat(4))).1, 34, "{title}");
    }
    assert_eq!(answer("", "Spring test 2025/? ? ?/? ? ?/? 3 8").1, 15);
    assert_eq!(solve("", "8 1 ?/? ? ?/4 ? ?").2, "");
    let (_, _, said) = solve("--any-numbers", "Sum eighteen/8 1 ?/? ? ?/4 ? ?");
    assert!(said.ends_with("each line of the answer sums to 15\n"), "{said}");
}

#[test]
fn options_and_givens_overrule_a_title_of_any_length() {
    let long_title = format!("# {}", "sum to 18 ".repeat(7000));
    for title in ["Use 2 to 10", "Each line adds up to 18", &long_title] {
        assert_eq!(answer("--from 1", &format!("{title}/{EMPTY}")).1, 15);
        assert_eq!(answer("", &format!("{title}/? ? ?/? 5 ?/? ? ?")).1, 15);
    }
    let (status, _, said) = solve("", &format!("{long_title}/{EMPTY}"));
    assert!(status == 2 && said.contains("limit of 64 KiB"), "{said}");
}

#[test]
fn the_advice_on_no_solution_gives_one() {
    for (options, rows, first, step) in [
        ("", "? ? ?/? 8 ?/? ? ?", 4, 1),
        ("", "5 10 3/? ? ?/? ? ?", 2, 1),
        ("--step 2", "? ? ?/? 8 ?/? ? ?", 0, 2),
        ("--step 2", "7 ? ?/? 8 ?/? ? ?", 4, 1),
    ] {
        let (status, _, said) = solve(options, rows);
        let numbers: Vec<i64> = (0..9).map(|at| first + at * step).collect();
        assert_eq!((status, answer(advised(&said), rows).0), (1, numbers), "{rows}");
    }
    let (_, _, said) = solve("", "0 0 0/0 4 0/0 0 0");
    assert!(said.contains("write ? for each 0 and use --from 0"), "{said}");
    // The sum 27 is forced, but 5 to 13 have no 1.
    let (_, _, said) = solve("", "15 1 11/? ? ?/? ? ?");
    assert!(said.contains("--from and --step") && !said.contains("--from 5"), "{said}");
    assert!(!solve("", "8 8 ?/? ? ?/? ? ?").2.contains("--from"));
}

#[test]
fn the_sums_that_givens_allow_are_those_with_a_completion() {
    let mut random = Random(44);
    for order in [1, 2, 3, 3, 4, 4, 5].repeat(40) {
        let noise = Grid::from_rows(vec![vec![0; order]; order]).unwrap();
        let puzzle = thinned(&noise.map(|_| random.below(9) as i64), 4, &mut random);
        let sums = LineSums::of(&puzzle).ok();
        for sum in -6..30 {
            let is_allowed = sums.as_ref().is_some_and(|sums| sums.allows(sum));
            assert_eq!(is_allowed, solve::forced(&puzzle, Some(sum)).is_ok(), "{puzzle:?} {sum}");
        }
    }
}

#[test]
fn a_saved_explanation_opens_as_its_answer() {
    let mut random = Random(45);
    for (options, first) in [("", 1), ("--from 2", 2), ("--from -9", -9), ("--any-numbers", -9)] {
        for (order, tenths) in
            [(1, 0), (1, 10), (3, 0), (3, 3), (4, 0), (4, 5), (5, 0), (5, 6), (16, 9)]
        {
            let square = square::magic(order).unwrap().to_grid().unwrap().map(|it| it + first - 1);
            let cell = |cell: &Option<i64>| cell.map_or("? ".into(), |number| format!("{number} "));
            let puzzle = thinned(&square, tenths, &mut random);
            let rows = puzzle.rows().map(|row| row.iter().map(cell).collect::<String>() + "\n");
            let rows: String = rows.collect();

            let arguments: Vec<&str> =
                ["solve"].into_iter().chain(options.split_whitespace()).collect();
            let saved =
                run("magic", &[&arguments[..], &["--explain"]].concat(), rows.as_bytes()).stdout;
            let opened = run("magic", &arguments, &saved[..]);
            let (_, answer) = text(&saved).split_once("\n\n").unwrap();
            assert_eq!(text(&opened.stdout), answer, "{}{}", text(&saved), text(&opened.stderr));
        }
    }
}
