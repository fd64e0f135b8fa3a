//! A chart's folder, and the way from helm's name for a template to a file in it.

use std::sync::Arc;

use plimsoll_abi::indexed::Json;
use plimsoll_manifests::Document;
use plimsoll_manifests::provenance::{Provenance, Template, Trace};

use crate::input::file_names::CHART_FILE;
use crate::input::path::SourcePath;
use crate::input::reader::Reader;

#[derive(Clone)]
pub struct Chart {
    pub folder: SourcePath,
    /// Chart.yaml, then the requirements.yaml of an old chart. helm reports one that is broken.
    descriptions: Arc<[(SourcePath, Document)]>,
}

pub struct Dependency<'a> {
    pub json: Json<'a>,
    pub trace: Trace,
}

impl<'a> Dependency<'a> {
    /// Empty if it is not set.
    pub fn field(&self, key: &str) -> &'a str {
        self.json.get(key).as_str().unwrap_or_default()
    }
}

impl Chart {
    pub fn load(folder: SourcePath, reader: &Reader) -> Self {
        let descriptions = [CHART_FILE, "requirements.yaml"].into_iter().filter_map(|name| {
            let file = folder.child(name.as_ref());
            let document = reader.documents(&file).ok()?.into_iter().next()?;
            Some((file, document))
        });
        Self { descriptions: descriptions.collect(), folder }
    }

    pub fn file(&self) -> SourcePath {
        self.folder.child(CHART_FILE.as_ref())
    }

    pub fn field(&self, key: &str) -> Option<&str> {
        self.descriptions.first()?.1.json().get(key).as_str()
    }

    pub fn is_library(&self) -> bool {
        self.field("type") == Some("library")
    }

    pub fn dependencies(&self) -> impl Iterator<Item = Dependency<'_>> {
        self.descriptions.iter().flat_map(|(file, document)| {
            document.json().get("dependencies").array().iter().enumerate().map(|(at, json)| {
                let place = document.locate(&format!("/dependencies/{at}"));
                let (line, column) = (Some(place.line), Some(place.column));
                Dependency { json, trace: Trace { file: file.name.clone(), line, column } }
            })
        })
    }

    pub fn has_dependencies(&self) -> bool {
        self.dependencies().next().is_some()
    }

    /// The source of what helm calls `shop/charts/db/templates/x.yaml`.
    pub fn provenance(&self, source: &str, reader: &Reader) -> Provenance {
        let whole = |file: SourcePath| {
            Provenance::Reference(Trace { file: file.name, line: None, column: None })
        };
        let inside = source.split_once('/').map_or("", |(_, inside)| inside);
        let Some(below) = inside.strip_prefix("charts/") else {
            let file = self.folder.join(inside);
            if !file.real.is_file() {
                return whole(self.file());
            }
            return Provenance::Template(Template::new(&file.name, reader.text(&file)));
        };

        let alias = below.split('/').next().unwrap_or_default();
        let has =
            |key| move |dependency: &Dependency| dependency.json.get(key).as_str() == Some(alias);
        let dependency =
            self.dependencies().find(has("alias")).or(self.dependencies().find(has("name")));
        let field = |key| dependency.as_ref().and_then(|found| found.json.get(key).as_str());
        let name = field("name").unwrap_or(alias);
        let local = field("repository").and_then(|address| address.strip_prefix("file://"));

        let vendored = self.vendored();
        let folders = vendored.iter().cloned().chain(local.map(|path| self.folder.join(path)));
        let mut subcharts = folders.map(|folder| Self::load(folder, reader));
        if let Some(subchart) = subcharts.find(|chart| chart.field("name") == Some(name)) {
            return subchart.provenance(below, reader);
        }
        let is_package = |file: &SourcePath| file.file_name().starts_with(&format!("{name}-"));
        match dependency.as_ref() {
            Some(dependency) => Provenance::Reference(dependency.trace.clone()),
            None => whole(vendored.into_iter().find(is_package).unwrap_or_else(|| self.file())),
        }
    }

    /// The names of the subcharts on the way to what helm calls `shop/charts/db/templates/x.yaml`.
    pub fn subcharts_of(&self, source: &str) -> Vec<String> {
        let parts: Vec<_> = source.split('/').skip(1).collect();
        let aliases =
            parts.chunks_exact(2).take_while(|pair| pair[0] == "charts").map(|pair| pair[1]);
        let name = |alias: &str| {
            let dependency =
                self.dependencies().find(|it| it.json.get("alias").as_str() == Some(alias));
            dependency.and_then(|it| it.json.get("name").as_str()).unwrap_or(alias).to_owned()
        };
        aliases.map(name).collect()
    }

    /// The folders and packages in `charts/`.
    pub fn vendored(&self) -> Vec<SourcePath> {
        let folder = self.folder.child("charts".as_ref());
        let entries = std::fs::read_dir(&folder.real).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| folder.child(&entry.file_name())).collect();
        paths.sort_by(|left, right| left.name.cmp(&right.name));
        paths
    }
}
