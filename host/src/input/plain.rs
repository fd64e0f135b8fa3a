//! Reads plain files, and tells manifests from what only serves a chart or a Kustomization.

use plimsoll_abi::kinds::POD_TEMPLATES;
use plimsoll_manifests::{Found, Object};

use super::contents::Contents;
use super::path::words;
use super::reader::Reader;
use super::render::kustomize::{self, Catalog};
use super::walk::{ListedFile, Role};

pub fn read(
    ListedFile { path, role }: &ListedFile,
    reader: &Reader,
    catalog: &Catalog,
) -> Contents {
    if reader.too_many_objects().is_some() {
        return Contents::default();
    }
    let has_word = |wanted: &[&str]| {
        let nearest = path.name.rsplit('/').take(2);
        nearest.flat_map(words).any(|word| wanted.contains(&word.as_str()))
    };
    let bytes = match reader.bytes(path) {
        Ok(bytes) => bytes,
        Err(error) => return Contents::failed(error),
    };
    if *role == Role::Named {
        return reader.parse(&path.name, bytes, Found::Named);
    }
    let has_actions = *role == Role::BesideChart && bytes.windows(2).any(|pair| pair == b"{{");
    let mut contents = reader.parse(&path.name, bytes, Found::Walked);

    let had_objects = !contents.objects.is_empty();
    contents.objects.retain(|object| !kustomize::is_configuration(object));
    let is_broken = !contents.errors.is_empty();
    let is_chart_input =
        *role == Role::BesideChart && is_broken && (has_actions || has_word(&["values", "ci"]));
    if is_chart_input || had_objects && contents.objects.is_empty() && !is_broken {
        return Contents::skipping(&path.name);
    }

    // A patch is only part of an object, so checking it alone would report every field it omits.
    if *role == Role::BesideKustomization && (had_objects || is_broken) {
        let amends = |object: &Object| catalog.defines(object, reader);
        let is_patch = !contents.objects.iter().any(|it| workload_is_whole(it) == Some(true))
            && (has_word(&["patch", "patches"])
                || !is_broken && contents.objects.iter().all(amends));
        if is_patch {
            let message = "looks like a patch that no Kustomization uses, and was not checked";
            let notices = vec![path.problem(message)];
            return Contents { notices, ..Contents::skipping(&path.name) };
        }
    }
    contents
}

/// `None` for what is no workload.
pub fn workload_is_whole(object: &Object) -> Option<bool> {
    let is_its_kind =
        |(group, kind, _): &&(&str, &str, &str)| (*group, *kind) == (object.group(), object.kind());
    POD_TEMPLATES.iter().find(is_its_kind).map(|(group, _, template)| {
        let containers = object.json().at(template).at("/spec/containers").array();
        !containers.is_empty()
            && containers.iter().all(|container| !container.get("image").is_null())
            && (*group != "apps" || !object.json().at("/spec/selector").is_null())
    })
}
