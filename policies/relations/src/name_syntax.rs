//! The forms that Kubernetes gives to names.

use std::fmt;

use crate::byte_class;
use crate::text::{positions, split_once};

#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    /// DNS labels joined by dots, up to this length in all.
    Subdomain(usize),
    /// One DNS label, up to this length.
    Label(usize),
    /// One DNS label that starts with a letter.
    ServiceName,
    /// Anything that can stand between two slashes of a URL.
    PathSegment,
    PortName,
    LabelKey,
    LabelValue,
    /// A label key, but in either case throughout.
    AnnotationKey,
    /// A key of a ConfigMap or a Secret, which is also a file's name.
    DataKey,
    Variable,
}

pub const SUBDOMAIN: Syntax = Syntax::Subdomain(253);
pub const LABEL: Syntax = Syntax::Label(63);

/// Displays as the end of a sentence about the name.
pub enum Fault {
    TooLong { length: usize, most: usize },
    Character(char),
    Other(&'static str),
}

impl Syntax {
    pub fn fault(self, text: &str) -> Option<Fault> {
        self.check(text).err()
    }

    fn check(self, text: &str) -> Result<(), Fault> {
        match self {
            Self::Subdomain(most) => subdomain(text, most, is_in_domain),
            Self::Label(most) => word(text, most, is_dns),
            Self::ServiceName => {
                LABEL.check(text)?;
                require(!text.starts_with(|c: char| c.is_ascii_digit()), "starts with a digit")
            }
            Self::PathSegment => {
                made_of(text, usize::MAX, |byte| !matches!(byte, b'/' | b'%'))?;
                require(!matches!(text, "." | ".."), "is only dots")
            }
            Self::PortName => {
                word(text, 15, is_dns)?;
                require(text.bytes().any(|byte| byte.is_ascii_lowercase()), "has no letter")?;
                require(
                    !text.as_bytes().windows(2).any(|pair| pair == b"--"),
                    "has two dashes in a row",
                )
            }
            Self::LabelKey => key(text, is_in_domain),
            Self::AnnotationKey => key(text, |byte| is_in_domain(byte.to_ascii_lowercase())),
            Self::LabelValue if text.is_empty() => Ok(()),
            Self::LabelValue => word(text, 63, is_plain),
            Self::DataKey => {
                made_of(text, 253, is_plain)?;
                require(text != "." && !text.starts_with(".."), "is `.` or starts with `..`")
            }
            Self::Variable => {
                made_of(text, usize::MAX, |it| matches!(it, b' '..=b'~') && it != b'=')
            }
        }
    }

    pub fn help(self) -> String {
        const ENDS: &str = "with a letter or digit at each end";
        match self {
            Self::Subdomain(most) => {
                format!("use up to {most} lower-case letters, digits, `-` and `.`, {ENDS}")
            }
            Self::Label(most) => {
                format!("use up to {most} lower-case letters, digits and `-`, {ENDS}")
            }
            Self::ServiceName => LABEL.help() + "; before Kubernetes 1.36, start with a letter",
            Self::PathSegment => "use a name without `/` or `%`, other than `.` and `..`".into(),
            Self::PortName => Self::Label(15).help() + "; write a port's number without quotes",
            Self::LabelValue => format!("use up to 63 letters, digits, `-`, `_` and `.`, {ENDS}"),
            Self::LabelKey | Self::AnnotationKey => {
                Self::LabelValue.help() + ", after an optional prefix such as `example.com/`"
            }
            Self::DataKey => "use up to 253 letters, digits, `-`, `_` and `.`".into(),
            Self::Variable => {
                "use printable ASCII without `=`, and give the value as `value`".into()
            }
        }
    }
}

byte_class!(is_dns: b'a'..=b'z' | b'0'..=b'9' | b'-');
byte_class!(is_in_domain: b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.');
byte_class!(is_plain: b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'-' | b'_' | b'.');

fn key(text: &str, in_prefix: impl Fn(u8) -> bool) -> Result<(), Fault> {
    let Some((prefix, name)) = split_once(text, b'/') else { return word(text, 63, is_plain) };
    require(!prefix.is_empty() && !name.is_empty(), "has nothing on one side of its `/`")?;
    require(name.len() <= 63, "has more than 63 characters after its `/`")?;
    subdomain(prefix, 253, in_prefix)?;
    word(name, 63, is_plain)
}

fn subdomain(text: &str, most: usize, is_allowed: impl Fn(u8) -> bool) -> Result<(), Fault> {
    word(text, most, is_allowed)?;
    // Neither end is a dot.
    let is_bad_joint =
        |at: usize| [at - 1, at + 1].iter().any(|it| matches!(text.as_bytes()[*it], b'.' | b'-'));
    require(!positions(text, b'.').any(is_bad_joint), "has a dot beside a dash or another dot")
}

fn word(text: &str, most: usize, is_allowed: impl Fn(u8) -> bool) -> Result<(), Fault> {
    made_of(text, most, is_allowed)?;
    let ends = [text.as_bytes().first(), text.as_bytes().last()];
    let has_plain_ends = ends.into_iter().flatten().all(u8::is_ascii_alphanumeric);
    require(has_plain_ends, "does not start and end with a letter or digit")
}

fn made_of(text: &str, most: usize, is_allowed: impl Fn(u8) -> bool) -> Result<(), Fault> {
    require(!text.is_empty(), "is empty")?;
    let from_stray = text.bytes().position(|byte| !is_allowed(byte)).and_then(|at| text.get(at..));
    match from_stray.and_then(|rest| rest.chars().next()) {
        Some(stray) => Err(Fault::Character(stray)),
        None if text.len() > most => Err(Fault::TooLong { length: text.len(), most }),
        None => Ok(()),
    }
}

fn require(holds: bool, otherwise: &'static str) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault::Other(otherwise)) }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong { length, most } => {
                write!(out, "has {length} characters, and may have {most}")
            }
            Self::Character(' ') => out.write_str("may not contain a space"),
            Self::Character(stray) => write!(out, "may not contain `{stray}`"),
            Self::Other(fault) => out.write_str(fault),
        }
    }
}
