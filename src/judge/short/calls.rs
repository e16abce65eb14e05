// Input and output. A judge sends only legal input, so nothing is checked.
#[allow(dead_code)]
mod magic_squares { pub mod judge {
    use std::io::{self, BufWriter, Read, Stdout, Write};
    use std::{fmt, iter::Peekable, ops::RangeInclusive, str::SplitWhitespace};

    pub struct Io<'a> { words: Peekable<SplitWhitespace<'a>>, output: BufWriter<Stdout> }

    pub fn run(_name: &str, _input: &str, solve: fn(&mut Io)) {
        let mut text = String::new();
        io::stdin().read_to_string(&mut text).unwrap();
        let words = text.split_whitespace().peekable();
        solve(&mut Io { words, output: BufWriter::new(io::stdout()) })
    }

    impl Io<'_> {
        fn next(&mut self) -> i64 { self.words.next().unwrap().parse().unwrap() }
        pub fn number(&mut self, _what: &str, _range: RangeInclusive<i64>) -> i64 { self.next() }
        pub fn order(&mut self) -> usize { self.next() as usize }
        pub fn odd_order(&mut self) -> usize { self.next() as usize }
        pub fn has_more(&mut self) -> bool { self.words.peek().is_some() }
        pub fn require(&mut self, _is_legal: bool, _why: &str) {}
        pub fn write_fmt(&mut self, text: fmt::Arguments) { self.output.write_fmt(text).unwrap() }
        pub fn print_row(&mut self, items: impl Iterator<Item = impl ToString>) {
            writeln!(self, "{}", items.map(|item| item.to_string()).collect::<Vec<_>>().join(" "))
        }
    }
}}
