//! References as data: which field names which kind of object, and where that must be.
//!
//! [`TABLE`] has a row for each. A further reference costs a row there, and its cases.

mod row;
mod table;

use plimsoll_sdk::prelude::*;
pub use row::{Family, Namespace, Port, Row};
pub use table::TABLE;

/// One place where an object does what a row describes.
#[derive(Clone, Copy)]
pub struct Link {
    pub row: &'static Row,
    pub reference: Reference,
    /// The mapping or list around the name.
    pub holder: Node,
}

/// The links of all rows of a family, those of nearby context too. The rule must read their kinds.
pub fn of_family(set: &Set, family: Family) -> Vec<Link> {
    of_rows(set, TABLE.iter().filter(|row| row.family == family))
}

pub fn of_rows(set: &Set, rows: impl Iterator<Item = &'static Row>) -> Vec<Link> {
    let mut links = Vec::new();
    for row in rows {
        let steps: Vec<Step> =
            row.field.split('/').skip(1).map(|it| it.split('|').map(Key::new).collect()).collect();
        let is_of_pods = row.kinds == ["workloads"];
        let objects = |kind: &&str| match row.namespace {
            Namespace::Any => Vec::from_iter(set.all(kind)),
            _ => Vec::from_iter(set.nearby(kind)),
        };
        for object in row.kinds.iter().flat_map(objects) {
            let root = match object.as_workload().filter(|_| is_of_pods) {
                Some(workload) => workload.pod_template(),
                None => object.node(),
            };
            walk(root, root, &steps, &mut |holder, field| links.extend(read(row, holder, field)));
        }
    }
    links
}

/// The links by the kind that they name, in the order of the rows.
pub fn by_target(links: Vec<Link>) -> Vec<(&'static str, Vec<Link>)> {
    let mut groups: Vec<(_, Vec<_>)> = Vec::new();
    for link in links {
        match groups.iter_mut().find(|(target, _)| *target == link.row.target) {
            Some((_, group)) => group.push(link),
            None => groups.push((link.row.target, vec![link])),
        }
    }
    groups
}

/// The alternatives at one level of a row's field.
type Step = Vec<Key>;

enum Key {
    Any,
    Plain(&'static str),
    /// As in any JSON pointer, `~1` stands for a slash and a number for a list's item.
    Pointer(String),
}

impl Key {
    fn new(key: &'static str) -> Self {
        match key {
            "*" => Self::Any,
            _ if key.contains('~') || key.starts_with(|it: char| it.is_ascii_digit()) => {
                Self::Pointer(["/", key].concat())
            }
            _ => Self::Plain(key),
        }
    }
}

fn walk(holder: Node, node: Node, steps: &[Step], found: &mut dyn FnMut(Node, Node)) {
    let Some((keys, rest)) = steps.split_first() else { return found(holder, node) };
    let mut enter = |member: Node| {
        if member.exists() {
            walk(node, member, rest, found);
        }
    };
    for key in keys {
        match key {
            Key::Any => {
                node.items().chain(node.entries().map(|(_, value)| value)).for_each(&mut enter)
            }
            Key::Plain(key) => enter(node.get(key)),
            Key::Pointer(pointer) => enter(node.at(pointer)),
        }
    }
}

fn read(row: &'static Row, holder: Node, field: Node) -> Option<Link> {
    let text = field.text().filter(|it| row.applies(holder) && !row.except.contains(it))?;
    let own = Reference::new(field);
    let reference = match row.namespace {
        // Traefik writes `name@provider` for what is no Kubernetes object.
        _ if text.contains('@') => return None,
        Namespace::Own => own,
        Namespace::None | Namespace::Any => own.in_namespace(None),
        Namespace::Beside => own.in_namespace(holder.get("namespace").text().or(own.namespace)),
        Namespace::Prefix => match text.split_once('/') {
            Some((".", name)) => own.named(name),
            Some((namespace, name)) => own.in_namespace(Some(namespace)).named(name),
            None if text.contains('.') => host(own, text).or(Some(own))?,
            None => own,
        },
        Namespace::Host if text.contains(['.', '*']) => host(own, text)?,
        Namespace::Host => own,
    };
    Some(Link { row, reference: reference.optional(holder.get("optional").is_true()), holder })
}

/// Istio takes any other name with a dot for a host outside the cluster.
fn host(own: Reference, text: &'static str) -> Option<Reference> {
    let (name, namespace) = text.strip_suffix(".svc.cluster.local")?.split_once('.')?;
    let is_plain = !namespace.contains('.') && !text.contains('*');
    is_plain.then(|| own.named(name).in_namespace(Some(namespace)))
}
