//! The variables of a Kustomization's `postBuild`, and the objects that they are filled into.

use std::collections::HashMap;
use std::sync::Arc;

use plimsoll_abi::indexed::Json;
use plimsoll_abi::pointer;
use plimsoll_manifests::provenance::{Alteration, Provenance, Trace};
use plimsoll_manifests::{Found, Object};

use super::substitution::{Refusal, Variable, only_variable, substitute};
use crate::input::contents::Contents;
use crate::input::deploy::deployer::{items, subject, text};
use crate::input::deploy::job::Job;
use crate::input::deploy::kustomize::Build;

const SWITCH: &str = "kustomize.toolkit.fluxcd.io/substitute";

struct Definition<'a> {
    /// `None` if it is a Secret's.
    value: Option<String>,
    object: &'a Object,
    pointer: String,
}

pub struct Variables<'a>(HashMap<&'a str, Definition<'a>>);

impl<'a> Variables<'a> {
    /// `None` if Flux substitutes nothing.
    pub fn of(job: &mut Job<'a>) -> Option<Self> {
        let (mut all, post_build) = (Self(HashMap::new()), job.json().at("/spec/postBuild"));
        let mut is_used = text(post_build, "/substituteStrategy") == Some("Always");
        for (_, reference) in items(post_build, "/substituteFrom") {
            let [kind, name] = ["/kind", "/name"].map(|it| text(reference, it).unwrap_or_default());
            match job.find(kind, None, name) {
                Some(object) => ["/data", "/stringData"].iter().for_each(|it| all.add(object, it)),
                // It may well be in the cluster.
                None => is_used = true,
            }
        }
        all.add(job.deployer, "/spec/postBuild/substitute");
        (is_used || !all.0.is_empty()).then_some(all)
    }

    fn add(&mut self, object: &'a Object, field: &str) {
        for (name, value) in object.json().at(field).map().iter() {
            let mut pointer = field.to_owned();
            pointer::push(&mut pointer, name);
            let value = value
                .as_str()
                .map_or_else(|| serde_json::json!(value).to_string(), |it| it.replace('\n', ""));
            let is_hidden =
                object.kind() == "Secret" || value.starts_with("ENC[") || value == "null";
            self.0
                .insert(name, Definition { value: (!is_hidden).then_some(value), object, pointer });
        }
    }

    /// Flux substitutes in the text of each object, so a value may change its type.
    pub fn fill(&self, build: &Build, job: &Job) -> Contents {
        let find = |name: &str| match self.0.get(name) {
            Some(definition) => definition.value.as_deref().map_or(Variable::Hidden, Variable::Set),
            None => Variable::Unset,
        };
        let fill_one = |text: &str| {
            let read = || {
                plimsoll_manifests::read("", text.into(), Found::Named, &job.setting.reader.limits)
                    .objects
                    .pop()
            };
            let is_open = |it: &Object| {
                [it.labels(), it.annotations()]
                    .iter()
                    .all(|it| it.get(SWITCH).as_str() != Some("disabled"))
            };
            let before = text.contains('$').then(read).flatten().filter(is_open);
            let filled = before.as_ref().map(|_| substitute(text, &find));
            let mut contents =
                build.parse(filled.as_ref().and_then(|it| it.as_deref().ok()).unwrap_or(text), job);
            let Some(before) = before else {
                contents
                    .objects
                    .iter_mut()
                    .for_each(|object| object.set_provenance(build.provenance(object)));
                return contents;
            };

            let inner = build.provenance(&before);
            let say = |what: &str| {
                let place = inner.trace(
                    before.json(),
                    &first_field(before.json(), &|it| substitute(it, &find).is_err()),
                );
                place.problem(format!(
                    "{} cannot substitute in {}: {what}",
                    subject(job.deployer),
                    subject(&before)
                ))
            };
            for error in &mut contents.errors {
                *error = say(&format!("the result is no object: {}", error.message));
            }
            if let Some(Err(refusal)) = &filled {
                contents.errors.push(say(&describe(refusal)));
            }
            let mut variables = Vec::new();
            self.trace(before.json(), before.json(), &mut variables);
            let altered = Arc::new(Provenance::Altered(Alteration {
                inner,
                before: Some(before),
                patches: Vec::new(),
                variables,
            }));
            contents.objects.iter_mut().for_each(|object| object.set_provenance(altered.clone()));
            contents
        };
        build
            .text
            .split_inclusive("\n---\n")
            .map(|text| fill_one(text.strip_suffix("---\n").unwrap_or(text)))
            .collect()
    }

    /// Finds the fields below `json` that are just one variable.
    fn trace(&self, object: Json, json: Json, found: &mut Vec<(String, Trace)>) {
        let definition = json.as_str().and_then(only_variable).and_then(|name| self.0.get(name));
        let definition =
            definition.filter(|it| it.value.as_ref().is_some_and(|value| !value.is_empty()));
        found.extend(definition.map(|it| (object.pointer_to(json), it.object.trace(&it.pointer))));
        members(json).for_each(|member| self.trace(object, member, found));
    }
}

fn members(json: Json<'_>) -> impl Iterator<Item = Json<'_>> {
    json.array().iter().chain(json.map().iter().map(|(_, value)| value))
}

/// The JSON pointer of the first string that `is_meant`, or else of the whole.
fn first_field(object: Json, is_meant: &dyn Fn(&str) -> bool) -> String {
    let mut pending = vec![object];
    while let Some(json) = pending.pop() {
        if json.as_str().is_some_and(is_meant) {
            return object.pointer_to(json);
        }
        pending.extend(members(json));
    }
    String::new()
}

fn describe(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Malformed => format!(
            "a `${{…}}` is not a variable\nhelp: write it as `$${{…}}`, or annotate the object with `{SWITCH}: disabled`"
        ),
        Refusal::TooLarge => "its variables expand to more than 8 MiB".into(),
    }
}
