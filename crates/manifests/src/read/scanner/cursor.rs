//! A position in a document, and the white space and comments between its tokens.

use std::ops::Range;

use super::{Scan, Stop, refused};
use crate::source::line_end;

pub(super) struct Cursor<'a> {
    /// The file up to the end of the document. It holds no NUL, so `peek` gives that for the end.
    pub text: &'a str,
    pub at: usize,
    pub line_start: usize,
    /// No token of this line has been read.
    pub is_line_fresh: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(source: &'a str, range: Range<usize>) -> Scan<Self> {
        if source[range.clone()].starts_with("---") {
            return Err(Stop::Declined);
        }
        let text = &source[..range.end];
        Ok(Self { text, at: range.start, line_start: range.start, is_line_fresh: true })
    }

    #[inline]
    pub fn peek(&self) -> u8 {
        self.byte(self.at)
    }

    #[inline]
    pub fn byte(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(0)
    }

    #[inline]
    pub fn column(&self) -> usize {
        self.at - self.line_start
    }

    #[inline]
    pub fn is_at_end(&self) -> bool {
        self.at >= self.text.len()
    }

    #[inline]
    pub fn is_space_or_end(&self, ahead: usize) -> bool {
        self.byte(self.at + ahead) <= b' '
    }

    #[inline]
    pub fn is_at_dash(&self) -> bool {
        self.peek() == b'-' && self.is_space_or_end(1)
    }

    /// Goes past bytes of a token.
    #[inline]
    pub fn advance(&mut self, bytes: usize) {
        self.at += bytes;
        self.is_line_fresh = false;
    }

    #[inline]
    pub fn take_break(&mut self) -> bool {
        self.at += match self.peek() {
            b'\r' if self.byte(self.at + 1) == b'\n' => 2,
            b'\n' | b'\r' => 1,
            _ => return false,
        };
        (self.line_start, self.is_line_fresh) = (self.at, true);
        true
    }

    /// Indentation is a third of a manifest, so it is skipped eight bytes at a time.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn skip_spaces(&mut self) {
        while let Some(word) = self.text.as_bytes()[self.at..].first_chunk::<8>() {
            let others = u64::from_le_bytes(*word) ^ u64::from_le_bytes([b' '; 8]);
            self.at += others.trailing_zeros() as usize / 8;
            if others != 0 {
                return;
            }
        }
        while self.peek() == b' ' {
            self.at += 1;
        }
    }

    #[inline]
    pub fn skip_blanks(&mut self) {
        while matches!(self.peek(), b' ' | b'\t') {
            self.at += 1;
        }
    }

    pub fn skip_line(&mut self) {
        self.at = line_end(self.text, self.at);
    }

    /// Skips spaces, which no tab may follow.
    #[inline]
    pub fn refuse_tab(&mut self) -> Scan {
        self.skip_spaces();
        if self.peek() == b'\t' { Err(self.misplaced_tab()) } else { Ok(()) }
    }

    pub fn misplaced_tab(&self) -> Stop {
        refused(self.at, "a tab is used for indentation; use spaces")
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn skip_to_token(&mut self) -> Scan {
        loop {
            match self.peek() {
                b' ' => self.skip_spaces(),
                b'\t' if self.is_line_fresh => return Err(self.misplaced_tab()),
                b'\t' => self.at += 1,
                b'#' => self.skip_line(),
                _ if self.take_break() => {}
                _ => return Ok(()),
            }
        }
    }

    /// Between brackets, a tab is as good as a space.
    pub fn skip_to_flow_token(&mut self) {
        loop {
            self.skip_blanks();
            if self.peek() == b'#' {
                self.skip_line();
            }
            if !self.take_break() {
                return;
            }
        }
    }

    /// Reads `&name` or `*name`.
    pub fn anchor_name(&mut self) -> Scan<&'a str> {
        let start = self.at + 1;
        let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
        self.advance(1 + self.text[start..].bytes().take_while(is_part).count());
        if self.at > start && (self.is_space_or_end(0) || b"?:,]}%@`".contains(&self.peek())) {
            return Ok(&self.text[start..self.at]);
        }
        let cause = "an anchor's name is letters, digits, `-` and `_`; quote text that starts \
                     with `*` or `&`";
        Err(refused(start, cause))
    }
}
