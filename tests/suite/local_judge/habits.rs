//! A source that was written on Windows gets its site's verdict on Unix, or none.

use super::submit::{Desk, WALKER, doing, edited, line_of, submit};
use super::{assert_says, assert_silent_on};
use crate::running::text;

const HEADERS: &str = "#include <conio.h>\n#include \"Windows.h\"\n";

#[test]
fn a_typo_beside_the_headers_of_windows_is_a_compile_error() {
    let source = [HEADERS, &doing("\npritnf(\"\");")].concat();
    assert_says(&submit("hdu1998", "a.c", &source), "CE", &[&line_of(&source, "pritnf")]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_report_on_a_typo_is_the_same_without_the_headers_of_windows() {
    for (headers, code) in [
        (HEADERS, "k = 0;"),
        (HEADERS, "itn n;"),
        (HEADERS, "std::vector<int> row;"),
        (HEADERS, "return N；"),
        ("#include <conio.h>\n\n", "return MAXN;"),
    ] {
        for file in ["a.c", "a.cpp"] {
            let report = submit("hdu1998", file, [headers, &doing(code)].concat());
            assert_says(&report, "CE", &[]);
            assert_eq!(report, submit("hdu1998", file, ["\n\n", &doing(code)].concat()));
        }
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn windows_h_brings_in_three_standard_headers() {
    let edits = [
        ("#include <stdlib.h>\n#include <string.h>\n", "#include <windows.h>\n"),
        ("return 0;", "return atoi(\"0\") + isdigit('a');"),
    ];
    assert_says(&submit("hdu1998", "a.cpp", edited(WALKER, &edits)), "AC", &[]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_header_is_found_in_any_spelling_only_for_a_site_on_windows() {
    for (file, header) in [
        ("a.c", "<Stdio.h>"),
        ("a.c", "\"STDIO.H\""),
        ("a.cpp", r"<bits\stdc++.h>"),
        ("a.cpp", r"<Bits\StdC++.h>"),
    ] {
        let source = edited(WALKER, &[("<stdio.h>", header)]);
        assert_says(&submit("hdu1998", file, &source), "AC", &[]);
        // A Mac's disk ignores the letter case too.
        if cfg!(target_os = "linux") {
            assert_says(&submit("luogu2615", file, &source), "CE", &["cause line 2:"]);
        }
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn an_unused_header_of_windows_changes_nothing() {
    let right = [HEADERS, WALKER].concat();
    let broken = edited(&right, &[("n / 2, number;", "n / 2, number")]);
    for file in ["a.c", "a.cpp"] {
        assert_says(&submit("hdu1998", file, &right), "AC", &[]);
        let wrong = submit("hdu1998", file, edited(&right, &[("n / 2", "0")]));
        assert_says(&wrong, "WA", &[]);
        assert_silent_on(&wrong, &["conio"]);
        assert_says(&submit("hdu1998", file, &broken), "CE", &[&line_of(&broken, "n / 2")]);
        assert_says(&submit("luogu2615", file, &right), "CE", &["line 1: conio.h comes from"]);
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_name_that_the_site_may_have_gives_no_verdict() {
    for (source, name) in [
        ([HEADERS, &doing("\ngetch();")].concat(), "getch"),
        (["#include <conio.h>\n", &doing("\nputch(10);")].concat(), "putch"),
        (["#include <conio.h>\n", &doing("\n_cputs(\"\");")].concat(), "_cputs"),
        ([HEADERS, &doing("\n_T(\"\");")].concat(), "_T"),
        ([HEADERS, &doing("\nGetTickCount();")].concat(), "GetTickCount"),
        ([HEADERS, "static DWORD start;\n", &doing("")].concat(), "DWORD"),
        ([HEADERS, "void wait_for(HANDLE it) {}\n", &doing("")].concat(), "HANDLE"),
        ("#include <tchar.h>\nint _tmain() { return 0; }".into(), "_tmain"),
        (doing("int n;\nscanf_s(\"%d\", &n);"), "scanf_s"),
    ] {
        for file in ["a.c", "a.cpp"] {
            let desk = Desk::new();
            desk.save(file, &source);
            let output = desk.judge(&["hdu1998", file]).output().unwrap();
            let said = format!(
                "{} HDU runs on Windows and may have the name {name},",
                line_of(&source, name)
            );
            assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""), "{source}");
            assert!(text(&output.stderr).contains(&said), "{}", text(&output.stderr));
        }
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_name_that_windows_cannot_have_is_a_compile_error() {
    for source in [
        doing("typo();"),
        ["#ifdef _WIN32\n", HEADERS, "#endif\n", &doing("Typo();")].concat(),
        [HEADERS, "#include <iostream>\n", &doing("cout << 1;")].concat(),
        [HEADERS, &doing("Later();"), "void Later() {}"].concat(),
        [HEADERS, "int mian() { return 0; }"].concat(),
    ] {
        assert_says(&submit("hdu1998", "a.cpp", &source), "CE", &[]);
    }
    let in_c = [HEADERS, "void NeverDefined();\n", &doing("NeverDefined();")].concat();
    assert_says(&submit("hdu1998", "a.c", in_c), "CE", &[]);
}

#[test]
#[ignore = "starts compilers"]
fn a_persons_own_header_is_still_to_be_pasted_in() {
    for header in ["MyUtil.h", "io.h"] {
        let desk = Desk::new();
        desk.save(header, "");
        desk.save("a.c", format!("#include \"{header}\"\n{WALKER}"));
        let report = desk.report(&mut desk.judge(&["hdu1998", "a.c"]));
        assert_says(&report, "CE", &[&format!("paste the code of {header} into")]);
    }
}
