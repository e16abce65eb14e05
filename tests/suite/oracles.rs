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
