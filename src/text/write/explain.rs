//! Writes the stages of a method, as text or as a picture.

use std::io::Write;

use super::{Format, stages, write_whole};
use crate::text::svg;
use crate::{ErrorKind, Result, Square};

const MAX_ORDER: usize = 32;

/// Writes the stages by which a tutorial builds `square`, each under a sentence that says what was
/// done.
///
/// As text, an unfilled cell is `.`, a cell about to change has `*` after it, and the last stage
/// is what [`write`](super::write()) gives. As SVG the stages stand side by side.
///
/// ```
/// use magic_squares::{square, text};
///
/// let mut stages = Vec::new();
/// text::explain(&square::siamese(3)?, text::Format::Text, &mut stages)?;
/// assert!(String::from_utf8_lossy(&stages).contains("   .   1   .\n   3   .   .\n   .   .   2"));
/// # Ok::<(), magic_squares::Error>(())
/// ```
///
/// # Errors
/// [`PastLimit`](ErrorKind::PastLimit) above order 32. [`Unsuitable`](ErrorKind::Unsuitable) for
/// another format, or for a square that is not from `siamese`, `walk`, `bachet`, `superposition`,
/// `diagonal`, `off_diagonal`, `strachey` or `bordered`. [`Io`](ErrorKind::Io).
pub fn explain(square: &Square, format: Format, output: impl Write) -> Result<()> {
    let refusal =
        |kind: ErrorKind, which: &str| kind.because(format!("only {which} can be explained"));
    if square.order() > MAX_ORDER {
        return Err(refusal(ErrorKind::PastLimit, &format!("orders up to {MAX_ORDER}")));
    }
    let Some(stages) = square.stages() else {
        return Err(refusal(ErrorKind::Unsuitable, "squares from a classic method"));
    };
    let explanation = match format {
        Format::Text => stages::explanation(square, &stages),
        Format::Svg => svg::explanation(square, &stages),
        Format::Csv | Format::Json => {
            return Err(
                ErrorKind::Unsuitable.because("a method can be explained only as text or svg")
            );
        }
    };
    write_whole(&explanation, output)
}
