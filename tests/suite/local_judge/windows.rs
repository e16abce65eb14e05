//! What goes wrong on Windows, imitated on Unix.

use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use magic_squares::local_judge::{Solution, TimeLimit};
use magic_squares::problems::{Problem, System};

use super::assert_says;
use super::submit::{Desk, WALKER, doing};
use crate::running::{PATH, binary, text};

fn report_on(host: System, problem: &str, solution: Solution, seconds: u64) -> String {
    let (problem, limit) = (Problem::named(problem).unwrap(), Duration::from_secs(seconds));
    solution.judge(problem, TimeLimit::Clock(limit), host, || ()).unwrap().report()
}

/// The compiler is named by a variable, so a test starts itself again with that set.
fn run_again_with(mingw: &Path, test: &str, source: &Path) {
    let mut again = Command::new(env::current_exe().unwrap());
    again.args(["--ignored", test]).env("CC", mingw).env("SOURCE_FOR_MINGW", source);
    let output = again.output().unwrap();
    assert!(text(&output.stdout).contains(" 1 passed"), "{}", text(&output.stdout));
}

#[test]
#[ignore = "slow, so left to .ci/run"]
fn only_the_first_start_may_be_delayed_by_a_virus_scanner() {
    for (host, delayed_start, verdict) in
        [(System::Windows, 1, "AC"), (System::Windows, 2, "TLE"), (System::Linux, 1, "TLE")]
    {
        let desk = Desk::new();
        let script = format!(
            "echo >> '{starts}'; [ $(wc -l < '{starts}') -eq {delayed_start} ] && sleep 20; '{}'",
            binary("hdu1998").display(),
            starts = desk.folder.join("starts").display(),
        );
        let command = Solution::Command(vec!["sh".into(), "-c".into(), script.into()]);
        assert_says(&report_on(host, "hdu1998", command, 2), verdict, &[]);
    }
}

#[test]
#[ignore = "starts compilers"]
fn another_library_in_the_path_cannot_stop_a_program() {
    if let Some(source) = env::var_os("SOURCE_FOR_MINGW") {
        let report =
            |host| report_on(host, "hdu1998", Solution::Source(Path::new(&source).into()), 60);
        assert_says(&report(System::Linux), "RE", &["entry point"]);
        return assert_says(&report(System::Windows), "AC", &[]);
    }
    let desk = Desk::new();
    desk.save("a.c", WALKER);
    let fails = "echo entry point not found in libstdc++-6.dll >&2; exit 57";
    desk.save_executable(
        "mingw",
        format!(
            "#!/bin/sh\necho '#!/bin/sh' > main; chmod +x main\n\
             case \"$*\" in *-static*) echo \"exec '{}'\";; \
             *) grep -q solve main.c && echo '{fails}';; esac >> main; true",
            binary("hdu1998").display()
        ),
    );
    let [mingw, source] = ["mingw", "a.c"].map(|name| desk.folder.join(name));
    run_again_with(&mingw, "another_library_in_the_path", &source);
}

#[test]
#[ignore = "starts compilers"]
fn a_site_on_linux_lacks_the_headers_of_windows() {
    let Some(path) = env::var_os("SOURCE_FOR_MINGW") else {
        let desk = Desk::new();
        desk.save_executable("mingw", "#!/bin/sh\necho '#!/bin/sh' > main; chmod +x main");
        let [mingw, source] = ["mingw", "a.c"].map(|name| desk.folder.join(name));
        return run_again_with(&mingw, "a_site_on_linux_lacks_the_headers", &source);
    };
    for (host, problem, source, verdict) in [
        (System::Windows, "luogu2615", "#if 1\n#endif\n# include \"conio.h\"", "CE"),
        (System::Windows, "luogu2615", "#ifndef __linux__\n#include <conio.h>\n#endif", "WA"),
        (System::Windows, "luogu2615", "/* <conio.h> */ #include <stdio.h>", "WA"),
        (System::Windows, "hdu1998", "#include <conio.h>", "WA"),
        // Elsewhere, the compiler alone decides.
        (System::Linux, "luogu2615", "#include <conio.h>", "WA"),
    ] {
        fs::write(&path, source).unwrap();
        let report = report_on(host, problem, Solution::Source(Path::new(&path).into()), 60);
        assert_says(&report, verdict, &[]);
        assert_eq!(report.contains("line 3: conio.h comes from Windows"), verdict == "CE");
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_standard_under_which_bits_stdc_is_broken_is_passed_over() {
    let desk = Desk::new();
    desk.save("mingw/bits/stdc++.h", "#if __cplusplus >= 201703\nint path = broken;\n#endif\n");
    let flags = format!("-I{}/mingw", desk.folder.display());
    for (code, verdict, phrase) in [("", "WA", "as C++14"), ("\ntypo;", "CE", "cause line 8:")] {
        desk.save("a.cpp", format!("#include <bits/stdc++.h>\n{}", doing(code)));
        let report = desk.report(desk.judge(&["cf259b", "a.cpp"]).env("CXXFLAGS", &flags));
        assert_says(&report, verdict, &[phrase]);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_stub_of_the_store_does_not_hide_py() {
    let desk = Desk::new();
    desk.save("a.py", "print('from-py')");
    for stub in ["python3", "python"] {
        desk.save_executable(stub, "#!/bin/sh\necho Python was not found >&2; exit 49");
    }
    desk.save_executable("py", format!("#!/bin/sh\nPATH='{}' exec python3 \"$@\"", *PATH));
    let report = desk.report(desk.judge(&["yuki217", "a.py"]).env("PATH", &desk.folder));
    assert_says(&report, "WA", &["actual from-py"]);
}
