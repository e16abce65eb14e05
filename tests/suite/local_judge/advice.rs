//! Each row of advice, on recorded messages, beside near misses that must get none.

use std::path::Path;

use magic_squares::local_judge::advice::{Cause, Evidence, FailedTest, Failure, Output};
use magic_squares::local_judge::{Source, Toolchain, Verdict};
use magic_squares::problems::{Problem, Purpose};

use super::recorded::first_error;

/// The files that lie beside every source here.
const BESIDE: [&str; 6] = ["mine.h", "io.h", "stdafx.h", "aid.rs", "aid.py", "Aid.java"];

const WRONG: FailedTest = FailedTest {
    verdict: Verdict::WrongAnswer,
    output: Output::Wrong,
    purpose: Purpose::Sample,
    has_usual_time_limit: true,
    known_cause: None,
};
const CRASH: FailedTest =
    FailedTest { verdict: Verdict::RuntimeError, output: Output::Unfinished, ..WRONG };

/// The sentence, after its line if it has one. With no `test`, the source has not built.
fn advice(file: &str, text: &str, messages: &str, test: Option<FailedTest>) -> Option<String> {
    advice_for("luogu2615", file, text, messages, test)
}

fn advice_for(
    problem: &str,
    file: &str,
    text: &str,
    messages: &str,
    test: Option<FailedTest>,
) -> Option<String> {
    let source = Source::new(Toolchain::of(Path::new(file)).unwrap(), text);
    let error = first_error(messages, &source.file_name);
    let evidence = Evidence {
        site: Problem::named(problem).unwrap().site,
        source: Some(&source),
        code: &source.code,
        is_beside: &|name| BESIDE.contains(&name),
        stderr: messages,
        failure: test.map_or_else(|| Failure::NotBuilt(error.as_ref().unwrap()), Failure::Test),
    };
    let (advice, _) = evidence.advice()?;
    Some(advice.line.map(|line| format!("{line}: ")).unwrap_or_default() + &advice.sentence)
}

#[track_caller]
fn assert_advises(advice: Option<String>, phrase: &str) {
    assert!(advice.as_ref().is_some_and(|it| it.contains(phrase)), "{advice:?} lacks {phrase:?}");
}

#[test]
fn a_brace_is_missing_only_if_the_code_has_too_few() {
    let on = |file, text| advice(file, text, "error: expected '}' at end of input", None);
    assert_advises(on("a.c", "int main() { if (1) { putchar('}'); /* } */ }"), "a } is missing");
    assert_advises(on("a.rs", "fn main() { 'rows: loop { break 'rows; }"), "a } is missing");
    for text in [
        "int main() { puts(\"{\"); putchar('{'); /* { */ } // {",
        "int main() { } }",
        "int main() { puts(\"a); }",
        "int main() { /* }",
        "#define END }\nint main() { END",
        "#ifdef A\nint main() {\n#else\nint main(void) {\n#endif\n}",
        "#if 0\n#if A\n#endif\n{\n#endif\nint main() { }",
    ] {
        assert_eq!(on("a.c", text), None, "{text}");
    }
    assert_eq!(advice("a.c", "{", "", Some(WRONG)), None);
}

#[test]
fn arrows_are_reversed_only_on_the_line_of_the_error() {
    let on = |text| advice("a.cpp", text, "main.cpp:1:5: error: no match for 'operator<<'", None);
    assert_advises(on("std::cin<<n;"), "write cin >>");
    assert_advises(on("cout >> n;"), "write cout <<");
    for text in ["cin >> n; cout << n;", "my_cin << 1;", "puts(\"cin <<\");", "typo;\ncin << n;"] {
        assert_eq!(on(text), None, "{text}");
    }
}

#[test]
fn a_name_clashes_only_if_one_is_the_persons_and_one_the_librarys() {
    let on = |lines: &[&str]| advice("a.cpp", "", &lines.join("\n"), None);
    let redeclared = "main.cpp:3:5: error: ‘int y1 [9]’ redeclared as different kind of entity";
    let ambiguous = "main.cpp:7:9: error: reference to 'map' is ambiguous";
    let library = "/usr/include/bits/mathcalls.h:224:1: note: previous declaration";
    let own = "main.cpp:2:7: note: candidate found by name lookup";
    let later = "main.cpp:9:1: error: another";

    assert_advises(on(&[redeclared, library]), "3: the standard library also has the name y1,");
    assert_advises(on(&[ambiguous, library, own]), "2: the standard library also has the name map");
    assert_eq!(on(&[redeclared, own]), None);
    assert_eq!(on(&[redeclared, own, later, library]), None);
    assert_eq!(on(&[ambiguous, own, own]), None);
    assert_eq!(on(&[ambiguous, library, library]), None);
    assert_eq!(on(&[later, library, own]), None);
}

#[test]
fn a_clash_is_found_in_the_nested_notes_of_gcc_16() {
    let messages = "\
main.cpp:5:13: error: reference to 'map' is ambiguous
  • there are 2 candidates
In file included from /usr/include/c++/16/map:65,
                 from /usr/include/c++/16/bits/stdc++.h:150:
    • candidate 1: 'template<class _Key, class _Tp, class _Compare, class _Alloc> class std::map'
      /usr/include/c++/16/bits/stl_map.h:106:11:
        106 |     class map
    • candidate 2: 'int map [30][30]'
      main.cpp:3:5:
          3 | int map[30][30];";
    for messages in [messages, &messages.replace('•', "*")] {
        assert_advises(advice("a.cpp", "", messages, None), "3: the standard library also has");
    }
    // A bullet with no place below it is no declaration in a header.
    let both_own = "\
main.cpp:5:13: error: reference to 'map' is ambiguous
  • there are 2 candidates
    • candidate 1: 'int mine::map'
      main.cpp:2:22:
    • candidate 2: 'int map [30][30]'
      main.cpp:3:5:";
    assert_eq!(advice("a.cpp", "", both_own, None), None);
}

#[test]
fn a_namespace_is_missing_only_if_nothing_brings_the_name_in() {
    let on = |text, error| advice("a.cpp", text, &format!("main.cpp:1:5: error: {error}"), None);
    let clang = "use of undeclared identifier 'cin'; did you mean 'sin'?";
    assert_advises(on("// using namespace std;", clang), "write std::cin, or add using namespace");
    assert_advises(on("using std::cin;", "‘endl’ was not declared in this scope"), "std::endl");
    for header in ["#include <iostream>", "#include <bits\\stdc++.h>"] {
        assert!(on(header, clang).unwrap().starts_with("write std::cin"));
    }
    assert_eq!(on("using namespace\nstd;", clang), None);
    assert_eq!(on("using std::cin;", clang), None);
    assert_eq!(on("", "use of undeclared identifier 'cn'; did you mean 'cin'?"), None);
    assert_eq!(on("", "'cin' is not a member of 'std'"), None);
}

fn unknown_in_java(symbol: &str, location: &str) -> Option<String> {
    let messages = format!(
        "Main.java:1: error: cannot find symbol\n  symbol:   {symbol}\n  location: {location}"
    );
    advice("a.java", "", &messages, None)
}

#[test]
fn an_import_is_missing_only_for_a_class_that_it_would_bring() {
    assert_advises(unknown_in_java("class Scanner", "class Main"), "import java.util.*;");
    assert_advises(unknown_in_java("class IOException", "class Main"), "import java.io.*;");
    assert_eq!(unknown_in_java("class Scaner", "class Main"), None);
    assert_eq!(unknown_in_java("method Scanner(InputStream)", "class Main"), None);
    assert_eq!(unknown_in_java("class Scanner", "package java.io"), None);
}

#[test]
fn a_file_is_to_be_pasted_only_if_it_lies_beside_the_source() {
    for (file, messages, name, test) in [
        ("a.c", "main.c:1:10: fatal error: NAME.h: No such file or directory", "mine", None),
        ("a.c", "main.c:1:10: fatal error: NAME.h: No such file or directory", "io", None),
        ("a.cpp", "main.cpp:1:10: fatal error: 'NAME.h' file not found", "mine", None),
        ("a.rs", "error[E0583]: file not found for module `NAME`", "aid", None),
        ("a.py", "ModuleNotFoundError: No module named 'NAME'", "aid", Some(CRASH)),
    ] {
        let on = |name| advice(file, "", &messages.replace("NAME", name), test);
        assert_advises(on(name), &format!("only one file, so paste the code of {name}."));
        assert_eq!(on("absent"), None);
    }
    assert_advises(unknown_in_java("variable Aid", "class Main"), "Aid.java");
    let project = "main.c:1:10: fatal error: stdafx.h: No such file or directory";
    assert_advises(advice("a.c", "", project, None), "Visual Studio");
}

#[test]
fn a_line_wants_a_trim_only_if_nothing_drops_its_newline() {
    let on = |text, kind| {
        advice("a.rs", text, &format!("ParseIntError {{ kind: {kind} }}"), Some(CRASH))
    };
    assert_advises(on("read_line(&mut s); s.parse() // trim", "InvalidDigit"), "trim()");
    assert_eq!(on("read_line(&mut s); s.parse()", "Empty"), None);
    for text in ["read_line(&mut s); s.trim_end()", "read_line(&mut s); s.split(' ')", "s.parse()"]
    {
        assert_eq!(on(text, "InvalidDigit"), None, "{text}");
    }
}

#[test]
fn rows_are_shared_only_where_the_outer_list_is_multiplied() {
    let on = |text, test| advice("a.py", text, "", Some(test));
    let shared = "n = 3\ngrid = [[0] * n] * n\ngrid[0][0] = 1";
    assert_advises(on(shared, WRONG), "2: every row is the same list");
    assert_advises(on("grid=[[0 for _ in range(n+1)]]*(n+1)", CRASH), "same list");
    for text in [
        "grid = [[0] * n for _ in range(n)]",
        "row = [0] * n * n",
        "grid = numpy.array([[0] * n] * n)",
        "grid = [[0] * n] * n\ngrid[r] = list(row)",
        "# grid = [[0] * n] * n",
        "\"\"\"\ngrid = [[0] * n] * n\n\"\"\"",
    ] {
        assert_eq!(on(text, WRONG), None, "{text}");
    }
    assert_eq!(on(shared, FailedTest { output: Output::Right, ..CRASH }), None);
    assert_eq!(on(shared, FailedTest { known_cause: Some(Cause::InputFormat), ..WRONG }), None);
}

#[test]
fn scanf_is_blamed_only_as_the_whole_condition_of_a_loop_that_goes_on() {
    let on = |text, test| advice("a.c", text, "", Some(test));
    let flood =
        FailedTest { verdict: Verdict::OutputLimitExceeded, output: Output::GoesOn, ..WRONG };
    let whole = "while ( scanf(\"%d)\", &a[(i)]) ) {}";
    assert_advises(on(whole, flood), "1: at the end of the input, scanf returns EOF");
    assert_advises(on("for (i = 0; scanf(\"%d\", &n); i++) {}", flood), "EOF");
    for text in [
        "while (scanf(\"%d\", &n) != EOF) {}",
        "while (~scanf(\"%d\", &n)) {}",
        "for (;;) { n = 0; scanf(\"%d\", &n); }",
    ] {
        assert_eq!(on(text, flood), None, "{text}");
    }
    assert_eq!(on(whole, FailedTest { output: Output::Wrong, ..flood }), None);
    assert_eq!(on(whole, FailedTest { verdict: Verdict::WrongAnswer, ..flood }), None);
}

#[test]
fn a_loop_is_suspected_only_where_there_was_ample_time() {
    let stuck = FailedTest { verdict: Verdict::TimeLimitExceeded, ..CRASH };
    assert_advises(advice("a.c", "", "", Some(stuck)), "never ends, or the program tries far too");
    for near_miss in [
        CRASH,
        FailedTest { purpose: Purpose::Order(3), ..stuck },
        FailedTest { has_usual_time_limit: false, ..stuck },
        FailedTest { output: Output::Right, ..stuck },
        FailedTest { known_cause: Some(Cause::Other), ..stuck },
        FailedTest { known_cause: Some(Cause::InputFormat), ..stuck },
    ] {
        assert_eq!(advice("a.c", "", "", Some(near_miss)), None);
    }
}

/// An old MinGW has no `scanf_s`, and on Windows that stays a compile error.
#[test]
fn only_a_site_on_windows_may_take_a_function_of_windows() {
    let error = "main.cpp:1:5: error: 'scanf_s' was not declared in this scope";
    for (problem, may_take_it) in [("hdu1998", true), ("luogu2615", false)] {
        let advice = advice_for(problem, "a.cpp", "", error, None).unwrap();
        assert_eq!(advice.contains("may take it"), may_take_it, "{advice}");
    }
}
