//! The whole set, for rules that compare objects.

mod absence;
mod application;
mod evidence;
mod external;
mod index;
mod labels;
mod names;
mod namesakes;
mod near_selection;
mod reference;
mod selection;
mod slips;
mod vicinity;

use std::any::Any;
use std::cell::{OnceCell, RefCell};

use plimsoll_abi::indexed::Json;
use plimsoll_abi::kinds;

use crate::input::Input;
use crate::place::is;
use crate::{Context, Object, Rule, Run, Workload};
pub use absence::Absence;
pub(crate) use index::Group;
use index::hash;
pub use reference::Reference;
pub(crate) use vicinity::{Lacks, Vicinity};

/// The manifests laid over the cluster: what will be there once they are applied.
///
/// A manifest replaces the object of its identity, and what a tombstone or Helm will remove is
/// left out. Look-ups are indexed, so one for each object keeps a rule linear.
///
/// A `kind` is `Kind`, `Kind.group`, `*.group`, `workloads`, or `*` for all that the rule reads.
/// Asking for a kind that is not in the rule's `kinds` is a panic, since the answer would be
/// wrong. A `namespace` of `None` means any, and an object without one is found from any.
///
/// ```
/// # use plimsoll_sdk::prelude::*;
/// /// A Service sends traffic to a Job.
/// #[rule(severity = "warning", kinds = ["Service", "workloads"])]
/// fn service_selects_job(set: &Set, report: &mut Report) {
///     for service in set.checked("Service") {
///         let field = service.at("/spec/selector");
///         if field.is_empty() {
///             continue;
///         }
///         for workload in set.select_pods(service.namespace(), &Selector::from_labels(field)) {
///             if workload.is("Job") {
///                 report
///                     .at(field, format!("{service} also selects {workload}"))
///                     .related(workload.pod_labels(), "its pods have these labels");
///             }
///         }
///     }
/// }
/// # let yaml = "{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {selector: {app: a}}}\n---
/// # {apiVersion: batch/v1, kind: Job, metadata: {name: b}, spec: {template: {metadata: {labels: {app: a}}}}}";
/// # assert_eq!(service_selects_job.check(yaml)[0].message, "Service a also selects Job b");
/// ```
pub struct Set {
    input: &'static Input,
    rule: &'static Rule,
    /// Those that this rule has been found to read.
    groups: RefCell<Vec<&'static Group>>,
    /// For references without a namespace, and for those with one.
    external: [OnceCell<external::Patterns>; 2],
    /// The kind whose evidence was asked for last, and that evidence.
    last_evidence: RefCell<(String, Json<'static>)>,
}

impl Set {
    pub(crate) fn new(input: &'static Input, rule: &'static Rule) -> Self {
        let (groups, external) = Default::default();
        Self { input, rule, groups, external, last_evidence: (String::new(), Json::NULL).into() }
    }

    /// Facts about the whole run.
    pub fn run(&self) -> Run {
        self.input.run
    }

    /// The one value of the type `T` that all whole-set rules of the module share, such as an index.
    /// `make` runs the first time that it is asked for, so each rule that asks must read its kinds.
    ///
    /// ```
    /// # use plimsoll_sdk::prelude::*;
    /// struct Workloads(usize);
    ///
    /// /// A Service comes without any workload.
    /// #[rule(severity = "note", kinds = ["Service", "workloads"])]
    /// fn lone_service(set: &Set, report: &mut Report) {
    ///     for service in set.checked("Service") {
    ///         if set.shared(|| Workloads(set.workloads().count())).0 == 0 {
    ///             report.at(service, format!("{service} comes without any workload"));
    ///         }
    ///     }
    /// }
    /// # let (service, pod) = ("{apiVersion: v1, kind: Service, metadata: {name: a}}", "{apiVersion: v1, kind: Pod, metadata: {name: a}}");
    /// # assert_eq!(lone_service.check(service).len(), 1);
    /// # assert!(lone_service.check(&format!("---\n{service}\n---\n{pod}")).is_empty());
    /// ```
    pub fn shared<T: Any>(&self, make: impl FnOnce() -> T) -> &'static T {
        Context(()).shared(|_| make())
    }

    /// Every object of a kind, context too: the cluster's, then the manifests by file and line.
    #[track_caller]
    pub fn all(&self, kind: &str) -> impl Iterator<Item = Object> + Clone + use<> {
        self.group_in(kind, None).objects.iter().copied()
    }

    /// The objects of a kind that are [to be judged](Object::is_checked).
    #[track_caller]
    pub fn checked(&self, kind: &str) -> impl Iterator<Item = Object> + Clone + use<> {
        self.group(kind).objects.iter().copied().filter(|object| object.is_checked())
    }

    /// Every workload, context too.
    #[track_caller]
    pub fn workloads(&self) -> impl Iterator<Item = Workload> + Clone + use<> {
        self.all(kinds::WORKLOADS).filter_map(Object::as_workload)
    }

    /// The workloads that are [to be judged](Object::is_checked).
    #[track_caller]
    pub fn checked_workloads(&self) -> impl Iterator<Item = Workload> + Clone + use<> {
        self.checked(kinds::WORKLOADS).filter_map(Object::as_workload)
    }

    /// The objects of a kind that may be in a namespace.
    #[track_caller]
    pub fn in_namespace<'a>(
        &self,
        kind: &str,
        namespace: Option<&'a str>,
    ) -> impl Iterator<Item = Object> + Clone + use<'a> {
        self.group_in(kind, namespace).by_namespace().get(0, namespace)
    }

    /// The object with this name, if the set has it. That it has none does not mean that it is
    /// missing: see [`Self::missing`].
    #[track_caller]
    pub fn get(&self, kind: &str, namespace: Option<&str>, name: &str) -> Option<Object> {
        self.get_all(kind, namespace, name).next()
    }

    /// Every object that this name may mean: there may be variants, or no namespace to go by. Those
    /// in the very namespace come first.
    #[track_caller]
    pub fn get_all<'a>(
        &self,
        kind: &str,
        namespace: Option<&'a str>,
        name: &'a str,
    ) -> impl Iterator<Item = Object> + Clone + use<'a> {
        let candidates =
            self.group_with(kind, namespace, name).by_name().get(hash(name), namespace);
        candidates.filter(move |object| object.name() == name)
    }

    /// The tombstone for this name, or the object with it that Helm will remove.
    #[track_caller]
    pub fn removed(&self, kind: &str, namespace: Option<&str>, name: &str) -> Option<Object> {
        let mut candidates = self.group(kind).removed_by_name().get(hash(name), namespace);
        candidates.find(|object| object.name() == name)
    }

    /// Every tombstone of a kind, and every object of it that Helm will remove.
    #[track_caller]
    pub fn all_removed(&self, kind: &str) -> impl Iterator<Item = Object> + Clone + use<> {
        self.group(kind).removed.iter().copied()
    }

    /// It may lack what is far from the release: see `group_in`.
    #[track_caller]
    fn group(&self, kind: &str) -> &'static Group {
        let find = |groups: &RefCell<Vec<&'static Group>>| {
            groups.borrow().iter().copied().find(|it| is(&it.kind, kind))
        };
        if let Some(group) = find(&self.groups) {
            return group;
        }
        assert!(self.reads(kind), "it looks up `{kind}`, which is not in its `kinds`");
        let group = if kind == kinds::ALL {
            Group::new(kind, &[self.rule.kinds, self.rule.context].concat(), self.input)
        } else {
            find(&self.input.groups).unwrap_or_else(|| {
                let group = Group::new(kind, &[kind], self.input);
                self.input.groups.borrow_mut().push(group);
                group
            })
        };
        self.groups.borrow_mut().push(group);
        group
    }

    /// Whether the host hands this rule every object of `kind`.
    fn reads(&self, kind: &str) -> bool {
        let is_workload = self.is_workload_kind(kind);
        kind == kinds::ALL
            || self.rule.kinds.iter().chain(self.rule.context).any(|read| {
                let (name, group) = kind.split_once('.').unwrap_or((kind, ""));
                *read == kind || kinds::selects(read, group, name, is_workload)
            })
    }

    /// Whether `kind` is `Kind[.group]` for something that holds a pod template.
    #[track_caller]
    pub fn is_workload_kind(&self, kind: &str) -> bool {
        let configured = || self.run().0.get("workloadKinds").array().iter();
        kinds::POD_TEMPLATES.iter().any(|known| kinds::is_named(kind, known.0, known.1))
            || configured().filter_map(Json::as_str).any(|known| {
                let bare = |name: &str| name.split_once('.').is_none();
                known == kind
                    || ((bare(known) || bare(kind))
                        && known.split('.').next() == kind.split('.').next())
            })
    }
}
