//! The `--help` texts.

use magic_squares::problems::PROBLEMS;

pub const OVERVIEW: &str = "\
Submit and judge solutions to magic square problems; build, check and solve magic squares,
cubes, circles and Latin squares.

Usage:
  magic bundle PROBLEM --short        a solution as one file, to paste into a judge
  magic judge PROBLEM -- COMMAND      whether your own solution is right, and why not
  magic cases PROBLEM FOLDER          the same tests, as .in and .out files
  magic square N [--method NAME]      a magic square of any order but 2
  magic cube N [--perfect]            a magic cube
  magic circle RINGS RADII            a magic circle
  magic latin N                       a Latin square, or an orthogonal pair
  magic check [KIND] [FILE]           which properties a grid has, and why not the others
  magic solve [KIND] [FILE]           complete a puzzle
  magic COMMAND --help                its options, limits and examples
  magic --version

Options go anywhere, as --name value or --name=value. Numbers in JSON output are exact, and can
pass 2^53, where JavaScript rounds them.

Exit status:
  0  done; the property holds; the verdict is AC
  1  a definite no: another verdict, the property fails, or no such object or solution exists
  2  bad usage or input, past a limit, a method that does not suit, or an I/O error
  3  no answer: the time ran out, or the object may exist but is not built here

Examples:
  magic bundle luogu2615 > main.rs && rustc main.rs && magic judge luogu2615 -- ./main
  magic square 6
  magic square 8 --method bimagic | magic check --is bimagic
  printf '8 1 ?\\n? ? ?\\n4 ? ?\\n' | magic solve
";

pub const SQUARE: &str = "\
Print a magic square of order N, up to 1,000,000.

Usage: magic square N [--method NAME] [--explain] [--format text|csv|json|svg]

It holds 1..N^2, unless it is multiplicative. With no method it is siamese, diagonal or
strachey, as suits N. On distinct numbers, order 2 has none.

Odd N:
  siamese          step up and right; where that cell is taken, go down
  bachet           draw a diamond and fold it in
  walk             siamese, going --step M up (default 1); M and M+1 coprime to N
  superposition    N(B-1) + A; rows of A move left by X, rows of B right by Y
                     --shift X,Y        default 1,1; X, Y and X+Y coprime to N
                     --first-rows A:B   each 1..N in some order, parted by commas
N = 4, 8, 12...:
  diagonal         count up, and complement the diagonals of every 4x4 block
  off-diagonal     complement the other cells instead
N = 6, 10, 14...:
  strachey         four Siamese quadrants, with some cells exchanged
  bordered         a border round an off-diagonal square
Special kinds:
  pandiagonal      wrapped diagonals are magic too; on 1..N^2, only for odd N from 5 and
                   multiples of 4
  heterosquare     all line sums differ; N from 3
  bimagic          magic when squared too; N = 8, 9, 16, 25, 27, 32, 35... up to 1,000
  multiplicative   equal products; N up to 100

--explain shows the stages of any method but the special kinds, to order 32, as text or SVG.
An unfilled cell is . and a cell about to change has * after it.

An SVG picture holds up to 10,000 cells; its margin shows the line sums, or products. JSON
numbers are exact, and can pass 2^53, where JavaScript rounds them.

Examples:
  magic square 5 --method bachet --explain
  magic square 7 --method walk --step 2
  magic square 3 --method superposition --first-rows 1,3,2:2,1,3
  magic square 5 --explain --format svg > walk.svg
";

pub const CUBE: &str = "\
Print a magic cube on 1..N^3, layer by layer, for any N up to 1,000 but 2.

Usage: magic cube N [--perfect] [--format text|csv|json|svg]

  --perfect   the diagonals of every slice are magic too; on 1..N^3, none has order 2, 3 or 4.
              Orders 5 (Trump and Boyer, 2003) and 6 (Trump, 2003) are published tables.

An SVG picture holds up to 10,000 cells, which is order 21.

Examples:
  magic cube 3
  magic cube 7 --perfect | magic check cube --is perfect,normal
";

pub const CIRCLE: &str = "\
Print a magic circle: its centre, then each ring from the inside out.

Usage: magic circle RINGS RADII [--equal diameters|radii] [--centre Z]
                    [--format text|csv|json|svg]

It holds 1 to RINGS x RADII + 1, with up to 100 rings and 100 radii. All rings have one sum.
The centre is left out of every sum. It has a line to itself, so the first line of the CSV has
one field.

  --equal diameters   all diameters have one sum (the default); RADII must be even
  --equal radii       all radii have one sum
  --centre Z          by default the middle number for diameters, and the smallest that
                      works for radii; one that cannot work gets a list of those that can

Examples:
  magic circle 6 8 --format svg > circle.svg
  magic circle 4 8 --equal radii --centre 9
";

pub const LATIN: &str = "\
Print a Latin square on 1..N, up to order 10,000.

Usage: magic latin N [--diagonal | --orthogonal] [--format text|csv|json|svg]

  --diagonal     both diagonals hold every symbol too; every order but 2 and 3
  --orthogonal   two squares that show every pair of symbols once; every order but 2 and 6

An SVG picture holds up to 10,000 cells.

Examples:
  magic latin 5 --diagonal
  magic latin 10 --orthogonal | magic check latin --is orthogonal
";

pub const CHECK: &str = "\
Report every property of a grid, with a witness for each that fails.

Usage: magic check [square|cube|circle|latin] [FILE] [--is PROPERTY,...] [--format text|json]

The status is 0 if all of --is hold (by default magic,normal; for latin, latin), else 1.
Several squares in a row each get a report; JSON has one object a line. Its numbers are
exact, and can pass 2^53, where JavaScript rounds them.

square (the default):
  magic            rows, columns and both diagonals have one sum
  normal           the numbers from 1 up, once each
  semimagic        rows and columns have one sum
  pandiagonal      magic, and so are the wrapped diagonals
  associative      cells opposite through the centre have one sum
  bimagic          magic when squared too (the report's degree is the highest power, to 10)
  trimagic         and when cubed
  multiplicative   rows, columns and both diagonals have one product
  heterosquare     the line sums all differ
  antimagic        and are consecutive
cube:     magic, normal, perfect (the diagonals of every slice too)
circle:   diameters, radii (each with equal rings), magic (either), normal
latin:    latin (on integers or single letters), diagonal, orthogonal (of exactly two)

FILE, or stdin, may hold rows parted by spaces, tabs, commas, semicolons or bars; lists in
brackets (Python, numpy, JSON, Octave, C); LaTeX; or one row of n^2 numbers, from n = 3.
Text round a grid is skipped, unless it could hold a square. An order or a count above squares,
a final 0 or -1, a header row and row labels from 0 or 1 come off. A table that is a square as
it stands is judged as it stands; a no then names what looks like totals or labels. Any other
notation, a factor or function round a list, and whatever has two readings are refused.

Limits: signed 64-bit entries; 100 million cells in one object (order 10,000; 464 for a cube;
10,000 rings); 1 MiB in a row; 8 MiB and 100 lines of text between rows; brackets 6 deep.

Examples:
  hdu1998 < inputs/hdu1998/sample.in | magic check
  echo '[[2,7,6],[9,5,1],[4,3,8]]' | magic check --is associative --format json
";

pub const SOLVE: &str = "\
Complete a partly filled square.

Usage: magic solve [square|latin] [FILE] [options]

  square (the default)   a magic square on 1..n^2, up to order 16
  latin                  a Latin square on 1..n, up to order 32
  --diagonal             for latin: both diagonals hold every symbol too
  --all, --count         every solution, or their number, instead of one
  --time-limit SECONDS   default 60; 0 lifts it
  --any-numbers          for square: entries may be any integers, and may repeat.
                         Prints the cells that the line sums force, and ? for the rest
  --sum S                with --any-numbers: the line sum
  --format FORMAT        text, csv, json or svg. JSON numbers can pass 2^53, where
                         JavaScript rounds them

The input is one puzzle, of at most 8 MiB, in any form that `magic check` reads. A blank is NA,
NaN, null or None, an empty cell between separators, or a mark such as ? _ . or *. Except in a
Latin puzzle, single letters are blanks too, if they all differ or are all the same. Rows parted
by tabs may be short. If no blank is marked, 0 is one, except with --any-numbers.

The search is complete, and gives the same answer on every run. Magic puzzles of orders 12 to 16
with 65% to 75% given, and a few diagonal Latin puzzles of orders 31 and 32, take seconds or more.

Examples:
  printf '? ? ? 13\\n? 10 ? ?\\n? ? 7 ?\\n? 15 14 ?\\n' | magic solve --all
  printf '8 1 ?\\n? ? ?\\n4 ? ?\\n' | magic solve --any-numbers
  printf '1,,,\\n,,,\\n,,,\\n,,,\\n' | magic solve latin --count
";

pub const BUNDLE: &str = "\
Print a solution as one ASCII file, to paste into an online judge.

Usage: magic bundle PROBLEM [--short] [--lang rust|c]

  --short       the binary's own source, then the least that it needs to read and print.
                Without it, the two HDU problems carry their binary's whole reader, with its
                messages; every other problem is always short
  --lang rust   the default; for rustc 1.56 or later, in any edition
  --lang c      C89 that also compiles as C++, where the judge takes no Rust; also cpp, c++

{problems}

Examples:
  magic bundle hdu2183 --short > main.rs && rustc -O main.rs
  magic bundle luogu2615 > main.rs
  magic bundle hdu1998 --lang c > hdu1998.c
";

pub const JUDGE: &str = "\
Run your own solution, in any language, on inputs that the judge could send. The first failure
is shown with its input, the place, and the mistake where that can be told.

Usage: magic judge PROBLEM [--time-limit SECONDS] -- COMMAND [ARGUMENT...]

COMMAND is run once a test, with no shell; compile it first. The tests are the sample, each order
alone, then all orders in one run where the input allows that. --time-limit is by the wall clock,
and 0 lifts it. Memory is not measured, and the program is not sandboxed.

The first word on stdout is the verdict:
  AC    every test passes; CRLF counts as a newline
  PE    the right tokens, in spacing that the judge rejects
  WA    other tokens, too few or too many
  RE    a signal, or a status other than 0
  TLE   past the time limit
  OLE   more than 16 MiB of output
The status is 0 for AC, 1 for any other verdict, and 2 if COMMAND cannot be started.

{problems}

By line means that spaces at line ends and empty lines at the end are ignored. Only HDU's time
limit is known; 1 s is assumed for the others.

Examples:
  magic bundle hdu2183 --lang c > mine.c && cc mine.c && magic judge hdu2183 -- ./a.out
  magic judge yuki217 --time-limit 5 -- sh -c 'read n; magic square $n'
";

pub const CASES: &str = "\
Write the tests of `magic judge` as NAME.in and NAME.out, which online-judge-tools and editor
plug-ins read.

Usage: magic cases PROBLEM FOLDER

FOLDER is made if need be. If a file of one of those names holds something else, nothing is
written. Where a checker takes many answers, the .out files hold one of them.

{problems}

Examples:
  magic cases hdu1998 test && hdu1998 < test/01-sample.in | diff - test/01-sample.out
";

/// A help text, with the table of problems where it has a place for one.
pub fn filled_in(help: &str) -> String {
    let row = |[name, summary, takes, compared]: [&str; 4]| {
        format!("  {name:11}{summary:34}{takes:18}{compared}")
    };
    let mut rows = vec![row(["PROBLEM", "asks for", "judge takes", "time, and comparison"])];
    for problem in PROBLEMS {
        let language = if problem.c.is_some() { "C" } else { "Rust" };
        let takes = format!("{}: {language}", problem.judge);
        let seconds = problem.time_limit.as_secs_f64();
        let compared = format!("{seconds} s, {}", problem.comparison.description());
        rows.push(row([problem.name, problem.summary, &takes, &compared]));
    }
    help.replace("{problems}", &rows.join("\n"))
}
