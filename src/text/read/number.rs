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

/// The value and count of the digits that `bytes` start with, if they are 1 to 18.
#[inline(always)]
pub fn leading(bytes: &[u8]) -> Option<(i64, usize)> {
    if let Some(&word) = bytes.first_chunk::<8>()
        && let Some(count @ 1..) = word.iter().position(|byte| !byte.is_ascii_digit())
    {
        // Neighbours merge within one word: digits into pairs, into fours, into the number.
        let digits = (u64::from_le_bytes(word) & 0x0f0f_0f0f_0f0f_0f0f) << (64 - 8 * count);
        let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
        let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
        return Some(((fours as u32 * 10_000 + (fours >> 32) as u32).into(), count));
    }
    let (mut number, mut count) = (0, 0);
    for digit in bytes.iter().take(18).take_while(|byte| byte.is_ascii_digit()) {
        (number, count) = (number * 10 + i64::from(digit - b'0'), count + 1);
    }
    (count > 0).then_some((number, count))
}
