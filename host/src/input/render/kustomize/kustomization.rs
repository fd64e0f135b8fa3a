//! One Kustomization, and all that it refers to.

use std::sync::Arc;

use plimsoll_abi::indexed::Json;
use plimsoll_manifests::provenance::Passage;
use plimsoll_manifests::{Document, read_documents};
use rustc_hash::FxHashSet;

use super::keys;
use crate::input::file_names::{CHART_FILE, KUSTOMIZATION_FILES};
use crate::input::path::SourcePath;
use crate::input::reader::Reader;
use crate::input::remote::ChartReference;

pub const GROUP: &str = "kustomize.config.k8s.io";
pub const RESOURCE_KEYS: [&str; 2] = ["resources", "bases"];
pub const PATCH_KEYS: [&str; 3] = ["patchesStrategicMerge", "patches", "patchesJson6902"];
pub const CHART_KEYS: [&str; 2] = ["helmCharts", "helmChartInflationGenerator"];
const PLUGIN_KEYS: [&str; 3] = ["generators", "transformers", "validators"];

pub struct Kustomization {
    pub folder: SourcePath,
    pub file: SourcePath,
    /// `None` if it is empty or broken, which kustomize reports.
    pub document: Option<Arc<Document>>,
    /// Every file that it refers to, for whatever purpose.
    pub files: Vec<SourcePath>,
    /// The Kustomizations and Components that it refers to.
    pub folders: Vec<SourcePath>,
    /// Each file and folder that it refers to, with the path as it is written.
    pub references: Vec<(String, SourcePath)>,
    /// The charts that it has helm render.
    pub charts: Vec<HelmChart>,
    /// The bases and files that kustomize would fetch.
    pub remotes: Vec<String>,
}

pub struct HelmChart {
    /// `None` unless it is in the repository already.
    pub folder: Option<SourcePath>,
    /// Where kustomize looks for it, from the Kustomization's folder.
    pub path: String,
    /// What kustomize would fetch if it is not there.
    pub reference: ChartReference,
    /// It would have helm load plugins from the repository, or take a field for an option.
    pub steers_helm: bool,
}

impl Kustomization {
    pub fn json(&self) -> Json<'_> {
        self.document.as_ref().map_or(Json::NULL, |document| document.json())
    }

    /// The files and folders that it lists as resources, as far as they exist.
    pub fn resources(&self) -> impl Iterator<Item = &SourcePath> {
        let listed = RESOURCE_KEYS.into_iter().flat_map(|key| strings(self.json().get(key)));
        let listed: FxHashSet<_> = listed.collect();
        let references = self.references.iter();
        references.filter(move |(written, _)| listed.contains(&**written)).map(|(_, path)| path)
    }

    pub fn is_component(&self) -> bool {
        self.json().get("kind").as_str() == Some("Component")
    }

    /// Whether it has nothing to make an object of.
    pub fn is_empty(&self) -> bool {
        let others = ["components", "configMapGenerator", "secretGenerator", "generators"];
        RESOURCE_KEYS
            .iter()
            .chain(&CHART_KEYS)
            .chain(&others)
            .all(|key| self.json().get(key).array().is_empty())
    }

    /// Whether kustomize would refuse one of its files, unless its load restriction is lifted.
    pub fn reads_outside_its_folder(&self) -> bool {
        self.references.iter().any(|(_, path)| !self.folder.holds(path) && path.real.is_file())
    }

    pub fn passage(&self) -> Option<Passage> {
        let (file, document) = (self.file.name.as_str().into(), self.document.clone()?);
        Some(Passage { file, document, pointer: String::new(), inline: None })
    }

    pub fn load(folder: &SourcePath, reader: &Reader) -> Option<Self> {
        let mut files = KUSTOMIZATION_FILES.into_iter().map(|name| folder.child(name.as_ref()));
        let file = files.find(|file| file.real.is_file())?;
        let documents = reader.documents(&file).unwrap_or_default();
        let mut documents = keys::in_usual_case(documents, reader).into_iter();
        let document = documents.find(|document| !document.json().is_null()).map(Arc::new);
        let json = document.as_ref().map_or(Json::NULL, |document| document.json());
        let is_manifest =
            json.get("apiVersion").as_str().is_some_and(|api| !api.starts_with(GROUP))
                && !json.get("metadata").is_null();
        (!is_manifest).then(|| Self::new(folder, file, document, reader))
    }

    pub fn new(
        folder: &SourcePath,
        file: SourcePath,
        document: Option<Arc<Document>>,
        reader: &Reader,
    ) -> Self {
        let json = document.as_ref().map_or(Json::NULL, |document| document.json());
        let plugins = plugin_configurations(json, folder, reader);
        let plugins = || plugins.iter().map(Document::json);
        let mut written = references(json);
        written.extend(plugins().flat_map(references_of_entry));

        let is_chart =
            |plugin: &Json| plugin.get("kind").as_str() == Some("HelmChartInflationGenerator");
        let listed = CHART_KEYS.into_iter().flat_map(|key| json.get(key).array().iter());
        let charts: Vec<_> = listed
            .chain(plugins().filter(is_chart))
            .map(|it| HelmChart::find(it, json.get("helmGlobals"), folder))
            .collect();

        let (mut files, mut folders, mut remotes) = (Vec::new(), Vec::new(), Vec::new());
        let mut found = Vec::new();
        for reference in written.into_iter().filter(|text| !text.is_empty() && !text.contains('\n'))
        {
            let path = folder.join(&reference);
            let metadata = path.real.metadata();
            found.extend(metadata.is_ok().then(|| (reference.clone(), path.clone())));
            match metadata {
                Ok(metadata) if metadata.is_dir() => folders.push(path),
                Ok(_) => files.push(path),
                Err(_) if is_remote(&reference) => remotes.push(reference),
                Err(_) => {}
            }
        }
        // A generator may copy a Kustomization or a Chart.yaml as text. That one must still be rendered.
        files.retain(|file| {
            let name = file.real.file_name().and_then(|name| name.to_str()).unwrap_or_default();
            name != CHART_FILE && !KUSTOMIZATION_FILES.contains(&name)
        });
        files.extend(
            charts.iter().filter_map(|it| Some(it.folder.as_ref()?.child(CHART_FILE.as_ref()))),
        );
        Self {
            folder: folder.clone(),
            file,
            document,
            files,
            folders,
            references: found,
            charts,
            remotes,
        }
    }
}

pub fn strings(list: Json<'_>) -> impl Iterator<Item = &str> {
    list.array().iter().filter_map(Json::as_str)
}

/// The paths and URLs in a Kustomization, with its inline patches among them.
fn references(json: Json) -> Vec<String> {
    let others = ["components", "crds", "configurations", "replacements"];
    let generators = ["configMapGenerator", "secretGenerator"];
    let keys =
        [&RESOURCE_KEYS[..], &PATCH_KEYS, &PLUGIN_KEYS, &CHART_KEYS, &others, &generators].concat();
    let entries = keys.into_iter().flat_map(|key| json.get(key).array().iter());
    entries.chain([json.get("openapi")]).flat_map(references_of_entry).collect()
}

/// What `generators` and the like name: inline, in a file, or among the resources of a folder.
fn plugin_configurations(json: Json, folder: &SourcePath, reader: &Reader) -> Vec<Document> {
    let read =
        |file: &SourcePath| keys::in_usual_case(reader.documents(file).unwrap_or_default(), reader);
    let mut documents = Vec::new();
    for plugin in PLUGIN_KEYS.into_iter().flat_map(|key| strings(json.get(key))) {
        let path = folder.join(plugin);
        if plugin.contains(": ") {
            let inline = read_documents("", plugin.into(), &reader.limits).unwrap_or_default();
            documents.extend(keys::in_usual_case(inline, reader));
        } else if path.real.is_dir() {
            for listing in KUSTOMIZATION_FILES.iter().flat_map(|name| read(&path.join(name))) {
                documents.extend(
                    strings(listing.json().get("resources")).flat_map(|it| read(&path.join(it))),
                );
            }
        } else {
            documents.extend(read(&path));
        }
    }
    documents
}

impl HelmChart {
    fn find(json: Json, globals: Json, kustomization: &SourcePath) -> Self {
        let field = |keys: &[&str]| keys.iter().find_map(|key| json.get(key).as_str());
        let name = field(&["name", "chartName"]).unwrap_or_default();
        let home = field(&["chartHome"]).or(globals.get("chartHome").as_str()).unwrap_or("charts");
        let version = field(&["version", "chartVersion"]);
        let pulled = version.map(|version| format!("{home}/{name}-{version}/{name}"));
        let repository = field(&["repo", "chartRepoUrl"]).unwrap_or_default();
        // With a repository and a version, kustomize looks only where it would put that version.
        let path = pulled.filter(|_| !repository.is_empty()).unwrap_or(format!("{home}/{name}"));
        let folder =
            Some(kustomization.join(&path)).filter(|it| it.real.join(CHART_FILE).is_file());
        let reference = ChartReference {
            repository: repository.into(),
            name: name.into(),
            version: version.unwrap_or_default().into(),
        };
        let steers_helm = json.map().iter().chain(globals.map().iter()).any(|(key, value)| {
            ["confighome", "helmhome", "helmbin", "extraargs"].contains(&&*key.to_lowercase())
                || value.as_str().is_some_and(|text| text.starts_with('-'))
        });
        Self { folder, path, reference, steers_helm }
    }
}

/// Those of a patch, a generator or a chart, or of a file that configures a built-in plugin.
pub fn references_of_entry(entry: Json) -> Vec<String> {
    let single = ["path", "env", "valuesFile", "values"].map(|key| entry.get(key));
    let listed = ["paths", "envs", "additionalValuesFiles"].map(|key| strings(entry.get(key)));
    let replacements = entry.get("replacements").array().iter().map(|each| each.get("path"));
    let keyed =
        strings(entry.get("files")).map(|file| file.split_once('=').map_or(file, |(_, f)| f));
    ([entry].into_iter().chain(single).chain(replacements).filter_map(Json::as_str))
        .chain(listed.into_iter().flatten())
        .chain(keyed)
        .map(String::from)
        .collect()
}

fn is_remote(reference: &str) -> bool {
    let reference = reference.strip_prefix("git::").unwrap_or(reference);
    let host = reference.split(['/', ':']).next().unwrap_or_default();
    reference.contains("://") && !reference.starts_with("file://")
        || host.contains('@')
        || host.eq_ignore_ascii_case("github.com")
}
