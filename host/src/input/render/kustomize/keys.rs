//! kustomize matches the keys of its files in any case, so `Resources:` works as `resources:` does.

use plimsoll_abi::indexed::Json;
use plimsoll_abi::pointer;
use plimsoll_manifests::{Document, read_documents};

use crate::input::reader::Reader;

/// The keys that plimsoll looks at.
#[rustfmt::skip]
const KEYS: &[&str] = &[
    "additionalValuesFiles", "apiVersion", "bases", "chartHome", "chartName", "chartRepoUrl", "components",
    "configMapGenerator", "configurations", "crds", "env", "envs", "files", "generators",
    "helmChartInflationGenerator", "helmCharts", "helmGlobals", "images", "kind", "literals", "name", "namePrefix",
    "nameSuffix", "namespace", "openapi", "patch", "patches", "patchesJson6902", "patchesStrategicMerge", "path",
    "paths", "replacements", "replicas", "repo", "resources", "secretGenerator", "target", "transformers",
    "validators", "values", "valuesFile", "version",
];

/// Keys lie at the top, and in the items of its lists.
const DEEPEST: usize = 3;

/// The same documents with those keys in their usual case. Every position stays as it is.
pub fn in_usual_case(documents: Vec<Document>, reader: &Reader) -> Vec<Document> {
    let mut corrections = Vec::new();
    for document in &documents {
        find(document, document.json(), "", DEEPEST, &mut corrections);
    }
    let Some(source) = documents.first().map(Document::source).filter(|_| !corrections.is_empty())
    else {
        return documents;
    };
    let mut text = source.text().to_owned();
    corrections.into_iter().for_each(|(at, key)| text.replace_range(at..at + key.len(), key));
    read_documents(source.name(), text.into(), &reader.limits).unwrap_or(documents)
}

/// Adds the offset of each key in another case, with its usual spelling.
fn find(
    document: &Document,
    json: Json,
    path: &str,
    depth: usize,
    found: &mut Vec<(usize, &'static str)>,
) {
    let items = json.array().iter().enumerate().map(|(at, item)| (at.to_string(), item));
    let fields = json.map().iter().map(|(key, value)| (key.to_owned(), value));
    for (token, value) in items.chain(fields).filter(|_| depth > 0) {
        let mut path = path.to_owned();
        pointer::push(&mut path, &token);
        if let Some(usual) =
            KEYS.iter().find(|key| **key != token && key.eq_ignore_ascii_case(&token))
        {
            let span = document.locate(&path).span;
            let offset = document.source().text()[span.clone()].find(&token);
            found.extend(offset.map(|offset| (span.start + offset, *usual)));
        }
        find(document, value, &path, depth - 1, found);
    }
}
