//! What a single value may be.

use plimsoll_sdk::prelude::*;
use relations::destination::is_filled_in_later;
use relations::name_syntax::{self, Syntax};

use crate::faults::Faults;
use relations::text::{self, Cidr, words};

/// A value of another type than the form expects passes, since decoding reports that.
pub enum Form {
    Between(i64, i64),
    AtLeast(i64),
    Among(&'static str),
    Name(Syntax),
    /// A test, and what passes it, as in "an IP address".
    Text(fn(&str) -> bool, &'static str),
    /// For a field that is a number or a string.
    Either(&'static Form, &'static Form),
}

use Form::*;

pub const NOT_NEGATIVE: Form = AtLeast(0);
pub const POSITIVE: Form = AtLeast(1);
pub const PORT: Form = Between(1, 65535);
pub const OPTIONAL_PORT: Form = Between(0, 65535);
pub const UNIX_ID: Form = Between(0, i32::MAX as i64);
pub const FILE_MODE: Form = Between(0, 0o777);

pub const LABEL: Form = Name(name_syntax::LABEL);
pub const SUBDOMAIN: Form = Name(name_syntax::SUBDOMAIN);
pub const SERVICE_NAME: Form = Name(Syntax::ServiceName);
pub const QUALIFIED_NAME: Form = Name(Syntax::LabelKey);
pub const LABEL_VALUE: Form = Name(Syntax::LabelValue);
pub const PATH_SEGMENT: Form = Name(Syntax::PathSegment);
pub const DATA_KEY: Form = Name(Syntax::DataKey);

pub const IP: Form = Text(text::is_ip, "an IP address");
pub const CIDR: Form = Text(|it| Cidr::parse(it).is_some(), "a range such as `10.0.0.0/8`");
pub const NOT_EMPTY: Form = Text(|it| !it.is_empty(), "a value, or remove the item");
pub const ABSOLUTE_PATH: Form = Text(|it| it.starts_with('/'), "a path that starts with `/`");
pub const NO_BACKSTEPS: Form = Text(has_no_backsteps, "a path without `..`");
pub const RELATIVE_PATH: Form =
    Text(|it| !it.starts_with('/') && has_no_backsteps(it), "a relative path without `..`");
pub const FILE_PATH: Form = Text(
    |it| !it.starts_with('/') && !it.starts_with("..") && has_no_backsteps(it),
    "a relative path without `..`",
);
pub const PREFIXED_NAME: Form = Text(
    |it| {
        it.contains('/')
            && is(text::split(it, b'/').0, name_syntax::SUBDOMAIN)
            && !it.ends_with('/')
    },
    "a name with a domain in front, such as `example.com/name`",
);
pub const DRIVER_NAME: Form = Text(
    |it| is(&it.to_ascii_lowercase(), Syntax::Subdomain(63)),
    "a domain name of up to 63 characters",
);
pub const KIND: Form = Text(
    |it| is(&it.to_ascii_lowercase(), Syntax::ServiceName),
    "letters and digits, with a letter first",
);
pub const COUNT_OR_PERCENT: Form = Either(
    &NOT_NEGATIVE,
    &Text(|it| percent(it).is_some(), "a number without quotes, or a percentage such as `25%`"),
);
pub const COUNT_OR_SHARE: Form = Either(
    &NOT_NEGATIVE,
    &Text(
        |it| percent(it).is_some_and(|share| share <= 100),
        "a number without quotes, or a percentage up to `100%`",
    ),
);

pub fn is(text: &str, syntax: Syntax) -> bool {
    syntax.fault(text).is_none()
}

pub fn percent(text: &str) -> Option<u32> {
    text::digits(text.strip_suffix('%')?)
}

fn has_no_backsteps(path: &str) -> bool {
    text::parts(path, b'/').all(|part| part != "..")
}

impl Form {
    /// A null reads as `""`.
    pub fn check(&self, field: Node, faults: &mut Faults) {
        if !self.takes(field.value()) {
            self.report(field, faults);
        }
    }

    pub fn takes(&self, value: Value) -> bool {
        match value {
            Value::Int(number) => self.takes_number(number),
            Value::Str(text) => self.takes_text(text) || is_filled_in_later(text),
            Value::Absent => self.takes_text(""),
            _ => true,
        }
    }

    pub fn check_key(&self, key: &str, field: Node, faults: &mut Faults) {
        if !self.takes_text(key) && !is_filled_in_later(key) {
            faults.invalid(field, "is not a valid key", &["use ", &self.wanted()].concat());
        }
    }

    fn takes_number(&self, number: i64) -> bool {
        match *self {
            Between(least, most) => (least..=most).contains(&number),
            AtLeast(least) => number >= least,
            Either(form, _) => form.takes_number(number),
            _ => true,
        }
    }

    fn takes_text(&self, text: &str) -> bool {
        match *self {
            Among(values) => words(values).any(|value| value == text),
            Name(syntax) => is(text, syntax),
            Text(test, _) => test(text),
            Either(_, form) => form.takes_text(text),
            _ => true,
        }
    }

    fn report(&self, field: Node, faults: &mut Faults) {
        match *self {
            Either(form, _) if field.as_i64().is_some() => form.report(field, faults),
            Either(_, form) => form.report(field, faults),
            Among(values) => _ = faults.not_among(field, &words(values).collect::<Vec<_>>()),
            _ => _ = faults.not_a(field, &self.wanted()),
        }
    }

    fn wanted(&self) -> String {
        match *self {
            Between(least, most) if least == most => least.to_string(),
            Between(0, 0o777) => "a mode from 0000 to 0777, with its leading zero".into(),
            Between(least, most) => format!("a number from {least} to {most}"),
            AtLeast(least) => format!("a number of at least {least}"),
            Among(values) => crate::faults::alternatives(&words(values).collect::<Vec<_>>()),
            Name(syntax) => syntax.help().split_off("use ".len()),
            Text(_, wanted) => wanted.into(),
            Either(_, form) => form.wanted(),
        }
    }
}
