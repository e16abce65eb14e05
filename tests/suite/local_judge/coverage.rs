//! The judge's tests reach the bounds of each statement, so a solution cannot pass by falling short.

use magic_squares::problems::{PROBLEMS, Problem};

use crate::statements::{STATEMENTS, words};

fn inputs_of(name: &str) -> Vec<String> {
    let problem = Problem::named(name).unwrap();
    (problem.tests)().into_iter().map(|test| test.input).collect()
}

#[test]
fn every_order_that_a_statement_allows_is_tried_alone() {
    let mut tried = 0;
    for statement in STATEMENTS {
        let inputs = inputs_of(statement.problem);
        // An order alone, under a count, or above a final 0: the statement says which it takes.
        for numbers in (1..=100).flat_map(|n| [vec![n], vec![1, n], vec![n, 0]]) {
            let lines: Vec<Vec<i64>> = numbers.iter().map(|&number| vec![number]).collect();
            if (statement.is_legal)(&lines) {
                let input: String = numbers.iter().map(|number| format!("{number}\n")).collect();
                assert!(inputs.contains(&input), "{} lacks {input:?}", statement.problem);
                tried += 1;
            }
        }
    }
    assert!(tried >= 9 + 10 + 20 + 7 + 18, "only {tried} orders are legal");
}

#[test]
fn cf259b_gets_entries_of_every_length_and_both_bounds_in_both_roles() {
    let statement = STATEMENTS.iter().find(|statement| statement.problem == "cf259b").unwrap();
    let (mut given, mut lost) = (Vec::new(), Vec::new());
    for input in inputs_of("cf259b") {
        let answer = (statement.output)(&words(input.as_bytes()));
        for (index, entry) in words(answer.as_bytes()).into_iter().flatten().enumerate() {
            if index % 4 == 0 { lost.push(entry) } else { given.push(entry) }
        }
    }
    for entries in [given, lost] {
        assert!(entries.contains(&1) && entries.contains(&100_000));
        for least in [1, 10, 100, 1000, 10_000] {
            let of_this_length =
                entries.iter().filter(|&entry| (least..10 * least).contains(entry));
            assert!(of_this_length.count() >= 15, "too few entries from {least}");
        }
    }
}

#[test]
fn where_a_run_holds_many_cases_all_orders_come_rising_falling_and_repeated() {
    let mut tried = 0;
    for problem in PROBLEMS {
        let orders = |input: &String| -> Vec<usize> {
            problem.answer(input).cases.iter().map(|case| case.square.order()).collect()
        };
        let runs: Vec<Vec<usize>> = inputs_of(problem.name).iter().map(orders).collect();
        let mut rising = runs.concat();
        rising.sort();
        rising.dedup();
        let falling = rising.iter().copied().rev().collect();
        let repeated = rising.iter().flat_map(|&order| [order, order]).collect();
        let statement = STATEMENTS.iter().find(|it| it.problem == problem.name).unwrap();
        // Two orders as they are, under a count, or above a final 0.
        let framings = [&[3, 5][..], &[2, 3, 5], &[3, 5, 0]];
        let is_legal = |numbers: &&[i64]| {
            (statement.is_legal)(&numbers.iter().map(|&number| vec![number]).collect::<Vec<_>>())
        };
        if framings.iter().any(is_legal) {
            assert!([rising, falling, repeated].iter().all(|series| runs.contains(series)));
            tried += 1;
        }
    }
    assert!(tried >= 3, "only {tried} problems take many cases");
}
