//! What Kustomize may read for one Kustomization.
//!
//! Every string in it is taken for a path, so a key that this file does not know hides nothing.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use plimsoll_abi::indexed::Json;
use plimsoll_manifests::read_documents;

use super::paths::{Reads, Unit};
use crate::input::file_names::KUSTOMIZATION_FILES;
use crate::input::path::SourcePath;
use crate::input::reader::Reader;

/// Their entries configure plugins, which name further files. Kustomize takes keys in any case.
const PLUGIN_KEYS: [&str; 3] = ["generators", "transformers", "validators"];
const CHART_KEYS: [&str; 4] =
    ["helmcharts", "helmchartinflationgenerator", "helmglobals", "charthome"];
const DEFAULT_CHART_HOME: &str = "charts";

/// What the Kustomization reads itself, and the folders that it names.
pub fn survey(folder: &Path, reader: &Reader) -> (Reads, Vec<Unit>) {
    let (reads, units, plugins) = Default::default();
    let mut scan = Scan { folder, reader, reads, units, plugins };
    for name in KUSTOMIZATION_FILES {
        let file = scan.reads.add(folder, name.as_ref());
        scan.file(&file);
    }
    (scan.reads, scan.units)
}

struct Scan<'a> {
    folder: &'a Path,
    reader: &'a Reader,
    reads: Reads,
    units: Vec<Unit>,
    /// The files and folders that were scanned as a plugin's configuration.
    plugins: HashSet<PathBuf>,
}

impl Scan<'_> {
    fn file(&mut self, file: &Path) {
        let path = SourcePath { name: String::new(), real: file.into() };
        match self.reader.documents(&path) {
            Ok(documents) => documents.iter().for_each(|it| self.value("", it.json())),
            // Kustomize may take what this reader refuses.
            Err(_) => self.reads.is_uncertain = true,
        }
    }

    fn value(&mut self, key: &str, json: Json) {
        if CHART_KEYS.contains(&key) || json.as_str() == Some("HelmChartInflationGenerator") {
            let home = json.as_str().filter(|_| key == "charthome").unwrap_or(DEFAULT_CHART_HOME);
            let home = self.reads.follow(self.folder, home.as_ref());
            self.reads.add_tree(&home);
        }
        json.map().iter().for_each(|(key, value)| self.value(&key.to_lowercase(), value));
        json.array().iter().for_each(|item| self.value(key, item));
        let Some(text) = json.as_str() else { return };
        if PLUGIN_KEYS.contains(&key) {
            self.plugin(text);
        }
        // A generator's file may be given as `key=path`.
        let paths = [text].into_iter().chain(text.split_once('=').map(|(_, path)| path));
        for path in paths.filter(|path| !path.is_empty() && !path.contains('\n')).map(Path::new) {
            // Kustomize drops `link/..` without following the link.
            let mut parts = path.components().skip_while(|it| !matches!(it, Component::Normal(_)));
            self.reads.is_uncertain |= parts.any(|part| part == Component::ParentDir);
            let real = self.reads.add(self.folder, path);
            self.units.extend(real.is_dir().then_some(Unit::Kustomization(real)));
        }
    }

    /// A plugin's configuration is inline, in a file, or rendered from a folder. Wherever it is,
    /// the paths in it start at this Kustomization.
    fn plugin(&mut self, text: &str) {
        let inline = read_documents("", text.into(), &self.reader.limits).unwrap_or_default();
        for document in inline.iter().filter(|document| !document.json().map().is_empty()) {
            self.value("", document.json());
        }
        let real = self.reads.follow(self.folder, text.as_ref());
        if real.is_dir() {
            self.reads.is_uncertain = true;
        } else if self.plugins.insert(real.clone()) {
            self.file(&real);
        }
    }
}
