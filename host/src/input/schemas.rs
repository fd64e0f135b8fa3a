//! `--schemas`: definitions for the custom resources whose CRDs are not in the input.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use plimsoll_manifests::{Found, Object, Problem};
use plimsoll_release::{Set, defined_kind};
use serde_json::{Value, json};

use super::path::SourcePath;
use super::reader::Reader;

const EXTENSIONS: [&str; 3] = ["json", "yaml", "yml"];

#[derive(Default)]
pub struct Schemas {
    pub definitions: Vec<Object>,
    pub errors: Vec<Problem>,
}

impl Schemas {
    /// Each path is a file of CRDs, a folder of such files, or a catalog. Of a catalog, only the
    /// kinds in `sets` are read.
    pub fn read(paths: &[PathBuf], sets: &[Set], reader: &Reader) -> Self {
        let mut schemas = Self::default();
        let mut catalog = Vec::new();
        for path in paths {
            let before = (schemas.definitions.len(), schemas.errors.len(), catalog.len());
            schemas.walk(path, &mut catalog, reader);
            if before == (schemas.definitions.len(), schemas.errors.len(), catalog.len()) {
                let message = "holds no CustomResourceDefinition, and no `group/kind_version.json`";
                schemas.errors.push(SourcePath::new(path).problem(message));
            }
        }
        if !catalog.is_empty() {
            schemas.add_from(&catalog, sets, reader);
        }
        schemas
    }

    fn walk(&mut self, root: &Path, catalog: &mut Vec<PathBuf>, reader: &Reader) {
        let mut walk = ignore::WalkBuilder::new(root);
        walk.standard_filters(false).hidden(true).follow_links(true).sort_by_file_name(Ord::cmp);
        for entry in walk.build() {
            match entry {
                Err(error) => {
                    let cause =
                        error.io_error().map_or(error.to_string(), |it| it.kind().to_string());
                    self.errors
                        .push(SourcePath::new(root).problem(format!("cannot be read: {cause}")));
                }
                Ok(entry) if entry.file_type().is_some_and(|it| it.is_dir()) => {}
                Ok(entry) if is_of_catalog(entry.path()) => catalog.push(entry.into_path()),
                Ok(entry) if entry.depth() == 0 => {
                    self.read_file(entry.path(), Found::Named, reader)
                }
                Ok(entry)
                    if EXTENSIONS
                        .iter()
                        .any(|it| entry.path().extension() == Some(it.as_ref())) =>
                {
                    self.read_file(entry.path(), Found::Walked, reader);
                }
                Ok(_) => {}
            }
        }
    }

    fn read_file(&mut self, file: &Path, found: Found, reader: &Reader) {
        let path = SourcePath::new(file);
        match reader.bytes(&path) {
            Ok(bytes) => {
                let reading = plimsoll_manifests::read(&path.name, bytes, found, &reader.limits);
                self.errors.extend(reading.errors);
                let objects = reading.objects.into_iter();
                self.definitions.extend(objects.filter(|it| defined_kind(it).is_some()));
            }
            Err(error) => self.errors.push(error),
        }
    }

    fn add_from(&mut self, catalog: &[PathBuf], sets: &[Set], reader: &Reader) {
        let objects = sets.iter().flat_map(|set| &set.manifests);
        let mut wanted: BTreeSet<_> = objects.map(|it| (it.api_version(), it.kind())).collect();
        let defined: BTreeSet<_> = self.definitions.iter().filter_map(defined_kind).collect();
        wanted.retain(|(api_version, kind)| {
            api_version.split_once('/').is_some_and(|(group, _)| !defined.contains(&(group, *kind)))
        });
        for (api_version, kind) in wanted {
            let (group, version) = api_version.split_once('/').unwrap_or_default();
            let name = format!("{group}/{}_{version}.json", kind.to_ascii_lowercase());
            let Some(file) = catalog.iter().find(|file| file.ends_with(&name)) else { continue };
            match define(&SourcePath::new(file), [group, version, kind], reader) {
                Ok(definition) => self.definitions.push(definition),
                Err(error) => self.errors.push(error),
            }
        }
    }
}

/// As in `cert-manager.io/certificate_v1.json`.
fn is_of_catalog(file: &Path) -> bool {
    let text = |path: Option<&Path>| path?.file_name()?.to_str().map(String::from);
    let version = text(Some(file))
        .and_then(|name| Some(name.strip_suffix(".json")?.rsplit_once("_v")?.1.to_owned()));
    version.is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()))
        && text(file.parent()).is_some_and(|group| group.contains('.'))
}

/// It has no storage version, which tells a module that the kind may have other versions too.
fn define(
    path: &SourcePath,
    [group, version, kind]: [&str; 3],
    reader: &Reader,
) -> Result<Object, Problem> {
    let documents = reader.documents(path)?;
    let schema = documents.first().and_then(|it| serde_json::to_value(it.json()).ok());
    let schema =
        schema.filter(Value::is_object).ok_or_else(|| path.problem("is not a JSON schema"))?;
    let definition = json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": format!("{}.{group}", kind.to_ascii_lowercase())},
        "spec": {
            "group": group,
            "names": {"kind": kind},
            "versions": [{
                "name": version,
                "served": true,
                "schema": {"openAPIV3Schema": schema},
                // A catalog does not say, and most kinds have one.
                "subresources": {"status": {}},
            }],
        },
    });
    Object::from_json(&definition).map_err(|message| path.problem(message))
}
