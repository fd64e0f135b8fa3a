//! Scalars without quotes.

use super::{Scan, Scanner, Stop, Token, TokenKind, refused};
use crate::tree::Text;

const fn table(bytes: &[u8]) -> [bool; 256] {
    let mut table = [false; 256];
    let mut index = 0;
    while index < bytes.len() {
        table[bytes[index] as usize] = true;
        index += 1;
    }
    table
}

static MAY_END_IN_BLOCK: [bool; 256] = table(b"\n\r:#");
static MAY_END_IN_FLOW: [bool; 256] = table(b"\n\r:#,?[]{}");

/// 0xEF may start a byte-order mark.
static MAY_NOT_START: [bool; 256] = table(b"\0-?:,[]{}#&*!|>'\"%@`\xEF");

impl Scanner<'_, '_> {
    /// Also goes past the white space that follows, to see whether the scalar goes on.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn plain(&mut self, indent: usize, is_in_flow: bool) -> Scan<Token> {
        let start = self.cursor.at;
        if MAY_NOT_START[usize::from(self.cursor.peek())] {
            self.check_plain_start(is_in_flow)?;
        }
        let mut end = self.plain_line(is_in_flow);
        let mut text = Text::written(start..end);
        if let Some(breaks) = self.continuation(indent, is_in_flow)? {
            self.buffer.push_str(&self.cursor.text[start..end]);
            end = self.further_lines(breaks, indent, is_in_flow)?;
            text = self.take_buffer();
        }
        Ok(Token { kind: TokenKind::Plain(text), range: start..end })
    }

    fn check_plain_start(&self, is_in_flow: bool) -> Scan {
        let cursor = &self.cursor;
        match cursor.peek() {
            _ if cursor.is_space_or_end(1) => Err(Stop::Declined),
            b':' if is_in_flow => {
                Err(refused(cursor.at, "between brackets, text that starts with `:` needs quotes"))
            }
            b'-' => Ok(()),
            b'?' | b':' if !is_in_flow => Ok(()),
            0xEF if !cursor.text[cursor.at..].starts_with('\u{FEFF}') => Ok(()),
            _ => Err(Stop::Declined),
        }
    }

    /// Goes past the scalar's text on this line, and returns where it ends without its blanks.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn plain_line(&mut self, is_in_flow: bool) -> usize {
        let may_end = if is_in_flow { &MAY_END_IN_FLOW } else { &MAY_END_IN_BLOCK };
        let (bytes, start) = (self.cursor.text.as_bytes(), self.cursor.at);
        let mut at = start;
        loop {
            let rest = &bytes[at..];
            at += rest.iter().position(|&byte| may_end[usize::from(byte)]).unwrap_or(rest.len());
            match self.cursor.byte(at) {
                b':' if self.cursor.byte(at + 1) > b' ' => at += 1,
                b'#' if bytes[at - 1] > b' ' => at += 1,
                _ => break,
            }
        }
        self.cursor.advance(at - start);
        start + bytes[start..at].trim_ascii_end().len()
    }

    /// Goes to the next text. If the scalar goes on there, returns the line breaks before it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn continuation(&mut self, indent: usize, is_in_flow: bool) -> Scan<Option<usize>> {
        let cursor = &mut self.cursor;
        let mut breaks = 0;
        while cursor.take_break() {
            breaks += 1;
            cursor.skip_spaces();
            if cursor.peek() == b'\t' {
                if cursor.column() < indent {
                    return Err(cursor.misplaced_tab());
                }
                cursor.skip_blanks();
            }
        }
        if breaks == 0 || (!is_in_flow && cursor.column() < indent) {
            return Ok(None);
        }
        Ok(match cursor.peek() {
            0 | b'#' => None,
            b':' if cursor.is_space_or_end(1) => None,
            b',' | b'?' | b'[' | b']' | b'{' | b'}' if is_in_flow => None,
            _ => Some(breaks),
        })
    }

    #[inline(never)]
    fn further_lines(&mut self, mut breaks: usize, indent: usize, is_in_flow: bool) -> Scan<usize> {
        loop {
            self.fold(breaks);
            let start = self.cursor.at;
            let end = self.plain_line(is_in_flow);
            self.buffer.push_str(&self.cursor.text[start..end]);
            match self.continuation(indent, is_in_flow)? {
                Some(next) => breaks = next,
                None => return Ok(end),
            }
        }
    }
}
