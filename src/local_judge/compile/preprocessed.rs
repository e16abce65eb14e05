//! Runs the preprocessor of C or C++, to see the code without comments and disabled parts.

use std::collections::BTreeMap;
use std::fs;

use super::Build;

/// On Windows, `stdin` is a macro for something like `(&__iob_func()[0])`. Here it keeps its name.
const NAMES: &str = "#include <stdio.h>\n#undef stdin\n#undef stdout\n";

/// By line number, and without spaces.
#[derive(Default)]
pub struct Preprocessed(BTreeMap<usize, String>);

impl Preprocessed {
    /// A mark such as `# 12 "main.c"` says where the next line came from. One line of the source
    /// may come in several pieces, each under a mark.
    pub fn of(Build { compiler, source, .. }: &Build) -> Option<Self> {
        let folder = "preprocessed";
        compiler.workspace.save(folder, "names.h", NAMES).ok()?;
        let bytes = fs::read(compiler.variant(folder, source, "-E -include names.h")?.file).ok()?;
        let own_name = format!("\"{}\"", source.file_name);
        let mut code = BTreeMap::<usize, String>::new();
        // `None` while in a header.
        let mut number: Option<usize> = None;
        for line in String::from_utf8_lossy(&bytes).lines() {
            if let Some((next, file)) = line.strip_prefix("# ").and_then(|it| it.split_once(' ')) {
                number = next.parse().ok().filter(|_| file.starts_with(&own_name));
            } else if let Some(number) = &mut number {
                code.entry(*number).or_default().extend(line.split_whitespace());
                *number += 1;
            }
        }
        Some(Self(code))
    }

    /// The number of the first line that `is_wanted`.
    pub fn find(&self, is_wanted: impl Fn(&str) -> bool) -> Option<usize> {
        self.0.iter().find(|(_, code)| is_wanted(code)).map(|(&number, _)| number)
    }
}
