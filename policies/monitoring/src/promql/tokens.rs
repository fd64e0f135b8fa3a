//! Cuts an expression into tokens, less its spaces and comments.

use super::milliseconds;

const LONG_MARKS: [&str; 10] = ["==", "!=", "<=", ">=", "=~", "!~", "</", ">/", "||", "&&"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    /// A name or a keyword: most keywords are names too.
    Word,
    /// A number or a duration.
    Number,
    String,
    /// A string with an escape that does not exist.
    BadlyEscaped,
    /// An operator, a bracket, or what PromQL does not have.
    Other,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub sort: Sort,
    pub text: &'a str,
    pub at: usize,
}

impl Token<'_> {
    /// Keywords may be in any case.
    pub fn is_one_of(&self, texts: &[&str]) -> bool {
        texts.iter().any(|it| self.text.eq_ignore_ascii_case(it))
    }
}

pub fn cut(expression: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut rest, mut is_in_range) = (Vec::new(), expression, false);
    while let Some(first) = rest.chars().next() {
        // In a range, a colon stands before the step.
        let is_in_word =
            |it: char| it.is_ascii_alphanumeric() || it == '_' || it == ':' && !is_in_range;
        let (sort, length) = match first {
            ' ' | '\t' | '\r' | '\n' => (None, 1),
            '#' => (None, rest.find(['\r', '\n']).unwrap_or(rest.len())),
            '"' | '\'' | '`' => string(rest, first),
            '0'..='9' | '.' => number(rest),
            _ if is_in_word(first) => {
                (Some(Sort::Word), rest.find(|it| !is_in_word(it)).unwrap_or(rest.len()))
            }
            _ if LONG_MARKS.iter().any(|it| rest.starts_with(it)) => (Some(Sort::Other), 2),
            _ => (Some(Sort::Other), first.len_utf8()),
        };
        let (text, at) = (&rest[..length], expression.len() - rest.len());
        tokens.extend(sort.map(|sort| Token { sort, text, at }));
        is_in_range = text == "[" || is_in_range && text != "]";
        rest = &rest[length..];
    }
    tokens
}

fn string(text: &str, quote: char) -> (Option<Sort>, usize) {
    let (is_raw, mut sort) = (quote == '`', Sort::String);
    let mut characters = text.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        match character {
            _ if character == quote => return (Some(sort), at + 1),
            '\n' if !is_raw => return (Some(Sort::Other), at),
            '\\' if !is_raw => {
                let is_escape = |it: char| it == quote || "abfnrtv\\01234567xuU".contains(it);
                if !characters.next().is_some_and(|(_, it)| is_escape(it)) {
                    sort = Sort::BadlyEscaped;
                }
            }
            _ => {}
        }
    }
    (Some(Sort::Other), text.len())
}

fn number(text: &str) -> (Option<Sort>, usize) {
    let bytes = text.as_bytes();
    let is_hex = matches!(bytes, [b'0', b'x' | b'X', ..]);
    let is_inside = |at: &usize| match bytes[*at] {
        b'+' | b'-' => !is_hex && bytes[at - 1].eq_ignore_ascii_case(&b'e'),
        byte => byte.is_ascii_alphanumeric() || b"._".contains(&byte),
    };
    let written = &text[..(0..bytes.len()).take_while(is_inside).count()];
    let digits = written.replace('_', "");
    let is_number = match is_hex {
        true => u64::from_str_radix(&digits[2..], 16).is_ok(),
        false => digits.parse::<f64>().is_ok() || milliseconds(written).is_some(),
    };
    (Some(if is_number { Sort::Number } else { Sort::Other }), written.len())
}
