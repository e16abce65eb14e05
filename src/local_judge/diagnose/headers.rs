//! Finds a missing standard header. A second build, with all the headers, is the proof.

use crate::local_judge::compile::syntax::words;
use crate::local_judge::compile::{Build, Outcome, Rejection, is_cpp_header};
use crate::problems::Language;

/// The headers that beginners forget, and what each declares. Those of C come first.
const HEADERS: [(&str, &str); 13] = [
    ("stdio.h", "printf scanf puts putchar getchar freopen stdin stdout EOF FILE NULL"),
    ("stdlib.h", "malloc calloc free exit system atoi abs qsort rand srand"),
    ("string.h", "memset memcpy strlen strcmp strcpy"),
    ("math.h", "pow sqrt fabs floor ceil log10"),
    ("ctype.h", "isdigit isspace isalpha"),
    ("time.h", "time clock"),
    ("assert.h", "assert"),
    ("limits.h", "INT_MAX INT_MIN"),
    ("stdint.h", "int32_t int64_t uint32_t uint64_t"),
    ("stdbool.h", "bool true false"),
    ("iostream", "cin cout cerr endl"),
    ("iomanip", "setw setfill setiosflags"),
    ("algorithm", "sort reverse fill max min"),
];

pub fn missing(rejection: &Rejection) -> Option<String> {
    let (Build { compiler, source, .. }, error) = (&rejection.build, rejection.first_error()?);
    let line = error.line()?;
    let is_c = source.toolchain.language == Language::C;
    let has_them_all = source.code.includes().any(|(_, name)| name == "bits/stdc++.h");
    if !source.toolchain.is_c_or_cpp() || has_them_all {
        return None;
    }
    let of_c = HEADERS.iter().map(|row| row.0).filter(|header| header.ends_with(".h"));
    let all: Vec<&str> = if is_c { of_c.collect() } else { vec!["bits/stdc++.h"] };
    let flags = format!("-c -include {}", all.join(" -include "));
    match compiler.compile("all-headers", source, &flags) {
        Outcome::Built(_) => {}
        Outcome::Rejected(again) if again.first_error()?.line()? > line => {}
        _ => return None,
    }
    // The rest of the message may be "did you mean 'getw'?".
    let quoted = error.text.split(';').next()?.split(['\'', '‘', '’']).skip(1).step_by(2);
    // For `std::vector`, clang may name only the `std`.
    let in_std = source.code.line(line).split_once("std::").and_then(|(_, it)| words(it).next());
    let mut names =
        quoted.flat_map(words).chain(in_std.filter(|_| error.unknown_name() == Some("std")));
    let advice = names.find_map(|name| {
        let row = HEADERS.iter().find(|(_, names)| names.split(' ').any(|it| it == name));
        let header = row.map(|row| row.0).or(is_cpp_header(name).then_some(name))?;
        let in_cpp = header.strip_suffix(".h").filter(|_| !is_c).map(|stem| format!("c{stem}"));
        Some(format!("{name} needs #include <{}>", in_cpp.as_deref().unwrap_or(header)))
    });
    Some(format!("a standard header is missing: {}", advice.as_ref().unwrap_or(&error.text)))
}
