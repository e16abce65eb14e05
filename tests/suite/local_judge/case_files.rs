//! `magic cases`.

use std::path::Path;
use std::process::Output;
use std::{fs, io};

use magic_squares::problems::{Comparison, PROBLEMS};

use crate::difference::assert_output;
use crate::running::{run, scratch, text};

fn write_cases(problem: &str, folder: &Path) -> Output {
    run("magic", &["cases", problem, folder.to_str().unwrap()], io::empty())
}

#[test]
fn the_files_are_the_judges_tests_in_order_with_their_answers() {
    for problem in PROBLEMS {
        let folder = scratch("cases").join("a new folder").join(problem.name);
        // The second run finds its own files, which is no conflict.
        for output in [(); 2].map(|()| write_cases(problem.name, &folder)) {
            assert!(output.status.success());
            let has_many_answers = problem.comparison == Comparison::AnyMagicSquare;
            assert_eq!(text(&output.stderr).contains("one of them"), has_many_answers);
        }
        let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|f| f.unwrap().path()).collect();
        files.sort();
        let tests = (problem.tests)();
        assert_eq!(files.len(), 2 * tests.len());
        for (test, pair) in tests.iter().zip(files.chunks(2)) {
            assert_eq!(pair[0].with_extension("out"), pair[1]);
            assert_output(fs::read(&pair[0]).unwrap(), &test.input, pair[0].display());
            let solved = run(problem.name, &[], test.input.as_bytes()).stdout;
            assert_output(fs::read(&pair[1]).unwrap(), solved, pair[1].display());
        }
    }
}

#[test]
fn a_file_that_holds_something_else_stops_all_writing() {
    let folder = scratch("cases-in-use");
    fs::write(folder.join("03-order-5.in"), "1\n7\n").unwrap();
    let output = write_cases("hdu1998", &folder);
    assert_eq!(output.status.code(), Some(2));
    assert!(text(&output.stderr).contains("03-order-5.in"));
    assert_eq!(fs::read_to_string(folder.join("03-order-5.in")).unwrap(), "1\n7\n");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
