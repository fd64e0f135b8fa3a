//! Names in namespaces, each with the field that gave it.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::slips::Slips;
use crate::{Node, is_placeholder, literal_parts};

/// In place of a namespace: none was given.
const UNPLACED: &str = "";
/// In place of a namespace: whichever was given.
const ANYWHERE: &str = "*";

#[derive(Default)]
pub(super) struct Names {
    fields: FxHashMap<(&'static str, &'static str), Node>,
    slips: OnceCell<Slips>,
}

impl Names {
    pub fn insert(&mut self, namespace: Option<&'static str>, name: &'static str, field: Node) {
        for place in [namespace.unwrap_or(UNPLACED), ANYWHERE] {
            self.fields.entry((name, place)).or_insert(field);
        }
    }

    /// Without a namespace on either side, the name alone decides.
    pub fn get(&self, namespace: Option<&str>, name: &str) -> Option<Node> {
        let get = |place| self.fields.get(&(name, place)).copied();
        get(namespace.unwrap_or(ANYWHERE)).or_else(|| get(UNPLACED))
    }

    pub fn slip_from(&self, namespace: Option<&str>, name: &str) -> Option<Node> {
        let names = || self.fields.keys().map(|(name, _)| *name).collect();
        let slips = self.slips.get_or_init(|| Slips::new(names()));
        slips.near(name).find_map(|other| self.get(namespace, other))
    }
}

/// What has a placeholder in its name or namespace, filed by the text around that.
#[derive(Default)]
pub(super) struct Unsettled {
    patterns: Names,
    /// How many bytes each sort of name keeps at its start and at its end.
    shapes: Vec<(usize, usize)>,
}

impl Unsettled {
    /// Takes it only if it is unsettled.
    pub fn offer(&mut self, namespace: Option<&'static str>, name: &'static str, field: Node) {
        let settled_namespace = namespace.filter(|it| !is_placeholder(it));
        let mut parts = literal_parts(name);
        if let (Some(head), Some(tail)) = (parts.next(), parts.last()) {
            self.patterns.insert(settled_namespace, [head, tail].join("*").leak(), field);
            if let Err(at) = self.shapes.binary_search(&(head.len(), tail.len())) {
                self.shapes.insert(at, (head.len(), tail.len()));
            }
        } else if settled_namespace != namespace {
            self.patterns.insert(None, name, field);
        }
    }

    /// Whether one may turn out to have this name.
    pub fn may_become(&self, namespace: Option<&str>, name: &str) -> bool {
        let fits = |&(head, tail): &(usize, usize)| {
            let (head, rest) = name.split_at_checked(head)?;
            let tail = rest.get(rest.len().checked_sub(tail)?..)?;
            self.patterns.get(namespace, &[head, tail].join("*"))
        };
        self.patterns.get(None, name).or_else(|| self.shapes.iter().find_map(fits)).is_some()
    }
}
