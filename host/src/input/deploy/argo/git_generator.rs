//! The generator of an ApplicationSet that lists the folders or files of a repository.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use plimsoll_abi::indexed::Json;
use plimsoll_manifests::provenance::{Layer, Written};
use serde_json::{Value, json};

use super::parameters::{Parameters, merge, normalized};
use super::templates::uses_go;
use crate::input::deploy::deployer::text;
use crate::input::deploy::job::{Job, Stop};
use crate::input::deploy::source::{Source, fixed_start, glob};
use crate::input::remote::{GitReference, Revision};
use crate::input::unevaluated::Obstacle;

pub fn generate(git: Json, job: &mut Job) -> Result<Vec<Parameters>, Stop> {
    let of_folders = !git.get("directories").array().is_empty();
    let patterns = git.get(if of_folders { "directories" } else { "files" });
    let here = matching(&job.checkout.root.real, patterns, of_folders)?;
    let sign = here.first().map(|it| it.to_string_lossy().into_owned());
    let sign = sign.unwrap_or_else(|| fixed_start(text(patterns, "/0/path").unwrap_or_default()));
    let [url, revision] = ["/repoURL", "/revision"].map(|it| text(git, it).unwrap_or_default());
    let tree = Source::Git(GitReference { url: url.into(), revision: Revision::guess(revision) })
        .open(&sign, job)?;
    let paths = if tree.is_working_tree() {
        here
    } else {
        matching(&tree.root.real, patterns, of_folders)?
    };

    let mut all = Vec::new();
    for path in paths {
        let folder = if of_folders { &path } else { path.parent().unwrap_or(&path) };
        let place = place(
            folder,
            path.file_name().filter(|_| !of_folders).and_then(|it| it.to_str()),
            uses_go(job),
        );
        let place =
            text(git, "/pathParamPrefix").map_or(place.clone(), |prefix| json!({prefix: place}));
        if of_folders {
            all.push(Parameters::new(place));
            continue;
        }
        let file = tree.resolve(&tree.root, &path.to_string_lossy())?;
        job.uses(&tree, &file);
        let documents = job
            .setting
            .reader
            .documents(&file)
            .map_err(|it| Obstacle::fault(it.to_string(), "mend it"))?;
        let document = documents.into_iter().next().map(Arc::new);
        let entries = match document.as_ref().map_or(json!({}), |it| json!(it.json())) {
            Value::Array(entries) => entries,
            only => vec![only],
        };
        let layer = document
            .filter(|_| tree.is_working_tree())
            .map(|document| Layer { document, written: Written::File });
        for mut values in entries {
            merge(&mut values, &place);
            all.push(Parameters { values, layers: Vec::from_iter(layer.clone()) });
        }
    }
    Ok(all)
}

/// Relative to `root`, in order. In a pattern of files `*` crosses folders, as it does for Git.
fn matching(root: &Path, patterns: Json, of_folders: bool) -> Result<Vec<PathBuf>, Obstacle> {
    let (mut included, mut excluded, mut starts) = (Vec::new(), Vec::new(), Vec::new());
    for pattern in patterns.array().iter() {
        let written = text(pattern, "/path").unwrap_or_default().trim_start_matches("./");
        if pattern.get("exclude").is_true() { &mut excluded } else { &mut included }
            .push(glob(written, !of_folders)?);
        starts.push(root.join(fixed_start(written)));
    }
    let mut walk = ignore::WalkBuilder::new(root);
    walk.standard_filters(false).sort_by_file_name(Ord::cmp).filter_entry(move |entry| {
        let is_hidden = entry.file_name() == ".git"
            || of_folders && entry.file_name().as_encoded_bytes().starts_with(b".");
        !is_hidden
            && starts
                .iter()
                .any(|start| start.starts_with(entry.path()) || entry.path().starts_with(start))
    });
    let entries = walk
        .build()
        .flatten()
        .filter(|it| it.depth() > 0 && it.file_type().is_some_and(|it| it.is_dir() == of_folders));
    let paths = entries.filter_map(|entry| entry.path().strip_prefix(root).ok().map(PathBuf::from));
    Ok(paths
        .filter(|path| {
            included.iter().any(|it| it.is_match(path))
                && !excluded.iter().any(|it| it.is_match(path))
        })
        .collect())
}

/// The parameters named `path`.
fn place(folder: &Path, file: Option<&str>, is_for_go: bool) -> Value {
    let mut segments: Vec<_> = folder.iter().map(|it| it.to_string_lossy().into_owned()).collect();
    segments.extend(segments.is_empty().then(|| ".".into()));
    let (whole, base) = (segments.join("/"), &segments[segments.len() - 1]);
    let mut names = json!({"basename": base, "basenameNormalized": normalized(base)});
    if let Some(file) = file {
        merge(&mut names, &json!({"filename": file, "filenameNormalized": normalized(file)}));
    }
    if is_for_go {
        merge(&mut names, &json!({"path": whole, "segments": segments}));
        return json!({"path": names});
    }
    let names = names
        .as_object()
        .into_iter()
        .flatten()
        .map(|(key, name)| (format!("path.{key}"), name.clone()));
    let segments = segments.iter().enumerate().map(|(at, it)| (format!("path[{at}]"), json!(it)));
    Value::Object(names.chain(segments).chain([("path".into(), whole.into())]).collect())
}
