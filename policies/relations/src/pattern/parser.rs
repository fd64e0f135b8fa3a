//! Reads Go's syntax of regular expressions, which is RE2's.

use super::class::Class;
use Problem::{Refused, Unsupported};

const MOST_REPEATS: u32 = 1000;
/// Go takes more, but the stack of a module is small.
const MOST_DEPTH: usize = 100;

pub enum Expression {
    Class(Class),
    Assert(Position),
    Sequence(Vec<Expression>),
    Choice(Vec<Expression>),
    Repeat { part: Box<Expression>, least: u32, most: Option<u32>, is_lazy: bool },
}

#[derive(Clone, Copy)]
pub enum Position {
    Start { of_line: bool },
    End { of_line: bool },
    WordBoundary(bool),
}

pub enum Problem {
    Refused(&'static str),
    /// Go may take it.
    Unsupported,
}

impl Position {
    pub fn holds(self, before: Option<char>, after: Option<char>) -> bool {
        let is_word = |it: Option<char>| it.is_some_and(|c| c.is_ascii_alphanumeric() || c == '_');
        match self {
            Self::Start { of_line } => before.is_none_or(|it| of_line && it == '\n'),
            Self::End { of_line } => after.is_none_or(|it| of_line && it == '\n'),
            Self::WordBoundary(wanted) => (is_word(before) != is_word(after)) == wanted,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Flags {
    ignores_case: bool,
    multiline: bool,
    dot_takes_newline: bool,
    is_lazy: bool,
}

struct Parser<'a> {
    rest: &'a str,
    flags: Flags,
    needs_ascii: bool,
}

/// Also says whether the expression is exact only for ASCII text.
pub fn parse(text: &str) -> Result<(Expression, bool), Problem> {
    let mut parser = Parser { rest: text, flags: Flags::default(), needs_ascii: false };
    let expression = parser.choice(0)?;
    if parser.rest.is_empty() {
        Ok((expression, parser.needs_ascii))
    } else {
        Err(Refused("a `)` closes nothing"))
    }
}

impl<'a> Parser<'a> {
    fn skip(&mut self, start: &str) -> bool {
        self.rest.strip_prefix(start).map(|rest| self.rest = rest).is_some()
    }

    fn next(&mut self) -> Result<char, Problem> {
        let next = self.rest.chars().next().ok_or(Refused("it ends too early"))?;
        self.rest = &self.rest[next.len_utf8()..];
        Ok(next)
    }

    fn until(&mut self, end: &str) -> Result<&'a str, Problem> {
        let (inside, rest) = self.rest.split_once(end).ok_or(Refused("a bracket is not closed"))?;
        self.rest = rest;
        Ok(inside)
    }

    fn choice(&mut self, depth: usize) -> Result<Expression, Problem> {
        let (mut branches, mut parts, mut was_repeat) = (Vec::new(), Vec::new(), false);
        while !self.rest.is_empty() && !self.rest.starts_with(')') {
            let bounds = self.bounds()?;
            if let Some((least, most)) = bounds {
                let part = parts
                    .pop()
                    .filter(|_| !was_repeat)
                    .ok_or(Refused("a repeat follows nothing"))?;
                let is_lazy = self.skip("?") != self.flags.is_lazy;
                parts.push(Expression::Repeat { part: Box::new(part), least, most, is_lazy });
            } else if self.skip("|") {
                branches.push(Expression::Sequence(std::mem::take(&mut parts)));
            } else if self.skip(r"\Q") {
                let (literal, rest) = self.rest.split_once(r"\E").unwrap_or((self.rest, ""));
                parts.extend(literal.chars().map(|it| self.literal(it)));
                self.rest = rest;
            } else {
                parts.extend(self.atom(depth)?);
            }
            was_repeat = bounds.is_some();
        }
        branches.push(Expression::Sequence(parts));
        Ok(Expression::Choice(branches))
    }

    /// A brace that starts no count is a literal.
    fn bounds(&mut self) -> Result<Option<(u32, Option<u32>)>, Problem> {
        let counted = |text: &'a str| {
            let (inside, rest) = text.split_once('}')?;
            let (least, most) = inside.split_once(',').unwrap_or((inside, inside));
            let most = if most.is_empty() { None } else { Some(crate::text::digits(most)?) };
            Some((crate::text::digits(least)?, most, rest))
        };
        let found = match self.rest.split_at_checked(1) {
            Some(("*", rest)) => Some((0, None, rest)),
            Some(("+", rest)) => Some((1, None, rest)),
            Some(("?", rest)) => Some((0, Some(1), rest)),
            Some(("{", rest)) => counted(rest),
            _ => None,
        };
        let Some((least, most, rest)) = found else { return Ok(None) };
        self.rest = rest;
        let is_valid = (least..=MOST_REPEATS).contains(&most.unwrap_or(least));
        if is_valid {
            Ok(Some((least, most)))
        } else {
            Err(Refused("a count is reversed, or above 1000"))
        }
    }

    /// `None` for a group that only sets flags.
    fn atom(&mut self, depth: usize) -> Result<Option<Expression>, Problem> {
        let of_line = self.flags.multiline;
        Ok(Some(match self.next()? {
            '(' => return self.group(depth + 1),
            '[' => Expression::Class(self.bracket()?),
            '.' if self.flags.dot_takes_newline => Expression::Class(Class::default().inverted()),
            '.' => Expression::Class(Class::between('\n', '\n').inverted()),
            '^' => Expression::Assert(Position::Start { of_line }),
            '$' => Expression::Assert(Position::End { of_line }),
            '\\' if self.skip("A") => Expression::Assert(Position::Start { of_line: false }),
            '\\' if self.skip("z") => Expression::Assert(Position::End { of_line: false }),
            '\\' if self.skip("b") => Expression::Assert(Position::WordBoundary(true)),
            '\\' if self.skip("B") => Expression::Assert(Position::WordBoundary(false)),
            '\\' => match self.escaped_class()? {
                Some(class) => Expression::Class(class),
                None => self.escaped_character().map(|it| self.literal(it))?,
            },
            other => self.literal(other),
        }))
    }

    fn group(&mut self, depth: usize) -> Result<Option<Expression>, Problem> {
        let outer = self.flags;
        if self.rest.starts_with("?<=") || self.rest.starts_with("?<!") {
            return Err(Refused("it looks behind"));
        } else if self.skip("?P<") || self.skip("?<") {
            self.until(">")?;
        } else if self.skip("?") {
            let mut is_on = true;
            loop {
                match self.next()? {
                    'i' => (self.flags.ignores_case, self.needs_ascii) = (is_on, true),
                    'm' => self.flags.multiline = is_on,
                    's' => self.flags.dot_takes_newline = is_on,
                    'U' => self.flags.is_lazy = is_on,
                    '-' => is_on = false,
                    ':' => break,
                    ')' => return Ok(None),
                    _ => return Err(Refused("it looks ahead, or has an unknown flag")),
                }
            }
        }
        let inner = if depth > MOST_DEPTH { Err(Unsupported) } else { self.choice(depth) }?;
        self.flags = outer;
        if self.skip(")") { Ok(Some(inner)) } else { Err(Refused("a `(` is not closed")) }
    }

    fn bracket(&mut self) -> Result<Class, Problem> {
        let (is_inverted, mut class, mut is_first) = (self.skip("^"), Class::default(), true);
        while std::mem::take(&mut is_first) || !self.skip("]") {
            if self.rest.starts_with("[:") && self.rest[2..].contains(":]") && self.skip("[:") {
                let is_inverted = self.skip("^");
                let named = Class::named(self.until(":]")?).ok_or(Refused("a class is unknown"))?;
                class.add(self.finish(named, is_inverted));
                continue;
            }
            let is_escaped = self.skip("\\");
            if is_escaped && let Some(named) = self.escaped_class()? {
                class.add(named);
                continue;
            }
            let first = if is_escaped { self.escaped_character() } else { self.next() }?;
            let last = match !self.rest.starts_with("-]") && self.skip("-") {
                true if self.skip("\\") => self.escaped_character()?,
                true => self.next()?,
                false => first,
            };
            if last < first {
                return Err(Refused("a range is reversed"));
            }
            class.add(Class::between(first, last));
        }
        Ok(self.finish(class, is_inverted))
    }

    fn escaped_class(&mut self) -> Result<Option<Class>, Problem> {
        if !self.rest.starts_with(['d', 'D', 's', 'S', 'w', 'W', 'p', 'P']) {
            return Ok(None);
        }
        let letter = self.next()?;
        let (mut name, mut is_inverted) = (letter.to_ascii_lowercase().to_string(), letter < 'a');
        if name == "p" {
            self.needs_ascii = true;
            let is_long = self.skip("{");
            is_inverted ^= self.skip("^");
            name = if is_long { self.until("}")?.into() } else { self.next()?.into() };
        }
        Ok(Some(self.finish(Class::named(&name).ok_or(Unsupported)?, is_inverted)))
    }

    fn escaped_character(&mut self) -> Result<char, Problem> {
        let unknown = Refused("an escape is unknown, or refers back");
        let octal = self.rest.bytes().take(3).take_while(|it| (b'0'..=b'7').contains(it)).count();
        let (digits, radix) = if octal > 1 || self.rest.starts_with('0') {
            let (digits, rest) = self.rest.split_at(octal);
            self.rest = rest;
            (digits.into(), 8)
        } else if self.skip("x{") {
            (self.until("}")?.into(), 16)
        } else if self.skip("x") {
            (String::from_iter([self.next()?, self.next()?]), 16)
        } else {
            let next = self.next()?;
            let control = "afnrtv".find(next).map(|at| char::from(b"\x07\x0c\n\r\t\x0b"[at]));
            let is_sign = next.is_ascii() && !next.is_ascii_alphanumeric();
            return control.or(is_sign.then_some(next)).ok_or(unknown);
        };
        char::from_u32(u32::from_str_radix(&digits, radix).or(Err(unknown))?).ok_or(Unsupported)
    }

    fn literal(&self, character: char) -> Expression {
        Expression::Class(self.finish(Class::between(character, character), false))
    }

    fn finish(&self, mut class: Class, is_inverted: bool) -> Class {
        if self.flags.ignores_case {
            class.fold_case();
        }
        if is_inverted { class.inverted() } else { class }
    }
}
