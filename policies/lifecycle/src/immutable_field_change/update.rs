//! An object and its previous version, and how a refused change is reported.

use plimsoll_sdk::Finding;
use plimsoll_sdk::prelude::*;

use super::compare::Comparison;

/// Mappings and lists that are short enough to quote, and hold nothing private.
const QUOTED: [&str; 3] = ["/roleRef", "/spec/accessModes", "/spec/selector"];

pub struct Update<'r> {
    pub old: Object,
    pub new: Object,
    /// Why the server may accept the update after all.
    pub doubt: Option<&'static str>,
    report: &'r mut Report,
}

impl<'r> Update<'r> {
    pub fn new(old: Object, new: Object, report: &'r mut Report) -> Self {
        Self { old, new, doubt: None, report }
    }

    /// The old field and the new one.
    pub fn at(&self, pointer: &str) -> (Node, Node) {
        (self.old.at(pointer), self.new.at(pointer))
    }

    /// Whether the old version is the server's. What it has and the manifest lacks may then come
    /// from a controller or a webhook, and applying would leave it there.
    pub fn old_is_stored(&self) -> bool {
        self.old.origin() == Origin::Cluster || self.old.at("/metadata/uid").exists()
    }

    pub fn is_before(&self, minor: u32) -> bool {
        self.new.run().kube_version().is_some_and(|version| version < (1, minor))
    }

    pub fn fixed(&mut self, pointers: &[&str]) {
        pointers.iter().for_each(|pointer| self.fixed_as(pointer, &Comparison::default()));
    }

    /// For a field that the server fills in when it is left out.
    pub fn fixed_if_both_set(&mut self, pointer: &str) {
        let (old, new) = self.at(pointer);
        if [old, new].iter().all(|it| !it.is_empty() && it.as_i64() != Some(0)) {
            self.fixed(&[pointer]);
        }
    }

    /// For a fixed mapping that the server compares strictly: it stores `{}` as no mapping.
    pub fn never_empty(&mut self, key: &str) {
        let field = self.new.get(key);
        if field.value() == Value::Map && field.is_empty() && self.old.get(key).is_empty() {
            let message = format!(
                "{} has an empty `{key}`, so the API server refuses every update",
                self.new
            );
            let finding = self.report.at(field, message).help(format!("remove `{key}`"));
            finding.at_most(Severity::Warning);
        }
    }

    pub fn fixed_as(&mut self, pointer: &str, comparison: &Comparison) {
        if let Some(&(old, new)) = comparison.differences(self.old, self.new, pointer).first() {
            self.refuse(pointer, old, new);
        }
    }

    /// Reports that the field at `pointer` changes. `old` and `new` are where it does.
    pub fn refuse(&mut self, pointer: &str, old: Node, new: Node) -> &mut Finding {
        let name = pointer.trim_start_matches('/').replace('/', ".");
        let (whole_old, whole_new) = self.at(pointer);
        let is_scalar = |it: Node| !matches!(it.value(), Value::List | Value::Map);
        let is_quoted = QUOTED.contains(&pointer)
            || (is_scalar(whole_old) && is_scalar(whole_new) && whole_old != whole_new);
        let mut message = format!("{} changes `{name}`", self.new);
        if is_quoted {
            message += &format!(" from {} to {}", quoted(whole_old), quoted(whole_new));
        }
        message += ", which the API server refuses";
        message.extend(self.doubt.into_iter().flat_map(|doubt| [" unless ", doubt]));

        // An old variable may hold a credential, and no rule marks those in a previous version.
        let shown = if old.pointer().contains("/env") { self.old.into() } else { old };
        let finding = self.report.at(new, message).related(shown, "the previous version");
        finding.help(format!("restore `{name}`, or {}", remedy(self.new))).key(name);
        if self.doubt.is_some() {
            finding.at_most(Severity::Warning);
        }
        finding
    }
}

fn quoted(field: Node) -> String {
    if field.exists() { format!("`{field}`") } else { "unset".into() }
}

fn remedy(object: Object) -> &'static str {
    match object.kind() {
        "Job" => "give the Job a new name in each release, or make it a hook",
        "StatefulSet" => {
            "first delete the StatefulSet with `--cascade=orphan`, which keeps its pods"
        }
        "PersistentVolume" | "PersistentVolumeClaim" => "copy the data to one with a new name",
        "CustomResourceDefinition" => {
            "move its objects to a new CRD: deleting this one deletes them"
        }
        _ => "give the object a new name, or delete it before the upgrade",
    }
}
