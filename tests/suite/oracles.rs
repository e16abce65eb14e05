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

/// Writes 1..n² in reading order, then exchanges each cell on a diagonal of its 4 by 4 block with
/// its image through the centre.
pub fn exchanged_diagonals(n: usize) -> Rows {
    let mut cells: Vec<i64> = (1..=(n * n) as i64).collect();
    for index in 0..n * n / 2 {
        let (row, column) = (index / n % 4, index % 4);
        if row == column || row + column == 3 {
            cells.swap(index, n * n - 1 - index);
        }
    }
    cells.chunks(n).map(Vec::from).collect()
}

/// Strachey's method at order 4m + 2: four Siamese squares, then exchanges between the halves.
pub fn quadrants(n: usize) -> Rows {
    let (half, m) = (n / 2, n / 4);
    let siamese = walk(half, 1);
    let raised = |row: &[i64], quarters: i64| -> Vec<i64> {
        row.iter().map(|cell| cell + quarters * (half * half) as i64).collect()
    };
    let [mut upper, mut lower]: [Rows; 2] = [(0, 2), (3, 1)].map(|(left, right)| {
        siamese.iter().map(|row| [raised(row, left), raised(row, right)].concat()).collect()
    });
    for row in 0..half {
        let on_the_left = if row == m { 1..m + 1 } else { 0..m };
        for column in on_the_left.chain(n - (m - 1)..n) {
            std::mem::swap(&mut upper[row][column], &mut lower[row][column]);
        }
    }
    [upper, lower].concat()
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
