//! Finds a missing standard header. A second build, with all the headers, is the proof.

use super::code::words;
use crate::local_judge::build::{Build, Outcome, Rejection, is_cpp_header};
use crate::problems::Language;

/// The headers that beginners forget: the name in C, that in C++, and what it declares.
const HEADERS: [(&str, &str, &str); 10] = [
    ("stdio.h", "cstdio", "printf scanf puts putchar getchar freopen stdin stdout EOF FILE NULL"),
    ("stdlib.h", "cstdlib", "malloc calloc free exit system atoi"),
    ("string.h", "cstring", "memset memcpy strlen strcmp strcpy"),
    ("math.h", "cmath", "pow sqrt floor ceil log10"),
    ("limits.h", "climits", "INT_MAX INT_MIN"),
    ("stdint.h", "cstdint", "int32_t int64_t uint32_t uint64_t"),
    ("stdbool.h", "", "bool true false"),
    ("", "iostream", "cin cout cerr endl"),
    ("", "iomanip", "setw setfill setiosflags"),
    ("", "algorithm", "sort reverse fill max min"),
];

pub fn missing(rejection: &Rejection) -> Option<String> {
    let (Build { compiler, source, .. }, error) = (&rejection.build, rejection.first_error()?);
    let line = error.line()?;
    let is_c = source.toolchain.language == Language::C;
    if !source.toolchain.is_c_or_cpp() || source.text.contains("stdc++.h") {
        return None;
    }
    let of_c = HEADERS.iter().map(|row| row.0).filter(|header| !header.is_empty());
    let all: Vec<&str> = if is_c { of_c.collect() } else { vec!["bits/stdc++.h"] };
    let flags = format!("-c -include {}", all.join(" -include "));
    match compiler.compile("all-headers", source, &flags) {
        Outcome::Built(_) => {}
        Outcome::Rejected(again) if again.first_error()?.line()? > line => {}
        _ => return None,
    }
    // The rest of the message may be "did you mean 'getw'?".
    let quoted = error.message.split(';').next()?.split(['\'', '‘', '’']).skip(1).step_by(2);
    let advice = quoted.flat_map(words).find_map(|name| {
        let row = HEADERS.iter().find(|row| row.2.split(' ').any(|it| it == name));
        let is_its_own_header = !is_c && is_cpp_header(name);
        let header = row.map(|row| if is_c { row.0 } else { row.1 });
        let header = header.filter(|it| !it.is_empty()).or(is_its_own_header.then_some(name))?;
        Some(format!("{name} needs #include <{header}>"))
    });
    Some(format!("a standard header is missing: {}", advice.as_ref().unwrap_or(&error.message)))
}
