//! Reads whole numbers, in any form that gives their exact value.

/// Why a word is no cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    NotANumber,
    Fraction,
    /// Like `1.2e+02`, which could be anything from 115 to 125.
    MaybeRounded,
    TooLarge,
    /// Like `1,5` or `1,000`.
    Comma,
    Elision,
}

/// Reads `16`, `+016`, `16.`, `16.00` or `1.6e+01`, without going through floating point.
pub fn parse(word: &str) -> Result<i64, Flaw> {
    let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    let exponent: i32 = exponent.parse().map_err(|_| Flaw::NotANumber)?;
    let unsigned = mantissa.strip_prefix(['+', '-']).unwrap_or(mantissa);
    let (whole, decimals) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    let digits = whole.bytes().chain(decimals.bytes());
    let count = whole.len() + decimals.len();
    let before_point = (whole.len() as i64 + i64::from(exponent)).max(0) as usize;
    if count == 0 || !digits.clone().all(|digit| digit.is_ascii_digit()) {
        return Err(Flaw::NotANumber);
    } else if unsigned.contains(',') {
        return Err(Flaw::Comma);
    } else if before_point > count {
        return Err(Flaw::MaybeRounded);
    } else if digits.clone().skip(before_point).any(|digit| digit != b'0') {
        return Err(Flaw::Fraction);
    }
    let sign = if mantissa.starts_with('-') { -1 } else { 1 };
    let append = |number: i64, digit: u8| {
        number.checked_mul(10)?.checked_add(sign * i64::from(digit - b'0'))
    };
    digits.take(before_point).try_fold(0, append).ok_or(Flaw::TooLarge)
}

/// Splits off the 1 to 18 digits that `bytes` start with. Large inputs spend their time here.
///
/// Most numbers have the `length` of the one before, from 1 to 7. Testing that guess lets the
/// processor start on the next number before this one is measured.
#[inline(always)]
pub fn leading<'a>(bytes: &'a [u8], length: &mut usize) -> Option<(i64, &'a [u8])> {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    if let Some(&chunk) = bytes.first_chunk::<8>() {
        // Eight bytes at once: a digit becomes 0 to 9, and anything else sets its top bit.
        let values = u64::from_le_bytes(chunk) ^ (EACH_BYTE * 0x30);
        let others = (values | values.wrapping_add(EACH_BYTE * 0x76)) & (EACH_BYTE * 0x80);
        if others << (56 - 8 * *length) == 1 << 63 {
            // Neighbours merge: digits into pairs, into fours, into the number.
            let digits = values << (64 - 8 * *length);
            let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
            let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
            let number = fours as u32 * 10_000 + (fours >> 32) as u32;
            return Some((number.into(), &bytes[*length..]));
        }
    }
    let count = bytes.iter().take(18).take_while(|byte| byte.is_ascii_digit()).count();
    let (digits, rest) = bytes.split_at(count);
    *length = count.clamp(1, 7);
    let number = digits.iter().fold(0, |number, digit| number * 10 + i64::from(digit - b'0'));
    (count > 0).then_some((number, rest))
}
