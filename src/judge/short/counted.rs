// Input and output. A judge sends only legal input, so nothing is checked.
mod magic_squares { pub mod judge { pub mod counted {
    use std::io::{self, BufWriter, Read, Write};

    pub fn run(_name: &str, cell: fn(usize, usize, usize) -> usize) {
        let mut text = String::new();
        io::stdin().read_to_string(&mut text).unwrap();
        let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
        let count = numbers.next().unwrap();
        let mut output = BufWriter::new(io::stdout());
        for n in numbers.take(count) {
            for row in 0..n {
                for column in 0..n {
                    write!(output, "{:4}", cell(n, row, column)).unwrap();
                }
                writeln!(output).unwrap();
            }
        }
    }
}}}
