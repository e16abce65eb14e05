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
        ("把9个数填入方格，幻和为45", EMPTY, 45),
        ("Each line adds up to 18 (15 points)", EMPTY, 18),
        ("Rooms 10, 20 and 31: each line gives 18", EMPTY, 18),
        ("Each line adds up to 0", EMPTY, 0),
        // Exercises that look like the steps of `--explain`.
        ("1. The sum is 18 and row 1, column 2 is 2.", EMPTY, 18),
        ("1. Here ? = blank. Fill it so every row, column and diagonal sums to 18.", EMPTY, 18),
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
fn a_sum_that_whole_numbers_cannot_give_is_refused_with_no_option_for_it() {
    // At order 3, the line sum is three times the centre.
    for (title, sum) in [
        ("Each line adds up to 20", 20),
        ("Use nine numbers in a row, starting from 11", 11),
        ("Total marks: 10", 10),
    ] {
        let input = format!("{title}/{EMPTY}");
        let (status, _, said) = solve("", &input);
        let why = format!("the sum {sum}, but whole numbers cannot give");
        assert!(status == 2 && said.contains(&why), "{said}");
        assert_eq!((advised(&said), answer("--from 1", &input).1), ("--from 1", 15));
    }
}

#[test]
fn each_meaning_of_a_title_gets_its_options() {
    let (_, _, said) = solve("", &format!("Use the even numbers from 2 up to 18/{EMPTY}"));
    let (_, second) = said.split_once("; or ").expect(&said);
    assert_eq!([advised(&said), advised(second)], ["--from 2", "--from 2 --step 2"]);

    // Neither number asks for anything by itself.
    let (status, _, said) = solve("", &format!("Even, from 4 up to 34{}", "/? ? ? ?".repeat(4)));
    assert_eq!((status, advised(&said)), (2, "--from 4 --step 2"));
}

#[test]
fn a_lone_0_is_no_sum_where_zeros_are_the_blanks() {
    let zeros = "0 0 0/0 0 0/0 0 0";
    assert_eq!(answer("", &format!("# 0 = blank/{zeros}")).1, 15);
    for title in ["0 = blank, sum 18", "Use -4 to 4", "Use 0 to 8"] {
        assert_eq!(solve("", &format!("{title}/{zeros}")).0, 2, "{title}");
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
                  Magic sum 15, page 42;Magic sum 15 (23 marks);Year 7 sum 15;\
                  Use 1,2,3,4,5,6,7,8,9;把1~9这9个数填入;Each line adds up to eighteen";
    for title in titles.split(';') {
        let (status, _, said) = solve("", &format!("{title}/{EMPTY}"));
        let last = "the answer has the numbers 1 to 9, so each line sums to 15\n";
        assert!(status == 0 && said.ends_with(last), "{title}: {said}");
    }
    for title in ["4x4, sum 34", "4×4和为34", "Task 4 sum 34"] {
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
    for title in ["Use 2 to 10", "Each line adds up to 18", "The sum is 20", &long_title] {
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

#[test]
fn an_explanation_in_the_words_of_version_0_2_opens_too() {
    // So many lines would be past the limit for ordinary text.
    let steps = "1. Only one place is left: row 1, column 2 is 2.\n\
                 2. No rule applies, so we copy one cell: row 2, column 1 is 2.\n";
    let saved = steps.repeat(101) + "\n1 2\n2 1\n";
    assert_eq!(
        text(&run("magic", &["solve", "latin"], saved.as_bytes()).stdout),
        "   1   2\n   2   1\n"
    );
}

#[test]
fn the_steps_of_a_saved_explanation_are_no_title() {
    for (options, rows) in [
        ("--any-numbers", "? 3 2 13/5 ? 11 8/? ? ? ?/4 ? ? 1"),
        ("--any-numbers", "5 10 3/? ? ?/? ? ?"),
        ("--any-numbers", "? ? ?/? 6 ?/? ? ?"),
        ("--from 2", EMPTY),
    ] {
        let (_, saved, _) = solve(&format!("{options} --explain"), rows);
        let (_, grid) = saved.split_once("\n\n").unwrap();
        let [whole, alone] = [&saved, grid].map(|it| run("magic", &["solve"], it.as_bytes()));
        assert_eq!((whole.status, whole.stdout), (alone.status, alone.stdout), "{saved}");
    }
}
