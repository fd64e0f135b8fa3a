//! The language of the tables in `areas`, which say what the server's own code demands.
//!
//! Names are given as one text with spaces between them. A path joins names with dots, and goes
//! through every item of a list on its way. `*` stands for every value of a mapping.

use plimsoll_sdk::prelude::*;

use super::forms::Form;
use super::table::Field;
use super::validation::is_set;
use crate::faults::Faults;
use crate::version::Version;
use relations::text::{split, words};

/// A demand on a mapping. A field is *set* unless it is absent, `""`, `[]`, `0` or `false`.
pub enum Check {
    /// Each field is there, and is not `""` or `[]`.
    Required(&'static str),
    /// Each field may be absent, but not `""`, `[]` or `{}`.
    Filled(&'static str),
    /// No field is set.
    Forbidden(&'static str),
    /// No field is there at all.
    Absent(&'static str),
    /// Exactly one of the fields is set.
    OneOf(&'static str),
    AtMostOne(&'static str),
    AtLeastOne(&'static str),
    /// What is at each path has the form. A field that is `""` is unset, and passes.
    Is(&'static str, Form),
    /// The keys of each mapping have the form.
    Keys(&'static str, Form),
    /// The items of each list differ: in their list keys, or as a whole if the list has none.
    Distinct(&'static str),
    /// The items of a list differ in these fields.
    DistinctBy(&'static str, &'static str),
    MostItems(&'static str, usize),
    /// The first number is not above the second.
    NotAbove(&'static str, &'static str),
    /// Applies if the path has one of the values. `+` is any that is set, and `-` is unset.
    When(&'static str, &'static str, &'static [Check]),
    /// Applies to the mappings at each path.
    In(&'static str, &'static [Check]),
    /// Applies if the version is known to be this or later.
    Since(u32, &'static [Check]),
    /// Applies if the version is known to be earlier.
    Before(u32, &'static [Check]),
    /// This one version drops what the checks refuse, so they only warn unless another is named.
    DroppedIn(u32, &'static [Check]),
    /// Runs if any of the fields is there, or always if none is named.
    Code(&'static str, fn(Node, &mut Faults)),
    /// Nothing in these fields is validated, as with a feature that is off by default.
    Ignored(&'static str),
    /// The same, but only before this version.
    Gated(u32, &'static str),
    /// The enum that the server publishes for these fields is not what it enforces.
    Unlisted(&'static str),
}

/// Sets of a type's fields, one bit for each.
#[derive(Clone, Copy, Default)]
pub struct Written {
    pub present: u64,
    pub set: u64,
    /// Lists, and values that do not have their field's forms.
    pub suspect: u64,
    /// Lists of two items or more.
    pub several: u64,
}

impl Written {
    #[inline]
    pub fn note(&mut self, index: usize, field: &Field, node: Node) {
        let (bit, value) = (1 << index, node.value());
        self.present |= bit;
        self.set |= if is_set(node) { bit } else { 0 };
        if value == Value::List {
            self.suspect |= bit;
            self.several |= if node.items_with_nulls().nth(1).is_some() { bit } else { 0 };
        } else if !field.forms.iter().all(|form| form.takes(value)) {
            self.suspect |= bit;
        }
    }
}

/// A check, and a quick way to tell that a mapping passes it. Most do.
pub struct Guarded {
    pub check: &'static Check,
    /// `None` if the check can fail on an empty mapping.
    trigger: Option<u64>,
    /// The fields that it names.
    named: u64,
    /// Its form is among those of the fields.
    is_in_fields: bool,
}

impl Guarded {
    /// Also gives the fields their forms.
    pub fn all(checks: &'static [Check], fields: &mut [Field], version: Version) -> Vec<Self> {
        let guarded = checks.iter().map(|check| {
            let (trigger, named) = (trigger(check, fields, version), mask(check.paths(), fields));
            let mut is_in_fields = false;
            if let Check::Is(paths, form) = check
                && !paths.contains('.')
            {
                is_in_fields = true;
                let own = fields.iter_mut().filter(|field| words(paths).any(|it| it == field.name));
                own.for_each(|field| field.forms.push(form));
            }
            Self { check, trigger, named, is_in_fields }
        });
        guarded.filter(|it| it.trigger != Some(0)).collect()
    }

    #[inline]
    pub fn may_fail(&self, written: Written) -> bool {
        let set = written.set & self.named;
        self.trigger.is_none_or(|trigger| trigger & written.present != 0)
            && match self.check {
                Check::Required(_) => set != self.named,
                Check::OneOf(_) => set.count_ones() != 1,
                Check::AtMostOne(_) => set.count_ones() > 1,
                Check::AtLeastOne(_) => set == 0,
                Check::Distinct(_) | Check::DistinctBy(..) => written.several & self.named != 0,
                _ => !self.is_in_fields || written.suspect & self.named != 0,
            }
    }
}

impl Check {
    /// The paths that it starts from.
    pub fn paths(&self) -> &'static str {
        use Check::*;
        match *self {
            Required(paths) | Filled(paths) | Forbidden(paths) | Absent(paths) | OneOf(paths) => {
                paths
            }
            AtMostOne(paths) | AtLeastOne(paths) | Is(paths, _) | Keys(paths, _) => paths,
            Distinct(paths) | DistinctBy(paths, _) | MostItems(paths, _) | NotAbove(paths, _) => {
                paths
            }
            When(paths, ..) | In(paths, _) | Code(paths, _) => paths,
            Ignored(paths) | Gated(_, paths) | Unlisted(paths) => paths,
            Since(..) | Before(..) | DroppedIn(..) => "",
        }
    }
}

/// The fields of which one must be there for the check to fail.
fn trigger(check: &Check, fields: &[Field], version: Version) -> Option<u64> {
    let any_of = |checks: &[Check]| {
        checks.iter().try_fold(0, |all, it| Some(all | trigger(it, fields, version)?))
    };
    match *check {
        Check::Required(_) | Check::OneOf(_) | Check::AtLeastOne(_) | Check::Code("", _) => None,
        Check::When(_, values, checks) if words(values).any(|it| it == "-") => any_of(checks),
        Check::Since(minor, _) if !version.is_known_to_be_from(minor) => Some(0),
        Check::Before(minor, _) if !version.is_known_to_be_before(minor) => Some(0),
        Check::Since(_, checks) | Check::Before(_, checks) | Check::DroppedIn(_, checks) => {
            any_of(checks)
        }
        Check::Ignored(_) | Check::Gated(..) | Check::Unlisted(_) => Some(0),
        _ => Some(mask(check.paths(), fields)),
    }
}

fn mask(paths: &str, fields: &[Field]) -> u64 {
    let bit = |path| {
        let name = split(path, b'.').0;
        let index = fields.iter().position(|field| field.name == name && field.is_validated);
        index.map_or(0, |index| 1 << index)
    };
    words(paths).fold(0, |all, path| all | bit(path))
}
