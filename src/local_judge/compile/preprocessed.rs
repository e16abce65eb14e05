//! Runs the preprocessor of C or C++, which expands macros and knows which `#if` holds.

use std::fs;

use super::build::Build;
use super::code::Code;

/// On Windows, `stdin` is a macro for something like `(&__iob_func()[0])`. Here it keeps its name.
const NAMES: &str = "#include <stdio.h>\n#undef stdin\n#undef stdout\n";

/// The source as the compiler sees it, with the same line numbers.
///
/// A mark such as `# 12 "main.c"` says where the next line came from. One line of the source
/// may come in several pieces, each under a mark.
pub fn preprocessed(Build { compiler, source, .. }: &Build) -> Option<Code> {
    let folder = "preprocessed";
    compiler.workspace.save(folder, "names.h", NAMES).ok()?;
    let bytes = fs::read(compiler.variant(folder, source, "-E -include names.h")?.file).ok()?;
    let mut lines = vec![String::new(); source.code.lines().count()];
    // `None` while in a header.
    let mut index: Option<usize> = None;
    for line in String::from_utf8_lossy(&bytes).lines() {
        if let Some((next, file)) = mark(line) {
            index = next.checked_sub(1).filter(|_| file == source.file_name);
        } else if let Some(index) = &mut index {
            lines.get_mut(*index).into_iter().for_each(|own| own.extend([line, " "]));
            *index += 1;
        }
    }
    Some(Code::of(&lines.join("\n"), source.toolchain.language))
}

fn mark(line: &str) -> Option<(usize, &str)> {
    let (number, file) = line.strip_prefix("# ")?.split_once(" \"")?;
    Some((number.parse().ok()?, file.split('"').next()?))
}
