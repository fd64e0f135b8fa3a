//! Compares two versions of a field as the API server does: after defaults, and by value.

use plimsoll_sdk::prelude::*;

use relations::defaults::{self, Key};

/// Fields whose text may hold a shell's `${…}`, and not only a placeholder.
const FREE_TEXT: [&str; 4] = ["args", "command", "data", "value"];

/// The server rounds a quantity up to a thousandth.
const LEAST_STEP: f64 = 0.000_999;

/// The old field and the new one.
pub type Difference = (Node, Node);

#[derive(Default)]
pub struct Comparison {
    /// Fields that may change.
    pub ignored: Vec<Key<'static>>,
    /// What only the old version has is no difference.
    pub allows_omissions: bool,
}

impl Comparison {
    /// The innermost fields that differ, at or below `pointer`.
    pub fn differences(&self, old: Object, new: Object, pointer: &str) -> Vec<Difference> {
        let mut found = Vec::new();
        let (holder, name) = pointer.rsplit_once('/').unwrap_or_default();
        let key = (holder.rsplit('/').next().unwrap_or_default(), name);
        let fields = (old.at(pointer), new.at(pointer));
        if fields.0 != fields.1 {
            self.compare(key, (old.at(holder), new.at(holder)), fields, &mut found);
        }
        found
    }

    fn compare(
        &self,
        key: Key,
        holders: Difference,
        fields: Difference,
        out: &mut Vec<Difference>,
    ) {
        let (old, new) = fields;
        if self.ignored.contains(&key) || (self.allows_omissions && !new.exists()) {
            return;
        }
        match (old.value(), new.value()) {
            (Value::Absent, Value::Absent) => {}
            (Value::Map | Value::Absent, Value::Map | Value::Absent) => {
                if old.exists() != new.exists() && defaults::counts_when_empty(key) {
                    return out.push(fields);
                }
                if new.entries().chain(old.entries()).any(|(name, _)| is_placeholder(name)) {
                    return;
                }
                let dropped = old.entries().filter(|(name, _)| !new.get(name).exists());
                for (name, _) in new.entries().chain(dropped) {
                    self.compare((key.1, name), fields, (old.get(name), new.get(name)), out);
                }
            }
            (Value::List | Value::Absent, Value::List | Value::Absent) => {
                self.compare_items(key, fields, out);
            }
            _ if is_same_scalar(key, holders, fields) => {}
            _ => out.push(fields),
        }
    }

    fn compare_items(&self, key: Key, lists: Difference, out: &mut Vec<Difference>) {
        let mut old_items = lists.0.items();
        for new in lists.1.items() {
            let name = new.get("name");
            let may_be_injected = self.allows_omissions && !name.text().is_some_and(is_placeholder);
            match old_items.find(|old| !may_be_injected || old.get("name") == name) {
                Some(old) => self.compare(key, lists, (old, new), out),
                None => return out.push((lists.0, new)),
            }
        }
        out.extend(old_items.next().filter(|_| !self.allows_omissions).map(|old| (old, lists.1)));
    }
}

fn is_same_scalar(key: Key, holders: Difference, (old, new): Difference) -> bool {
    let values = (defaults::stored(key, holders.0, old), defaults::stored(key, holders.1, new));
    if old == new || values.0 == values.1 {
        return true;
    }
    let has_placeholder = |field: Node| field.as_str().is_some_and(is_placeholder);
    if has_placeholder(old) || has_placeholder(new) {
        let is_free_text = FREE_TEXT.contains(&key.0) || FREE_TEXT.contains(&key.1);
        let [old, new] = [old, new].map(|field| field.as_str().unwrap_or_default());
        return !is_free_text || can_become(new, old) || can_become(old, new);
    }
    if key.1 == "imagePullPolicy" && !new.exists() {
        // Its default depends on the tag.
        return has_placeholder(holders.1.get("image"));
    }
    let amounts = old.as_quantity().zip(new.as_quantity()).filter(|_| defaults::is_quantity(key));
    amounts.is_some_and(|(old, new)| (old.as_f64() - new.as_f64()).abs() < LEAST_STEP)
}

/// Whether filling in each placeholder of `template` can give `text`.
fn can_become(template: &str, text: &str) -> bool {
    let mut parts = literal_parts(template);
    let Some(mut rest) = parts.next().and_then(|head| text.strip_prefix(head)) else {
        return false;
    };
    let mut literals = parts.peekable();
    while let Some(literal) = literals.next() {
        if literals.peek().is_none() {
            return rest.ends_with(literal);
        }
        let Some((_, after)) = rest.split_once(literal) else { return false };
        rest = after;
    }
    rest.is_empty()
}
