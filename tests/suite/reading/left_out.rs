//! Nothing is left out in silence: the notes say what was text, and how a puzzle was taken.

use magic_squares::text::{self, Format};
use magic_squares::{circle, cube, latin, square};

use crate::helpers::written;
use crate::running::{run, text};

/// The note after all the squares of `input`.
pub fn note(input: &str) -> Option<String> {
    let mut squares = text::read_squares(input.as_bytes());
    assert!(squares.by_ref().all(|square| square.is_ok()), "{input}");
    squares.note()
}

fn puzzle_notes(input: &str) -> Vec<String> {
    text::read_puzzle_noted(input.as_bytes()).expect(input).notes
}

#[test]
fn the_note_counts_lines_and_quotes_the_piece_with_the_most_numbers() {
    for (input, expected) in [
        ("Title\n1 2\n3 4\nSum: 5\n", r#"2 lines, such as line 4: "Sum: 5""#),
        ("One\nTwo\n1 2 # top\n3 4\n", r#"3 lines, such as line 1: "One""#),
        ("n = 2 # order\n1 2\n3 4\n", r#"1 line, namely line 1: "n = 2 # order""#),
        ("2 times f([[1,2],[3,4]], x) # f\n", r#"1 line, namely line 1: "2 times f(""#),
        ("[[1,2],[3,4]]\n+ 1\n", r#"1 line, namely line 2: "+ 1""#),
        ("2. # next\n1 2 # top\n3 4\n", r#"2 lines, such as line 1: "2. # next""#),
        ("[[\"ab\",\n\"cd\"],[1,2],[3,4]]", r#"2 lines, such as line 1: "\"ab\",""#),
        ("\\caption{Fig 1}\n1 2\n3 4\n", r#"1 line, namely line 1: "Fig 1""#),
        ("[,1] 5 6\n1 2\n3 4\n", r#"1 line, namely line 1: "[,1] 5 6""#),
        ("1 2\n3 4 # \u{1b}[1m\n", r##"1 line, namely line 2: "# \u{1b}[1m""##),
    ] {
        assert_eq!(note(input), Some(format!("left out text on {expected}")), "{input}");
    }
}

#[test]
fn the_note_counts_a_header_and_labels() {
    for (input, expected) in [
        ("0 1\n5 6\n7 8\n", r#"1 line, namely the header on line 1: "0 1""#),
        ("1,5,6\n2,7,8\n", r#"2 lines, such as the label on line 1: "1""#),
        ("  0 1\n0 5 6\n1 7 8 # end\n", r#"3 lines, such as the header on line 1: "0 1""#),
        ("[,1] [,2]\n[1,] 5 6\n[2,] 7 8", r#"3 lines, such as line 1: "[,1] [,2]""#),
    ] {
        assert_eq!(note(input), Some(format!("left out text on {expected}")), "{input}");
    }
}

#[test]
fn numbers_and_punctuation_need_no_note() {
    for input in ["2\n1 2\n3 4\n0\n", "```\n|1|2|\n|-|-|\n|3|4|\n```"] {
        assert_eq!(note(input), None, "{input}");
    }
    assert_eq!(puzzle_notes("8 1 ?\n_ 5 *\n4 □ 2\n"), [""; 0]);
}

#[test]
fn nothing_that_is_written_needs_a_note() {
    for format in [Format::Text, Format::Csv, Format::Json] {
        assert_eq!(note(&written(&square::magic(5).unwrap(), format)), None);
        assert_eq!(note(&written(&latin::orthogonal(3).unwrap(), format)), None);
        let cube = written(&cube::magic(3).unwrap(), format);
        assert_eq!(text::read_cube_noted(cube.as_bytes()).unwrap().notes, [""; 0]);
        let circle = written(&circle::diameters(2, 4, None).unwrap(), format);
        assert_eq!(text::read_circle_noted(circle.as_bytes()).unwrap().notes, [""; 0]);
    }
}

#[test]
fn cubes_and_circles_have_their_notes() {
    let cube = text::read_cube_noted("Top\n1 2\n3 4\nBottom\n5 6\n7 8".as_bytes()).unwrap();
    assert_eq!(cube.notes, [r#"left out text on 2 lines, such as line 1: "Top""#]);
    let circle = r#"{"centre": 3, "by": "Yang Hui", "rings": [[1, 5], [2, 4]]}"#;
    let notes = text::read_circle_noted(circle.as_bytes()).unwrap().notes;
    assert!(
        matches!(&notes[..], [note] if note.starts_with("left out text on 1 line")),
        "{notes:?}"
    );
}

#[test]
fn a_puzzle_says_how_it_was_read() {
    let read_as = |order, blanks| {
        format!("read as a puzzle of order {order} with 5 givens; {blanks} are blanks")
    };
    let header = |text| format!("left out text on 1 line, namely line 1: {text:?}");
    let labels = |text| format!("left out text on 4 lines, such as the header on line 1: {text:?}");
    for (input, expected) in [
        ("8,1,a\n,5,\n4,b,2\n", vec![read_as(3, "letters and empty cells")]),
        ("8 1 a\nb 5 c\n4 d 2\n", vec![read_as(3, "letters")]),
        ("8\t1\n?\t5\t?\n4\t?\t2\n", vec![read_as(3, "empty cells")]),
        ("A,B,C\n8,1,\n,5,\n4,,2\n", vec![header("A,B,C"), read_as(3, "empty cells")]),
        (",0,1,2\n0,8,1,?\n1,?,5,?\n2,4,?,2\n", vec![labels("0 1 2")]),
        (",1,2,3\n1,8,1,x\n2,x,5,x\n3,4,x,2\n", vec![labels("1 2 3"), read_as(3, "letters")]),
        ("A\n8 1 ?\n? 5 ?\n4 ? 2\n", vec![header("A")]),
    ] {
        assert_eq!(puzzle_notes(input), expected, "{input:?}");
    }
}

#[test]
fn every_command_prints_the_note_and_changes_nothing_else() {
    for (args, input) in [
        (&["check"][..], "8 1 6\n3 5 7\n4 9 2\n"),
        (&["check", "cube"], "1 2\n3 4\n5 6\n7 8\n"),
        (&["check", "circle"], "3\n1 5\n2 4\n"),
        (&["check", "latin"], "a b\nb a\n"),
        (&["check", "latin"], "a b\nb a\n\nb a\na b\n"),
        (&["solve"], "8 1 ?\n? 5 ?\n4 ? 2\n"),
        (&["solve", "latin"], "1 ?\n? ?\n"),
    ] {
        let bare = run("magic", args, input.as_bytes());
        let titled = run("magic", args, format!("My grid\n{input}").as_bytes());
        assert_eq!((titled.status, titled.stdout), (bare.status, bare.stdout), "{args:?}");
        let mut notes = "magic: left out text on 1 line, namely line 1: \"My grid\"\n".to_string();
        if args == ["solve"] {
            notes += "magic: the answer has the numbers 1 to 9, so each line sums to 15\n";
        }
        assert_eq!((text(&titled.stderr), text(&bare.stderr)), (&*notes, ""), "{args:?}");
    }
}
