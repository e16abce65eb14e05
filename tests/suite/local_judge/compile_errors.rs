//! A source that does not build is told its first error and the line, in plainer words if need be.

use super::submit::{Desk, WALKER, doing, edited, line_of, submit};
use super::{assert_says, assert_silent_on};

/// The report on `source`, whose cause must be at the line of `code`, and start with `words`.
#[track_caller]
fn assert_cause(file: &str, source: &str, code: &str, words: &str) -> String {
    let report = submit("luogu2615", file, source);
    assert_says(&report, "CE", &[format!("cause {} {words}", line_of(source, code)).trim_end()]);
    report
}

#[test]
#[ignore = "starts compilers"]
fn the_first_error_is_the_cause_above_the_command_and_the_messages() {
    let source = edited(WALKER, &[("return 0;", "return nothing;")]);
    let report = assert_cause("a.c", &source, "nothing", "");
    let line = source.lines().count() - 1;
    let phrases = ["| return nothing;", "-O2", "-DONLINE_JUDGE", &format!("errors main.c:{line}:")];
    assert_says(&report, "CE", &phrases);

    let rust = "fn main() {\n    let unused = \"error: none\";\n    slip();\n}\n";
    assert_cause("a.rs", rust, "slip", "cannot find function `slip`");
}

#[test]
#[ignore = "starts compilers"]
fn a_missing_semicolon_is_placed_on_the_line_that_lacks_it() {
    for statement in ["number;", "% n;", "sizeof square);", "[column] = number;"] {
        let source = edited(WALKER, &[(statement, statement.trim_end_matches(';'))]);
        let lacking = WALKER.lines().position(|line| line.contains(statement)).unwrap() + 1;
        assert_says(&submit("hdu1998", "a.c", source), "CE", &[&format!("cause line {lacking}:")]);
    }
    assert_cause("a.c", &doing("if (1)\n\tputs(\"a\")\n\tputs(\"b\");"), "\"a\"", "");
}

#[test]
#[ignore = "starts compilers"]
fn a_name_that_the_linker_misses_is_placed_at_its_first_use() {
    let source =
        ["/* prepare() */\nint prepare(void);\n", &doing("\nreturn 2 * prepare();")].concat();
    assert_cause("a.c", &source, "2 *", "undefined reference to 'prepare'");
    assert_says(
        &submit("hdu1998", "a.c", "int mian;"),
        "CE",
        &["cause there is no function named main"],
    );
}

#[test]
#[ignore = "starts compilers"]
fn a_look_alike_character_is_named_in_code_but_not_in_comments_or_strings() {
    for (code, words) in [
        ("puts(\"a\")；", "there is a full-width ； (U+FF1B)"),
        ("puts(“a”);", "there is a curly “"),
        ("puts(\"a，”);\n", "there is a curly ”"),
        ("int\u{a0}n;", "there is a no-break space"),
        ("int\u{3000}n;", "there is a full-width space"),
    ] {
        assert_cause("a.c", &doing(code), code.trim(), words);
    }
    for code in ["slip; // ，\n", "/* \n， */ slip;", "puts(\"\\\"，“\"); slip;", "slip(\"，);\n"]
    {
        let report = assert_cause("a.c", &doing(code), "slip", "");
        assert_silent_on(&report, &["U+"]);
    }
}

#[test]
#[ignore = "starts compilers"]
fn a_look_alike_is_found_before_the_error_and_in_another_encoding() {
    assert_cause("a.c", &doing("int t，n;\nreturn t;"), "，", "there is a full-width ，");
    assert_cause(
        "a.c",
        &["#define N 9；\nint a[N];\n", &doing("")].concat(),
        "#define",
        "there is a full-width",
    );
    let gbk = b"int main(void) {\nint t\xa3\xacn;\nreturn t; }";
    assert_says(&submit("hdu1998", "a.c", gbk), "CE", &["cause line 2: a character is not ASCII"]);

    for harmless in ["#if 0\n，\n#endif", "#pragma region ，"] {
        let report = assert_cause("a.c", &doing(&format!("\n{harmless}\ntypo;")), "typo", "");
        assert_silent_on(&report, &["U+"]);
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_missing_header_is_named_only_where_adding_it_helps() {
    for (file, start, code, advice) in [
        ("a.c", "", "bool seen;", "bool needs #include <stdbool.h>"),
        ("a.cpp", "using namespace std;", "setw(4);", "setw needs #include <iomanip>"),
        ("a.cpp", "", "std::vector<int> row;", "vector needs #include <vector>"),
        ("a.cpp", "using namespace std;", "map<int, int> seen;", "map needs #include <map>"),
    ] {
        let source = format!("#include <stdio.h>\n{start}\nint main() {{\n{code}\ntypo; }}");
        assert_cause(file, &source, code, &format!("a standard header is missing: {advice}"));
    }
    for code in ["setw(4);", "count = 0;"] {
        assert_silent_on(&submit("hdu1998", "a.cpp", doing(code)), &["standard header"]);
    }
}

#[test]
#[ignore = "starts compilers"]
fn what_only_another_system_has_is_said_to_be_so() {
    assert_cause("a.c", "\n#include <conio.h>\n", "conio", "conio.h comes from Windows,");
    assert_cause("a.c", "#include \"stdafx.h\"\n", "stdafx", "stdafx.h comes from a Visual");
    assert_cause("a.c", &doing("\nscanf_s(\"\");"), "scanf_s", "scanf_s comes from Windows and");
    assert_cause("a.c", &doing("clrscr();"), "clrscr", "clrscr comes from Turbo C");
    assert_silent_on(&submit("hdu1998", "a.c", "#include \"stdafx.h\""), &["HDU"]);

    let own = ["char *itoa(int number);\n", &doing("itoa(1);")].concat();
    for innocent in [own, doing("int getch = 0; return getcg;"), "#include <conoi.h>".into()] {
        assert_silent_on(&submit("luogu2615", "a.c", innocent), &["comes from"]);
    }
}

#[test]
#[ignore = "starts compilers"]
fn older_compilers_are_said_to_take_a_call_only_if_they_can_link_it() {
    for (call, links) in [("scanf_s(\"\");", false), ("pritnf(\"\");", false), ("later();", true)] {
        let report = submit("luogu2615", "a.c", doing(call) + "int later() { return 0; }");
        assert_says(&report, "CE", &[]);
        assert_eq!(report.contains("older compilers only warn"), links, "{report}");
    }
}

#[test]
#[ignore = "starts compilers"]
fn cpp_in_a_c_file_is_said_to_be_so() {
    for code in ["#include <iostream>", "# include<bits/stdc++.h>", "using namespace std;"] {
        assert_cause("a.c", &format!("#include <stdio.h>\n{code}\n"), code, "this is C++");
    }
    assert_silent_on(&submit("hdu1998", "a.c", "#include <stdio>\n"), &["C++"]);
}

#[test]
#[ignore = "starts compilers"]
fn in_a_list_of_files_the_cause_is_the_line() {
    let desk = Desk::new();
    desk.save("a.c", "int n；");
    let output = desk.judge(&["hdu1998", "a.c", "a.c"]).output().unwrap();
    assert!(output.stdout.starts_with(b"CE  a.c  line 1: there is a full-width"));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn an_error_within_a_template_is_placed_at_the_line_that_led_to_it() {
    let source = "#include <algorithm>\nstruct Cell {} cells[9];\nint main() {\n\
                  std::sort(cells, cells + 9);\n}\n";
    let report = submit("luogu2615", "a.cpp", source);
    assert_says(&report, "CE", &["cause line 4:"]);
    let member =
        "struct Walk {\n    static int step(int);\n};\nint main() {\n    Walk::step(1);\n}";
    assert_cause("a.cpp", member, "Walk::step", "undefined reference to 'Walk::step(int)'");
}

#[test]
#[ignore = "needs Java"]
fn java_is_told_its_first_error_or_why_no_class_can_be_started() {
    let main = "{ public static void main(String[] words) {} }";
    for (source, code, words) in [
        ("class Main {\n    int n\n}".into(), "int n", "';' expected"),
        (format!("// package\npackage mine;\nclass Main {main}"), "mine", "the judge cannot start"),
        (format!("class Aid {{}}\npublic class Square {main}"), "Square", "Luogu wants a class"),
        ("\nclass Main { void mian() {} }".into(), "Main", "class Main must have main"),
    ] {
        assert_cause("a.java", &source, code, words);
    }
}

#[test]
#[ignore = "needs Python"]
fn python_is_told_its_first_error() {
    for (source, code, words) in [
        ("n = 1\nif n\n    pass\n", "if", "SyntaxError"),
        ("n = 1\n  m = 2\n", "m =", "IndentationError: unexpected indent 2 |"),
        ("n = 1\nprint n  # ，\n", "print", "this is Python 2"),
        ("n = 1\nprint(n // 2，n)\n", "print", "there is a full-width ，"),
    ] {
        assert_cause("a.py", source, code, words);
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_advice_on_cout_works_when_it_is_followed() {
    let source = "#include <stdio.h>\nint main() { cout << 1; }\n";
    let advice = ["add #include <iostream>. Also write std::cout, or add using namespace std;"];
    assert_says(&submit("luogu2615", "a.cpp", source), "CE", &advice);
    for edit in [("cout", "std::cout"), ("int", "using namespace std;\nint")] {
        let followed = edited(source, &[edit, ("#", "#include <iostream>\n#")]);
        assert_says(&submit("luogu2615", "a.cpp", followed), "WA", &[]);
    }
}
