//! Reads the command line. Each subcommand takes what it knows, and anything left is an error.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;
use std::time::Duration;

use magic_squares::problems::{PROBLEMS, Problem};
use magic_squares::text::Format;

use crate::failure::{Failure, Outcome};
use crate::quote::quote;

/// The options that take a value. They may stand before the command, so the list is one for all.
const WITH_A_VALUE: [&str; 12] = [
    "centre",
    "equal",
    "first-rows",
    "format",
    "from",
    "is",
    "lang",
    "method",
    "shift",
    "step",
    "sum",
    "time-limit",
];

pub struct Args {
    operands: VecDeque<OsString>,
    /// How many of them, at the end, stood after `--`.
    after_dashes: usize,
    /// Each as it was given, dashes included, with its value if it has one.
    options: Vec<(String, Option<String>)>,
}

impl Args {
    pub fn parse(mut words: impl Iterator<Item = OsString>) -> Outcome<Self> {
        let (mut operands, mut options) = (VecDeque::new(), Vec::new());
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            let option = match text.as_ref() {
                "--" => break,
                "-h" => "--help",
                "-V" => "--version",
                other => other,
            };
            // A lone dash is stdin, and a dash before a digit is a negative number.
            if !option.starts_with('-') || option[1..].chars().next().is_none_or(char::is_numeric) {
                operands.push_back(word);
                continue;
            }
            let (given, attached) = match option.split_once('=') {
                Some((given, value)) => (given, Some(value.to_string())),
                None => (option, None),
            };
            let given = if given == "--center" { "--centre" } else { given };
            let takes_value = WITH_A_VALUE.iter().any(|name| is_option(given, name));
            let value = match attached {
                None if takes_value => {
                    let next = words.next().map(|word| word.to_string_lossy().into_owned());
                    let missing = || Failure::usage(format!("{given} needs a value"));
                    Some(next.filter(|value| !value.starts_with("--")).ok_or_else(missing)?)
                }
                attached => attached,
            };
            options.push((given.to_string(), value));
        }
        let before_dashes = operands.len();
        operands.extend(words);
        Ok(Self { after_dashes: operands.len() - before_dashes, operands, options })
    }

    /// The first of `choices` that stands among the operands.
    pub fn peek_among<'a, T>(&self, choices: &'a [(&str, T)]) -> Option<&'a (&'a str, T)> {
        self.operands.iter().find_map(|word| choices.iter().find(|(name, _)| word == name))
    }

    /// Refuses an option that is not among those `known` to `command`, or is given wrongly.
    /// `advice` is for an unknown one.
    pub fn check_options(&self, command: &str, known: &[&str], advice: Option<&str>) -> Outcome {
        let known = [known, &["help", "version"]].concat();
        for (index, (given, value)) in self.options.iter().enumerate() {
            let fault = match known.iter().find(|name| is_option(given, name)) {
                None => {
                    let (given, list) = (quote(given), known.join(", --"));
                    let unknown =
                        format!("`{command}` has no option {given}; choose from --{list}");
                    return Err(advice.into_iter().fold(Failure::usage(unknown), Failure::and));
                }
                Some(name) if value.is_some() && !WITH_A_VALUE.contains(name) => {
                    format!("{given} does not take a value")
                }
                _ if self.options[..index].iter().any(|(earlier, _)| earlier == given) => {
                    format!("{given} is given twice")
                }
                _ => continue,
            };
            return Err(Failure::usage(fault));
        }
        Ok(())
    }

    pub fn has_operands(&self) -> bool {
        !self.operands.is_empty()
    }

    /// Takes all the operands that are left: those before `--`, and those after it.
    pub fn remaining_operands(&mut self) -> (Vec<OsString>, Vec<OsString>) {
        let mut before: Vec<OsString> = self.operands.drain(..).collect();
        let after = before.split_off(before.len().saturating_sub(self.after_dashes));
        (before, after)
    }

    /// Takes the next operand if it is one of `choices`.
    pub fn keyword<T: Copy>(&mut self, choices: &[(&str, T)]) -> Option<T> {
        let next = self.operands.front()?;
        let &(_, choice) = choices.iter().find(|(name, _)| next == name)?;
        self.operands.pop_front();
        Some(choice)
    }

    pub fn operand(&mut self) -> Option<OsString> {
        self.operands.pop_front()
    }

    /// Takes the next operand, which must be a count.
    pub fn size(&mut self, what: &str) -> Outcome<usize> {
        let word =
            self.operand().ok_or_else(|| Failure::usage(format!("give {what} (see --help)")))?;
        integer(what, &word.to_string_lossy())
    }

    /// Takes the next operand, which must be one of `choices`.
    pub fn operand_among<T: Copy>(&mut self, what: &str, choices: &[(&str, T)]) -> Outcome<T> {
        match self.operands.pop_front() {
            Some(word) => choose(what, &word.to_string_lossy(), choices),
            None => Err(Failure::usage(format!("name a {what}: {} (see --help)", list(choices)))),
        }
    }

    /// Takes the next operand, which must name a problem.
    pub fn problem(&mut self) -> Outcome<&'static Problem> {
        let typed = self.operands.front().map(|word| word.to_string_lossy());
        if let Some(problem) = typed.and_then(|typed| Problem::named(&typed)) {
            self.operands.pop_front();
            return Ok(problem);
        }
        // This fails, with the list of names.
        let named: Vec<_> = PROBLEMS.iter().map(|problem| (problem.name, problem)).collect();
        self.operand_among("problem", &named)
    }

    pub fn option(&mut self, name: &str) -> Option<String> {
        let index = self.options.iter().position(|(given, _)| is_option(given, name))?;
        Some(self.options.remove(index).1.unwrap_or_default())
    }

    pub fn flag(&mut self, name: &str) -> bool {
        self.option(name).is_some()
    }

    /// Takes an option whose value must be one of `choices`.
    pub fn option_among<T: Copy>(
        &mut self,
        name: &str,
        choices: &[(&str, T)],
    ) -> Outcome<Option<T>> {
        let value = self.option(name);
        value.map(|value| choose(&format!("--{name}"), &value, choices)).transpose()
    }

    pub fn integer(&mut self, name: &str) -> Outcome<Option<i64>> {
        self.option(name).map(|value| integer(&format!("--{name}"), &value)).transpose()
    }

    pub fn format(&mut self) -> Outcome<Format> {
        let Some(name) = self.option("format") else { return Ok(Format::default()) };
        Ok(name.parse()?)
    }

    /// Takes `--time-limit`. It is zero, which lifts the limit, only if it was given as 0.
    pub fn time_limit(&mut self) -> Outcome<Option<Duration>> {
        let Some(text) = self.option("time-limit") else { return Ok(None) };
        let seconds = text.parse::<f64>().ok();
        match seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()) {
            Some(_) if seconds == Some(0.0) => Ok(Some(Duration::ZERO)),
            Some(limit) => Ok(Some(limit.max(Duration::from_nanos(1)))),
            None => Err(Failure::usage(format!(
                "--time-limit takes a number of seconds, or 0 for no limit, not {}",
                quote(&text)
            ))),
        }
    }

    /// Takes whichever of two flags is given, if not both, and gives what it stands for.
    pub fn either<T: Copy>(&mut self, flags: [(&str, T); 2]) -> Outcome<Option<T>> {
        match flags.map(|(name, meaning)| self.flag(name).then_some(meaning)) {
            [Some(_), Some(_)] => {
                let [(first, _), (second, _)] = flags;
                Err(Failure::usage(format!("give --{first} or --{second}, not both")))
            }
            [first, second] => Ok(first.or(second)),
        }
    }

    /// Refuses anything that `command` did not take.
    pub fn finish(self, command: &str) -> Outcome {
        let message = match (self.options.first(), self.operands.front()) {
            (Some((given, _)), _) => format!("{given} does not apply to `magic {command}`"),
            (_, Some(word)) => format!("unexpected argument {}", quote(&word.to_string_lossy())),
            (None, None) => return Ok(()),
        };
        Err(Failure::usage(message))
    }
}

fn is_option(given: &str, name: &str) -> bool {
    given.strip_prefix("--") == Some(name)
}

pub fn integer<T: FromStr<Err = ParseIntError>>(what: &str, text: &str) -> Outcome<T> {
    text.trim().parse().map_err(|error: ParseIntError| {
        let cause = match error.kind() {
            IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => "is too large",
            _ if text.parse::<i64>().is_ok() => "is negative",
            _ => "is not a whole number",
        };
        Failure::usage(format!("{what}: {} {cause}", quote(text)))
    })
}

/// Looks `name` up, and lists the valid names if it is none of them.
fn choose<T: Copy>(what: &str, name: &str, choices: &[(&str, T)]) -> Outcome<T> {
    let found = choices.iter().find(|(known, _)| *known == name);
    found.map(|&(_, choice)| choice).ok_or_else(|| unknown(what, name, &list(choices)))
}

pub fn unknown(what: &str, name: &str, valid_names: &str) -> Failure {
    Failure::usage(format!("unknown {what} {}; choose from {valid_names}", quote(name)))
}

fn list<T>(choices: &[(&str, T)]) -> String {
    choices.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", ")
}
