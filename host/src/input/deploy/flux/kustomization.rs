//! A Flux Kustomization.

use serde_json::json;

use super::variables::Variables;
use super::{scan, sources};
use crate::input::deploy::deployer::{spec, text};
use crate::input::deploy::job::{Job, Stop};
use crate::input::deploy::kustomize::{Build, add_components, add_items};
use crate::input::deploy::source::Source;
use crate::input::path::{SourcePath, relative};
use crate::input::render::kustomize::Edits;
use crate::input::unevaluated::Obstacle;

/// Looks up all that it refers to, and gives its source with the path that is wanted of it.
pub fn survey(job: &mut Job) -> (Source, String) {
    Variables::of(job);
    let spec = spec(job.deployer);
    (
        sources::find(spec.get("sourceRef"), job.deployer, job).source,
        text(spec, "/path").unwrap_or(".").into(),
    )
}

pub fn render(job: &mut Job) -> Result<(), Stop> {
    let (spec, reader) = (spec(job.deployer), job.setting.reader);
    let path = text(spec, "/path").unwrap_or(".");
    let found = sources::find(spec.get("sourceRef"), job.deployer, job);
    let tree = found.source.open(path, job)?;
    let folder = job.locate(&tree, &tree.root, path, "/spec/path")?;
    if !folder.real.is_dir() {
        return Err(Obstacle::fault(
            format!("its path `{path}` is no folder"),
            "name the folder of that file",
        )
        .into());
    }

    let mut edits = Edits::default();
    if !scan::has_kustomization(&folder.real) {
        let ignore = found.object.and_then(|source| source.json().at("/spec/ignore").as_str());
        let at = job.deployer.trace("/spec/path");
        for resource in scan::resources(&tree.root.real, &folder.real, ignore)? {
            if !job.excludes(&tree, &SourcePath::new(&resource)) {
                let written = format!("./{}", relative(&resource, &folder.real).display());
                edits.add("resources", written.into(), at.clone(), reader);
            }
        }
    }
    for (key, field) in [
        ("namespace", "/targetNamespace"),
        ("namePrefix", "/namePrefix"),
        ("nameSuffix", "/nameSuffix"),
    ] {
        edits.set(key, text(spec, field));
    }
    if !spec.get("buildMetadata").array().is_empty() {
        edits.fields.insert("buildMetadata".into(), json!(spec.get("buildMetadata")));
    }
    add_items(&mut edits, "patches", (spec, "/spec"), job);
    add_items(&mut edits, "images", (spec, "/spec"), job);
    add_components(&mut edits, (spec, "/spec"), (&tree, &folder), job)?;
    add_common_metadata(&mut edits, job);

    let build = Build::run(&tree, &folder, &edits, false, job)?;
    let contents = match Variables::of(job) {
        Some(variables) => variables.fill(&build, job),
        None => build.into_contents(job),
    };
    job.outcome.contents.append(contents);
    Ok(())
}

/// `commonMetadata` goes into the metadata of each object, and into no selector or pod template.
pub fn add_common_metadata(edits: &mut Edits, job: &Job) {
    for (key, kind) in [("labels", "LabelTransformer"), ("annotations", "AnnotationsTransformer")] {
        let pointer = format!("/spec/commonMetadata/{key}");
        let pairs = job.json().at(&pointer);
        if !pairs.map().is_empty() {
            let transformer = json!({"apiVersion": "builtin", "kind": kind, "metadata": {"name": "common"}, key: pairs,
                "fieldSpecs": [{"path": format!("metadata/{key}"), "create": true}]});
            edits.add(
                "transformers",
                format!("{transformer:#}\n").into(),
                job.deployer.trace(&pointer),
                job.setting.reader,
            );
        }
    }
}
