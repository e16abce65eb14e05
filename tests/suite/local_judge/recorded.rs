//! The judge's pure readers, on messages that compilers and programs print. Paths are shortened.

use magic_squares::local_judge::{Crash, Diagnostic, Location, Severity};

fn at(line: usize, column: impl Into<Option<usize>>) -> Location {
    Location::Line(line, column.into())
}

pub fn first_error(messages: &str, file: &str) -> Option<Diagnostic> {
    Diagnostic::parse(messages, file).into_iter().find(|it| it.severity == Severity::Error)
}

#[track_caller]
fn assert_first_error(file: &str, messages: &str, message: &str, location: Location) {
    let error = first_error(messages, file).expect(messages);
    assert_eq!((error.text.as_str(), error.location), (message, location), "{messages}");
}

#[test]
fn a_compilers_first_error_is_placed_in_the_source() {
    let gcc = "main.c: In function 'main':\n\
        main.c:2:9: warning: unused variable 'n' [-Wunused-variable]\n    \
        2 |     int n; puts(\"a: error: b\");\n\
        main.c:3:12: error: 'typo' undeclared (first use in this function)\n\
        main.c:4:1: error: expected ';' before '}' token";
    assert_first_error("main.c", gcc, "'typo' undeclared (first use in this function)", at(3, 12));

    let header = "main.c:1:10: fatal error: conio.h: No such file or directory";
    assert_first_error("main.c", header, "conio.h: No such file or directory", at(1, 10));

    let rustc = "error[E0425]: cannot find value `typo` in this scope\n --> main.rs:2:5";
    assert_first_error("main.rs", rustc, "cannot find value `typo` in this scope", at(2, None));

    let javac = "Main.java:2: error: ';' expected\n    int n\n         ^\n1 error";
    assert_first_error("Main.java", javac, "';' expected", at(2, None));

    let python = "  File \"main.py\", line 2\n    if n\n        ^\nSyntaxError: expected ':'";
    assert_first_error("main.py", python, "SyntaxError: expected ':'", at(2, None));

    let indent = "Sorry: IndentationError: unexpected indent (main.py, line 2)";
    assert_first_error("main.py", indent, "IndentationError: unexpected indent", at(2, None));

    let flag = "c++: error: unrecognized command line option '-std=gnu++2b'";
    let message = "unrecognized command line option '-std=gnu++2b'";
    assert_first_error("main.cpp", flag, message, Location::Unknown);

    assert!(first_error("main.c:2:9: warning: unused variable 'error'", "main.c").is_none());
}

#[test]
fn an_error_in_a_header_is_placed_at_the_line_that_led_to_it() {
    let gcc = "In file included from /usr/include/c++/12/algorithm:60,\n                 \
        from main.cpp:1:\n\
        main.cpp:4:10:   required from here\n\
        /usr/include/c++/12/bits/predefined_ops.h:45:23: error: no match for 'operator<'";
    assert_first_error("main.cpp", gcc, "no match for 'operator<'", Location::HeaderFrom(4));

    // gcc names the way into a header only above the first message about it.
    let twice = "In file included from main.cpp:2:\n\
        /usr/include/a.h:3:1: warning: old\n\
        /usr/include/a.h:9:1: error: broken";
    assert_first_error("main.cpp", twice, "broken", Location::HeaderFrom(2));

    let clang = "In file included from main.cpp:1:\n\
        v1/__algorithm/comp.h:42:18: error: invalid operands to binary expression\n\
        v1/__algorithm/sort.h:951:8: note: in instantiation of 'std::sort<C *>' requested here\n\
        main.cpp:4:6: note: in instantiation of 'std::sort<C *>' requested here";
    assert_first_error(
        "main.cpp",
        clang,
        "invalid operands to binary expression",
        Location::HeaderFrom(4),
    );
}

#[test]
fn a_failed_write_is_not_in_the_source_though_it_has_a_line() {
    for (file, messages, is_in_the_source) in [
        ("main.c", "main.c:2:1: fatal error: error closing /t/a.s: No space left on device", false),
        ("main.c", "main.c:9:1: fatal error: error writing to /t/a.s: File too large", false),
        ("Main.java", "Main.java:1: error: error while writing Main: Disk quota exceeded", false),
        ("main.c", "error: unable to open output file 'a.o': 'No space left on device'", false),
        ("main.c", "main.c:1:2: error: #error No space left on device", true),
    ] {
        let error = first_error(messages, file).unwrap();
        assert_eq!(error.is_in_the_source(), is_in_the_source, "{messages}");
    }
}

/// Apple's messages follow its linker's format; they were not recorded on a Mac.
#[test]
fn every_linker_names_the_symbol_that_it_misses() {
    let apple = |symbol: &str| {
        format!(
            "Undefined symbols for architecture arm64:\n  \"{symbol}\", referenced from:\n      \
             _main in main-1a2b3c.o\nld: symbol(s) not found for architecture arm64\n\
             clang: error: linker command failed with exit code 1 (use -v to see invocation)"
        )
    };
    for (messages, symbol) in [
        ("(.text+0x17): undefined reference to `main'\ncollect2: error: ld returned 1", "main"),
        ("C:/crt/crt0_c.c:18: undefined reference to `WinMain'", "WinMain"),
        ("ld.lld: error: undefined symbol: Walk::step(int)", "Walk::step(int)"),
        (&apple("_prepare"), "prepare"),
        (&apple("__getch"), "_getch"),
        (&apple("Walk::step(int)"), "Walk::step(int)"),
    ] {
        let message = format!("undefined reference to '{symbol}'");
        assert_first_error("main.cpp", messages, &message, Location::Undefined(symbol.into()));
    }
}

#[test]
fn a_crash_is_told_with_the_innermost_line_of_the_source() {
    let undefined = "main.c:12:14: runtime error: index 20 out of bounds for type 'int [20]'";
    let address = "==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6020\n    \
        #0 0x7f in memset sanitizer_common_interceptors.inc:799\n    #1 0x55 in main /t/main.c:9";
    let stack = "==7==ERROR: AddressSanitizer: stack-overflow on address\n    #0 in f main.c:3:9";
    let assertion = "main: main.c:7: main: Assertion `n < 20' failed.";
    let thrown = "terminate called after throwing an instance of 'std::bad_alloc'";
    let libcxx = "libc++abi: terminating due to uncaught exception of type std::bad_alloc";
    let panic = "thread 'main' (41) panicked at main.rs:8:60:\nattempt to add with overflow";
    let java = "Exception in thread \"main\" java.lang.ArithmeticException: / by zero\n\
        \tat Main.cell(Main.java:4)\n\tat Main.main(Main.java:9)";
    let python = "Traceback (most recent call last):\n  File \"main.py\", line 5, in <module>\n  \
        File \"main.py\", line 2, in cell\nKeyError: 3";
    for (file, stderr, what, line) in [
        ("main.c", undefined, "index 20 out of bounds for type 'int [20]'", Some(12)),
        ("main.c", address, "(heap-buffer-overflow)", Some(9)),
        ("main.c", stack, "the stack overflowed", Some(3)),
        ("main.c", assertion, "the assertion `n < 20' failed", Some(7)),
        ("main.cpp", thrown, "'std::bad_alloc' is not caught", None),
        ("main.cpp", libcxx, "std::bad_alloc is not caught", None),
        ("main.rs", panic, "panic: attempt to add with overflow", Some(8)),
        ("Main.java", java, "java.lang.ArithmeticException: / by zero", Some(4)),
        ("main.py", python, "KeyError: 3", Some(2)),
    ] {
        let crash = Crash::find(stderr.as_bytes(), Some(file)).expect(stderr);
        assert!(crash.what.ends_with(what) && crash.line == line, "{}: {stderr}", crash.what);
    }
    assert!(Crash::find(b"debug: row 3, error 0\n", Some("main.c")).is_none());
}

#[test]
fn each_diagnostic_has_its_place_severity_flag_and_notes() {
    let gcc = "main.c: In function 'main':\n\
        main.c:4:9: warning: format '%d' expects 'int *' [-Wformat=]\n    \
        4 |     scanf(\"%d: warning: \", n);\n\
        main.c:6:5: error: conflicting types for 'y1'\n\
        In file included from main.c:1:\n\
        /usr/include/math.h:224:1: note: previous declaration\n\
        main.c:3:1: note: another\n\
        /usr/include/stdio.h:9:1: warning: overflow [-Wformat-overflow=]";
    let told = |it: &Diagnostic| {
        let notes: Vec<_> = it.notes.iter().map(|note| (note.line, &note.text)).collect();
        format!(
            "{} {:?} {:?} {} [{}] {notes:?}",
            it.index, it.location, it.severity, it.text, it.flag
        )
    };
    let expected = [
        "1 Line(4, Some(9)) Warning format '%d' expects 'int *' [format] []",
        "3 Line(6, Some(5)) Error conflicting types for 'y1' [] \
         [(None, \"previous declaration\"), (Some(3), \"another\")]",
        "7 HeaderFrom(1) Warning overflow [format-overflow] []",
    ];
    assert_eq!(Diagnostic::parse(gcc, "main.c").iter().map(told).collect::<Vec<_>>(), expected);
}
