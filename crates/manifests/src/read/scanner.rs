//! A fast parser for the YAML that manifests are written in.
//!
//! It declines what is rare (tags, `?` keys, directives) and nearly all that is wrong, and
//! granit-parser then reads the document or says what is wrong with it. Where YAML 1.2 and
//! kubectl's parser disagree, as on tabs or on `[a, -]`, this one follows kubectl.
//!
//! The steps of a token are inlined only when optimizing: otherwise they would make each level of
//! nesting take kilobytes of stack.

mod block_scalar;
#[cfg(any(test, feature = "fuzzing"))]
pub mod comparison;
mod cursor;
mod flow;
mod plain;
mod quoted;

#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::ops::Range;

use cursor::Cursor;

use super::Remark;
use super::builder::Builder;
use crate::tree::{Text, Value};

/// YAML looks no further than this for the `:` of a key.
const LONGEST_KEY: usize = 1000;

pub(super) enum Stop {
    Declined,
    /// kubectl refuses the document too, or it is over a limit.
    Fault(Remark),
}

impl From<Remark> for Stop {
    fn from(fault: Remark) -> Self {
        Self::Fault(fault)
    }
}

type Scan<T = ()> = Result<T, Stop>;

pub(super) fn parse(builder: &mut Builder, range: Range<usize>) -> Scan {
    let cursor = Cursor::new(builder.tree.source, range)?;
    let mut scanner = Scanner {
        builder,
        cursor,
        buffer: String::new(),
        anchors: HashMap::new(),
        anchor_count: 0,
    };
    scanner.cursor.skip_to_token()?;
    if !scanner.cursor.is_at_end() {
        scanner.block_node(0, After::Start)?;
    }
    if scanner.cursor.is_at_end() { Ok(()) } else { Err(Stop::Declined) }
}

struct Scanner<'b, 'a> {
    builder: &'b mut Builder<'a>,
    cursor: Cursor<'a>,
    /// A scalar that differs from its text, while it is put together.
    buffer: String,
    anchors: HashMap<&'a str, usize>,
    anchor_count: usize,
}

/// What a node follows.
#[derive(Clone, Copy, PartialEq)]
enum After {
    Start,
    Key,
    Dash,
}

/// What may be a key or a value: only what follows it tells.
struct Token {
    kind: TokenKind,
    range: Range<usize>,
}

enum TokenKind {
    Plain(Text),
    Quoted(Text),
    Alias(usize),
}

impl Scanner<'_, '_> {
    /// Reads a node that is indented by at least `indent`, and goes to the token after it.
    fn block_node(&mut self, indent: usize, after: After) -> Scan {
        let owner_end = self.cursor.at;
        if after == After::Dash {
            self.cursor.refuse_tab()?;
        }
        self.cursor.skip_to_token()?;
        let mut anchor = None;
        if self.cursor.peek() == b'&' && !self.has_left(indent, after) {
            anchor = Some(self.anchor()?);
            self.cursor.skip_to_token()?;
        }
        if self.has_left(indent, after) {
            return Ok(self.builder.omitted(Value::Null, owner_end, anchor)?);
        }
        let column = self.cursor.column();
        let may_open_block =
            self.cursor.is_line_fresh || (after == After::Dash && anchor.is_none());
        match self.cursor.peek() {
            b'-' if may_open_block && self.cursor.is_at_dash() => {
                return self.block_list(column, anchor);
            }
            b'|' | b'>' => self.block_scalar(indent, anchor)?,
            b'[' | b'{' => self.flow_collection(indent, anchor)?,
            _ => {
                let token = self.token(indent, false)?;
                if may_open_block && self.is_block_key(&token) {
                    return self.block_map(column, token, anchor);
                }
                self.emit(token, anchor)?;
            }
        }
        self.cursor.skip_to_token()?;
        if self.cursor.is_line_fresh || self.cursor.is_at_end() {
            Ok(())
        } else {
            Err(Stop::Declined)
        }
    }

    /// Whether the next token belongs to an outer node. A key's list need not be indented, nor
    /// the `|` of a block scalar.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn has_left(&self, indent: usize, after: After) -> bool {
        let cursor = &self.cursor;
        let may_hang =
            || matches!(cursor.peek(), b'|' | b'>') || (after == After::Key && cursor.is_at_dash());
        let is_outdented = cursor.is_line_fresh && cursor.column() < indent;
        cursor.is_at_end() || (is_outdented && !(cursor.column() + 1 == indent && may_hang()))
    }

    fn block_map(&mut self, column: usize, mut key: Token, anchor: Option<usize>) -> Scan {
        self.builder.open(true, key.range.start, anchor)?;
        loop {
            self.emit(key, None)?;
            self.cursor.advance(1);
            self.block_node(column + 1, After::Key)?;
            if !self.continues_at(column)? {
                return Ok(self.builder.close(None)?);
            }
            key = self.token(column + 1, false)?;
            if !self.is_block_key(&key) {
                return Err(Stop::Declined);
            }
        }
    }

    fn block_list(&mut self, column: usize, anchor: Option<usize>) -> Scan {
        self.builder.open(false, self.cursor.at, anchor)?;
        loop {
            self.cursor.advance(1);
            self.block_node(column + 1, After::Dash)?;
            if !self.continues_at(column)? || !self.cursor.is_at_dash() {
                return Ok(self.builder.close(None)?);
            }
        }
    }

    #[inline]
    fn continues_at(&self, column: usize) -> Scan<bool> {
        if self.cursor.is_at_end() {
            return Ok(false);
        }
        if self.cursor.column() > column {
            return Err(Stop::Declined);
        }
        Ok(self.cursor.column() == column)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_block_key(&mut self, token: &Token) -> bool {
        self.is_key(token) && self.cursor.is_space_or_end(1)
    }

    /// Goes past blanks, and says whether the token's `:` comes next.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_key(&mut self, token: &Token) -> bool {
        self.cursor.skip_blanks();
        self.cursor.peek() == b':'
            && token.range.start >= self.cursor.line_start
            && self.cursor.at - token.range.start < LONGEST_KEY
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn token(&mut self, indent: usize, is_in_flow: bool) -> Scan<Token> {
        let start = self.cursor.at;
        let kind = match self.cursor.peek() {
            quote @ (b'"' | b'\'') => TokenKind::Quoted(self.quoted(quote)?),
            b'*' => {
                let name = self.cursor.anchor_name()?;
                TokenKind::Alias(*self.anchors.get(name).ok_or(Stop::Declined)?)
            }
            _ => return self.plain(indent, is_in_flow),
        };
        Ok(Token { kind, range: start..self.cursor.at })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn emit(&mut self, Token { kind, range }: Token, anchor: Option<usize>) -> Scan {
        Ok(match kind {
            TokenKind::Plain(text) => self.builder.plain(text, range, anchor),
            TokenKind::Quoted(text) => self.builder.scalar(Value::Str(text), range, anchor),
            TokenKind::Alias(target) if anchor.is_none() => self.builder.alias(target, range),
            TokenKind::Alias(_) => return Err(Stop::Declined),
        }?)
    }

    fn anchor(&mut self) -> Scan<usize> {
        self.anchor_count += 1;
        self.anchors.insert(self.cursor.anchor_name()?, self.anchor_count);
        Ok(self.anchor_count)
    }

    fn take_buffer(&mut self) -> Text {
        let text = self.builder.tree.make_text(&self.buffer);
        self.buffer.clear();
        text
    }

    /// A line break inside a scalar is a space, unless empty lines follow it.
    fn fold(&mut self, breaks: usize) {
        match breaks {
            1 => self.buffer.push(' '),
            _ => self.push_breaks(breaks - 1),
        }
    }

    fn push_breaks(&mut self, breaks: usize) {
        self.buffer.extend(std::iter::repeat_n('\n', breaks));
    }
}

/// For text that YAML 1.2 allows, so that granit-parser would read it, and that kubectl refuses.
#[cold]
fn refused(at: usize, cause: &str) -> Stop {
    Stop::Fault(Remark::new(at, format!("invalid YAML for kubectl: {cause}")))
}
