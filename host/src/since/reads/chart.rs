//! What Helm may read for a chart: its whole folder, and its local dependencies.

use std::path::Path;

use plimsoll_abi::indexed::Json;
use plimsoll_manifests::Document;

use super::paths::{Reads, Unit};
use crate::input::file_names::CHART_FILE;
use crate::input::path::SourcePath;
use crate::input::reader::Reader;

/// What the chart reads itself, and the charts that it depends on.
pub fn survey(folder: &Path, reader: &Reader) -> (Reads, Vec<Unit>) {
    let mut reads = Reads::default();
    reads.add_tree(folder);
    let mut schemas = reads.files.iter().filter(|file| file.ends_with("values.schema.json"));
    reads.is_uncertain |=
        schemas.any(|file| refers_to_a_file(&reader.text(&SourcePath::new(file))));

    let mut charts = Vec::new();
    for document in descriptions(folder, reader) {
        let dependencies = document.json().get("dependencies").array().iter();
        let addresses = dependencies.filter_map(|it| it.get("repository").as_str());
        for path in addresses.filter_map(|address| address.strip_prefix("file://")) {
            charts.push(Unit::Chart(reads.follow(folder, path.as_ref())));
        }
    }
    (reads, charts)
}

/// The dependencies that a chart declares, in a form that is only good for comparing.
pub fn dependencies_of(folder: &Path, reader: &Reader) -> Vec<Vec<u8>> {
    let bytes = |json: Json| json.get("dependencies").bytes().to_vec();
    descriptions(folder, reader).map(|document| bytes(document.json())).collect()
}

fn descriptions(folder: &Path, reader: &Reader) -> impl Iterator<Item = Document> {
    let names = [CHART_FILE, "requirements.yaml"];
    let files = names.map(|name| SourcePath::new(&folder.join(name)));
    files.into_iter().flat_map(|file| reader.documents(&file).unwrap_or_default())
}

fn refers_to_a_file(schema: &str) -> bool {
    let mut targets = schema.split("\"$ref\"").skip(1).filter_map(|rest| rest.split('"').nth(1));
    targets.any(|target| !target.starts_with('#') && !target.starts_with("http"))
}
