//! Scalars that start with `|` or `>`.

use super::{Scan, Scanner, Stop};
use crate::tree::Value;

/// What the first line says.
#[derive(Default)]
struct Header {
    is_folded: bool,
    /// `-` drops the final line break, and `+` keeps the empty lines after it too.
    chomping: Option<u8>,
    /// How much further than its parent the text is indented.
    extra_indent: Option<usize>,
}

impl Scanner<'_, '_> {
    pub(super) fn block_scalar(&mut self, least_indent: usize, anchor: Option<usize>) -> Scan {
        let start = self.cursor.at;
        let header = self.header()?;
        let least_indent = least_indent.max(1);
        let stated_indent = header.extra_indent.map(|extra| least_indent - 1 + extra);
        let (mut breaks, widest) = self.empty_lines(stated_indent.unwrap_or(usize::MAX))?;
        let indent = stated_indent.unwrap_or(widest.max(least_indent));

        // Whether the last line may be joined to the next. There is none at first.
        let mut last_is_foldable = None;
        while self.cursor.column() == indent && !self.cursor.is_at_end() {
            let is_foldable = header.is_folded && !matches!(self.cursor.peek(), b' ' | b'\t');
            match last_is_foldable.replace(is_foldable) {
                None => self.push_breaks(breaks),
                Some(true) if is_foldable => self.fold(breaks + 1),
                Some(_) => self.push_breaks(breaks + 1),
            }
            let line_start = self.cursor.at;
            self.cursor.skip_line();
            self.buffer.push_str(&self.cursor.text[line_start..self.cursor.at]);
            breaks = if self.cursor.take_break() { self.empty_lines(indent)?.0 } else { 0 };
        }
        let last_break = usize::from(last_is_foldable.is_some());
        match header.chomping {
            None => self.push_breaks(last_break),
            Some(b'+') => self.push_breaks(last_break + breaks),
            Some(_) => {}
        }
        let end = start + self.cursor.text[start..self.cursor.at].trim_ascii_end().len();
        let text = self.take_buffer();
        Ok(self.builder.scalar(Value::Str(text), start..end, anchor)?)
    }

    fn header(&mut self) -> Scan<Header> {
        let cursor = &mut self.cursor;
        let mut header = Header { is_folded: cursor.peek() == b'>', ..Header::default() };
        loop {
            cursor.advance(1);
            match cursor.peek() {
                sign @ (b'+' | b'-') if header.chomping.is_none() => header.chomping = Some(sign),
                digit @ b'1'..=b'9' if header.extra_indent.is_none() => {
                    header.extra_indent = Some(usize::from(digit - b'0'));
                }
                _ => break,
            }
        }
        cursor.skip_blanks();
        if cursor.peek() == b'#' {
            cursor.skip_line();
        }
        if cursor.take_break() || cursor.is_at_end() { Ok(header) } else { Err(Stop::Declined) }
    }

    /// Goes past empty lines and then up to `indent` spaces. Returns how many lines there were,
    /// and the most spaces on any.
    fn empty_lines(&mut self, indent: usize) -> Scan<(usize, usize)> {
        let cursor = &mut self.cursor;
        let (mut lines, mut widest) = (0, 0);
        while !cursor.is_at_end() {
            cursor.skip_spaces();
            if cursor.column() < indent && cursor.peek() == b'\t' {
                return Err(cursor.misplaced_tab());
            }
            cursor.at = cursor.line_start + cursor.column().min(indent);
            widest = widest.max(cursor.column());
            // kubectl adds the line break that the last line of a file lacks.
            if !cursor.take_break() && !cursor.is_at_end() {
                break;
            }
            lines += 1;
        }
        Ok((lines, widest))
    }
}
