//! One row of the table of references.

use plimsoll_sdk::prelude::*;

/// Which rule judges a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    /// `missing-backend`.
    Backend,
    /// `missing-class`.
    Class,
    /// `missing-issuer`.
    Issuer,
    /// `missing-reference`.
    Other,
    /// `route-not-attached`.
    Parent,
    /// `missing-subject`.
    Subject,
    /// `webhook-certificate-mismatch`.
    Injection,
}

#[settings]
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Namespace {
    /// That of the object with the field.
    #[default]
    Own,
    /// That in a field `namespace` beside the name, else its own.
    Beside,
    /// The name is `namespace/name`, or `name` for its own.
    Prefix,
    /// The name is `name.namespace.svc.cluster.local`, or `name` for its own.
    Host,
    /// Any will do.
    Any,
    /// The target is cluster-scoped.
    None,
}

/// Where a reference to a Service has its port.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Port {
    None,
    /// This field beside the name holds a number or a name, or a mapping with one. Any port will do
    /// if it is absent.
    Beside(&'static str),
    /// `port` beside the name, or else 443.
    Secure,
    /// This field of the object holds the name of a Service's port, or a number on its pods.
    OfEndpoints(&'static str),
}

pub struct Row {
    pub family: Family,
    pub kinds: &'static [&'static str],
    /// The JSON pointer of the name. `*` is every member, and `a|b` is either key. For `workloads`
    /// it starts at the pod template.
    pub field: &'static str,
    /// `Kind[.group]`.
    pub target: &'static str,
    pub namespace: Namespace,
    pub port: Port,
    /// The field beside the name that says what kind is meant, the value that means `target`, and
    /// whether that is the default.
    pub choice: Option<(&'static str, &'static str, bool)>,
    /// Values that name no object.
    pub except: &'static [&'static str],
    /// The release works without the target, though less well; and such a target is often made by hand.
    pub is_mild: bool,
}

impl Row {
    pub const fn new(
        family: Family,
        kinds: &'static [&'static str],
        field: &'static str,
        target: &'static str,
        namespace: Namespace,
    ) -> Self {
        let (port, choice, except) = (Port::None, None, &[]);
        Self { family, kinds, field, target, namespace, port, choice, except, is_mild: false }
    }

    pub const fn port(self, port: Port) -> Self {
        Self { port, ..self }
    }

    pub const fn when(self, key: &'static str, value: &'static str) -> Self {
        Self { choice: Some((key, value, false)), ..self }
    }

    pub const fn by_default_or_when(self, key: &'static str, value: &'static str) -> Self {
        Self { choice: Some((key, value, true)), ..self }
    }

    pub const fn except(self, except: &'static [&'static str]) -> Self {
        Self { except, ..self }
    }

    pub const fn mild(self) -> Self {
        Self { is_mild: true, ..self }
    }

    /// Whether the mapping around a name means this row's target, and no other kind or group.
    pub(super) fn applies(&self, holder: Node) -> bool {
        let Some((key, value, is_default)) = self.choice else { return true };
        let own_group = self.target.split_once('.').map_or("", |(_, group)| group);
        let (chosen, group) = (holder.get(key), holder.get("group").text());
        let is_chosen = match chosen.value() {
            Value::Absent | Value::Str("") => is_default,
            Value::Bool(flag) => value.parse() == Ok(flag),
            _ => chosen == value,
        };
        is_chosen && group.is_none_or(|it| it == own_group)
    }
}
