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

/// The links of all rows of a family, those of context objects too. The rule must read their kinds.
pub fn of_family(set: &Set, family: Family) -> Vec<Link> {
    of_rows(set, TABLE.iter().filter(|row| row.family == family))
}

pub fn of_rows(set: &Set, rows: impl Iterator<Item = &'static Row>) -> Vec<Link> {
    let mut links = Vec::new();
    for row in rows {
        let steps: Vec<_> = row.field.split('/').skip(1).collect();
        for object in row.kinds.iter().flat_map(|kind| set.all(kind)) {
            let root = match object.as_workload().filter(|_| row.kinds == ["workloads"]) {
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

fn walk(holder: Node, node: Node, steps: &[&str], found: &mut dyn FnMut(Node, Node)) {
    match steps {
        _ if !node.exists() => {}
        [] => found(holder, node),
        ["*", rest @ ..] => {
            let members = node.items().chain(node.entries().map(|(_, value)| value));
            members.for_each(|member| walk(node, member, rest, found));
        }
        [keys, rest @ ..] => {
            for key in keys.split('|') {
                // As in any JSON pointer, `~1` stands for a slash and a number for a list's item.
                let is_plain =
                    !key.contains('~') && !key.starts_with(|it: char| it.is_ascii_digit());
                let member = if is_plain { node.get(key) } else { node.at(&format!("/{key}")) };
                walk(node, member, rest, found);
            }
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
