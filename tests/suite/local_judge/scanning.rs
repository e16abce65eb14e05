//! The one reading of a source: what is code, on which line, and what is rewritten.

use std::path::Path;

use magic_squares::local_judge::{Code, Source, Toolchain, adapted};
use magic_squares::problems::System;

fn code_of(file: &str, text: &str) -> Code {
    Source::new(Toolchain::of(Path::new(file)).unwrap(), text).code
}

fn cpp(text: &str) -> Code {
    code_of("a.cpp", text)
}

#[test]
fn a_header_is_included_only_where_the_compiler_would_see_it() {
    for start in [
        "int n = 100'000; /*\n#include <conio.h>\n*/",
        "int n = 0xF'F; char c = u8'\"'; /* ' \n#include <conio.h>\n*/",
        "// not needed \\\n#include <conio.h>",
        "// not needed \\ \n\\\n#include <conio.h>",
        "auto text = R\"x(\n)\"\n#include <conio.h>\n)x\";",
        "auto text = u8R\"(\n#include <conio.h>\n)\";",
        "puts(BAR\"(\"); puts(\"/*\"); putchar('\"');",
        "puts(\"\\\n#include <conio.h>\");",
        "#if 0\n#if 1\n#else\n#include <conio.h>\n#endif\n#include <conio.h>\n#endif",
    ] {
        for include in ["/* <conio.h> 头 */ #include <stdio.h>", "# include \"stdio.h\" // <io.h>"]
        {
            let code = cpp(&format!("{start}\n{include}\n"));
            let last_line = start.lines().count() + 1;
            assert_eq!(code.includes().collect::<Vec<_>>(), [(last_line, "stdio.h")], "{start}");
            assert!(!code.is_conditional(last_line) && !code.has_open_text, "{start}");
        }
    }
}

#[test]
fn an_else_ends_an_if_0() {
    for word in ["else", "elif A"] {
        let code = cpp(&format!("#if 0\nold;\n#{word}\nnew;\n#endif\n"));
        assert_eq!((code.first_with(&["old"]), code.first_with(&["new"])), (None, Some(4)));
        assert!(code.is_conditional(4));
    }
}

#[test]
fn every_line_ending_ends_one_line() {
    for (file, ending) in [("a.c", "\r\n"), ("a.c", "\r"), ("a.cpp", "\r\n"), ("a.py", "\r\n")] {
        let code = code_of(file, &["first", "", "third", ""].join(ending));
        assert_eq!((code.first_with(&["third"]), code.lines().count()), (Some(3), 3), "{file}");
    }
}

#[test]
fn each_language_has_its_own_comments_and_literals() {
    for (file, text) in [
        ("a.java", "// hidden \\\nseen(\"\"\"\nhidden\"\n\"\"\");"),
        ("a.py", "# hidden \\\n7 // seen('''\nhidden\n''', \"\")"),
        ("a.rs", "/* hidden */\n'outer: loop { seen('\"', \"hidden\") }"),
    ] {
        let code = code_of(file, text);
        assert_eq!((code.first_with(&["hidden"]), code.first_with(&["seen"])), (None, Some(2)));
    }
}

#[test]
fn a_line_mark_is_removed_but_the_comments_beside_it_stay() {
    let written = "/*\n# 1 */ #line 7 \"%I64d.h\" /* from\nhere */\n# 9 \"a.h\"\n";
    assert_eq!(
        adapted(&cpp(written), System::Windows, System::Linux),
        "/*\n# 1 */  /* from\nhere */\n\n"
    );
}

#[test]
fn windows_c_is_adapted_only_where_another_compiler_needs_it() {
    for (written, copy) in [
        ("printf(\"%I64d %-4I64u\")", "printf(\"%lld %-4llu\")"),
        ("typedef long long __int64;", "typedef long long __own64;"),
        ("typedef long long /* ; */ __int64;", "typedef long long /* ; */ __own64;"),
        ("using __int64 = long long;", "using __own64 = long long;"),
    ] {
        assert_eq!(adapted(&cpp(written), System::Windows, System::Linux), copy);
        assert_eq!(adapted(&cpp(written), System::Linux, System::Linux), written);
    }
    for unchanged in [
        "typedef __int64 ll;",
        "typedef unsigned long long my__int64;",
        "using __int64_t = long long;",
        "unsigned __int64 sum;",
        "int I64d, rest = 9 % I64d;",
        "using ll = __int64;",
        "typedef int cell; using ull = unsigned __int64 ;",
        "// like a typedef\nusing ll = __int64;",
        "// the type that we are using\n__int64 total;",
        "/* typedef */ struct Sum { int a; } __int64;",
        "puts(\"typedef long long __int64;\"); // %I64d",
        "rest = 9 %I64d;",
    ] {
        assert_eq!(adapted(&cpp(unchanged), System::Windows, System::Linux), unchanged);
    }
}

#[test]
fn a_headers_name_is_respelled_only_where_the_site_is_on_windows_and_this_machine_is_not() {
    let written = "#include <Bits\\StdC++.h> // A\n# include \"Stdio.h\"\nputs(\"<A>\");";
    let copy = "#include <bits/stdc++.h> // A\n# include \"stdio.h\"\nputs(\"<A>\");";
    assert_eq!(adapted(&cpp(written), System::Windows, System::Linux), copy);
    assert_eq!(adapted(&cpp(written), System::Windows, System::Windows), written);
    assert_eq!(adapted(&cpp(written), System::Linux, System::Linux), written);
}
