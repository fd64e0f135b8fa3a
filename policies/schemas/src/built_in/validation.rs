//! Holds a mapping against the checks of its type.

use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashSet;

use super::checks::Check;
use super::table::Type;
use crate::faults::{Faults, alternatives, listed};
use crate::version::Version;
use relations::text::{is_unsettled, parts, split, words};

pub struct Validation<'a> {
    pub faults: &'a mut Faults,
    pub version: Version,
    /// The type whose checks these are.
    pub owner: &'a Type,
    /// The path that made these checks apply, and its field.
    pub condition: Option<(&'static str, Node)>,
}

impl Validation<'_> {
    pub fn run(&mut self, check: &Check, holder: Node) {
        match *check {
            Check::Required(names) => {
                for name in words(names).filter(|name| is_blank(holder.get(name))) {
                    self.missing(holder, &[name]);
                }
            }
            Check::Filled(names) => {
                for name in words(names) {
                    if holder.get(name).exists() && holder.get(name).is_empty() {
                        self.faults.missing(holder, &[name], "").help += ", or remove it";
                    }
                }
            }
            Check::Forbidden(names) => self.forbid(holder, names, is_set),
            Check::Absent(names) => self.forbid(holder, names, Node::exists),
            Check::OneOf(names) => self.count(holder, names, true, true),
            Check::AtMostOne(names) => self.count(holder, names, false, true),
            Check::AtLeastOne(names) => self.count(holder, names, true, false),
            Check::Is(paths, ref form) => each(holder, paths, &mut |field, is_item| {
                if is_item || !is_blank(field) {
                    let before = self.faults.found.len();
                    form.check(field, self.faults);
                    self.explain_from(before);
                }
            }),
            Check::Keys(paths, ref form) => each(holder, paths, &mut |mapping, _| {
                for (key, field) in mapping.entries_with_nulls() {
                    form.check_key(key, field, self.faults);
                }
            }),
            Check::Distinct(names) => {
                for name in words(names) {
                    let field = self.owner.fields.iter().find(|field| field.name == name);
                    self.distinct(holder.get(name), field.map_or("", |field| field.list_keys));
                }
            }
            Check::DistinctBy(name, keys) => self.distinct(holder.get(name), keys),
            Check::MostItems(name, most) if holder.get(name).items().nth(most).is_some() => {
                let help = format!("keep at most {most}{}", self.reason());
                self.faults.invalid(holder.get(name), "has too many items", &help);
            }
            Check::NotAbove(lower, upper) => {
                let numbers = holder.get(lower).as_i64().zip(holder.get(upper).as_i64());
                if numbers.is_some_and(|(lower, upper)| lower > upper) {
                    let help = format!("lower it, or raise `{upper}`");
                    self.faults.invalid(holder.get(lower), &format!("is above `{upper}`"), &help);
                }
            }
            Check::When(path, values, checks) => {
                let field = parts(path, b'.').fold(holder, Node::get);
                if words(values).any(|value| has_value(field, value)) {
                    let outer = self.condition.replace((path, field));
                    self.run_all(checks, holder);
                    self.condition = outer;
                }
            }
            Check::In(paths, checks) => each(holder, paths, &mut |inner, is_item| {
                if inner.value() == Value::Map || (is_item && !inner.exists()) {
                    self.run_all(checks, inner);
                }
            }),
            Check::Since(minor, checks) if self.version.is_known_to_be_from(minor) => {
                self.run_all(checks, holder);
            }
            Check::Before(minor, checks) if self.version.is_known_to_be_before(minor) => {
                self.run_all(checks, holder);
            }
            Check::DroppedIn(minor, checks) => {
                let before = self.faults.found.len();
                self.run_all(checks, holder);
                for fault in &mut self.faults.found[before..] {
                    fault.is_certain &= self.version.0.is_some_and(|own| own != minor);
                }
            }
            Check::Code(_, code) => code(holder, self.faults),
            _ => {}
        }
    }

    fn run_all(&mut self, checks: &[Check], holder: Node) {
        checks.iter().for_each(|check| self.run(check, holder));
    }

    /// Such as " when `type` is `ClusterIP`".
    fn reason(&self) -> String {
        let Some((path, field)) = self.condition else { return String::new() };
        match field.value() {
            Value::Absent | Value::Str("") => format!(" when `{path}` is not set"),
            Value::Bool(_) => format!(" when `{path}` is `{field}`"),
            // Enums start with a capital, and other text may be long or secret.
            Value::Str(text) if text.starts_with(char::is_uppercase) || path == "type" => {
                format!(" when `{path}` is `{field}`")
            }
            _ => format!(" with `{path}`"),
        }
    }

    fn explain_from(&mut self, first: usize) {
        if self.faults.found.len() > first {
            let reason = self.reason();
            self.faults.found[first].help += &reason;
            self.blame_condition();
        }
    }

    /// A fault may only follow from a misspelt field that the condition reads.
    fn blame_condition(&mut self) {
        let unset = self.condition.filter(|(_, field)| !field.exists());
        if let (Some((path, _)), Some(fault)) = (unset, self.faults.found.last_mut()) {
            fault.absent.extend(parts(path, b'.'));
        }
    }

    fn missing(&mut self, holder: Node, names: &[&'static str]) {
        let reason = self.reason();
        self.faults.missing(holder, names, &reason);
    }

    fn forbid(&mut self, holder: Node, names: &str, is_written: fn(Node) -> bool) {
        for field in words(names).map(|name| holder.get(name)) {
            if is_written(field) && !field.is_placeholder() {
                let (reason, help) = match self.condition {
                    Some((path, _)) => (self.reason(), format!("remove it, or change `{path}`")),
                    None => (" here".into(), "remove it".into()),
                };
                self.faults.invalid(field, &["may not be set", &reason].concat(), &help);
                self.blame_condition();
            }
        }
    }

    fn count(&mut self, holder: Node, names: &'static str, needs_one: bool, excludes: bool) {
        let set: Vec<_> = words(names).filter(|name| is_set(holder.get(name))).collect();
        match set[..] {
            [] if needs_one => self.missing(holder, &words(names).collect::<Vec<_>>()),
            [_, second, ..]
                if excludes && !set.iter().any(|it| holder.get(it).is_placeholder()) =>
            {
                let complaint = ["may not be set beside ", &alternatives(&set[..1])].concat();
                let help = ["keep only one of ", &listed(&set, "and")].concat();
                self.faults.invalid(holder.get(second), &complaint, &help);
            }
            _ => {}
        }
    }

    fn distinct(&mut self, list: Node, keys: &'static str) {
        if list.items().nth(1).is_none() {
            return;
        }
        let mut seen = FxHashSet::default();
        for item in list.items() {
            let mut fields: Vec<_> = parts(keys, b',').map(|key| item.get(key)).collect();
            if keys.is_empty() {
                fields.push(item);
            }
            let identity = |field: &Node| match field.value() {
                // The only list key with a default.
                Value::Absent | Value::Str("") if keys.ends_with("protocol") => "TCP".into(),
                _ => field.to_string(),
            };
            if !fields[0].is_empty()
                && !seen.insert(fields.iter().map(identity).collect::<Vec<_>>())
                && !fields.iter().copied().any(is_unsettled)
            {
                let names = listed(&parts(keys, b',').collect::<Vec<_>>(), "and");
                self.faults.repeated(item, if keys.is_empty() { "value" } else { &names });
            }
        }
    }
}

#[inline]
pub fn is_set(field: Node) -> bool {
    !matches!(field.value(), Value::Bool(false) | Value::Int(0)) && !is_blank(field)
}

#[inline]
fn is_blank(field: Node) -> bool {
    match field.value() {
        Value::Absent | Value::Str("") => true,
        Value::List => field.items_with_nulls().next().is_none(),
        _ => false,
    }
}

fn has_value(field: Node, value: &str) -> bool {
    match value {
        "+" => is_set(field) && !field.is_placeholder(),
        "-" => !is_set(field),
        "true" | "false" => field.as_bool() == Some(value == "true"),
        _ => field == value,
    }
}

/// Visits what is at each path, and says whether it is an item of a list.
fn each(holder: Node, paths: &str, visit: &mut dyn FnMut(Node, bool)) {
    words(paths).for_each(|path| follow(holder, path, false, visit));
}

fn follow(node: Node, path: &str, is_item: bool, visit: &mut dyn FnMut(Node, bool)) {
    if !is_item && node.value() == Value::List {
        return node.items_with_nulls().for_each(|item| follow(item, path, true, visit));
    }
    match split(path, b'.') {
        ("", _) => visit(node, is_item),
        ("*", rest) => node.entries().for_each(|(_, value)| follow(value, rest, false, visit)),
        (name, rest) => {
            let field = node.get(name);
            if field.exists() {
                follow(field, rest, false, visit);
            }
        }
    }
}
