//! Retraces how kustomize gathers and renames resources, to tell where each rendered one came from.
//!
//! kustomize reports origins only if the Kustomization asks, and then changes the objects to do so.

use std::collections::HashMap;
use std::sync::Arc;

use plimsoll_abi::indexed::Json;
use plimsoll_manifests::provenance::{Amendment, Definition, Passage, Provenance, Trace};
use plimsoll_manifests::{Document, Object, read_documents};

use super::catalog::Catalog;
use super::kustomization::{Kustomization, PATCH_KEYS, RESOURCE_KEYS};
use crate::input::path::SourcePath;
use crate::input::reader::Reader;
use crate::input::tree::Tree;

struct Resource {
    kind: String,
    /// Every name that it has had, the latest last.
    names: Vec<String>,
    namespace: Option<String>,
    definition: Definition,
}

/// A namespace, and a definition that is in it.
type Candidate = (Option<String>, Arc<Provenance>);

pub struct Inventory {
    by_kind_and_name: HashMap<(String, String), Vec<Candidate>>,
    /// For an object that no local file defines: the first remote base or chart, or else the root.
    elsewhere: Arc<Provenance>,
}

impl Inventory {
    pub fn take(root: &Kustomization, catalog: &Catalog, reader: &Reader) -> Self {
        Self::of(
            root,
            Gathering { catalog, reader, edited: None, foreign: Vec::new(), open: Vec::new() },
        )
    }

    /// For a `root` that a deployer has edited. `items` are those of its lists, where they are written.
    pub fn of_edited(
        root: &Kustomization,
        items: &[(String, Passage)],
        tree: &Tree,
        catalog: &Catalog,
        reader: &Reader,
    ) -> Self {
        let edited = Some((items, tree));
        Self::of(root, Gathering { catalog, reader, edited, foreign: Vec::new(), open: Vec::new() })
    }

    fn of<'a>(root: &'a Kustomization, mut survey: Gathering<'a>) -> Self {
        let mut resources = Vec::new();
        survey.gather(root, &mut resources);

        let mut by_kind_and_name: HashMap<_, Vec<_>> = HashMap::new();
        for Resource { kind, names, namespace, definition } in resources {
            let candidate = (namespace, Arc::new(Provenance::Definition(definition)));
            // Some kinds take no prefix, so earlier names are kept as a second choice.
            for (age, name) in names.into_iter().rev().enumerate() {
                let candidates = by_kind_and_name.entry((kind.clone(), name)).or_default();
                candidates.insert(if age == 0 { 0 } else { candidates.len() }, candidate.clone());
            }
        }
        let elsewhere = match survey.foreign.as_slice() {
            [only] => only.trace(),
            _ => Trace { file: root.file.name.clone(), line: None, column: None },
        };
        Self { by_kind_and_name, elsewhere: Arc::new(Provenance::Reference(elsewhere)) }
    }

    pub fn provenance(&self, object: &Object) -> Arc<Provenance> {
        let name = object.name().unwrap_or_default();
        let unhashed = name.rsplit_once('-').filter(|(_, hash)| hash.len() == 10);
        let mut names = [name].into_iter().chain(unhashed.map(|(name, _)| name));
        let found = names.find_map(|name| {
            let candidates = self.by_kind_and_name.get(&(object.kind().into(), name.into()))?;
            let is_there = |(namespace, _): &&Candidate| namespace.as_deref() == object.namespace();
            candidates.iter().find(is_there).or(candidates.first())
        });
        found.map_or(&self.elsewhere, |(_, definition)| definition).clone()
    }
}

struct Gathering<'a> {
    catalog: &'a Catalog,
    reader: &'a Reader,
    edited: Option<(&'a [(String, Passage)], &'a Tree)>,
    /// Entries that bring in objects from outside the repository.
    foreign: Vec<Passage>,
    /// The files of the Kustomizations that are being gathered.
    open: Vec<&'a str>,
}

impl<'a> Gathering<'a> {
    /// Adds a Kustomization's resources, and applies it to all of them, as a Component is applied.
    fn gather(&mut self, kustomization: &'a Kustomization, resources: &mut Vec<Resource>) {
        let Kustomization { folder, file, document: Some(document), .. } = kustomization else {
            return;
        };
        if self.open.contains(&file.name.as_str()) {
            return;
        }
        self.open.push(&file.name);
        let own = self.whole(file, document.clone());
        let edited = self.edited.filter(|_| self.open.len() == 1).map(|(items, _)| items);
        let items = |key: &str| -> Vec<Passage> {
            let is_in_file = |it: &Passage| it.inline.is_none();
            let shown = |it: &Passage| Passage {
                file: if is_in_file(it) { &own.file } else { &it.file }.clone(),
                ..it.clone()
            };
            match edited {
                Some(items) => {
                    items.iter().filter(|(list, _)| list == key).map(|(_, it)| shown(it)).collect()
                }
                None => own.items(&format!("/{key}")).collect(),
            }
        };
        let path_of = |entry: &Passage| folder.join(entry.json().as_str().unwrap_or_default());

        for entry in RESOURCE_KEYS.into_iter().flat_map(items) {
            let path = path_of(&entry);
            if let Some(base) = self.catalog.get(&path) {
                let mut of_base = Vec::new();
                self.gather(base, &mut of_base);
                resources.append(&mut of_base);
            } else if path.real.is_file() {
                self.passages(&path).into_iter().for_each(|passage| define(passage, resources));
            } else {
                self.foreign.push(entry);
            }
        }
        self.foreign.extend(items("helmCharts"));
        for (list, kind) in [("configMapGenerator", "ConfigMap"), ("secretGenerator", "Secret")] {
            items(list).into_iter().for_each(|generator| generate(kind, generator, resources));
        }
        for entry in items("components") {
            if let Some(component) = self.catalog.get(&path_of(&entry)) {
                self.gather(component, resources);
            }
        }
        for entry in PATCH_KEYS.into_iter().flat_map(items) {
            for patch in self.patches(&entry, folder) {
                apply(&patch, entry.json().get("target"), resources);
            }
        }
        transform(own.json(), &items("replicas"), &items("images"), resources);
        self.open.pop();
    }

    fn passages(&self, file: &SourcePath) -> Vec<Passage> {
        let documents = self.reader.documents(file).unwrap_or_default();
        documents.into_iter().map(|document| self.whole(file, Arc::new(document))).collect()
    }

    /// The documents of a patch, which is in a file or in the entry itself.
    fn patches(&self, entry: &Passage, folder: &SourcePath) -> Vec<Passage> {
        let json = entry.json();
        let path = json.get("path").as_str().or(json.as_str().filter(|text| !text.contains('\n')));
        if let Some(path) = path {
            return self.passages(&folder.join(path));
        }
        inline_patches(entry, self.reader)
    }

    fn whole(&self, file: &SourcePath, document: Arc<Document>) -> Passage {
        let file = self.edited.map_or_else(|| file.name.clone(), |(_, tree)| tree.shown(file).name);
        Passage { file: file.into(), document, pointer: String::new(), inline: None }
    }
}

/// The documents of a patch that is written in its entry.
pub fn inline_patches(entry: &Passage, reader: &Reader) -> Vec<Passage> {
    let string =
        if entry.json().as_str().is_some() { entry.clone() } else { entry.below("/patch") };
    let text = string.json().as_str().unwrap_or_default();
    let key = string.trace().line.unwrap_or(1);
    let lines = if text.contains('\n') { text.lines().count() as u32 } else { 0 };
    let documents = read_documents(&entry.file, text.into(), &reader.limits);
    let passage = |document| Passage {
        file: entry.file.clone(),
        document: Arc::new(document),
        pointer: String::new(),
        inline: Some((key, key + lines)),
    };
    documents.unwrap_or_default().into_iter().map(passage).collect()
}

/// A patch is one strategic merge, or a list of operations.
pub fn amendments(patch: &Passage) -> impl Iterator<Item = Amendment> + use<> {
    let merge = patch.json().array().is_empty().then(|| Amendment::Merge(patch.clone()));
    merge.into_iter().chain(patch.items("").map(Amendment::Operation))
}

fn text(json: Json, pointer: &str) -> Option<String> {
    json.at(pointer).as_str().map(String::from)
}

fn define(base: Passage, resources: &mut Vec<Resource>) {
    let json = base.json();
    match text(json, "/kind").zip(text(json, "/metadata/name")) {
        Some((kind, name)) => {
            let namespace = text(json, "/metadata/namespace");
            let definition = Definition { base, amendments: Vec::new() };
            resources.push(Resource { kind, names: vec![name], namespace, definition });
        }
        None => base.items("/items").for_each(|item| define(item, resources)),
    }
}

fn generate(kind: &str, generator: Passage, resources: &mut Vec<Resource>) {
    let json = generator.json();
    let name = text(json, "/name").unwrap_or_default();
    let amendments = generator.items("/literals").map(Amendment::Literal).collect();
    let amends = matches!(json.get("behavior").as_str(), Some("merge" | "replace"));
    match resources
        .iter_mut()
        .find(|each| amends && each.kind == kind && each.names.contains(&name))
    {
        Some(amended) => amended.definition.amendments.extend::<Vec<_>>(amendments),
        None => {
            let namespace = text(json, "/namespace");
            let definition = Definition { base: generator, amendments };
            resources.push(Resource {
                kind: kind.into(),
                names: vec![name],
                namespace,
                definition,
            });
        }
    }
}

/// Selectors and regular expressions are taken to match. That is harmless, since a field is traced
/// to a patch only if the patch has that field.
fn apply(patch: &Passage, target: Json, resources: &mut [Resource]) {
    let (kind, name) = match target.is_null() {
        true => (text(patch.json(), "/kind"), text(patch.json(), "/metadata/name")),
        false => (text(target, "/kind"), text(target, "/name")),
    };
    let is_literal = |text: &String| !text.contains(['*', '|', '(', '[', '^', '$', '+', '?', '\\']);
    let (kind, name) = (kind.filter(is_literal), name.filter(is_literal));
    let is_target = |resource: &&mut Resource| {
        kind.as_ref().is_none_or(|kind| *kind == resource.kind)
            && name.as_ref().is_none_or(|name| resource.names.contains(name))
    };
    for resource in resources.iter_mut().filter(is_target) {
        resource.definition.amendments.extend(amendments(patch));
        for operation in patch.items("") {
            if operation.json().get("path").as_str() == Some("/metadata/name") {
                resource.names.extend(text(operation.json(), "/value"));
            }
        }
    }
}

fn transform(json: Json, replicas: &[Passage], images: &[Passage], resources: &mut [Resource]) {
    let affix = |pointer| text(json, pointer).unwrap_or_default();
    let (prefix, suffix) = (affix("/namePrefix"), affix("/nameSuffix"));
    for Resource { kind, names, namespace, definition } in resources {
        if let Some(new) = text(json, "/namespace") {
            names.extend((kind == "Namespace").then(|| new.clone()));
            *namespace = Some(new);
        }
        if !prefix.is_empty() || !suffix.is_empty() {
            names.extend(names.last().map(|name| format!("{prefix}{name}{suffix}")));
        }
        let is_its =
            |entry: &&Passage| text(entry.json(), "/name").is_some_and(|n| names.contains(&n));
        let replicas = replicas.iter().filter(is_its).cloned().map(Amendment::Replicas);
        definition.amendments.extend(replicas);
        definition.amendments.extend(images.iter().cloned().map(Amendment::Image));
    }
}
