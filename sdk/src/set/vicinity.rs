//! One of many sets is laid over only a part of the cluster. A look-up beyond that part is noted, and
//! the host then calls again with more, so a rule never knows.

use std::cell::RefCell;
use std::collections::BTreeSet;

use plimsoll_abi::indexed::Json;
use plimsoll_abi::kinds;

use super::evidence::has_word;
use super::{Group, Set};
use crate::place::is;
use crate::{Object, Run, Workload};

const NAMESPACE: &str = "Namespace";

pub(crate) struct Vicinity {
    /// Null if nothing is left out.
    fact: Json<'static>,
    pub lacks: RefCell<Lacks>,
}

/// What was looked for, and is left out.
#[derive(Default)]
pub(crate) struct Lacks {
    pub namespaces: BTreeSet<String>,
    pub kinds: BTreeSet<String>,
}

impl Vicinity {
    pub fn of(run: Run) -> Self {
        Self { fact: run.0.get("vicinity"), lacks: RefCell::default() }
    }

    /// Whether objects of these kinds are left out.
    pub fn cuts(&self, selectors: &[&str]) -> bool {
        self.fact.get("kinds").array().iter().any(|cut| {
            let [group, kind] =
                ["group", "kind"].map(|it| cut.get(it).as_str().unwrap_or_default());
            let is_workload = cut.get("isWorkload").is_true();
            selectors.iter().any(|it| kinds::selects(it, group, kind, is_workload))
        })
    }

    #[inline]
    fn has(&self, namespace: &str) -> bool {
        self.fact.is_null() || has_word(self.fact.get("namespaces").array(), namespace)
    }

    #[inline]
    pub fn need_namespace(&self, namespace: &str) {
        if !self.has(namespace) {
            self.lacks.borrow_mut().namespaces.insert(namespace.into());
        }
    }

    fn need_kind(&self, kind: &str) {
        self.lacks.borrow_mut().kinds.insert(kind.into());
    }
}

impl Set {
    /// As [`Self::all`], but it may leave out a namespace that has nothing to do with the release: the
    /// two share no object and no Ingress host, and neither names the other's namespace. With many sets
    /// and a large cluster this is far quicker. Use it unless such a namespace can change a finding.
    /// A namespace is nearby too once a look-up has named it, but not once a look-up in all has met it.
    ///
    /// ```
    /// # use plimsoll_sdk::prelude::*;
    /// /// A Service has the name of a ConfigMap in its namespace.
    /// #[rule(severity = "note", kinds = ["Service", "ConfigMap"])]
    /// fn shared_name(set: &Set, report: &mut Report) {
    ///     for map in set.nearby("ConfigMap") {
    ///         if let Some(service) = set.get("Service", map.namespace(), map.name()) {
    ///             report.at(service, format!("{service} has the name of {map}"));
    ///         }
    ///     }
    /// }
    /// # let yaml = "{apiVersion: v1, kind: Service, metadata: {name: a}}\n---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}";
    /// # assert_eq!(shared_name.check(&format!("---\n{yaml}")).len(), 1);
    /// ```
    #[track_caller]
    pub fn nearby(&self, kind: &str) -> impl Iterator<Item = Object> + Clone + use<> {
        let group = self.group(kind);
        let vicinity = &self.input.vicinity;
        let objects = match vicinity.fact.is_null() {
            true => &group.objects,
            false => group.nearby.get_or_init(|| {
                let is_near = |it: &Object| it.namespace().is_none_or(|it| vicinity.has(it));
                group.objects.iter().copied().filter(is_near).collect()
            }),
        };
        objects.iter().copied()
    }

    /// The workloads that are [nearby](Self::nearby).
    #[track_caller]
    pub fn nearby_workloads(&self) -> impl Iterator<Item = Workload> + Clone + use<> {
        self.nearby(kinds::WORKLOADS).filter_map(Object::as_workload)
    }

    /// Whether there is any object of a kind, context too.
    #[track_caller]
    pub fn has(&self, kind: &str) -> bool {
        let group = self.group(kind);
        group.is_cut || !group.objects.is_empty()
    }

    /// For a look-up in `namespace`, or in all.
    #[track_caller]
    pub(super) fn group_in(&self, kind: &str, namespace: Option<&str>) -> &'static Group {
        let (group, vicinity) = (self.group(kind), &self.input.vicinity);
        match namespace {
            // What a rule then finds nearby may bear on the answer, whatever its kind.
            Some(namespace) => vicinity.need_namespace(namespace),
            None if group.is_cut => vicinity.need_kind(kind),
            None => {}
        }
        // A Namespace has none, and so is found from any.
        if group.is_cut && matches!(kind, NAMESPACE | kinds::ALL) && vicinity.cuts(&[NAMESPACE]) {
            vicinity.need_kind(NAMESPACE);
        }
        group
    }

    /// For a look-up by name.
    #[track_caller]
    pub(super) fn group_with(
        &self,
        kind: &str,
        namespace: Option<&str>,
        name: &str,
    ) -> &'static Group {
        if !is(kind, NAMESPACE) {
            return self.group_in(kind, namespace);
        }
        self.input.vicinity.need_namespace(name);
        self.group(kind)
    }
}
