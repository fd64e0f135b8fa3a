//! The faults of one object, and their wording.

use plimsoll_sdk::pointer;
use plimsoll_sdk::prelude::*;

/// A longer value is left to the excerpt.
const LONGEST_SHOWN: usize = 64;

/// Which rule reports a fault.
#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    UnknownKind,
    UnknownField,
    WrongType,
    MissingField,
    InvalidValue,
}

pub struct Fault {
    pub class: Class,
    pub at: Node,
    pub message: String,
    pub help: String,
    /// The keys whose absence from `at` is the fault, or would explain it.
    pub absent: Vec<&'static str>,
    pub is_certain: bool,
}

/// A key that its mapping may not have. `hints` makes a fault of it.
pub struct Stray {
    pub holder: Node,
    pub key: &'static str,
}

#[derive(Default)]
pub struct Faults {
    pub found: Vec<Fault>,
    pub strays: Vec<Stray>,
}

impl Faults {
    pub fn count(&self) -> usize {
        self.found.len() + self.strays.len()
    }

    /// Two checks may refuse one value, and the first that is certain says it best.
    pub fn keep_first_at_each_field(&mut self) {
        let mut seen = rustc_hash::FxHashSet::default();
        self.found.sort_by_key(|fault| !fault.is_certain);
        self.found.retain(|fault| {
            let key = fault.absent.first().filter(|_| fault.class == Class::MissingField);
            let pointer = fault.at.pointer();
            seen.insert(key.map_or_else(|| pointer.clone(), |key| format!("{pointer}/{key}")))
        });
    }

    pub fn add(&mut self, class: Class, at: Node, message: String, help: &str) -> &mut Fault {
        let (help, absent) = (help.into(), Vec::new());
        self.found.push_mut(Fault { class, at, message, help, absent, is_certain: true })
    }

    /// `complaint` ends a sentence that starts with the field's name.
    pub fn invalid(&mut self, at: Node, complaint: &str, help: &str) -> &mut Fault {
        self.add(Class::InvalidValue, at, sentence(at, complaint), help)
    }

    /// `wanted` is a noun phrase, such as "an IP address".
    pub fn not_a(&mut self, at: Node, wanted: &str) -> &mut Fault {
        let value = at.to_string();
        let complaint = match at.value() {
            Value::Absent | Value::Str("") => "may not be empty".into(),
            // A URL may hold a password.
            _ if value.len() > LONGEST_SHOWN || value.contains(['\n', '?']) => {
                "is not valid".into()
            }
            _ if value.contains('@') && value.contains(':') => "is not valid".into(),
            _ => format!("may not be `{value}`"),
        };
        self.invalid(at, &complaint, &["use ", wanted].concat())
    }

    pub fn not_among(&mut self, at: Node, values: &[&str]) -> &mut Fault {
        let near = at.as_str().and_then(|text| relations::spelling::nearest(text, values));
        let fault = self.not_a(at, &alternatives(values));
        if let Some(near) = near {
            fault.help = did_you_mean(near);
        }
        fault
    }

    /// The mapping needs one of `keys`. `condition` is empty, or starts with a space.
    pub fn missing(&mut self, holder: Node, keys: &[&'static str], condition: &str) -> &mut Fault {
        let names = alternatives(keys);
        let complaint = match keys {
            [key] if holder.has_key(key) => format!("has an empty {names}"),
            [_] | [_, _] => format!("has no {names}"),
            _ => format!("has none of {names}"),
        };
        let need = if keys.len() == 1 { ["set ", &names] } else { ["set ", "one of them"] };
        let reason = if condition.is_empty() { "" } else { ", which is required" };
        let help = [&need.concat(), reason, condition].concat();
        let fault = self.add(Class::MissingField, holder, sentence(holder, &complaint), &help);
        fault.absent = keys.to_vec();
        fault
    }

    pub fn repeated(&mut self, at: Node, what: &str) {
        let complaint = format!("repeats the {what} of an earlier item");
        self.invalid(at, &complaint, "change one of them, or remove it");
    }

    /// `wanted` is a noun phrase, such as "a list".
    pub fn wrong_type(&mut self, at: Node, wanted: &str) -> &mut Fault {
        let found = match at.value() {
            Value::Absent => "null",
            Value::Bool(_) => "a boolean",
            Value::Int(_) => "a number",
            Value::Float(_) => "a fraction",
            Value::Str(_) => "a string",
            Value::List => "a list",
            Value::Map => "a mapping",
        };
        let is_literal = |text: &str| match wanted {
            "a boolean" => matches!(text, "true" | "false"),
            _ => wanted.ends_with("number") && text.parse::<i64>().is_ok(),
        };
        let help = match (at.value(), wanted) {
            (Value::Str(text), _) if is_literal(text) => "remove the quotes".into(),
            (Value::Bool(_) | Value::Int(_) | Value::Float(_), "a string") => "quote it".into(),
            (Value::Map, "a string") => "quote it, or make it a block of text with `|`".into(),
            (_, "a list") => "start each item with `- `".into(),
            (Value::List, "a mapping") => "write `key: value` lines, with no `- `".into(),
            (_, "a boolean") => "write `true` or `false`".into(),
            _ => ["write ", wanted].concat(),
        };
        let message = sentence(at, &format!("is read as {found}, and must be {wanted}"));
        self.add(Class::WrongType, at, message, &help)
    }
}

pub fn did_you_mean(name: &str) -> String {
    format!("did you mean `{name}`?")
}

/// As in "`a`, `b` or `c`".
pub fn alternatives(names: &[&str]) -> String {
    listed(names, "or")
}

pub fn listed(names: &[&str], conjunction: &str) -> String {
    match names {
        [] => String::new(),
        [only] => format!("`{only}`"),
        [others @ .., last] => format!("`{}` {conjunction} `{last}`", others.join("`, `")),
    }
}

/// Names the field and its object.
pub fn sentence(at: Node, complaint: &str) -> String {
    let (steps, object) = (steps_to(at), at.object());
    // The innermost list that it is in is enough to find it by.
    let last_list = steps[..steps.len().saturating_sub(1)].iter().rposition(|it| it.ends_with(']'));
    match &steps[last_list.unwrap_or(0)..] {
        [] => format!("{object} {complaint}"),
        steps => format!("`{}` in {object} {complaint}", steps.join(".")),
    }
}

/// The keys that lead to a field, each with its indexes, as in `ports[0]`.
pub fn steps_to(field: Node) -> Vec<String> {
    let (mut steps, mut holder) = (Vec::<String>::new(), field.object().node());
    for token in pointer::tokens(&field.pointer()) {
        match steps.last_mut().filter(|_| holder.value() == Value::List) {
            Some(step) => step.extend(["[", &token, "]"]),
            None => steps.push(token.to_string()),
        }
        holder = holder.at(&pointer::of(&[&token]));
    }
    steps
}
