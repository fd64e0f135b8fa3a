//! All that kustomize was given for one render, sorted into what its message may and may not quote.

use plimsoll_abi::indexed::Json;
use plimsoll_manifests::read_documents;
use plimsoll_manifests::redact::RenderInput;

use super::kustomization::{Kustomization, PATCH_KEYS, RESOURCE_KEYS, references_of_entry};
use crate::input::path::SourcePath;
use crate::input::reader::Reader;
use crate::input::render::helm::files;

/// Fields that say which object or which field is meant, in an object, a patch or its target.
const ADDRESSES: [&str; 10] = [
    "/apiVersion",
    "/kind",
    "/metadata/name",
    "/metadata/namespace",
    "/group",
    "/version",
    "/name",
    "/namespace",
    "/op",
    "/path",
];

pub fn input(included: &[&Kustomization], reader: &Reader) -> RenderInput {
    let mut input = RenderInput::default();
    for each in included {
        add_path(&mut input, &each.folder);
        for file in each.files.iter().chain([&each.file]) {
            add_path(&mut input, file);
            // Any file may be quoted whole, and may be read as something that it is not.
            input.add_private(&reader.text(file));
        }
        input.add_values(each.json());
        add_references(&mut input, each.json());

        let entries =
            |keys: &'static [&str]| keys.iter().flat_map(|key| each.json().get(key).array().iter());
        let manifests =
            entries(&RESOURCE_KEYS).chain(entries(&PATCH_KEYS)).flat_map(references_of_entry);
        let inline = entries(&PATCH_KEYS).filter_map(|it| it.get("patch").as_str().or(it.as_str()));
        let documents = (manifests.map(|path| reader.documents(&each.folder.join(path))))
            .chain(inline.map(|text| read_documents("", text.into(), &reader.limits)));
        for document in documents.flat_map(Result::unwrap_or_default) {
            input.add_values(document.json());
            add_addresses(&mut input, document.json());
        }
        for chart in each.charts.iter().filter_map(|chart| chart.folder.as_ref()) {
            for file in files::of_chart(chart, reader, |_| true) {
                input.add_public_phrase(&file.path.to_string_lossy());
                input.add_private(&file.text());
            }
        }
    }
    input
}

fn add_path(input: &mut RenderInput, path: &SourcePath) {
    input.add_public_phrase(&path.name);
    input.add_public_phrase(path.file_name());
    input.add_public_phrase(&path.real.to_string_lossy());
}

/// The paths, addresses and names in a Kustomization, whether or not they exist.
fn add_references(input: &mut RenderInput, kustomization: Json) {
    for (key, list) in kustomization.map().iter() {
        for entry in list.array().iter() {
            add_addresses(input, entry);
            add_addresses(input, entry.get("target"));
            // An entry of a generator that is only a string is a literal in the wrong place.
            let paths = references_of_entry(entry)
                .into_iter()
                .filter(|_| !key.ends_with("Generator") || entry.as_str().is_none());
            paths
                .filter(|it| !it.contains(char::is_whitespace))
                .for_each(|it| input.add_public_phrase(&it));
        }
    }
}

fn add_addresses(input: &mut RenderInput, json: Json) {
    for address in ADDRESSES.iter().filter_map(|pointer| json.at(pointer).as_str()) {
        // kustomize prints the group and the version of an `apiVersion` apart.
        address.split('/').chain([address]).for_each(|part| input.add_public_phrase(part));
    }
    json.array().iter().for_each(|operation| add_addresses(input, operation));
}
