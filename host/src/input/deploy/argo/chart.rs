//! An Application's Helm source.

use plimsoll_abi::indexed::Json;
use plimsoll_manifests::provenance::Written;

use super::source::{Opened, expand, location};
use crate::input::contents::Contents;
use crate::input::deploy::deployer::{items, sources, spec, text};
use crate::input::deploy::helm::Release;
use crate::input::deploy::job::{Job, Stop};
use crate::input::deploy::source::{fixed_start, glob};
use crate::input::path::{SourcePath, cleaned};
use crate::input::scratch::files_below;
use crate::input::tree::Tree;
use crate::input::unevaluated::Obstacle;

pub fn render(source: &Opened, job: &mut Job) -> Result<Contents, Stop> {
    let (application, reader) = (job.deployer, job.setting.reader);
    let (helm, at) = (source.json.get("helm"), format!("{}/helm", source.pointer));
    let name = text(helm, "/releaseName").or(application.name()).unwrap_or_default();
    let namespace = text(helm, "/namespace").or(text(spec(application), "/destination/namespace"));
    let mut release = Release::new(name.into(), namespace, job)?;
    release.deployment.skips_crds = helm.get("skipCrds").is_true();
    release.deployment.skips_schema = helm.get("skipSchemaValidation").is_true();
    if let Some(version) = text(helm, "/kubeVersion") {
        release.options.kube_version = Some(version.into());
    }
    release
        .options
        .cluster_apis
        .extend(helm.get("apiVersions").array().iter().filter_map(Json::as_str).map(String::from));

    let may_be_missing = helm.get("ignoreMissingValueFiles").is_true();
    for (pointer, path) in items(helm, "/valueFiles") {
        let (tree, files) = files(source, path, may_be_missing, &format!("{at}{pointer}"), job)?;
        files.iter().for_each(|file| release.add_file(&tree, file, job));
    }
    match text(helm, "/values").filter(|_| helm.get("valuesObject").is_null()) {
        Some(values) => release.add_text(
            "",
            values,
            Written::Text(application.clone(), format!("{at}/values")),
            reader,
        )?,
        None => release.add_json(
            helm.get("valuesObject"),
            Written::Field(application.clone(), format!("{at}/valuesObject")),
            reader,
        )?,
    }
    for (pointer, parameter) in items(helm, "/parameters") {
        let [key, value] = ["/name", "/value"].map(|it| text(parameter, it).unwrap_or_default());
        let (mut value, is_string) =
            (expand(value, application, source.json), parameter.get("forceString").is_true());
        let is_list = value.starts_with('{') && value.ends_with('}');
        if !is_string && !is_list {
            value = value.replace("\\,", ",").replace(',', "\\,");
        }
        release.assign(
            key,
            &value,
            is_string,
            Written::Whole(application.clone(), format!("{at}{pointer}/value")),
            reader,
        );
    }
    for (pointer, parameter) in items(helm, "/fileParameters") {
        let pointer = format!("{at}{pointer}/path");
        let (tree, files) = files(source, parameter.get("path"), false, &pointer, job)?;
        for file in files {
            job.uses(&tree, &file);
            let written = Written::Whole(application.clone(), pointer.clone());
            release.assign(
                text(parameter, "/name").unwrap_or_default(),
                &reader.text(&file),
                true,
                written,
                reader,
            );
        }
    }
    release.render(&source.tree, &source.folder, job)
}

/// The files that `path` names: by the chart, or with `$name/` in the source that has that `ref`.
fn files(
    source: &Opened,
    path: Json,
    may_be_missing: bool,
    pointer: &str,
    job: &mut Job,
) -> Result<(Tree, Vec<SourcePath>), Stop> {
    let path = expand(path.as_str().unwrap_or_default(), job.deployer, source.json);
    if let Some((scheme, _)) = path.split_once("://") {
        return Err(Obstacle::unsupported(format!(
            "plimsoll reads no values file by way of {scheme}://"
        ))
        .into());
    }
    let referred =
        path.strip_prefix('$').and_then(|it| it.split_once('/')).and_then(|(name, path)| {
            Some((
                sources(job.deployer)
                    .into_iter()
                    .find(|(_, it)| text(*it, "/ref") == Some(name))?
                    .1,
                path,
            ))
        });
    let (tree, base, path) = match referred {
        Some((other, path)) => {
            // The file itself may be the one that is missing.
            let top = path.split('/').next().unwrap_or_default();
            let tree = location(other).0.open(top, job)?;
            (tree.clone(), tree.root, path)
        }
        None => (source.tree.clone(), source.folder.clone(), &*path),
    };

    let start = fixed_start(path);
    let top = tree.resolve(&base, &start)?;
    let mut found = Vec::new();
    if start == path {
        found.extend(top.real.is_file().then_some(top));
    } else {
        tree.require_whole(&top)?;
        let wanted = glob(
            &cleaned(path[start.len()..].trim_start_matches('/').as_ref()).to_string_lossy(),
            false,
        )?;
        let matching = files_below(&top.real)
            .flatten()
            .filter(|it| it.strip_prefix(&top.real).is_ok_and(|it| wanted.is_match(it)));
        found.extend(matching.map(|it| SourcePath::new(&it)));
    }
    if found.is_empty() && !may_be_missing {
        found.push(job.locate(&tree, &base, path, pointer)?);
    }
    Ok((tree, found))
}
