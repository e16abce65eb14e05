//! HDU wants CRLF, which Java writes only for `println`, `%n` and `newLine`.

use super::submit::{edited, submit_patiently};
use super::{assert_says, assert_silent_on};

/// A solution to HDU 1998, in which `END` is to end a row.
const JAVA: &str = r#"import java.io.*;
public class Main {
    public static void main(String[] arguments) throws IOException {
        java.util.Scanner in = new java.util.Scanner(System.in);
        BufferedWriter lines = new BufferedWriter(new OutputStreamWriter(System.out));
        PrintWriter out = new PrintWriter(lines);
        for (int cases = in.nextInt(); cases > 0; cases--) {
            int n = in.nextInt();
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) out.printf("%4d", n * ((r + c + n / 2 + 1) % n) + (r + 2 * c + 1) % n + 1);
                END
            }
        }
        out.flush();
    }
}
"#;

fn report_on(end_of_row: &str) -> String {
    submit_patiently("hdu1998", "Main.java", edited(JAVA, &[("END", end_of_row)]))
}

#[test]
#[ignore = "needs Java"]
fn java_passes_with_each_way_to_write_crlf() {
    let each_way = r#"if (r == 0) out.println(); else if (r == 1) out.printf("%n");
        else if (r == 2) lines.newLine(); else out.print("\r\n"); System.err.print("\n");"#;
    assert_says(&report_on(each_way), "AC", &[]);
}

#[test]
#[ignore = "needs Java"]
fn java_gets_pe_for_a_bare_newline_however_it_is_written() {
    for (end_of_row, test, line) in [
        (r#"out.print("\n");"#, "(sample)", "line 1 of"),
        ("if (r == 8) out.write(10); else out.println();", "(order 9)", "line 9 of"),
        // HDU may forgive the space, but that is no comfort.
        (r#"out.print(n < 7 ? " \r\n" : " \n");"#, "(order 7)", "line 1 of"),
    ] {
        let report = report_on(end_of_row);
        assert_says(
            &report,
            "PE",
            &[test, line, "println", "%n", "users' reports", "not confirmed"],
        );
        assert_silent_on(&report, &["FAQ", "trailing"]);
    }
}

#[test]
#[ignore = "needs Java"]
fn java_is_told_first_of_what_is_certainly_wrong() {
    let report = report_on(r#"out.print(n == 9 ? " 0\n" : "\n");"#);
    assert_says(&report, "WA", &["(order 9)"]);
    assert_silent_on(&report, &["println"]);
    assert_says(&report_on(r#"out.println(" ");"#), "PE", &["a trailing space", "FAQ"]);
}
