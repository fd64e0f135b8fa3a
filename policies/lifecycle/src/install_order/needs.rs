//! What an object needs to be there, and which need it can meet.

use plimsoll_sdk::prelude::*;
use relations::pod_needs::{CLAIM, CONFIG_MAP, SECRET, pod_needs};
use rustc_hash::FxHashSet;

pub const CRD: &str = "CustomResourceDefinition";
const NAMESPACE: &str = "Namespace";
const ACCOUNT: &str = "ServiceAccount";
const BUILT_IN_NAMESPACES: [&str; 4] = ["default", "kube-node-lease", "kube-public", "kube-system"];

#[derive(Clone, Copy)]
pub struct Need {
    pub kind: &'static str,
    /// For a CRD, the kind that it defines.
    pub name: &'static str,
    /// A CRD's API group, or else the namespace.
    pub scope: Option<&'static str>,
    pub field: Node,
}

impl Need {
    /// The server refuses the dependent without it. Otherwise only its pods cannot start.
    pub fn is_hard(&self) -> bool {
        self.kind == CRD || self.kind == NAMESPACE
    }

    /// The need that `object` meets, if it is of a kind that others need.
    pub fn met_by(object: Object) -> Option<Self> {
        let kinds = [CRD, NAMESPACE, ACCOUNT, CONFIG_MAP, SECRET];
        let kind = kinds.into_iter().find(|kind| object.is(kind))?;
        let (name, scope) = match kind {
            CRD => (object.at("/spec/names/kind").text()?, Some(object.at("/spec/group").text()?)),
            _ => (object.name(), object.namespace()),
        };
        Some(Self { kind, name, scope, field: object.into() })
    }
}

/// Each need once, at the first field that names it.
pub fn of(object: Object) -> Vec<Need> {
    let mut needs = Vec::new();
    let namespace = object.namespace();
    // An object that is already there shows that its CRD and Namespace are.
    if object.previous().is_none() {
        let (name, scope) = (object.kind(), Some(object.group()));
        needs.push(Need { kind: CRD, name, scope, field: object.get("kind") });
        if let Some(name) = namespace.filter(|name| !BUILT_IN_NAMESPACES.contains(name)) {
            let field = object.at("/metadata/namespace");
            needs.push(Need { kind: NAMESPACE, name, scope: None, field });
        }
    }
    let has_pods = object.at("/spec/replicas").as_i64() != Some(0);
    if let Some(workload) = object.as_workload().filter(|_| has_pods) {
        if let Some(field) = workload.account_field().filter(|field| *field != "default") {
            needs.push(Need { kind: ACCOUNT, name: workload.account(), scope: namespace, field });
        }
        let mut seen = FxHashSet::default();
        for need in pod_needs(workload) {
            let (kind, name, field) = (need.kind, need.name, need.field);
            if !need.is_optional && kind != CLAIM && seen.insert((kind, name)) {
                needs.push(Need { kind, name, scope: namespace, field });
            }
        }
    }
    needs.retain(|need| !is_placeholder(need.name));
    needs
}
