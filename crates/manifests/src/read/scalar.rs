//! What a scalar means to kubectl, which reads YAML with go-yaml v2 and converts it to JSON.

use std::borrow::Cow;

use crate::tree::Value;

/// What an unquoted scalar stands for, unless that is a string.
#[inline]
pub(super) fn resolve(text: &str) -> Option<Value> {
    match text.as_bytes().first() {
        None => Some(Value::Null),
        Some(b'0'..=b'9' | b'+' | b'-' | b'.') => number(text),
        Some(_) if text.len() > 5 => None,
        Some(_) => match text {
            "y" | "Y" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" | "true" | "True" | "TRUE" => {
                Some(Value::Bool(true))
            }
            "n" | "N" | "no" | "No" | "NO" | "off" | "Off" | "OFF" | "false" | "False"
            | "FALSE" => Some(Value::Bool(false)),
            "~" | "null" | "Null" | "NULL" => Some(Value::Null),
            _ => None,
        },
    }
}

fn number(text: &str) -> Option<Value> {
    let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
    if matches!(unsigned(text), ".inf" | ".Inf" | ".INF") {
        return Some(Value::Float(sign * f64::INFINITY));
    }
    if matches!(text, ".nan" | ".NaN" | ".NAN") {
        return Some(Value::Float(f64::NAN));
    }
    let mut digits = Cow::Borrowed(text);
    if text.contains('_') {
        // After a leading dot Go's own rule holds: an underscore stands between two digits.
        let is_digit = |character: char| character.is_ascii_digit();
        let separates_digits = |(at, _): (usize, &str)| {
            text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit)
        };
        if text.starts_with('.') && !text.match_indices('_').all(separates_digits) {
            return None;
        }
        digits = text.replace('_', "").into();
    }
    integer(&digits).or_else(|| float(&digits))
}

fn unsigned(text: &str) -> &str {
    text.strip_prefix(['+', '-']).unwrap_or(text)
}

fn integer(text: &str) -> Option<Value> {
    let magnitude = unsigned(text);
    let (radix, digits) = match magnitude.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &magnitude[2..]),
        [b'0', b'o' | b'O', ..] => (8, &magnitude[2..]),
        [b'0', b'b' | b'B', ..] => (2, &magnitude[2..]),
        [b'0', ..] => (8, magnitude),
        _ => (10, magnitude),
    };
    let value = u64::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))?;
    let signed = if text.starts_with('-') { -i128::from(value) } else { i128::from(value) };
    match i64::try_from(signed) {
        Ok(integer) => Some(Value::Int(integer)),
        Err(_) => (magnitude.len() == text.len()).then_some(Value::Float(value as f64)),
    }
}

/// Rust's syntax for finite floats is also go-yaml's, and takes in JSON's.
pub(super) fn float(text: &str) -> Option<Value> {
    text.parse().ok().filter(|float: &f64| float.is_finite()).map(Value::Float)
}

/// What is left of a float once Go has printed it as JSON and read it back: `1.0` is `1`.
pub(super) fn through_json(float: f64) -> Option<Value> {
    let integer = (float.fract() == 0.0).then(|| float.to_string().parse().ok()).flatten();
    float.is_finite().then(|| integer.map_or(Value::Float(float), Value::Int))
}

/// A float as a key: Go's `%g`, at single precision.
pub(super) fn float_key(float: f64) -> String {
    let float = float as f32;
    let scientific = format!("{float:e}");
    let Some((digits, Ok(exponent))) =
        scientific.split_once('e').map(|(digits, exponent)| (digits, exponent.parse::<i32>()))
    else {
        return scientific.to_lowercase().replace("inf", ".inf").replace("nan", ".nan");
    };
    if (-4..6).contains(&exponent) { float.to_string() } else { format!("{digits}e{exponent:+03}") }
}
