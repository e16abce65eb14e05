//! Whole numbers, in every spelling that is exact.

/// Why a word is no cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    NotANumber,
    Fraction,
    /// Like `1.2e+02`, which could be anything from 115 to 125.
    MaybeRounded,
    TooLarge,
    Elision,
}

/// Reads `16`, `+016`, `16.`, `16.00` or `1.6e+01`, without going through floating point.
pub fn parse(word: &str) -> Result<i64, Flaw> {
    if word.len() > 1 && word.chars().all(|c| ".…⋮⋯⋱".contains(c)) {
        return Err(Flaw::Elision);
    }
    let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    let exponent: i32 = exponent.parse().map_err(|_| Flaw::NotANumber)?;
    let unsigned = mantissa.strip_prefix(['+', '-']).unwrap_or(mantissa);
    let (whole, decimals) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let (digits, count) = (whole.bytes().chain(decimals.bytes()), whole.len() + decimals.len());
    if count == 0 || !digits.clone().all(|digit| digit.is_ascii_digit()) {
        return Err(Flaw::NotANumber);
    }
    let before_point = (whole.len() as i64 + i64::from(exponent)).max(0) as usize;
    if before_point > count {
        return Err(Flaw::MaybeRounded);
    }
    if digits.clone().skip(before_point).any(|digit| digit != b'0') {
        return Err(Flaw::Fraction);
    }
    let sign = if mantissa.starts_with('-') { -1 } else { 1 };
    let append = |number: i64, digit: u8| {
        number.checked_mul(10)?.checked_add(sign * i64::from(digit - b'0'))
    };
    digits.take(before_point).try_fold(0, append).ok_or(Flaw::TooLarge)
}
