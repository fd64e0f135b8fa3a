//! A HelmRelease's `postRenderers` and `commonMetadata`.

use std::collections::HashMap;
use std::sync::Arc;

use plimsoll_manifests::provenance::{Alteration, Provenance};
use plimsoll_manifests::{Found, Object};
use serde_json::json;

use super::kustomization::add_common_metadata;
use crate::input::deploy::deployer::{items, text};
use crate::input::deploy::job::{Job, Stop};
use crate::input::deploy::kustomize::add_items;
use crate::input::render::kustomize::{EditedOverlay, Edits};
use crate::input::scratch::Scratch;
use crate::input::tree::{Owner, Tree};
use crate::input::unevaluated::Obstacle;

pub fn is_hook(object: &Object) -> bool {
    !object.annotations().get("helm.sh/hook").is_null()
}

pub fn apply(objects: &mut Vec<Object>, job: &Job) -> Result<(), Stop> {
    if objects.is_empty() {
        return Ok(());
    }
    let mut steps = Vec::new();
    for (pointer, renderer) in items(job.json(), "/spec/postRenderers") {
        let mut edits = Edits::default();
        for key in ["patches", "images"] {
            add_items(
                &mut edits,
                key,
                (renderer.get("kustomize"), &format!("{pointer}/kustomize")),
                job,
            );
        }
        steps.push(edits);
    }
    let mut common = Edits::default();
    add_common_metadata(&mut common, job);
    steps.push(common);

    let spares_hooks = text(job.json(), "/spec/postRenderStrategy") == Some("nohooks");
    for edits in steps.into_iter().filter(|edits| !edits.items.is_empty()) {
        // kustomize takes nothing without a name.
        let is_given = |it: &mut Object| {
            it.name().is_some()
                && !(spares_hooks && is_hook(it))
                && it.kind() != "CustomResourceDefinition"
        };
        let given: Vec<_> = objects.extract_if(.., is_given).collect();
        objects.extend(run(given, edits, job)?);
    }
    Ok(())
}

/// kustomize gets the objects as policies do, so no Secret's value is written to disk.
fn run(objects: Vec<Object>, mut edits: Edits, job: &Job) -> Result<Vec<Object>, Stop> {
    let (reader, scratch, place) = (job.setting.reader, Scratch::new()?, job.place());
    let documents: Vec<_> =
        objects.iter().map(|it| format!("---\n{}\n", json!(it.json()))).collect();
    scratch.write("chart.yaml", documents.concat())?;
    edits.add("resources", "chart.yaml".into(), place.clone(), reader);
    let tree = Tree::new(&scratch.root, Owner::ThirdParty);
    let built = EditedOverlay::new(&tree.root, &edits, job.catalog, reader)?.build(
        &tree,
        &job.options.render,
        reader,
    )?;

    let key = |it: &Object| {
        (it.kind().to_owned(), json!([it.json().at("/metadata/namespace"), it.name()]).to_string())
    };
    let originals: HashMap<_, _> = objects.iter().map(|it| (key(it), it)).collect();
    let patches = edits.amendments(reader);
    let carry_over = |after: Object| {
        let before = originals.get(&key(&after)).copied();
        // Only the original knows which values a finding must not quote.
        let is_same_secret = |it: &Object| {
            it.kind() == "Secret"
                && ["data", "stringData", "type"]
                    .iter()
                    .all(|key| it.json().get(key) == after.json().get(key))
        };
        if let Some(before) = before.filter(|it| it.json() == after.json() || is_same_secret(it)) {
            return before.clone();
        }
        let inner = before
            .and_then(Object::shared_provenance)
            .unwrap_or_else(|| Arc::new(Provenance::Reference(place.clone())));
        let mut object = before.unwrap_or(&objects[0]).with_body_of(after);
        let altered = Alteration {
            inner,
            before: before.cloned(),
            patches: patches.clone(),
            variables: Vec::new(),
        };
        object.set_provenance(Arc::new(Provenance::Altered(altered)));
        object
    };
    let after =
        plimsoll_manifests::read(&place.file, built.text.into(), Found::Named, &reader.limits);
    match after.errors.into_iter().next() {
        Some(error) => Err(Obstacle::fault(
            format!("its post-renderer gives no objects: {}", error.message),
            "mend the patch",
        )
        .into()),
        None => Ok(after.objects.into_iter().map(carry_over).collect()),
    }
}
