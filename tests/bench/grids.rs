//! Writing and checking large grids, beside `printf` and `scanf` loops.

use magic_squares::{Figure, latin};

use crate::rig::{MAGIC, NO_INPUT, Rig, at_least, at_most};

pub fn write(rig: &Rig) {
    let printf = rig.compile("printf_square", include_str!("printf_square.c"));
    for order in ["5000", "5001", "5002"] {
        let [ours, plain] =
            rig.race(3, [&[NO_INPUT, MAGIC, "square", order], &[NO_INPUT, &printf, order, "9"]]);
        assert_eq!(ours.bytes, plain.bytes);
        println!("magic square {order}: {:.0} ms", ours.seconds * 1e3);
        at_least("times as fast as printf", plain.seconds / ours.seconds, 10.0);
        at_most("peak MiB", ours.peak_mib, 16.0);
    }
    let [first_row] =
        rig.race(3, [&[NO_INPUT, "sh", "-c", "\"$0\" square 999999 | head -n 1", MAGIC]]);
    println!("magic square 999999 | head -n 1: {:.0} ms", first_row.seconds * 1e3);
    at_most("peak MiB", first_row.peak_mib, 16.0);

    let [square, cube, pair] = rig.race(
        5,
        [
            &[NO_INPUT, MAGIC, "square", "5001"],
            &[NO_INPUT, MAGIC, "cube", "200", "--perfect"],
            &[NO_INPUT, MAGIC, "latin", "2002", "--orthogonal"],
        ],
    );
    let square_cell = square.seconds / 5001f64.powi(2);
    for (name, cost, cells) in [
        ("cube 200 --perfect", cube, 200f64.powi(3)),
        ("latin 2002 --orthogonal", pair, 2.0 * 2002f64.powi(2)),
    ] {
        println!("magic {name}: {:.0} ms", cost.seconds * 1e3);
        at_most("cost of a cell over that of square 5001", cost.seconds / cells / square_cell, 4.0);
        at_most("peak MiB", cost.peak_mib, 16.0);
    }
}

pub fn check(rig: &Rig) {
    let scanf = rig.compile("scanf_sum", include_str!("scanf_sum.c"));
    let square = rig.save("square", &[NO_INPUT, MAGIC, "square", "3001"]);
    let table = rig.save("table", &[NO_INPUT, MAGIC, "square", "3001", "--format", "csv"]);
    let [text, csv, plain] =
        rig.race(7, [&[&square, MAGIC, "check"], &[&table, MAGIC, "check"], &[&square, &scanf]]);
    let most_mib = 10.0 * 3001f64.powi(2) / 1024f64.powi(2) + 16.0;
    println!("magic check, order 3001: {:.0} ms", text.seconds * 1e3);
    at_least("times as fast as scanf", plain.seconds / text.seconds, 4.0);
    at_most("time as CSV over time as text", csv.seconds / text.seconds, 1.3);
    at_most("peak MiB", text.peak_mib.max(csv.peak_mib), most_mib);

    let square = rig.save("square", &[NO_INPUT, MAGIC, "square", "2001"]);
    let latin = rig.save("latin", &[NO_INPUT, MAGIC, "latin", "2001", "--diagonal"]);
    let products = rig.write("products", &products(2001));
    let [magic, latin, products] = rig.race(
        3,
        [
            &[&square, MAGIC, "check"],
            &[&latin, MAGIC, "check", "--is", "multiplicative"],
            &[&products, MAGIC, "check", "--is", "multiplicative"],
        ],
    );
    println!("magic check, order 2001, lines with one product; time over a magic square's:");
    at_most("a diagonal Latin square", latin.seconds / magic.seconds, 10.0);
    at_most("such a square times its mirror image", products.seconds / magic.seconds, 10.0);
}

/// A grid with one product on all lines, although they hold different numbers.
fn products(order: usize) -> String {
    let square = latin::diagonal(order).unwrap();
    let line = |row: Vec<i64>| {
        row.iter().zip(row.iter().rev()).map(|(a, b)| format!("{} ", a * b)).collect::<String>()
    };
    (0..order).map(|row| line(square.row(row).unwrap()) + "\n").collect()
}
