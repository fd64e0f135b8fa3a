//! Parses one JSON value, keeping positions.

use super::builder::{Builder, Step};
use super::{Remark, scalar};
use crate::tree::{Text, Value};

/// Builds the value at or after `start`, and returns where it ends.
pub(super) fn parse(builder: &mut Builder, start: usize) -> Result<usize, Remark> {
    let mut parser = Parser { text: builder.tree.source, at: start, builder };
    parser.value()?;
    Ok(parser.at)
}

struct Parser<'b, 'a> {
    builder: &'b mut Builder<'a>,
    text: &'a str,
    at: usize,
}

impl Parser<'_, '_> {
    fn value(&mut self) -> Step {
        match self.peek() {
            Some(b'{') => self.collection(b'}'),
            Some(b'[') => self.collection(b']'),
            Some(b'"') => self.string(),
            _ => self.literal(),
        }
    }

    fn collection(&mut self, closing: u8) -> Step {
        let is_map = closing == b'}';
        self.builder.open(is_map, self.at, None)?;
        self.at += 1;
        let mut has_more = self.peek() != Some(closing);
        while has_more {
            if is_map {
                self.key()?;
            }
            self.value()?;
            has_more = self.take(b',');
        }
        if !self.take(closing) {
            return Err(self.expected(if is_map { "`,` or `}`" } else { "`,` or `]`" }));
        }
        self.builder.close(Some(self.at))
    }

    fn key(&mut self) -> Step {
        if self.peek() != Some(b'"') {
            return Err(self.expected("a key in double quotes"));
        }
        self.string()?;
        if self.take(b':') { Ok(()) } else { Err(self.expected("`:`")) }
    }

    fn string(&mut self) -> Step {
        let (bytes, start) = (self.text.as_bytes(), self.at);
        let mut has_escapes = false;
        self.at += 1;
        loop {
            match bytes.get(self.at) {
                Some(b'"') => break,
                Some(b'\\') => (has_escapes, self.at) = (true, self.at + 2),
                Some(b' '..) => self.at += 1,
                _ => {
                    let message =
                        "invalid JSON: a string is not closed, or holds a control character";
                    return Err(Remark::new(start, message));
                }
            }
        }
        let content = start + 1..self.at;
        self.at += 1;
        let text = if has_escapes {
            let unescaped = unescape(&self.text[content]).ok_or_else(|| {
                Remark::new(start, "invalid JSON: a string has an unknown escape")
            })?;
            self.builder.tree.make_text(&unescaped)
        } else {
            Text::written(content)
        };
        self.builder.scalar(Value::Str(text), start..self.at, None)
    }

    fn literal(&mut self) -> Step {
        let start = self.at;
        let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
        let end = start + self.text[start..].bytes().take_while(is_part).count();
        let value = match &self.text[start..end] {
            "null" => Some(Value::Null),
            "true" => Some(Value::Bool(true)),
            "false" => Some(Value::Bool(false)),
            word => number(word),
        };
        let value = value.ok_or_else(|| self.expected("a value"))?;
        self.at = end;
        self.builder.scalar(value, start..end, None)
    }

    /// The next byte that is not white space.
    #[inline]
    fn peek(&mut self) -> Option<u8> {
        loop {
            match self.text.as_bytes().get(self.at) {
                Some(b' ' | b'\n' | b'\r' | b'\t') => self.at += 1,
                other => return other.copied(),
            }
        }
    }

    fn take(&mut self, byte: u8) -> bool {
        let is_next = self.peek() == Some(byte);
        self.at += usize::from(is_next);
        is_next
    }

    fn expected(&self, what: &str) -> Remark {
        if self.at < self.text.len() {
            return Remark::new(self.at, format!("invalid JSON: expected {what}"));
        }
        let message = format!("invalid JSON: the file ends where {what} was expected");
        Remark::new(self.text.trim_ascii_end().len(), message)
    }
}

fn number(word: &str) -> Option<Value> {
    // Rust also takes `+1`, `01`, `.5` and `1.`, which leave the file to YAML and its meanings.
    let magnitude = word.strip_prefix('-').unwrap_or(word);
    let starts_well = match magnitude.as_bytes() {
        [b'0', b'0'..=b'9', ..] => false,
        digits => digits.first().is_some_and(u8::is_ascii_digit),
    };
    let has_bare_dot = (word.split_once('.'))
        .is_some_and(|(_, fraction)| !fraction.starts_with(|digit: char| digit.is_ascii_digit()));
    if !starts_well || has_bare_dot {
        return None;
    }
    word.parse().map(Value::Int).ok().or_else(|| scalar::float(word))
}

/// As in Go, half of a surrogate pair becomes U+FFFD.
fn unescape(mut rest: &str) -> Option<String> {
    let mut text = String::with_capacity(rest.len());
    while let Some(backslash) = rest.find('\\') {
        text.push_str(&rest[..backslash]);
        rest = &rest[backslash..];
        let mut units = Vec::new();
        while let Some(digits) = rest.strip_prefix("\\u") {
            let hex = digits.get(..4).filter(|hex| !hex.starts_with('+'))?;
            units.push(u16::from_str_radix(hex, 16).ok()?);
            rest = &digits[4..];
        }
        if !units.is_empty() {
            text.push_str(&String::from_utf16_lossy(&units));
            continue;
        }
        text.push(match rest.as_bytes().get(1)? {
            b'b' => '\u{8}',
            b'f' => '\u{C}',
            b'n' => '\n',
            b'r' => '\r',
            b't' => '\t',
            same @ (b'"' | b'\\' | b'/') => char::from(*same),
            _ => return None,
        });
        rest = &rest[2..];
    }
    Some(text + rest)
}
