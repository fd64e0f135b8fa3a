//! An Application's Kustomize source.

use plimsoll_abi::indexed::Json;
use serde_json::{Map, Value, json};

use super::source::{Opened, expand};
use crate::input::contents::Contents;
use crate::input::deploy::deployer::{items, text};
use crate::input::deploy::job::{Job, Stop};
use crate::input::deploy::kustomize::{Build, add_components, add_items};
use crate::input::render::kustomize::Edits;

pub fn render(source: &Opened, job: &mut Job) -> Result<Contents, Stop> {
    let (application, reader) = (job.deployer, job.setting.reader);
    let (own, at) = (source.json.get("kustomize"), format!("{}/kustomize", source.pointer));
    let place = |pointer: &str| application.trace(&format!("{at}{pointer}"));
    let expanded =
        |value: Json| expand(value.as_str().unwrap_or_default(), application, source.json);
    let pairs = |key: &str, expands: bool| -> Map<String, Value> {
        own.get(key)
            .map()
            .iter()
            .map(|(key, it)| (key.into(), if expands { expanded(it).into() } else { json!(it) }))
            .collect()
    };

    let mut edits = Edits::default();
    for key in ["namePrefix", "nameSuffix", "namespace"] {
        edits.set(key, own.get(key).as_str());
    }
    for (pointer, written) in items(own, "/images") {
        edits.add("images", image(&expanded(written)), place(&pointer), reader);
    }
    for (pointer, replicas) in items(own, "/replicas") {
        let count =
            replicas.get("count").as_i64().or_else(|| text(replicas, "/count")?.parse().ok());
        edits.add(
            "replicas",
            json!({"name": replicas.get("name"), "count": count}),
            place(&format!("{pointer}/count")),
            reader,
        );
    }
    if !own.get("commonLabels").map().is_empty() {
        let labels = json!({
            "pairs": pairs("commonLabels", true),
            "includeSelectors": !own.get("labelWithoutSelector").is_true(),
            "includeTemplates": own.get("labelIncludeTemplates").is_true(),
        });
        edits.add("labels", labels, place("/commonLabels"), reader);
    }
    if !own.get("commonAnnotations").map().is_empty() {
        let annotations =
            pairs("commonAnnotations", own.get("commonAnnotationsEnvsubst").is_true());
        edits.fields.insert("commonAnnotations".into(), annotations.into());
    }
    add_items(&mut edits, "patches", (own, &at), job);
    add_components(&mut edits, (own, &at), (&source.tree, &source.folder), job)?;

    // A Kustomization with `helmCharts` shows that its Argo CD has `--enable-helm`.
    Ok(Build::run(&source.tree, &source.folder, &edits, true, job)?.into_contents(job))
}

/// As `kustomize edit set image` reads `[name=]image[:tag][@digest]`.
fn image(written: &str) -> Value {
    let (old, new) = written.split_once('=').map_or((None, written), |(old, new)| (Some(old), new));
    let (new, digest) =
        new.split_once('@').map_or((new, None), |(new, digest)| (new, Some(digest)));
    let tagged = new.rsplit_once(':').filter(|(_, tag)| !tag.contains('/'));
    let (name, tag) = tagged.map_or((new, None), |(name, tag)| (name, Some(tag)));
    let fields = [
        ("name", old.or(Some(name))),
        ("newName", old.and(Some(name))),
        ("newTag", tag),
        ("digest", digest),
    ];
    let set = fields.into_iter().filter_map(|(key, value)| {
        Some((key.to_owned(), Value::from(value.filter(|it| *it != "*")?)))
    });
    Value::Object(set.collect())
}
