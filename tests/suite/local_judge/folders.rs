//! Classes, projects and repositories: nobody's work is lost, and a tool's files are no solutions.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::process::Command;

use super::lists::{MUTE, assert_lines, desk_for_scripts, judge, names_in_json, right};
use crate::running::text;

/// What tools leave in a project, with a file in each folder that must never run.
const OF_TOOLS: [&str; 13] = [
    "venv/pyvenv.cfg",
    "venv/lib/a.c",
    "conda/conda-meta/history",
    "conda/lib/a.c",
    "conda/cwp.py",
    "build/CMakeCache.txt",
    "build/_deps/a.c",
    "target/CACHEDIR.TAG",
    "target/debug/a.c",
    "CMakeFiles/a.c",
    "node_modules/a.c",
    "__pycache__/a.c",
    "__MACOSX/a.c",
];

#[test]
fn an_ordinary_repository_gives_status_0() {
    let desk = desk_for_scripts();
    desk.save("mine/a.c", right());
    let own = ["a.c.o", "README.md", "tests/a.in", "tests/a.out", "tests/more/2.ans"];
    for name in own.iter().chain(&OF_TOOLS) {
        desk.save(&format!("mine/{name}"), MUTE);
    }
    let said = r#"magic: skipped in "mine": "CMakeFiles", "__MACOSX", "__pycache__", "node_modules"
magic: skipped in "mine": "build", "conda", "target", "tests"
magic: skipped in "mine": "venv"
magic: skipped in "mine": "README.md"
magic: skipped in "mine": "a.c.o"
magic: 1 of 1 AC; 11 skipped
"#;
    for words in [&["mine"][..], &["mine/", "--recursive"]] {
        let output = judge(&desk, words);
        assert_lines(&output, 0, &[("AC", "mine/a.c", "all 14 tests pass")]);
        assert_eq!(text(&output.stderr), said);
    }
}

#[test]
fn every_student_of_a_class_gets_a_line() {
    let desk = desk_for_scripts();
    desk.save("class/right/main.c", right());
    for name in [
        "cmake/CMakeCache.txt",
        "cmake/CMakeLists.txt",
        "cmake/CMakeFiles/a.c",
        "cmake/src/main.c",
        "empty/.keep",
        "only-venv/venv/pyvenv.cfg",
        "program/a.out",
        "text/code.txt",
        "venv/lib/a.c",
        "venv/main.c",
        "venv/pyvenv.cfg",
        "word/week/report.docx",
        "word/1.in",
        "index.html",
    ] {
        desk.save(&format!("class/{name}"), MUTE);
    }
    let lines = [
        ("WA", "class/cmake/src/main.c", ""),
        ("--", "class/empty", "has no source"),
        ("--", "class/only-venv", "has no source"),
        ("--", "class/program", "has no source"),
        ("AC", "class/right/main.c", ""),
        ("--", "class/text", "has no source"),
        ("WA", "class/venv/main.c", ""),
        ("--", "class/word", "has no source"),
    ];
    let output = judge(&desk, &["class", "--recursive"]);
    assert_lines(&output, 2, &lines);
    let said = "magic: skipped in \"class\": \"index.html\"\nmagic: 1 of 8 AC; 5 could not be \
                judged; 1 skipped; 5 skipped in subfolders\n";
    assert_eq!(text(&output.stderr), said);

    assert_eq!(names_in_json(&desk, &["class", "--recursive"]), lines.map(|(_, name, _)| name));

    // "Extract all" adds a folder, which must change nothing.
    fs::create_dir(desk.folder.join("term")).unwrap();
    fs::rename(desk.folder.join("class"), desk.folder.join("term/class")).unwrap();
    let deeper = lines.map(|(_, name, _)| format!("term/{name}"));
    assert_eq!(names_in_json(&desk, &["term", "--recursive"]), deeper);
}

#[test]
fn a_tools_folder_is_not_entered_even_if_it_is_named() {
    let desk = desk_for_scripts();
    OF_TOOLS.iter().for_each(|name| desk.save(name, MUTE));
    desk.save("venv/main.c", right());
    let lines = [
        ("AC", "venv/main.c", ""),
        ("--", "conda", "they are never run"),
        ("--", "node_modules", "they are never run"),
    ];
    assert_lines(&judge(&desk, &["venv", "conda", "node_modules", "--recursive"]), 2, &lines);
}

#[test]
fn subfolders_are_judged_on_request_but_never_hidden_ones_or_those_behind_links() {
    let desk = desk_for_scripts();
    let ran = desk.folder.join("ran");
    desk.save("class/ann/main.c", right());
    desk.save("class/bo/v2.c/main.c", format!("{MUTE}touch '{}'", ran.display()));
    for name in ["._a.c", ".git/a.c"] {
        desk.save(&format!("class/ann/{name}"), MUTE);
    }
    symlink("..", desk.folder.join("class/ann/circle")).unwrap();

    let unasked = [("--", "class/ann", "--recursive"), ("--", "class/bo", "--recursive")];
    assert_lines(&judge(&desk, &["class"]), 2, &unasked);
    assert!(!ran.exists());

    let output = judge(&desk, &["class", "--recursive"]);
    assert_lines(&output, 1, &[("AC", "class/ann/main.c", ""), ("WA", "class/bo/v2.c/main.c", "")]);
    assert_eq!(text(&output.stderr), "magic: 1 of 2 AC; 1 skipped in subfolders\n");
    assert!(ran.exists());
}

#[test]
fn a_subfolder_that_cannot_be_read_gets_a_line_and_the_rest_is_judged() {
    let desk = desk_for_scripts();
    desk.save("class/ann/main.c", right());
    desk.save("class/bo/main.c", right());
    let locked = desk.folder.join("class/ann");
    let is_root = locked.metadata().unwrap().uid() == 0;
    if is_root {
        // Root may read any folder, but not through a path that is too long.
        let deepens =
            "n=$(printf %0200d 0); for _ in $(seq 25); do mkdir b; mv ann b/$n; mv b ann; done";
        let mut shell = Command::new("sh");
        shell.args(["-c", deepens]).current_dir(desk.folder.join("class"));
        assert!(shell.status().unwrap().success());
    } else {
        fs::set_permissions(&locked, Permissions::from_mode(0o000)).unwrap();
    }
    let output = judge(&desk, &["class", "--recursive"]);
    fs::set_permissions(&locked, Permissions::from_mode(0o700)).unwrap();

    let [ann, bo] = text(&output.stdout).lines().collect::<Vec<_>>()[..] else { panic!() };
    assert!(ann.starts_with("--  class/ann") && ann.contains("not judged: cannot read"));
    assert!(bo.starts_with("AC  class/bo/main.c"));
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn work_beside_a_tools_mark_or_behind_a_link_runs_only_when_it_is_named() {
    let desk = desk_for_scripts();
    for name in ["class/ann/src/main.c", "class/bo/src/main.c", "class/cy.c", "away/main.c"] {
        desk.save(name, right());
    }
    desk.save("class/ann/pyvenv.cfg", "");
    desk.save("class/bo/CMakeCache.txt", "");
    symlink("../away", desk.folder.join("class/di")).unwrap();
    symlink("../unmounted", desk.folder.join("class/ed")).unwrap();
    symlink("../unmounted", desk.folder.join("class/compile_commands.json")).unwrap();
    let lines = [
        ("--", "class/ann/src", "name it"),
        ("--", "class/bo/src", "name it"),
        ("AC", "class/cy.c", ""),
        ("--", "class/di", "name it"),
        ("--", "class/ed", "cannot read it"),
    ];
    assert_lines(&judge(&desk, &["class", "--recursive"]), 2, &lines);

    let named = judge(&desk, &["class/ann/src", "class/bo/src", "class/di"]);
    assert_eq!((named.status.code(), text(&named.stderr)), (Some(0), "magic: 3 of 3 AC\n"));
}

#[test]
fn what_is_skipped_in_a_flat_export_is_named_at_any_depth() {
    let desk = desk_for_scripts();
    desk.save("term/export/ann/main.c", right());
    desk.save("term/export/bob.pdf", "");
    for folder in ["term", "term/export"] {
        let said = "magic: skipped in \"term/export\": \"bob.pdf\"\n\
                    magic: 1 of 1 AC; 1 skipped\n";
        assert_eq!(text(&judge(&desk, &[folder, "--recursive"]).stderr), said);
    }
    // Of two classes, neither holds every entry.
    ["term/second/cy.c", "term/second/di.c"].iter().for_each(|name| desk.save(name, right()));
    desk.save("term/second/ed/report.docx", "");
    let output = judge(&desk, &["term", "--recursive"]);
    assert!(text(&output.stderr).starts_with("magic: skipped in \"term/second\": \"ed\"\n"));
}

#[test]
fn a_loose_source_beside_students_hides_none_of_them() {
    for loose in ["std.cpp", "given.zip", "src/std.cpp"] {
        let desk = desk_for_scripts();
        // Ann comes before any student with a source, and Cy after.
        let files = ["ann/report.docx", "bob/main.c", "cy/report.docx", loose];
        files.iter().for_each(|name| desk.save(&format!("term/hw/{name}"), ""));
        let lines = ["ann", "bob/main.c", "cy", loose].map(|name| format!("term/hw/{name}"));
        for folder in ["term", "term/hw"] {
            assert_eq!(names_in_json(&desk, &[folder, "--recursive"]), lines);
        }
    }
}

#[test]
fn a_student_behind_a_link_shows_a_class_too() {
    let desk = desk_for_scripts();
    let files = ["away/main.c", "term/hw/bob/report.docx", "term/hw/std.cpp"];
    files.iter().for_each(|name| desk.save(name, ""));
    symlink("../../away", desk.folder.join("term/hw/ann")).unwrap();
    let lines = ["term/hw/ann", "term/hw/bob", "term/hw/std.cpp"];
    assert_eq!(names_in_json(&desk, &["term", "--recursive"]), lines);
}

#[test]
fn a_folder_with_no_source_is_skipped_as_a_part_of_a_students_project() {
    for (sources, mark) in [
        (&["main.c", "src/more.c"][..], "README.md"),
        (&["build/made.c", "main.c"], "README.md"),
        // Only the mark shows this project.
        (&["code"], "pyvenv.cfg"),
    ] {
        let desk = desk_for_scripts();
        for name in sources.iter().chain(&[mark, "pictures/a.png"]) {
            desk.save(&format!("class/ann/{}", name.replace("code", "code/main.c")), "");
        }
        let lines: Vec<String> = sources.iter().map(|name| format!("class/ann/{name}")).collect();
        assert_eq!(names_in_json(&desk, &["class", "--recursive"]), lines);
    }
}

/// The one source of each editor's project, and then what else the editor leaves there.
const PROJECTS: [&str; 9] = [
    "src/Main.java .idea/misc.xml p.iml out/production/p/Main.class",
    "src/main/java/Main.java pom.xml src/main/resources/.keep src/test/java/.keep target/a.lst",
    "src/Main.java src/module-info.java .classpath bin/Main.class bin/module-info.class",
    "p/p.cpp p.sln p/StdAfx.cpp p/pch.cpp p/pch.h p/p/x64/p.obj x64/Debug/p.exe Debug/p.pdb",
    "main.cpp p.cbp p.depend bin/Debug/p.exe obj/Debug/main.o",
    "main.c tempCodeRunnerFile.c .vscode/tasks.json output/main.exe main.dSYM/Contents/Info.plist",
    "p/main.cpp p.xcodeproj/project.pbxproj p.xcodeproj/project.xcworkspace/contents.xcworkspacedata",
    "src/App.java README.md bin/App.class lib/.keep",
    "app/main.py app/__init__.py app/__pycache__/main.pyc app/pictures/a.png",
];

#[test]
fn an_editors_project_lists_only_its_source_whether_it_is_named_or_a_students() {
    for project in PROJECTS {
        let desk = desk_for_scripts();
        project.split(' ').for_each(|name| desk.save(&format!("class/ann/{name}"), ""));
        let source = format!("class/ann/{}", project.split(' ').next().unwrap());
        for folder in ["class", "class/ann"] {
            assert_eq!(names_in_json(&desk, &[folder, "--recursive"]), [source.as_str()]);
        }
    }
}
