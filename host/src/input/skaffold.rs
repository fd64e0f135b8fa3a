//! The images that Skaffold builds. It sets their tags as it deploys.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use plimsoll_abi::indexed::Json;
use plimsoll_release::Set;

use super::path::SourcePath;
use super::reader::Reader;

/// Tells each set the artifacts of every `skaffold.yaml` in or above the folders of its manifests.
pub fn note_built_images(sets: &mut [Set], reader: &Reader) {
    let mut by_folder = HashMap::new();
    for set in sets {
        let files = set.manifests.chunk_by(|left, right| left.file == right.file);
        let files = files.filter_map(|objects| objects[0].file.as_deref());
        let folders: BTreeSet<_> =
            files.map(|it| it.rsplit_once('/').map_or("", |it| it.0)).collect();
        let folders: BTreeSet<_> =
            folders.into_iter().flat_map(|it| Path::new(it).ancestors()).collect();
        for folder in folders {
            let images =
                by_folder.entry(folder.to_owned()).or_insert_with(|| artifacts(folder, reader));
            set.built_images.extend_from_slice(images);
        }
    }
}

/// A file that does not parse names none, which at worst leaves a warning standing.
fn artifacts(folder: &Path, reader: &Reader) -> Vec<String> {
    let file = folder.join("skaffold.yaml");
    if !file.is_file() {
        return Vec::new();
    }
    let mut images = Vec::new();
    for document in reader.documents(&SourcePath::new(&file)).unwrap_or_default() {
        let profiles = document.json().get("profiles").array().iter();
        let builds = profiles.chain([document.json()]).map(|it| it.at("/build/artifacts"));
        let names = builds.flat_map(|it| it.array().iter()).map(|it| it.get("image"));
        images.extend(names.filter_map(Json::as_str).map(String::from));
    }
    images
}
