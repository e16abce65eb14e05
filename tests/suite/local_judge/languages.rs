//! Sources in the other languages. Only Rust is at hand wherever `cargo test` is.

use super::submit::{Desk, WALKER, edited, if_sanitized, line_of, submit, submit_patiently};
use super::{PATIENT, assert_says, assert_silent_on};
use crate::running::PATH;

/// A line comment in GBK.
const GBK: &[u8] = b" \xbb\xc3\xb7\xbd\xca\xc7\n";
const BOM: &[u8] = b"\xef\xbb\xbf";

const RUST: &str = r#"#![allow(unused)]
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    for n in input.split_whitespace().skip(1).map(|word| word.parse::<usize>().unwrap()) {
        let (mut square, mut row, mut column) = (vec![vec![0; n]; n], 0, n / 2);
        for number in 1..=n * n {
            square[row][column] = number;
            let up = (row + n - 1) % n;
            (row, column) = if number % n == 0 { (row + 1, column) } else { (up, (column + 1) % n) };
        }
        for row in square {
            println!("{}", row.iter().map(|cell| format!("{cell:4}")).collect::<String>());
        }
    }
}
"#;

const JAVA: &str = r#"import java.util.Scanner;
class Aid { static void show(String[] words) {} }
public class Main {
    static int cell(int n, int r, int c) { return n * ((r + c + n / 2 + 1) % n) + (r + 2 * c + 1) % n + 1; }
    public static void main(String[] arguments) {
        int n = new Scanner(System.in).nextInt();
        StringBuilder out = new StringBuilder();
        for (int at = 0; at < n * n; at++) out.append(cell(n, at / n, at % n)).append(at % n == n - 1 ? '\n' : ' ');
        System.out.print(out);
    }
}
"#;

const PYTHON: &str = "\
def cell(n, r, c):
    return n * ((r + c + n // 2 + 1) % n) + (r + 2 * c + 1) % n + 1
n = int(input())
for r in range(n):
    print(*(cell(n, r, c) for c in range(n)))
";

#[test]
#[ignore = "starts compilers"]
fn rust_is_judged_with_a_note_where_the_site_takes_none() {
    let desk = Desk::new();
    // `#![` is no `#!`, even in a file that is marked executable.
    desk.save_executable("a.rs", [RUST.as_bytes(), b"//", GBK].concat());
    let report = desk.report(&mut desk.judge(&["hdu1998", "./a.rs"]));
    assert_says(&report, "AC", &["HDU itself does not take Rust"]);
    assert_silent_on(&report, &["warning"]);
}

#[test]
#[ignore = "starts compilers"]
fn rust_is_told_the_line_of_an_overflow_or_a_panic() {
    let lucky = edited(RUST, &[("row + n - 1", "row - 1 + n")]);
    let warning = format!("warning {} panic: attempt to subtract", line_of(&lucky, "let up"));
    assert_says(&submit("hdu1998", "a.rs", &lucky), "AC", &[&warning]);

    let short = edited(RUST, &[("; n]; n]", "; n]; 3]")]);
    let report = submit("hdu1998", "a.rs", &short);
    let cause = format!("cause {} panic: index out of bounds", line_of(&short, "= number"));
    assert_says(&report, "RE", &[&cause]);
    assert_eq!(report.matches("panic").count(), 1, "{report}");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_is_judged_and_told_of_a_missing_return_or_a_short_vector() {
    assert_says(&submit("hdu1998", "a.cc", WALKER), "AC", &[]);

    let no_return = edited(WALKER, &[("void solve", "int solve")]);
    let report = submit("hdu1998", "a.cpp", no_return);
    assert!(!report.starts_with("AC") && report.contains("return"), "{report}");

    let idle = submit("hdu1998", "a.cpp", ["int idle() {}\n", WALKER].concat());
    assert_says(&idle, "AC", &["warning line 1: this function has no return"]);
    let every_path = "int sign(int n) { if (n > 0) return 1; else if (n < 1) return 0; }\n";
    assert_silent_on(&submit("hdu1998", "a.cpp", [every_path, WALKER].concat()), &["warning"]);

    let vector = "#include <vector>\nstd::vector<std::vector<int>> rows(3);\nint main(void) {\n\
                  rows[0].reserve(9); rows[0][2] = 1;";
    let source = edited(WALKER, &[("int main(void) {", vector)]);
    let warning = format!("{} an index is out of the bounds", line_of(&source, "reserve"));
    let phrases = if_sanitized(&[&warning]);
    assert_says(&submit("hdu1998", "a.cxx", &source), "AC", &phrases);
}

#[test]
#[ignore = "needs Java"]
fn java_is_judged_under_the_class_name_that_its_site_wants() {
    let saved = [BOM, b"//", GBK, JAVA.as_bytes()].concat();
    assert_says(&submit_patiently("luogu2615", "p2615.java", saved), "AC", &[]);
    for declaration in ["public final class Square", "class Square", "package p;\nclass Main"] {
        let source =
            edited(JAVA, &[("import java.util.Scanner;", ""), ("new S", "new java.util.S")]);
        let (package, class) = declaration.split_once('\n').unwrap_or(("", declaration));
        let source = format!("{package}{}", edited(&source, &[("public class Main", class)]));
        assert_says(&submit("luogu2615", "a.java", &source), "CE", &["no class to start"]);
        // Any name will do there, and the Siamese square is right for order 3 only.
        if !declaration.starts_with("package") {
            assert_says(&submit_patiently("yuki217", "a.java", &source), "WA", &["(order 4)"]);
        }
    }
}

#[test]
#[ignore = "needs Java"]
fn java_is_told_its_exception_and_its_own_line() {
    for (edit, line, exception) in [
        (("System.out", "new Scanner(System.in).next(); System.out"), "next()", "it reads past"),
        (("return n *", "return cell(n, r, c) *"), "int cell", "java.lang.StackOverflowError"),
    ] {
        let source = edited(JAVA, &[edit]);
        let report = submit_patiently("luogu2615", "Main.java", &source);
        assert_says(&report, "RE", &[&format!("cause {} {exception}", line_of(&source, line))]);
    }
}

#[test]
#[ignore = "needs Java"]
fn java_is_told_to_make_one_scanner_only_where_that_helps() {
    let helper = "static int next() { return new Scanner(System.in).nextInt(); }";
    let closing =
        "static int next() { try (Scanner s = new Scanner(System.in)) { return s.nextInt(); } }";
    let one = "static Scanner unused = new Scanner(System.in), in = new Scanner(System.in);\n\
               static int next() { return in.nextInt(); }";
    // The sample has three numbers.
    for (reader, reads, helps) in [(helper, 3, true), (closing, 9, true), (one, 4, false)] {
        let source = format!(
            "import java.util.*;\nclass Main {{ {reader}\npublic static void main(String[] words) {{\n\
             for (int i = 0; i < {reads}; i++) System.out.println(next()); }} }} // end"
        );
        let report = submit_patiently("hdu1998", "Main.java", &source);
        let [told, untold] =
            if helps { ["one Scanner", "past the end"] } else { ["past the end", "one Scanner"] };
        assert_says(&report, "RE", &[&format!("cause {}", line_of(&source, "nextInt")), told]);
        assert_silent_on(&report, &[untold]);
    }
}

#[test]
#[ignore = "needs Java"]
fn a_chinese_prompt_of_java_is_a_prompt_in_any_locale() {
    let desk = Desk::new();
    desk.save(
        "Main.java",
        edited(JAVA, &[("int n = new", "System.out.println(\"请输入\"); int n = new")]),
    );
    let mut judge = desk.judge(&["luogu2615", "Main.java", "--time-limit", PATIENT]);
    assert_says(&desk.report(judge.env("LC_ALL", "C")), "WA", &["a prompt or other text"]);
}

#[test]
#[ignore = "needs Java"]
fn java_is_not_held_to_the_limit_on_memory() {
    let fills = "static byte[] big = new byte[150 << 20];\n    static { java.util.Arrays.fill(big, (byte) 1); }\n\
                 public static void main(String[] arguments) throws Exception { Thread.sleep(200);";
    let source = edited(
        JAVA,
        &[("public static void main(String[] arguments) {", fills), ("print(out)", "print(0)")],
    );
    assert_says(&submit_patiently("luogu2615", "Main.java", source), "WA", &[]);
}

#[test]
#[ignore = "needs Python"]
fn python_is_judged_and_told_its_exception_and_its_own_line() {
    for start in [BOM, &[b"#", GBK].concat(), &[b"# coding: gbk\n#", GBK].concat()] {
        assert_says(
            &submit_patiently("luogu2615", "a.py", [start, PYTHON.as_bytes()].concat()),
            "AC",
            &[],
        );
    }
    let chained = "try:\n    int('x')\nexcept ValueError:\n    sys.exit()\n";
    assert_says(&submit_patiently("luogu2615", "a.py", chained), "RE", &["line 4: NameError"]);

    let desk = Desk::new();
    desk.save("a.py", edited(PYTHON, &[("n // 2", "n // 0")]));
    for words in [&["a.py"][..], &["--", "python3", "a.py"]] {
        let report = desk.report(&mut desk.judge(&[&["2615", "--time-limit=60"], words].concat()));
        assert_says(&report, "RE", &["cause line 2: ZeroDivisionError"]);
    }
}

#[test]
#[ignore = "needs Java"]
fn java_prints_ascii_digits_in_any_locale() {
    let desk = Desk::new();
    desk.save(
        "a.java",
        edited(
            JAVA,
            &[("cell(n, at / n, at % n)", "String.format(\"%d\", cell(n, at / n, at % n))")],
        ),
    );
    // Few machines have such a locale, so this sets what Java would take from it.
    let persian = format!("#!/bin/sh\nPATH='{}' exec java -Duser.language=fa \"$@\"", *PATH);
    desk.save_executable("java", persian);
    let mut judge = desk.judge(&["luogu2615", "a.java", "--time-limit", PATIENT]);
    judge.env("PATH", format!("{}:{}", desk.folder.display(), *PATH));
    assert_says(&desk.report(&mut judge), "AC", &[]);
}

#[test]
#[ignore = "needs Python"]
fn python_is_asked_once_in_the_users_folder_and_environment() {
    let desk = Desk::new();
    desk.save("a.py", PYTHON);
    desk.save("starts", "");
    let launcher = format!(
        "#!/bin/sh\necho start >> starts; echo Welcome; [ -f a.py ] && [ \"$MY_VERSION\" ] && \
         PATH='{}' exec python3 \"$@\"",
        *PATH
    );
    desk.save_executable("python3", launcher);
    let mut judge = desk.judge(&["luogu2615", "a.py", "--time-limit", PATIENT]);
    judge.env("PATH", &desk.folder).env("MY_VERSION", "3");
    assert_says(&desk.report(&mut judge), "AC", &[]);
    assert_eq!(std::fs::read_to_string(desk.folder.join("starts")).unwrap(), "start\n");
}

#[test]
#[ignore = "needs Python"]
fn asking_python_runs_no_file_of_the_users_folder() {
    let desk = Desk::new();
    desk.save("a.py", PYTHON);
    for module in ["linecache.py", "sitecustomize.py"] {
        desk.save(module, "open('ran', 'w')");
    }
    // From Python 3.13, `-c` imports `linecache`. This makes an older one do so too.
    let launcher = format!(
        "#!/bin/sh\nPATH='{}'\n[ \"$1\" = -c ] && python3 -c 'import linecache'\nexec python3 \"$@\"",
        *PATH
    );
    desk.save_executable("python3", launcher);
    let mut judge = desk.judge(&["luogu2615", "a.py", "--time-limit", PATIENT]);
    judge.env("PATH", &desk.folder).env("PYTHONPATH", ":lib");
    assert_says(&desk.report(&mut judge), "AC", &[]);
    assert!(!desk.folder.join("ran").exists());
}
