//! What a per-object rule is handed beside the objects that it judges.

use std::any::Any;
use std::cell::{Cell, RefCell};

use plimsoll_abi::kinds;

use crate::Object;
use crate::input::Facts;

/// The objects of the kinds that a rule names in `context`, from the manifests and the cluster.
///
/// The rule still judges one object at a time, on all cores, and each batch of objects gets its own
/// copy of the context. So keep it to a few small kinds, and take a [`Set`](crate::Set) otherwise.
///
/// `"definitions"` asks for just the CustomResourceDefinitions of the judged objects' API groups,
/// and of any group that one is a slip of.
/// Each kind's come from the first source that has any: the manifests, the cluster, another set of
/// the run, or `--schemas`.
///
/// ```
/// # use plimsoll_sdk::prelude::*;
/// /// A claim asks for a class that deletes its data.
/// #[rule(severity = "note", kinds = ["PersistentVolumeClaim"], context = ["StorageClass"])]
/// fn deleting_class(claim: Object, report: &mut Report) {
///     let name = claim.at("/spec/storageClassName");
///     let class = claim.context().all("StorageClass").find(|class| name == class.name());
///     if let Some(class) = class.filter(|class| class.get("reclaimPolicy") != "Retain") {
///         report.at(name, format!("{class} deletes the data of {claim} with it"));
///     }
/// }
/// # let yaml = "---\n{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a}, spec: {storageClassName: b}}\n---\n{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: b}}";
/// # assert_eq!(deleting_class.check(yaml)[0].pointer, "/spec/storageClassName");
/// ```
#[derive(Clone, Copy)]
pub struct Context(pub(crate) ());

// These belong to the call. They are not in `Context`, so that objects hold nothing that changes.
thread_local! {
    static OBJECTS: Cell<&'static [Facts]> = const { Cell::new(&[]) };
    static SHARED: RefCell<Vec<&'static dyn Any>> = const { RefCell::new(Vec::new()) };
}

impl Context {
    pub(crate) fn begin(objects: Vec<Facts>) {
        OBJECTS.set(objects.leak());
        SHARED.take();
    }

    /// Those of one kind, named as in a rule's `kinds`.
    pub fn all(self, kind: &'static str) -> impl Iterator<Item = Object> + Clone {
        let objects = OBJECTS.get().iter().map(Object::new);
        objects.filter(move |it| {
            kinds::selects(kind, it.group(), it.kind(), it.as_workload().is_some())
        })
    }

    /// The one value of the type `T` that all rules of the module share for a batch of objects, such
    /// as an index of the context. `make` runs the first time that it is asked for.
    pub fn shared<T: Any>(self, make: impl FnOnce(Self) -> T) -> &'static T {
        let known = SHARED.with_borrow(|all| all.iter().copied().find_map(<dyn Any>::downcast_ref));
        known.unwrap_or_else(|| {
            let value = &*Box::leak(Box::new(make(self)));
            SHARED.with_borrow_mut(|all| all.push(value));
            value
        })
    }
}
