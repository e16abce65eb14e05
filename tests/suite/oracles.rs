//! Naive constructions that follow their descriptions literally, and share nothing with `src/`.

pub type Rows = Vec<Vec<i64>>;

/// From the middle of the top row, go `up` and one right; where that is taken, go down one.
pub fn walk(n: usize, up: usize) -> Rows {
    let mut square = vec![vec![0; n]; n];
    let (mut row, mut column) = (0, n / 2);
    for number in 1..=n * n {
        square[row][column] = number as i64;
        let next = ((row + n - up % n) % n, (column + 1) % n);
        (row, column) = if square[next.0][next.1] == 0 { next } else { ((row + 1) % n, column) };
    }
    square
}

/// Draws the diamond, then moves each number outside its central square n cells inward.
pub fn diamond(n: usize) -> Rows {
    let mut drawing = vec![vec![0; 2 * n - 1]; 2 * n - 1];
    for number in 0..n * n {
        let (diagonal, along) = (number / n, number % n);
        drawing[diagonal + along][n - 1 - diagonal + along] = number as i64 + 1;
    }
    let edge = n / 2;
    let inward = |at: usize| match at {
        _ if at < edge => at + n,
        _ if at >= edge + n => at - n,
        _ => at,
    };
    let mut square = vec![vec![0; n]; n];
    for (row, numbers) in drawing.iter().enumerate() {
        for (column, &number) in numbers.iter().enumerate().filter(|&(_, &number)| number != 0) {
            square[inward(row) - edge][inward(column) - edge] = number;
        }
    }
    square
}

/// The judges' format.
pub fn width_4(rows: &Rows) -> String {
    let line = |row: &Vec<i64>| row.iter().map(|cell| format!("{cell:4}")).collect::<String>();
    rows.iter().map(|row| line(row) + "\n").collect()
}

/// n(B − 1) + A, where A's rows move left by `x` and B's right by `y`.
pub fn superposition(mut a: Vec<i64>, mut b: Vec<i64>, x: usize, y: usize) -> Rows {
    let n = a.len();
    let next_row = |_| {
        let row = a.iter().zip(&b).map(|(a, b)| n as i64 * (b - 1) + a).collect();
        a.rotate_left(x);
        b.rotate_right(y);
        row
    };
    (0..n).map(next_row).collect()
}

/// The rows, the columns, then the two diagonals.
pub fn lines<T: Copy>(rows: &[Vec<T>]) -> Vec<Vec<T>> {
    let n = rows.len();
    let mut lines = rows.to_vec();
    lines.extend((0..n).map(|column| rows.iter().map(|row| row[column]).collect()));
    lines.push((0..n).map(|i| rows[i][i]).collect());
    lines.push((0..n).map(|i| rows[i][n - 1 - i]).collect());
    lines
}

pub fn all_equal<T: PartialEq>(items: impl IntoIterator<Item = T>) -> bool {
    items.into_iter().collect::<Vec<T>>().windows(2).all(|pair| pair[0] == pair[1])
}

pub fn counts_from_1(mut numbers: Vec<i64>) -> bool {
    numbers.sort();
    numbers.iter().zip(1..).all(|(&number, count)| number == count)
}

pub fn is_normal_magic(rows: &Rows) -> bool {
    counts_from_1(rows.concat())
        && all_equal(lines(rows).iter().map(|line| line.iter().sum::<i64>()))
}
