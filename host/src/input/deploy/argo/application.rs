//! An Argo CD Application.

use plimsoll_abi::indexed::{self, Json};
use serde_json::json;

use super::parameters::merge;
use super::source::{Opened, location};
use super::{chart, directory, overlay};
use crate::input::deploy::deployer::{sources, spec, text};
use crate::input::deploy::job::{Job, Stop};
use crate::input::deploy::source::Source;
use crate::input::file_names::{CHART_FILE, KUSTOMIZATION_FILES};
use crate::input::unevaluated::Obstacle;

/// Its sources, each with the path that is wanted of it.
pub fn survey(job: &Job) -> Vec<(Source, String)> {
    let rendered =
        sources(job.deployer).into_iter().filter(|(_, source)| !is_only_referred_to(*source));
    rendered
        .map(|(_, source)| location(source))
        .map(|(source, path)| (source, path.into()))
        .collect()
}

pub fn render(job: &mut Job) -> Result<(), Stop> {
    let own = spec(job.deployer);
    let namespace = text(own, "/destination/namespace");
    if own
        .at("/syncPolicy/syncOptions")
        .array()
        .iter()
        .any(|it| it.as_str() == Some("CreateNamespace=true"))
    {
        job.outcome.created_namespace = namespace.map(String::from);
    }
    job.find("AppProject", None, text(own, "/project").unwrap_or_default());

    for (pointer, source) in
        sources(job.deployer).into_iter().filter(|(_, it)| !is_only_referred_to(*it))
    {
        let earlier = job.outcome.contents.objects.len();
        let result = render_source(source, &pointer, job);
        job.note(result);
        // Where several sources give one object, the last one counts.
        let objects = &mut job.outcome.contents.objects;
        let mut later = objects.split_off(earlier);
        for object in &mut later {
            object.release = None;
            object.delivery_mut().default_namespace = namespace.map(Into::into);
        }
        objects.retain(|old| {
            !later.iter().any(|new| {
                (new.kind(), new.name(), new.namespace())
                    == (old.kind(), old.name(), old.namespace())
            })
        });
        objects.append(&mut later);
    }
    Ok(())
}

fn is_only_referred_to(source: Json) -> bool {
    !source.get("ref").is_null()
        && text(source, "/path").is_none()
        && text(source, "/chart").is_none()
}

fn render_source(source: Json, pointer: &str, job: &mut Job) -> Result<(), Stop> {
    let (location, path) = location(source);
    let tree = location.open(path, job)?;
    let folder = job.locate(&tree, &tree.root, path, &format!("{pointer}/path"))?;

    let mut overridden = json!(source);
    for name in [
        ".argocd-source.yaml".into(),
        format!(".argocd-source-{}.yaml", job.deployer.name().unwrap_or_default()),
    ] {
        let file = tree.resolve(&folder, &name)?;
        let documents = job.setting.reader.documents(&file);
        if let Some(document) =
            documents.map_err(|error| Obstacle::fault(error.to_string(), "mend it"))?.pop()
        {
            job.uses(&tree, &file);
            merge(&mut overridden, &json!(document.json()));
        }
    }
    let overridden = indexed::encode(&overridden);
    let opened = Opened { json: Json::new(&overridden), pointer, tree, folder };

    let has = |name: &&str| opened.folder.real.join(name).is_file();
    let declared = ["plugin", "helm", "kustomize", "directory"]
        .into_iter()
        .find(|key| !opened.json.get(key).is_null());
    let contents = match declared {
        Some("plugin") => {
            job.outcome.for_plugins.push(opened.folder.real.clone());
            return Err(Obstacle::unsupported("plimsoll runs no plugin of Argo CD's").into());
        }
        Some("helm") => chart::render(&opened, job),
        None if has(&CHART_FILE) => chart::render(&opened, job),
        Some("kustomize") => overlay::render(&opened, job),
        None if KUSTOMIZATION_FILES.iter().any(has) => overlay::render(&opened, job),
        _ => directory::read(&opened, job),
    }?;
    job.outcome.contents.append(contents);
    Ok(())
}
