//! Converts numbers to decimal text, eight digits at a time.
//!
//! Eight digits are two table look-ups and one word. Whole words are stored even where a field is
//! narrower: the next field overwrites the excess, so no store needs a length.

/// The room that one field may need, the excess included.
pub const FIELD_ROOM: usize = 48;
/// The longest `i64`, with its sign.
pub const MAX_LENGTH: usize = 20;

const EIGHT_DIGITS: u64 = 100_000_000;
const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

static ZERO_FILLED: [u32; 10_000] = four_digits(b'0');
static SPACE_FILLED: [u32; 10_000] = four_digits(b' ');

/// The text of each number below 10,000, first byte lowest, with `fill` for leading zeros.
const fn four_digits(fill: u8) -> [u32; 10_000] {
    let mut table = [u32::from_le_bytes([fill; 4]); 10_000];
    let mut n = 1;
    while n < 10_000 {
        // The text of n / 10 moves one byte left, and the last digit follows it.
        table[n] = table[n / 10] >> 8 | (b'0' as u32 + n as u32 % 10) << 24;
        n += 1;
    }
    table
}

/// The text of a number below 10⁸, with leading zeros as in `filled`.
fn eight_digits(number: u64, filled: &[u32; 10_000]) -> u64 {
    let (high, low) = ((number / 10_000) as usize, (number % 10_000) as usize);
    let lows = if high == 0 { filled } else { &ZERO_FILLED };
    u64::from(filled[high]) | u64::from(lows[low]) << 32
}

/// The function that puts a number at the start of a field, right-aligned in `width`, and
/// returns the length. What depends on the width alone is worked out here, once.
pub fn aligned(width: usize) -> impl Fn(&mut [u8; FIELD_ROOM], i64) -> usize {
    // The quick way serves numbers of up to 8 digits in fields of up to 16: at most a word of
    // spaces, then a word of text, less the leading spaces that a narrow field has no room for.
    let shown = width.min(8);
    let largest = if width <= 16 { 10_u64.pow(shown as u32) - 1 } else { 0 };
    let (start, cut) = ((width - shown).min(8), 8 * (8 - shown) % 64);
    move |field, number| {
        // The bounds that cannot bind, here and above, let the compiler drop its own checks.
        if !(1..=largest.min(EIGHT_DIGITS - 1)).contains(&(number as u64)) {
            return put(field, number, width);
        }
        let text = eight_digits(number as u64, &SPACE_FILLED);
        field[..8].fill(b' ');
        field[start..][..8].copy_from_slice(&(text >> cut).to_le_bytes());
        width
    }
}

/// Does the same for any number and any width.
pub fn put(field: &mut [u8; FIELD_ROOM], number: i64, width: usize) -> usize {
    // Up to 8 digits, or up to 8 and then exactly 8. Anything else is rare.
    let (head, tail) = match number as u64 {
        short @ 1..EIGHT_DIGITS => (short, None),
        long @ EIGHT_DIGITS..10_000_000_000_000_000 => {
            (long / EIGHT_DIGITS, Some(long % EIGHT_DIGITS))
        }
        _ => return put_text(field, &number.to_string(), width),
    };
    let digits = eight_digits(head, &ZERO_FILLED);
    let leading_zeros = (digits ^ ZEROS).trailing_zeros() as usize / 8;
    let length = if tail.is_some() { 16 } else { 8 } - leading_zeros;
    let start = width.saturating_sub(length).min(MAX_LENGTH);
    field[..24].fill(b' ');
    field[start..][..8].copy_from_slice(&(digits >> (8 * leading_zeros)).to_le_bytes());
    if let Some(tail) = tail {
        field[start + length - 8..][..8]
            .copy_from_slice(&eight_digits(tail, &ZERO_FILLED).to_le_bytes());
    }
    start + length
}

#[cold]
pub fn put_text(field: &mut [u8; FIELD_ROOM], text: &str, width: usize) -> usize {
    let start = width.saturating_sub(text.len());
    field.fill(b' ');
    field[start..][..text.len()].copy_from_slice(text.as_bytes());
    start + text.len()
}
