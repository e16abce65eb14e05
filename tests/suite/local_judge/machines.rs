//! Machines that lack a tool, have a broken one, or set limits. The source is not blamed for that.

use std::process::Command;

use super::assert_says;
use super::submit::{Desk, WALKER, doing, edited, line_of, submit};
use crate::running::{C_COMPILER, PATH, text};

const FEWER_CHECKS: &str = "fewer run-time checks were made: this machine cannot check memory use";

/// Status 2, and no verdict.
#[track_caller]
fn assert_refused(judge: &mut Command, phrases: &[&str]) {
    let output = judge.output().unwrap();
    let message = text(&output.stderr);
    assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""), "{message}");
    assert!(phrases.iter().all(|phrase| message.contains(phrase)), "{message}");
}

/// A desk whose `a.c` has an index out of bounds, and the cause that it should get.
fn desk_with_small_array() -> (Desk, String) {
    let code = "static int rows[9][18]; volatile int at = 18; rows[0][at] = 1;";
    let (desk, source) = (Desk::new(), doing(code));
    desk.save("a.c", &source);
    (desk, format!("{} index 18 out of bounds for type 'int", line_of(&source, code)))
}

/// The same command, under a `ulimit`.
fn limited(judge: &Command, limit: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit {limit} && exec \"$@\""), "sh"]);
    shell.arg(judge.get_program()).args(judge.get_args());
    shell.current_dir(judge.get_current_dir().unwrap());
    for (name, value) in judge.get_envs() {
        match value {
            Some(value) => shell.env(name, value),
            None => shell.env_remove(name),
        };
    }
    shell
}

#[test]
#[ignore = "starts compilers"]
fn the_first_compiler_that_is_found_serves() {
    let desk = Desk::new();
    desk.save("a.c", WALKER);
    std::fs::create_dir(desk.folder.join("bin")).unwrap();
    let judge = || {
        let mut judge = desk.judge(&["hdu1998", "a.c"]);
        judge.env("PATH", desk.folder.join("bin"));
        judge
    };
    assert_refused(&mut judge(), &["cc or gcc or clang", "CC"]);

    let works = format!("#!/bin/sh\nPATH='{}' exec {} \"$@\"", *PATH, *C_COMPILER);
    for name in ["bin/clang", "bin/gcc"] {
        desk.save_executable(name, &works);
        assert_says(&desk.report(&mut judge()), "AC", &[]);
        desk.save_executable(name, "#!/bin/sh\nexit 1");
    }
}

#[test]
fn a_compiler_that_exists_but_cannot_start_is_not_called_absent() {
    let desk = Desk::new();
    desk.save("a.c", WALKER);
    desk.save_executable("cc", "#!/no/such/shell\n");
    desk.save("plain", "");
    let judge = || desk.judge(&["hdu1998", "a.c"]);
    assert_refused(judge().env("CC", "./cc"), &["cannot start", "#! line"]);
    assert_refused(judge().env("PATH", &desk.folder), &["cannot start", "#! line"]);
    assert_refused(judge().env("CC", "./plain"), &["cannot start", "denied"]);
    assert_refused(judge().env("CC", "./absent"), &["cannot find \"./absent\""]);
}

#[test]
fn a_stub_is_the_machines_fault_and_says_so_in_its_own_words() {
    for (tool, file, status) in [
        ("cc", "a.c", 1),
        ("c++", "a.cpp", 1),
        ("rustc", "a.rs", 1),
        ("javac", "a.java", 1),
        ("javac", "a.java", 0),
        ("python3", "a.py", 49),
    ] {
        let desk = Desk::new();
        desk.save(file, "any text");
        desk.save_executable(tool, format!("#!/bin/sh\necho Visit the shop.; exit {status}"));
        let mut judge = desk.judge(&["luogu2615", file]);
        assert_refused(judge.env("PATH", &desk.folder), &[tool, "Visit the shop."]);
    }
}

#[test]
#[ignore = "starts compilers"]
fn a_machine_on_which_no_program_starts_gives_no_verdict() {
    let desk = Desk::new();
    desk.save("a.c", WALKER);
    let script = "#!/bin/sh\nprintf '#!/bin/sh\\necho too new >&2; exit 1' > main; chmod +x main";
    desk.save_executable("odd-cc", script);
    let phrases = ["too new", "only a few environment variables", "after --"];
    assert_refused(desk.judge(&["hdu1998", "a.c"]).env("CC", "./odd-cc"), &phrases);

    desk.save("a.c", doing("exit(1);"));
    assert_says(&desk.report(&mut desk.judge(&["hdu1998", "a.c"])), "RE", &[]);
}

#[test]
#[ignore = "starts compilers"]
fn a_limit_on_file_size_is_no_compile_error_even_where_an_empty_program_fits() {
    let desk = Desk::new();
    desk.save("a.c", format!("char large[9999999] = {{1}};\n{WALKER}"));
    for limit in ["-f 4", "-f 4000"] {
        assert_refused(&mut limited(&desk.judge(&["hdu1998", "a.c"]), limit), &["machine"]);
    }
    // A compiler that does its own writing is ended by the signal, and says nothing.
    desk.save_executable(
        "mute",
        "#!/bin/sh\ngrep -q large main.c && kill -s XFSZ $$\nexec cc \"$@\"",
    );
    assert_refused(desk.judge(&["hdu1998", "a.c"]).env("CC", "./mute"), &["ran out of"]);
}

#[test]
#[ignore = "starts compilers"]
fn a_source_that_quotes_a_full_disk_is_still_at_fault() {
    for source in ["int main() { puts(\"File too large\") }", "#error No space left on device"] {
        assert_says(&submit("hdu1998", "a.c", source), "CE", &["cause line 1:"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "starts compilers"]
fn indexes_are_checked_where_the_sanitizers_have_no_room_to_start() {
    let (desk, cause) = desk_with_small_array();
    let report = desk.report(&mut limited(&desk.judge(&["hdu1998", "a.c"]), "-v 4000000"));
    assert_says(&report, "WA", &[&cause, FEWER_CHECKS]);
}

#[test]
#[ignore = "starts compilers"]
fn indexes_are_checked_where_the_sanitizers_do_not_link_or_hang() {
    let (desk, cause) = desk_with_small_array();
    desk.save("below.c", doing("static int rows[9][3]; volatile int at = -1; rows[1][at] = 1;"));
    let hangs = "printf '#!/bin/sh\\nsleep 30' > main; exec chmod +x main";
    for (sanitizers, file, cause) in [
        ("exit 1", "a.c", &cause[..]),
        ("exit 1", "below.c", "index -1 out"),
        (hangs, "a.c", &cause),
    ] {
        // As with MinGW, any sanitizer may be compiled, but none may be linked.
        let script = format!(
            "#!/bin/sh\ncase \"$*\" in *' -c '*) ;; *-fsanitize*) {sanitizers};; esac\nexec {} \"$@\"",
            *C_COMPILER
        );
        desk.save_executable("mingw", script);
        let report = desk.report(desk.judge(&["hdu1998", file]).env("CC", "./mingw"));
        assert_says(&report, "WA", &[cause, FEWER_CHECKS]);
    }
}

#[test]
#[ignore = "starts compilers"]
fn freopen_is_seen_where_the_streams_are_macros() {
    let desk = Desk::new();
    let header = "#include <stdio.h>\nstatic FILE *stream(int n) { return n ? stdout : stdin; }\n\
                  #undef stdin\n#undef stdout\n#define stdin stream(0)\n#define stdout stream(1)\n";
    desk.save("windows.h", header);
    desk.save_executable(
        "mingw",
        format!(
            "#!/bin/sh\nexec {} -include '{}/windows.h' \"$@\"",
            *C_COMPILER,
            desk.folder.display()
        ),
    );
    for (call, cause) in [
        ("freopen(\"in.txt\", \"r\", stdin);", "freopen takes the input"),
        ("freopen(\"out.txt\", \"w\", stdout);", "freopen sends the output"),
    ] {
        desk.save("a.c", edited(WALKER, &[("scanf", &format!("{call} scanf"))]));
        assert_says(
            &desk.report(desk.judge(&["hdu1998", "a.c"]).env("CC", "./mingw")),
            "WA",
            &[cause],
        );
    }
}

#[test]
fn colour_codes_cost_no_line() {
    // As Python 3.13 prints it under FORCE_COLOR.
    let traceback = "Traceback (most recent call last):\n  \
        File \x1b[35m\"a.py\"\x1b[0m, line \x1b[35m7\x1b[0m, in \x1b[35m<module>\x1b[0m\n\
        \x1b[1;35mKeyError\x1b[0m: \x1b[35m3\x1b[0m\n";
    let report =
        super::judge("2615", super::PATIENT, &["sh", "-c", "echo \"$0\" >&2; exit 1", traceback]);
    assert_says(&report, "RE", &["cause line 7: KeyError: 3"]);
}
