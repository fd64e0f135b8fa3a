//! Makes a rule of each ValidatingAdmissionPolicy among the files that are given as policies.

use std::collections::BTreeSet;
use std::sync::Arc;

use plimsoll_abi::indexed::Json;
use plimsoll_engine::RuleDefault;
use plimsoll_engine::config::{KeyLines, RuleConfig};
use plimsoll_manifests::{Document, Problem};
use serde_json::json;

pub const POLICY: &str = "ValidatingAdmissionPolicy";
const BINDING: &str = "ValidatingAdmissionPolicyBinding";

/// A policy's bindings and parameters may be in other files than its own.
#[derive(Default)]
pub struct AdmissionFiles(Vec<(String, Document)>);

impl AdmissionFiles {
    pub fn add(&mut self, file: &str, documents: Vec<Document>) {
        if self.0.iter().all(|(known, _)| known != file) {
            self.0.extend(documents.into_iter().map(|document| (file.into(), document)));
        }
    }

    /// The rules, and an error for each file that has no part in one.
    pub fn rules(&self) -> (Vec<RuleDefault>, Vec<Problem>) {
        let (mut rules, mut errors) = (Vec::<RuleDefault>::new(), Vec::new());
        let mut unused: BTreeSet<_> = self.0.iter().map(|(file, _)| file).collect();
        for (file, document) in self.of_kind(POLICY) {
            let (name, spec) = (document.json().at("/metadata/name"), document.json().get("spec"));
            let id = name.as_str().unwrap_or_default().to_owned();
            let lines = KeyLines::of_document(file, document);
            unused.remove(file);
            if id.is_empty() {
                errors.push(lines.problem("/metadata", "the policy has no name"));
                continue;
            }
            if let Some(other) = rules.iter().find(|it| it.id == id) {
                let message = format!("{} has a policy `{id}` too", other.bundle);
                errors.push(lines.problem("/metadata/name", message));
            }
            let names_it = |binding: Json| binding.at("/spec/policyName") == name;
            let bindings = Vec::from_iter(self.of_kind(BINDING).filter(|it| names_it(it.1.json())));
            let param_kind = spec.at("/paramKind/kind").as_str();
            let params = Vec::from_iter(param_kind.into_iter().flat_map(|kind| self.of_kind(kind)));
            bindings.iter().chain(&params).for_each(|(file, _)| _ = unused.remove(file));

            // A Secret's values reach no module and no bundle.
            let params = params.iter().filter(|_| param_kind != Some("Secret"));
            let policy = json!({
                "spec": spec,
                "bindings": Vec::from_iter(bindings.iter().map(|it| it.1.json().get("spec"))),
                "params": Vec::from_iter(params.map(|it| it.1.json())),
            });
            let config = RuleConfig { admission_policy: Some(policy), ..RuleConfig::default() };
            rules.push(RuleDefault {
                bundle: file.clone(),
                id,
                config,
                lines: Some(Arc::new(lines)),
            });
        }
        let message = format!("this file holds no {POLICY}, nor a binding or parameters for one");
        errors.extend(
            unused.into_iter().map(|file| Problem::new(&message).in_file(file).in_policy(file)),
        );
        (rules, errors)
    }

    fn of_kind<'f>(&'f self, kind: &'f str) -> impl Iterator<Item = &'f (String, Document)> {
        self.0.iter().filter(move |(_, it)| it.json().get("kind").as_str() == Some(kind))
    }
}
