//! What each chart, Kustomization and folder of plain files shows about itself.
//!
//! The SDK weighs a reference against this where nothing says that the input is complete.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use plimsoll_manifests::{Object, ValueWords};
use serde_json::{Value, json};

use crate::evidence::{ALL_POWERFUL_ROLES, WORKLOAD_RESOURCES, allows, is_maker};
use crate::{Entry, Fate, ObjectSet, Origin};

/// What a program may do once it runs, with the verbs and resources that allow it.
const ABILITIES: [(&str, &[&str], &[&str]); 7] = [
    ("ConfigMap", &["create"], &["configmaps"]),
    ("PersistentVolumeClaim", &["create"], &["persistentvolumeclaims"]),
    ("Secret", &["create"], &["secrets"]),
    ("Service", &["create"], &["services"]),
    ("ServiceAccount", &["create"], &["serviceaccounts"]),
    ("labels", &["patch", "update"], &["pods"]),
    ("workloads", &["create"], &WORKLOAD_RESOURCES),
];

#[derive(Default)]
struct Application<'a> {
    renderer: Option<&'static str>,
    /// Of its workloads. The empty name stands for none.
    namespaces: BTreeSet<&'a str>,
    /// The first word of each workload's name.
    stems: BTreeSet<&'a str>,
    writes: BTreeSet<&'static str>,
    has_custom_resources: bool,
    /// One chart may be rendered several times, with other values.
    values: Vec<&'a Arc<ValueWords>>,
}

impl<'a> ObjectSet<'a> {
    /// By folder.
    pub(crate) fn applications(&self) -> Value {
        let makers: Vec<_> = self.kinds.iter().map(is_maker).collect();
        let mut applications = BTreeMap::<_, Application>::new();
        let manifests = self
            .entries
            .iter()
            .filter(|it| it.origin == Origin::Manifest && it.fate == Fate::Stays);
        for entry in manifests {
            let Some(folder) = folder_of(entry.object) else { continue };
            let application = applications.entry(folder).or_default();
            application.has_custom_resources |=
                makers[entry.kind_index] && !entry.object.is_followed();
            application.add(entry);
        }
        let describe = |(folder, application): (&str, Application)| {
            (folder.to_owned(), application.describe(self.parts.has_gaps))
        };
        Value::Object(applications.into_iter().map(describe).collect())
    }
}

impl<'a> Application<'a> {
    fn add(&mut self, entry: &Entry<'a>) {
        let object = entry.object;
        if object.rendered_from.is_some() {
            self.renderer = Some(if object.release.is_some() { "helm" } else { "kustomize" });
        }
        if let Some(words) = &object.value_words
            && !self.values.last().is_some_and(|last| Arc::ptr_eq(last, words))
        {
            self.values.push(words);
        }
        if entry.template.is_some() {
            self.namespaces.insert(entry.namespace.unwrap_or_default());
            self.stems.extend(entry.name.and_then(|name| name.split('-').next()));
        } else if entry.group == "rbac.authorization.k8s.io" {
            let role = object.json().at("/roleRef/name").as_str();
            let is_powerful = role.is_some_and(|name| ALL_POWERFUL_ROLES.contains(&name));
            let rules = object.json().get("rules").array();
            for (ability, verbs, resources) in ABILITIES {
                if is_powerful || rules.iter().any(|rule| allows(rule, verbs, resources)) {
                    self.writes.insert(ability);
                }
            }
        }
    }

    /// What seems to be missing from a render with gaps may be in the part that failed.
    fn describe(self, has_gaps: bool) -> Value {
        let mut facts = json!({
            "namespaces": self.namespaces,
            "writes": self.writes,
            "hasCustomResources": self.has_custom_resources,
        });
        if let Some(renderer) = self.renderer.filter(|_| !has_gaps) {
            let words = |pick: fn(&ValueWords) -> &BTreeSet<String>| {
                json!(self.values.iter().flat_map(|it| pick(it)).collect::<BTreeSet<_>>())
            };
            facts["renderer"] = renderer.into();
            facts["stems"] = json!(self.stems);
            facts["supplied"] = words(|it| &it.supplied);
            facts["defaults"] = words(|it| &it.defaults);
        }
        facts
    }
}

pub(crate) fn folder_of(object: &Object) -> Option<&str> {
    object.rendered_from.as_deref().or_else(|| folder_of_file(object))
}

pub(crate) fn folder_of_file(object: &Object) -> Option<&str> {
    Some(object.file.as_deref()?.rsplit_once('/').map_or("", |(folder, _)| folder))
}
