//! A digest of the value that a finding objects to. A baseline accepts the finding only with it.
//!
//! Users' baselines hold these digests, so what goes into one must never change.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap, HashSet};

use plimsoll_abi::indexed::{Json, Value};
use plimsoll_abi::pointer;

use super::fingerprint::{Fingerprint, address};
use crate::evaluation::RawFinding;

/// Keys under which text is free: it may hold a password, or much that is not at fault.
const FREE_TEXT: [&str; 4] = ["args", "command", "data", "env"];

/// Takes the digests of one set. Values are known by their addresses.
pub struct OffendingValues<'a> {
    sensitive: HashSet<usize>,
    /// Many findings may lie at one large mapping.
    scalars: HashMap<usize, HashSet<Cow<'a, str>>>,
}

impl<'a> OffendingValues<'a> {
    pub fn new(sensitive: impl Iterator<Item = Json<'a>>) -> Self {
        Self { sensitive: sensitive.map(address).collect(), scalars: HashMap::new() }
    }

    /// A scalar, or a list of them, counts whole. A rule that points at anything larger often means
    /// that something is absent from it, so there only the values that its message quotes count.
    pub fn digest(&mut self, object: Json<'a>, finding: &RawFinding) -> u64 {
        let value = object.at(&finding.pointer);
        let is_free = pointer::tokens(&finding.pointer).any(|token| FREE_TEXT.contains(&&*token));
        let in_backticks = finding.message.split('`').skip(1).step_by(2);
        let is_scalars = || value.array().iter().all(|item| text_of(item).is_some());

        let parts: BTreeSet<Cow<str>> = if self.sensitive.contains(&address(value)) {
            BTreeSet::new()
        } else if let Some(text) = text_of(value) {
            match is_free {
                true => in_backticks.filter(|it| text.contains(it)).map(Cow::from).collect(),
                false => [text].into(),
            }
        } else if !is_free && value.map().is_empty() && is_scalars() {
            self.scalars_in(value).iter().cloned().collect()
        } else {
            let ends_word = |c: char| c.is_whitespace() || "`'\",;=()[]{}".contains(c);
            let words = finding.message.split(ends_word).map(|it| it.trim_end_matches(['.', ':']));
            let scalars = self.scalars_in(value);
            let quoted =
                in_backticks.chain(words).filter(|it| !it.is_empty() && scalars.contains(*it));
            quoted.map(Cow::from).collect()
        };
        Fingerprint::of(&Vec::from_iter(parts.iter().map(|part| &**part))).base()
    }

    fn scalars_in(&mut self, value: Json<'a>) -> &HashSet<Cow<'a, str>> {
        self.scalars.entry(address(value)).or_insert_with(|| {
            let (mut scalars, mut pending) = (HashSet::new(), vec![value]);
            while let Some(next) = pending.pop() {
                if !self.sensitive.contains(&address(next)) {
                    scalars.extend(text_of(next));
                    pending.extend(next.array().iter().chain(next.map().iter().map(|it| it.1)));
                }
            }
            scalars
        })
    }
}

fn text_of(json: Json<'_>) -> Option<Cow<'_, str>> {
    match json.value() {
        Value::Str(text) => Some(text.into()),
        Value::Bool(flag) => Some(flag.to_string().into()),
        Value::Int(number) => Some(number.to_string().into()),
        Value::Float(number) => Some(number.to_string().into()),
        Value::Null | Value::Array(_) | Value::Map(_) => None,
    }
}
