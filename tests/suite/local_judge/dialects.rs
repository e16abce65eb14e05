//! A source gets its site's standards and dialect, whichever compiler this machine has.

use super::submit::{Desk, WALKER, doing, edited, line_of, submit};
use super::{assert_says, assert_silent_on};
use crate::running::text;

/// Needs C++17, which no compiler offers as an extension of C++14.
const OPTIONAL: &str = "#include <optional>\nstd::optional<int> nothing;\n";

/// A C++ compiler that does not know the standards that match `unknown`, and logs the others.
fn desk_with_old_compiler(unknown: &str) -> Desk {
    let desk = Desk::new();
    let log = desk.folder.join("log");
    desk.save("log", "");
    let script = format!(
        "#!/bin/sh\nfor flag; do case $flag in\n{unknown}) echo \"what is $flag?\"; exit 1;;\n\
         -std=*) echo $flag >> '{}';;\nesac; done\nexec c++ \"$@\"\n",
        log.display()
    );
    desk.save_executable("old-c++", script);
    desk
}

#[test]
#[ignore = "starts compilers"]
fn each_site_has_its_own_standard_of_c_and_its_own_environment() {
    let source =
        doing("printf(\"C%ld\", __STDC_VERSION__); puts(getenv(\"ONLINE_JUDGE\") ?: \"\");");
    assert_says(&submit("luogu2615", "a.c", &source), "WA", &["actual C199901luogu\\n"]);
    for problem in ["hdu1998", "yuki217", "cf259b"] {
        assert_says(&submit(problem, "a.c", &source), "WA", &["actual C201112\\n"]);
    }
    let c99 = doing("for (int count = 0; count < 1; count++) {}");
    assert_says(&submit("uva1266", "a.c", c99), "CE", &["-ansi"]);
}

#[test]
#[ignore = "starts compilers"]
fn old_c_is_accepted() {
    let old = "typedef int bool;\nclear(int *cells) { int address = cells; return; }\n\
               main() {\n    clear(square);\n    isdigit('0');";
    assert_says(&submit("hdu1998", "a.c", edited(WALKER, &[("int main(void) {", old)])), "AC", &[]);
}

#[test]
#[ignore = "starts compilers"]
fn luogu_rejects_old_c_with_any_compiler() {
    for old in [
        "void clear(char *row) { memset(row, 0, 9); }",
        "one() { return 1; }",
        "int same(n) { return n; }",
        "int none(void) { return; }",
        "void some(void) { return 1; }",
        "int address(int *cell) { return cell; }",
        "int *first(int rows[3][3]) { return rows; }",
    ] {
        let source = format!("\n{old}\nint main(void) {{ return 0; }}");
        assert_says(&submit("luogu2615", "a.c", &source), "CE", &["cause line 2:", "a new gcc"]);
    }
    let only_warned_of = "int sign(int n) { if (n) return 1; }\n\
                          char *plain(const char *text) { return text; }\n";
    assert_says(&submit("luogu2615", "a.c", [only_warned_of, &doing("")].concat()), "WA", &[]);
}

#[test]
#[ignore = "starts compilers"]
fn a_line_mark_changes_no_verdict_and_no_line() {
    for mark in ["#line 70 \"library.h\"", "# 70 \"library.h\"", "/*\n# 70 */"] {
        let line = format!("cause line {}:", mark.lines().count() + 1);
        for fault in ["#pragma GCC optimize(2)", "int n = typo;"] {
            let source = format!("{mark}\n{fault}\n{}", doing(""));
            assert_says(&submit("luogu2615", "a.c", source), "CE", &[&line, &format!("| {fault}")]);
        }
    }
}

#[test]
#[ignore = "starts compilers"]
fn a_site_on_windows_has_int64_and_its_format() {
    let prints = ("printf(\"%4d\", ", "printf(\"%4I64d\", (__int64)");
    for start in [
        "unsigned __int64 large; typedef __int64 ll; int I64d, rest = sizeof(9 % I64d);",
        "typedef long long __int64;",
        "#ifndef ONLINE_JUDGE\ntypedef long long __int64 ;\n#endif",
    ] {
        let source = format!("{start}\n{}", edited(WALKER, &[prints]));
        assert_says(&submit("hdu1998", "a.c", source), "AC", &[]);
    }
    assert_says(&submit("luogu2615", "a.c", edited(WALKER, &[prints])), "CE", &["__int64"]);
    let report = submit("hdu1998", "a.c", "typedef long long __int64; int n = typo;");
    assert_silent_on(&report, &["__own64"]);
}

#[test]
#[ignore = "starts compilers"]
fn rust_is_tried_as_edition_2021_and_then_2024() {
    let report = submit("yuki217", "a.rs", "fn main() { let gen = 1; print!(\"{gen}\"); }");
    assert_says(&report, "WA", &[]);
    assert_silent_on(&report, &["judged as"]);
    let in_the_prelude_of_2024 = "fn wait(_: impl Future) {}\nfn main() { wait(async {}) }";
    assert_says(&submit("yuki217", "a.rs", in_the_prelude_of_2024), "WA", &["as Rust 2024"]);
}

#[test]
#[ignore = "starts compilers"]
fn luogu_has_only_rust_2024_and_no_cfg() {
    assert_says(&submit("luogu2615", "a.rs", "fn main() { let gen = 1; }"), "CE", &["gen"]);
    let source = "fn main() { print!(\"{}\", cfg!(ONLINE_JUDGE)) }";
    assert_says(&submit("luogu2615", "a.rs", source), "WA", &["actual false"]);
    assert_says(&submit("yuki217", "a.rs", source), "WA", &["actual true"]);
}

#[test]
#[ignore = "starts compilers"]
fn luogu_alone_rejects_an_optimize_that_is_in_force() {
    for start in [
        "#pragma GCC optimize(2)",
        "_Pragma(\"GCC optimize(2)\")",
        "  # pragma  GCC optimize (\"Ofast\")",
        "__attribute__((cold, optimize(\"O3\"))) void idle(void) {}",
    ] {
        let source = format!("\n{start}\n{}", doing(""));
        assert_says(&submit("luogu2615", "a.c", &source), "CE", &["cause line 2: Luogu"]);
        assert_says(&submit("yuki217", "a.c", &source), "WA", &[]);
    }
    let innocent = "// #pragma GCC optimize(2)\n#ifndef ONLINE_JUDGE\n#pragma GCC optimize(2)\n#endif\n\
                    __attribute__((cold)) void optimize(void) {}\nchar *text = \"gnu::optimize\";\n\
                    char quote = '\"', *after = \"gnu::optimize\";\n";
    assert_says(&submit("luogu2615", "a.c", [innocent, &doing("")].concat()), "WA", &[]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_is_judged_under_the_first_of_its_sites_standards_that_builds() {
    let prints_its_standard = doing("printf(\"%ld\", __cplusplus);");
    let only_under = |condition: &str| format!("#if !(__cplusplus {condition})\n#error\n#endif\n");
    for (problem, start, printed, note) in [
        ("hdu1998", "", "201402", None),
        ("uva1266", "", "201103", None),
        ("cf259b", "", "201703", None),
        ("luogu2615", OPTIONAL, "201703", Some("C++17")),
        ("cf259b", "#include <span>\nstd::span<int> row;\n", "202002", Some("C++20")),
        ("hdu1998", "int nullptr;\n", "199711", Some("C++98")),
        ("hdu1998", &only_under("== 201103"), "201103", Some("C++11")),
        ("luogu2615", &only_under("== 201103"), "201103", Some("C++11")),
        ("yuki217", &only_under("> 202002"), "202", Some("C++23")),
    ] {
        let report = submit(problem, "a.cpp", [start, &prints_its_standard].concat());
        assert_says(&report, "WA", &[&format!("actual {printed}")]);
        assert_eq!(report.split("judged as ").nth(1).map(|rest| &rest[..5]), note, "{report}");
        assert_silent_on(&report, &["no run-time checks"]);
    }
    assert_says(&submit("uva1266", "a.cpp", [OPTIONAL, &prints_its_standard].concat()), "CE", &[]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn bits_stdc_and_what_gcc_only_warns_of_are_taken_by_any_compiler() {
    let start = "#include <bits/stdc++.h>\nstd::map<int, std::optional<std::string>> names;\n\
                 char narrow(int wide) { register char narrowed{wide}; return narrowed; }\n";
    assert_says(&submit("cf259b", "a.cpp", [start, &doing("")].concat()), "WA", &[]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_errors_are_those_of_the_standard_that_got_furthest() {
    let slip = [OPTIONAL, &doing("slip;")].concat();
    let place = format!("errors main.cpp:{}", &line_of(&slip, "slip")["line ".len()..]);
    assert_says(&submit("hdu1998", "a.cpp", slip), "CE", &["-std=gnu++17", &place]);

    let unlinked = [OPTIONAL, &doing("void absent(); absent();")].concat();
    assert_says(&submit("hdu1998", "a.cpp", unlinked), "CE", &["-std=gnu++17", "absent"]);

    // C++98 has no `std::next`, so it gets past the real error, and stops at the `auto`.
    let clash = "#include <iterator>\nusing namespace std;\nint next;\nint main() { next = 1;\nauto k = 1; }";
    assert_says(&submit("hdu1998", "a.cpp", clash), "CE", &["-std=gnu++14", "cause line 4:"]);

    // As C++98, this header may stop with an error on a far later line of its own.
    let below_a_header = ["#include <unordered_map>\nint size = slip;\n", &doing("")].concat();
    assert_says(&submit("hdu1998", "a.cpp", below_a_header), "CE", &["-std=gnu++14", "slip"]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_standard_that_the_compiler_does_not_know_is_passed_over() {
    let desk = desk_with_old_compiler("-std=*17 | -std=*2?");
    desk.save("new.cpp", [OPTIONAL, &doing("")].concat());
    desk.save("plain.cpp", doing(""));
    let judge = |words: &[&str]| desk.report(desk.judge(words).env("CXX", "./old-c++"));

    let report = judge(&["hdu1998", "new.cpp"]);
    assert_says(&report, "CE", &["not tried", "C++17, C++20"]);
    assert_silent_on(&report, &["what is", "may take"]);
    assert_says(&judge(&["cf259b", "plain.cpp"]), "WA", &["judged as C++14"]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn no_more_standards_are_tried_than_need_be() {
    for (source, flags, verdict, tried) in [
        (WALKER, "", "AC", "-std=gnu++14\n-std=gnu++14\n"),
        (&[OPTIONAL, WALKER].concat(), "-std=c++11", "CE", "-std=c++11\n-std=c++11\n-std=c++11\n"),
    ] {
        let desk = desk_with_old_compiler("none");
        desk.save("a.cpp", source);
        let mut judge = desk.judge(&["hdu1998", "a.cpp"]);
        let report = desk.report(judge.env("CXX", "./old-c++").env("CXXFLAGS", flags));
        assert_says(&report, verdict, &[]);
        // The second build is the checked one, or the control. The third looks for a missing
        // header. Failed checks take more.
        let log = std::fs::read_to_string(desk.folder.join("log")).unwrap();
        assert!(log == tried || log.starts_with(tried) && report.contains("checks were"), "{log}");
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_compiler_without_gccs_headers_is_at_fault_but_a_typo_is_the_sources() {
    let desk = Desk::new();
    let rejects = "echo \"main.cpp:1:10: fatal error: '$name' file not found\"; exit 1";
    for (lacked, header, status) in [
        ("ext/", "ext/pb_ds/tree_policy.hpp", 2),
        ("(ext|bits)/", "bits/extc++.h", 2),
        ("ext/pb_ds/typo", "ext/pb_ds/typo.hpp", 1),
        ("(ext|bits)/", "bits/typo.h", 1),
    ] {
        let finds = format!("name=$(grep -E '<{lacked}' main.cpp | tr '<>' '  ' | cut -d' ' -f3)");
        desk.save_executable(
            "clang",
            format!("#!/bin/sh\n{finds}\n[ -z \"$name\" ] || {{ {rejects}; }}"),
        );
        desk.save("a.cpp", format!("#include <{header}>\nint main() {{}}"));
        let output = desk.judge(&["cf259b", "a.cpp"]).env("CXX", "./clang").output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{header}");
        assert_eq!(text(&output.stderr).contains("Set CXX to g++"), status == 2);
    }
}
