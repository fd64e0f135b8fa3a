//! Forms of text that Go's libraries define.

use std::net::Ipv6Addr;

use plimsoll_sdk::prelude::*;

use crate::destination::is_filled_in_later;

/// Defines a function that says whether a byte fits a pattern. It reads a table, since the sandbox
/// would count each comparison.
#[macro_export]
macro_rules! byte_class {
    ($name:ident: $pattern:pat) => {
        fn $name(byte: u8) -> bool {
            static TABLE: [bool; 256] = {
                let (mut table, mut at) = ([false; 256], 0);
                while at < table.len() {
                    table[at] = matches!(at as u8, $pattern);
                    at += 1;
                }
                table
            };
            TABLE[usize::from(byte)]
        }
    };
}

/// What is before and after the first `separator`, which is ASCII. Quicker than `split_once`.
pub fn split(text: &str, separator: u8) -> (&str, &str) {
    split_once(text, separator).unwrap_or((text, ""))
}

/// As [`split`], but `None` without the separator.
pub fn split_once(text: &str, separator: u8) -> Option<(&str, &str)> {
    let at = text.bytes().position(|byte| byte == separator)?;
    Some((&text[..at], &text[at + 1..]))
}

/// The parts between separators. An empty text has none.
pub fn parts(mut text: &str, separator: u8) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let part = (!text.is_empty()).then(|| split(text, separator))?;
        text = part.1;
        Some(part.0)
    })
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    parts(text, b' ')
}

/// Where an ASCII character is.
pub fn positions(text: &str, sought: u8) -> impl Iterator<Item = usize> {
    (0..text.len()).filter(move |at| text.as_bytes()[*at] == sought)
}

/// What is before and after the last `/`. Without one, all is after it.
pub fn split_path(path: &str) -> (&str, &str) {
    path.bytes().rposition(|it| it == b'/').map_or(("", path), |at| (&path[..at], &path[at + 1..]))
}

/// Whether `text` holds `word`, which is in lower case, in any case.
pub fn contains_any_case(text: &str, word: &str) -> bool {
    let (text, word) = (text.as_bytes(), word.as_bytes());
    text.windows(word.len()).any(|it| it[0] | 0x20 == word[0] && it.eq_ignore_ascii_case(word))
}

/// Of a URL.
pub fn is_scheme(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c))
}

/// A string that is not empty, and that nothing fills in later.
pub fn settled(field: Node) -> Option<&'static str> {
    field.text().filter(|text| !is_filled_in_later(text))
}

/// Whether it is, or holds, a value that something fills in later.
pub fn is_unsettled(field: Node) -> bool {
    match field.value() {
        Value::Str(text) => is_filled_in_later(text),
        Value::List => field.items().any(is_unsettled),
        Value::Map => field.entries().any(|(key, it)| is_filled_in_later(key) || is_unsettled(it)),
        _ => false,
    }
}

/// Only digits, with no sign.
pub fn digits(text: &str) -> Option<u32> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

/// Kubernetes takes leading zeros.
pub fn ipv4(text: &str) -> Option<[u8; 4]> {
    let bytes: Option<Vec<_>> = text.split('.').map(|it| u8::try_from(digits(it)?).ok()).collect();
    bytes?.try_into().ok()
}

pub fn ipv6(text: &str) -> Option<Ipv6Addr> {
    text.parse().ok()
}

pub fn is_ip(text: &str) -> bool {
    ipv4(text).is_some() || ipv6(text).is_some()
}

/// A range of addresses.
#[derive(Clone, Copy)]
pub struct Cidr {
    /// Aligned to the left.
    address: u128,
    length: u32,
    is_ipv6: bool,
}

impl Cidr {
    pub fn parse(text: &str) -> Option<Self> {
        let (address, length) = split(text, b'/');
        let (address, width) = match ipv4(address) {
            Some(bytes) => (u128::from(u32::from_be_bytes(bytes)) << 96, 32),
            None => (ipv6(address)?.to_bits(), 128),
        };
        let length = digits(length).filter(|length| *length <= width)?;
        Some(Self { address, length, is_ipv6: width == 128 })
    }

    pub fn is_strictly_within(self, outer: Self) -> bool {
        self.is_ipv6 == outer.is_ipv6
            && self.length > outer.length
            && (self.address ^ outer.address).leading_zeros() >= outer.length
    }
}

/// Standard base64 with padding, in which line breaks do not count.
pub fn is_base64(text: &str) -> bool {
    let (mut length, mut padding) = (0, 0);
    for byte in text.bytes().filter(|byte| !matches!(byte, b'\r' | b'\n')) {
        match byte {
            b'=' => padding += 1,
            b'A'..=b'Z' | b'a'..=b'z' | b'0'..=b'9' | b'+' | b'/' if padding == 0 => {}
            _ => return false,
        }
        length += 1;
    }
    length % 4 == 0 && padding <= 2
}

/// `None` if there is anything but hexadecimal digits and `separators`.
pub fn count_hex(text: &str, separators: &str) -> Option<usize> {
    let mut digits = text.chars().filter(|it| !separators.contains(*it));
    digits.try_fold(0, |count, it| it.is_ascii_hexdigit().then_some(count + 1))
}

pub fn is_uuid(text: &str) -> bool {
    count_hex(text, "-") == Some(32)
}

/// As in `2024-02-29`.
pub fn is_date(text: &str) -> bool {
    let Some([year, month, day]) = numbers(text, '-', [4, 2, 2]) else { return false };
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let days = match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    };
    (1..=12).contains(&month) && (1..=days).contains(&day)
}

/// RFC 3339, as in `2024-02-29T12:00:00Z`.
pub fn is_time(text: &str) -> bool {
    let Some((date, rest)) = text.split_once(['T', 't']) else { return false };
    let Some((clock, rest)) = rest.split_at_checked(8) else { return false };
    let fraction = rest.strip_prefix(['.', ',']);
    let zone = fraction.map_or(rest, |it| it.trim_start_matches(|c: char| c.is_ascii_digit()));
    let offset = zone.strip_prefix(['+', '-']).and_then(|it| numbers(it, ':', [2, 2]));
    is_date(date)
        && matches!(numbers(clock, ':', [2, 2, 2]), Some([0..24, 0..60, 0..60]))
        && (matches!(zone, "Z" | "z") || offset.is_some())
}

fn numbers<const N: usize>(text: &str, separator: char, widths: [usize; N]) -> Option<[u32; N]> {
    let (mut parts, mut numbers) = (text.split(separator), [0; N]);
    for (number, width) in numbers.iter_mut().zip(widths) {
        *number = digits(parts.next().filter(|part| part.len() == width)?)?;
    }
    parts.next().is_none().then_some(numbers)
}

/// As in `1h30m`.
pub fn is_go_duration(text: &str) -> bool {
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.';
    let mut rest = text.strip_prefix(['+', '-']).unwrap_or(text);
    if rest == "0" {
        return true;
    }
    loop {
        let after_number = rest.trim_start_matches(is_numeric);
        let (unit, next) =
            after_number.split_at(after_number.find(is_numeric).unwrap_or(after_number.len()));
        if after_number.len() == rest.len() || !words("ns us µs μs ms s m h").any(|it| it == unit)
        {
            return false;
        }
        if next.is_empty() {
            return true;
        }
        rest = next;
    }
}
