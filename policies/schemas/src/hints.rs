//! Makes faults of unknown keys: says what was meant, and drops the faults that only follow.

mod outline;
mod relocation;

use plimsoll_sdk::prelude::*;
use relations::destination::is_filled_in_later;
use relations::spelling;

use crate::built_in::table::Table;
use crate::faults::{Class, Fault, Faults, Stray, did_you_mean, listed, sentence};
pub use outline::Outline;

/// An object with more is not of this kind at all, and its other keys get no hints.
const MOST_EXPLAINED: usize = 32;

#[derive(PartialEq)]
enum Hint {
    Rename(&'static str),
    /// To the mapping that these keys lead to.
    Move(Vec<&'static str>),
    OtherVersion(String),
    None,
}

/// Unknown keys of one mapping that have one cause.
struct Mistake {
    holder: Node,
    pointer: String,
    keys: Vec<&'static str>,
    hint: Hint,
}

pub fn explain_strays(faults: &mut Faults, root: Outline, table: &Table) {
    let mut mistakes = Vec::<Mistake>::new();
    for stray in std::mem::take(&mut faults.strays).iter().filter(|it| !is_removed_first(it)) {
        let is_explained = mistakes.len() < MOST_EXPLAINED;
        let hint = is_explained.then(|| hint(stray, root, table)).flatten().unwrap_or(Hint::None);
        let pointer = stray.holder.pointer();
        let is_same = |it: &&mut Mistake| {
            matches!(hint, Hint::Move(_)) && it.hint == hint && it.pointer == pointer
        };
        match mistakes.iter_mut().take(MOST_EXPLAINED).find(is_same) {
            Some(block) => block.keys.push(stray.key),
            None => mistakes.push(Mistake {
                holder: stray.holder,
                pointer,
                keys: vec![stray.key],
                hint,
            }),
        }
    }
    faults.found.retain(|fault| !mistakes.iter().take(MOST_EXPLAINED).any(|it| it.explains(fault)));
    mistakes.iter().for_each(|mistake| mistake.report(table, faults));
}

/// Keys that a tool takes out before a server sees the object, and OpenShift's own.
fn is_removed_first(Stray { holder, key }: &Stray) -> bool {
    is_filled_in_later(key)
        || (*key == "sops" && holder.get(key).has_key("mac"))
        || (*key == "attributeRestrictions" && !holder.get(key).exists())
}

fn hint(&Stray { holder, key }: &Stray, root: Outline, table: &Table) -> Option<Hint> {
    let levels = relocation::levels_to(holder, root, table)?;
    let (outline, value) = (levels.last()?.outline, holder.get(key));
    if let Some(field) = outline.built_in_fields(table).iter().find(|field| field.name == key) {
        return Some(Hint::OtherVersion(field.span.explain("it", table.version)));
    }
    let unwritten = outline.fields(table).into_iter().filter(|(name, _)| !holder.has_key(name));
    let (fitting, others): (Vec<_>, Vec<_>) = unwritten.partition(|(_, it)| it.fits(value));
    let nearest = |fields: &[(&'static str, Outline)]| {
        spelling::nearest(key, &fields.iter().map(|(name, _)| *name).collect::<Vec<_>>())
    };
    let as_label = || {
        let is_selector =
            outline.member("matchLabels", table).is_some_and(|it| it.is_open_to(value));
        is_selector
            .then(|| Hint::Move([&levels[levels.len() - 1].keys[..], &["matchLabels"]].concat()))
    };
    let slip = nearest(&fitting).filter(|name| spelling::is_slip(key, name));
    (slip.map(Hint::Rename))
        .or_else(|| relocation::destination(&levels, key, value, table).map(Hint::Move))
        .or_else(|| nearest(&fitting).or(nearest(&others)).map(Hint::Rename))
        .or_else(as_label)
}

impl Mistake {
    fn explains(&self, fault: &Fault) -> bool {
        let is_meant = |name: &&str| {
            self.keys.contains(name)
                || match &self.hint {
                    Hint::Rename(meant) => meant == name,
                    Hint::Move(keys) => keys.contains(name),
                    _ => false,
                }
        };
        let is_unexplained = self.hint == Hint::None && fault.class == Class::MissingField;
        match self.hint {
            Hint::Move(_) => fault.absent.iter().any(is_meant),
            _ if is_unexplained => fault.at.pointer() == self.pointer,
            _ => {
                let are_related = |other: String| {
                    other.starts_with(&self.pointer) || self.pointer.starts_with(&other)
                };
                fault.absent.iter().any(is_meant)
                    && (fault.class != Class::MissingField || are_related(fault.at.pointer()))
            }
        }
    }

    fn report(&self, table: &Table, faults: &mut Faults) {
        let names = listed(&self.keys, "and");
        let (noun, verb) = if self.keys.len() == 1 {
            ("an unknown field", "belongs")
        } else {
            ("unknown fields", "belong")
        };
        let help = match &self.hint {
            Hint::Rename(name) => did_you_mean(name),
            Hint::Move(keys) if keys.is_empty() => format!("{names} {verb} at the top level"),
            Hint::Move(keys) => format!("{names} {verb} under `{}`", keys.join(".")),
            Hint::OtherVersion(reason) => reason.clone(),
            Hint::None => "remove it, or check its spelling and its indentation".into(),
        };
        let message = sentence(self.holder, &format!("has {noun} {names}"));
        let fault = faults.add(Class::UnknownField, self.holder.get(self.keys[0]), message, &help);
        fault.is_certain = self.hint != Hint::None || !table.version.is_newer_than_table();
    }
}
