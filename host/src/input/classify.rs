//! Decides what a file that no render has taken is: manifests, a chart's input, a patch, or none of
//! these. Only its content decides, never its name.

pub mod patches;

use std::fs::File;
use std::io::Read;

use plimsoll_manifests::{Found, UNRENDERED_TEMPLATE, read_documents};

use super::contents::Contents;
use super::path::SourcePath;
use super::reader::Reader;
use super::render::kustomize::{self, Catalog};
use super::walk::{ListedFile, Role};

/// What a template of Helm's has in its actions, and an alert's `{{ $labels.pod }}` has not.
const HELM_WORDS: [&str; 7] =
    [".Values", ".Release", ".Chart", ".Files", "include ", "toYaml", "tpl "];

pub fn read(file: &ListedFile, reader: &Reader, catalog: &Catalog) -> Contents {
    let ListedFile { path, role, chart } = file;
    if reader.exceeded_limit().is_some() {
        return Contents::default();
    }
    let bytes = match reader.bytes(path) {
        Ok(bytes) => bytes,
        Err(error) => return Contents::failed(error),
    };
    if *role == Role::Named {
        return reader.parse(&path.name, bytes, Found::Named);
    }
    let text = chart.is_some().then(|| encoding_rs::UTF_8.decode(&bytes).0.into_owned());
    if *role == Role::Template && text.as_deref().is_some_and(may_render_nothing) {
        return Contents::using(&path.name);
    }
    let mut contents = reader.parse(&path.name, bytes, Found::Walked);
    if let Some(text) = text
        && is_chart_input(&text, &contents, reader)
    {
        return Contents::using(&path.name);
    }

    let had_objects = !contents.objects.is_empty();
    contents.objects.retain(|object| !kustomize::is_configuration(object));
    if *role == Role::BesideKustomization {
        patches::set_aside(&mut contents, path, catalog, reader);
        let beside = catalog.get(&path.folder()).filter(|_| !contents.objects.is_empty());
        let unlisted = beside.is_some_and(|it| !reader.text(&it.file).contains(path.file_name()));
        contents.objects.iter_mut().for_each(|object| object.unlisted = unlisted);
    }
    if had_objects && contents.objects.is_empty() && contents.errors.is_empty() {
        return Contents { notices: contents.notices, ..Contents::skipping(&path.name) };
    }
    contents
}

fn actions(text: &str) -> impl Iterator<Item = &str> {
    text.split("{{").skip(1).filter_map(|rest| rest.split("}}").next())
}

fn is_helms(action: &str) -> bool {
    HELM_WORDS.iter().any(|word| action.contains(word))
}

/// A template without such an action always gives its text, unless helm ignores it.
fn may_render_nothing(template: &str) -> bool {
    let keywords = ["if", "range", "with", "define", "block", "template", "/*"];
    actions(template).any(|action| {
        let action = action.trim_start_matches('-').trim_start();
        is_helms(action)
            || action.contains(":=")
            || keywords.iter().any(|it| action.starts_with(it))
    })
}

/// Whether a file in a chart's folder that looks like manifests is values, or text for `tpl`.
fn is_chart_input(text: &str, contents: &Contents, reader: &Reader) -> bool {
    if contents.files.is_empty() {
        return false;
    }
    let Ok(documents) = read_documents("", text.into(), &reader.limits) else {
        return actions(text).any(is_helms)
            || contents.errors.iter().any(|error| error.message == UNRENDERED_TEMPLATE);
    };
    // Values may have a `kind`, an `apiVersion` or `metadata`, but no name and no body of an object.
    let fields = ["/metadata/name", "/metadata/generateName", "/spec", "/data", "/items", "/0"];
    matches!(&documents[..], [only] if !only.json().map().is_empty() && fields.iter().all(|it| only.json().at(it).is_null()))
}

/// Whether a file that no tool reads in a folder, because of its extension, starts as a manifest.
pub fn starts_as_manifest(path: &SourcePath) -> bool {
    let mut head = Vec::new();
    _ = File::open(&path.real).and_then(|file| file.take(4096).read_to_end(&mut head));
    let text = encoding_rs::UTF_8.decode(&head).0;
    let is_content = |line: &&str| !line.trim().is_empty() && !line.starts_with(['#', '-', ' ']);
    let mut keys = text.lines().filter(is_content).take(2).filter_map(|line| line.split_once(": "));
    matches!(
        (keys.next(), keys.next()),
        (Some(("apiVersion", version)), Some(("kind", kind))) | (Some(("kind", kind)), Some(("apiVersion", version)))
            if !version.starts_with("kpt.dev") && kind != "Config"
    )
}
