//! Advice works when it is followed, and is not given where it would not.

use crate::running::{run, text};

fn message(command: &str, input: &str) -> String {
    let args: Vec<&str> = command.split(' ').collect();
    text(&run("magic", &args, input.as_bytes()).stderr).into()
}

/// The arguments of the first command that a `message` names in backticks.
fn advised(message: &str) -> Option<Vec<&str>> {
    let command = message.split('`').nth(1)?;
    Some(command.trim_start_matches("magic ").split(' ').collect())
}

#[test]
fn the_command_that_is_advised_takes_the_input() {
    for (command, input) in [
        ("check", "a b\nb a"),
        ("check", "2 ? 6\n? 5 ?\n4 ? ?"),
        ("check", "5\n1 3 9 7\n4 2 6 8"),
        ("check latin", "1 ?\n? 1"),
        ("check circle", "2 7 6\n9 5 1\n4 3 8"),
        ("solve --all", "? 30 ?\n? 50 ?\n? ? 40"),
    ] {
        let message = message(command, input);
        let followed = run("magic", &advised(&message).expect(&message), input.as_bytes());
        assert!(followed.status.success(), "{input:?}: {message}");
    }
}

#[test]
fn zeros_must_become_blanks_for_any_numbers() {
    let input = "? 30 ?\n? 50 ?\n? ? 40";
    let message = message("solve", &input.replace('?', "0"));
    assert!(message.contains("write ? for each 0"), "{message}");
    let followed = run("magic", &advised(&message).unwrap(), input.as_bytes());
    assert_eq!(text(&followed.stdout), "  60  30  60\n  50  50  50\n  40  70  40\n");
}

#[test]
fn no_command_is_advised_that_would_refuse_the_input_or_misread_it() {
    for (command, input) in [
        ("check latin", "a b c / b c a / c a b"),
        ("check latin", "2\n1 2 3 2 3 1 3 1 2\n1 3 2 3 2 1 2 1 3"),
        ("check latin", "1\n1 2 2 1\n2 1 1 2"),
        ("check latin", ",a,b\n1,1,2\n2,2"),
        ("check latin", "a ?\n? a"),
        ("check", "a b c / b c a / c a b"),
        ("check", "2 7 6\n9 S 1\n4 3 8"),
        ("check", "5\n2 7 6\n9 5 1\n4 3 8"),
        ("check", "1\n2 7 6\n9 5 1\n4 3"),
        ("check cube", "1 2\n3 ?\n5 6\n7 8"),
        ("check circle", "1 3 9 7\n4 2 6"),
    ] {
        let message = message(command, input);
        assert!(message.starts_with("magic: line ") && advised(&message).is_none(), "{message}");
    }
}

#[test]
fn totals_and_labels_are_not_mentioned_where_a_typo_explains_the_shape() {
    assert!(message("check", "2 7 6\n9 5 1").contains("totals or labels"));
    let message = message("check", "2 7 6\n9 5 1\n4 3 8x");
    assert!(message.contains("\"8x\"") && !message.contains("labels"), "{message}");
}
