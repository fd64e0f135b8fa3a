//! What Flux and Argo CD write into a Kustomization before they build it.

use std::sync::Arc;

use plimsoll_manifests::provenance::{Amendment, Passage, Trace};
use plimsoll_manifests::read_documents;
use serde_json::{Map, Value, json};

use super::inventory::{amendments, inline_patches};
use super::kustomization::{GROUP, Kustomization};
use crate::input::file_names::KUSTOMIZATION_FILES;
use crate::input::path::SourcePath;
use crate::input::reader::Reader;
use crate::input::unevaluated::Obstacle;

#[derive(Default)]
pub struct Edits {
    /// A string replaces the Kustomization's own, and a mapping is merged into it.
    pub fields: Map<String, Value>,
    /// Items for its lists, by key.
    pub items: Vec<(&'static str, Passage)>,
}

impl Edits {
    /// Leaves the field as it is if there is no `value`.
    pub fn set(&mut self, key: &str, value: Option<&str>) {
        self.fields.extend(value.filter(|it| !it.is_empty()).map(|it| (key.into(), it.into())));
    }

    /// `at` is where the deployer asks for the item.
    pub fn add(&mut self, key: &'static str, item: Value, at: Trace, reader: &Reader) {
        let documents = read_documents("", json!([item]).to_string().into(), &reader.limits);
        let line = at.line.unwrap_or(1);
        self.items.extend(documents.into_iter().flatten().map(|document| {
            let (file, document) = (at.file.as_str().into(), Arc::new(document));
            (key, Passage { file, document, pointer: "/0".into(), inline: Some((line, line)) })
        }));
    }

    /// Its patches and images, for tracing a field of an object whose own files are not at hand.
    pub fn amendments(&self, reader: &Reader) -> Vec<Amendment> {
        let of_item = |(key, item): &(&str, Passage)| match *key {
            "patches" => inline_patches(item, reader).iter().flat_map(amendments).collect(),
            "images" => vec![Amendment::Image(item.clone())],
            _ => Vec::new(),
        };
        self.items.iter().flat_map(of_item).collect()
    }

    /// The Kustomization that is built in `folder`, which need have none of its own.
    pub fn apply(
        &self,
        own: Option<&Kustomization>,
        folder: &SourcePath,
        reader: &Reader,
    ) -> Result<Kustomization, Obstacle> {
        let mut all = match own.map_or(Value::Null, |own| json!(own.json())) {
            Value::Object(all) => all,
            _ => Map::new(),
        };
        all.entry("apiVersion").or_insert(format!("{GROUP}/v1beta1").into());
        all.entry("kind").or_insert("Kustomization".into());
        for (key, value) in &self.fields {
            match (all.get_mut(key), value) {
                (Some(Value::Object(own)), Value::Object(more)) => own.extend(more.clone()),
                _ => _ = all.insert(key.clone(), value.clone()),
            }
        }
        for (key, item) in &self.items {
            let list = all.entry(*key).or_insert(Value::Null);
            if list.is_null() {
                *list = json!([]);
            }
            if let Value::Array(list) = list {
                append(list, key, json!(item.json()));
            }
        }
        let file =
            own.map_or_else(|| folder.child(KUSTOMIZATION_FILES[0].as_ref()), |it| it.file.clone());
        let documents =
            read_documents(&file.name, Value::Object(all).to_string().into(), &reader.limits);
        let mut documents =
            documents.map_err(|error| Obstacle::fault(error.message, "make it smaller"))?;
        Ok(Kustomization::new(folder, file, documents.pop().map(Arc::new), reader))
    }
}

/// An image or a count of replicas amends the entry of its name.
fn append(list: &mut Vec<Value>, key: &str, item: Value) {
    let is_named = matches!(key, "images" | "replicas");
    let namesake = list.iter_mut().find(|own| is_named && own["name"] == item["name"]);
    match (namesake, item) {
        (Some(Value::Object(own)), Value::Object(item)) => {
            if item.contains_key("newTag") || item.contains_key("digest") {
                own.retain(|key, _| key != "newTag" && key != "digest");
            }
            own.extend(item);
        }
        (_, item) => list.push(item),
    }
}
