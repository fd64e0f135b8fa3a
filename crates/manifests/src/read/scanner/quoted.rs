//! Scalars in single or double quotes.

use super::{Scan, Scanner, Stop, refused};
use crate::tree::Text;

impl Scanner<'_, '_> {
    pub(super) fn quoted(&mut self, quote: u8) -> Scan<Text> {
        let text = self.cursor.text;
        let is_special = |byte| byte == quote || matches!(byte, b'\n' | b'\r' | b'\\');
        self.cursor.advance(1);
        let first = self.cursor.at;
        loop {
            let start = self.cursor.at;
            self.cursor.advance(text[start..].bytes().position(is_special).ok_or(Stop::Declined)?);
            let (end, next) = (self.cursor.at, self.cursor.byte(self.cursor.at + 1));
            match self.cursor.peek() {
                b'\n' | b'\r' => {
                    self.buffer.push_str(text[start..end].trim_ascii_end());
                    let breaks = self.skip_breaks();
                    self.fold(breaks);
                }
                b'\\' if quote == b'"' => {
                    self.buffer.push_str(&text[start..end]);
                    self.escape()?;
                }
                b'\\' => {
                    self.buffer.push_str(&text[start..=end]);
                    self.cursor.advance(1);
                }
                b'\'' if next == b'\'' => {
                    self.buffer.push_str(&text[start..=end]);
                    self.cursor.advance(2);
                }
                _ => {
                    self.cursor.advance(1);
                    if start == first {
                        return Ok(Text::written(start..end));
                    }
                    self.buffer.push_str(&text[start..end]);
                    return Ok(self.take_buffer());
                }
            }
        }
    }

    fn skip_breaks(&mut self) -> usize {
        let mut breaks = 0;
        while self.cursor.take_break() {
            breaks += 1;
            self.cursor.skip_spaces();
            self.cursor.skip_blanks();
        }
        breaks
    }

    fn escape(&mut self) -> Scan {
        self.cursor.advance(1);
        let character = match self.cursor.peek() {
            b'\n' | b'\r' => {
                let breaks = self.skip_breaks();
                self.push_breaks(breaks - 1);
                return Ok(());
            }
            b'0' => '\0',
            b'a' => '\u{7}',
            b'b' => '\u{8}',
            b't' => '\t',
            b'n' => '\n',
            b'v' => '\u{B}',
            b'f' => '\u{C}',
            b'r' => '\r',
            b'e' => '\u{1B}',
            b'N' => '\u{85}',
            b'_' => '\u{A0}',
            b'L' => '\u{2028}',
            b'P' => '\u{2029}',
            b'x' => self.code_point(2)?,
            b'u' => self.code_point(4)?,
            b'U' => self.code_point(8)?,
            same @ (b' ' | b'\t' | b'"' | b'\'' | b'/' | b'\\') => char::from(same),
            _ => return Err(Stop::Declined),
        };
        self.cursor.advance(1);
        self.buffer.push(character);
        Ok(())
    }

    fn code_point(&mut self, digits: usize) -> Scan<char> {
        let start = self.cursor.at + 1;
        let code = (self.cursor.text.get(start..start + digits))
            .filter(|hex| !hex.starts_with('+'))
            .and_then(|hex| u32::from_str_radix(hex, 16).ok())
            .ok_or(Stop::Declined)?;
        self.cursor.advance(digits);
        let cause = "an escape names no character; write a surrogate pair as one `\\U` escape";
        char::from_u32(code).ok_or_else(|| refused(start, cause))
    }
}
