//! The Kustomizations of a tree, and what each includes.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use plimsoll_abi::indexed::Json;
use plimsoll_manifests::{Document, Object};

use crate::input::file_names::{CHART_FILE, KUSTOMIZATION_FILES};
use crate::input::path::SourcePath;
use crate::input::reader::Reader;

pub const GROUP: &str = "kustomize.config.k8s.io";
pub const RESOURCE_KEYS: [&str; 2] = ["resources", "bases"];
pub const PATCH_KEYS: [&str; 3] = ["patchesStrategicMerge", "patches", "patchesJson6902"];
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
    /// What kustomize would fetch.
    pub remotes: Vec<String>,
}

impl Kustomization {
    pub fn json(&self) -> Json<'_> {
        self.document.as_ref().map_or(Json::NULL, |document| document.json())
    }

    fn is_component(&self) -> bool {
        self.json().get("kind").as_str() == Some("Component")
    }

    fn load(folder: &SourcePath, reader: &Reader) -> Option<Self> {
        let mut files = KUSTOMIZATION_FILES.into_iter().map(|name| folder.child(name.as_ref()));
        let file = files.find(|file| file.real.is_file())?;
        let mut documents = reader.documents(&file).unwrap_or_default().into_iter();
        let document = documents.find(|document| !document.json().is_null()).map(Arc::new);
        let json = document.as_ref().map_or(Json::NULL, |document| document.json());
        let is_manifest =
            json.get("apiVersion").as_str().is_some_and(|api| !api.starts_with(GROUP))
                && !json.get("metadata").is_null();
        if is_manifest {
            return None;
        }

        let mut written = references(json);
        for plugin in PLUGIN_KEYS.into_iter().flat_map(|key| strings(json.get(key))) {
            for document in reader.documents(&folder.join(plugin)).unwrap_or_default() {
                written.extend(references_of_entry(document.json()));
            }
        }
        let (mut files, mut folders, mut remotes) = (Vec::new(), Vec::new(), Vec::new());
        for reference in written.into_iter().filter(|text| !text.is_empty() && !text.contains('\n'))
        {
            let path = folder.join(&reference);
            match path.real.metadata() {
                Ok(metadata) if metadata.is_dir() => folders.push(path),
                Ok(_) => files.push(path),
                Err(_) if is_remote(&reference) => remotes.push(reference),
                Err(_) => {}
            }
        }
        // A generator may copy a Kustomization or a Chart.yaml as text. That one must still be rendered.
        let has_charts = !json.get("helmCharts").array().is_empty();
        files.retain(|file| match file.real.file_name().and_then(|name| name.to_str()) {
            Some(CHART_FILE) => has_charts,
            name => name.is_none_or(|name| !KUSTOMIZATION_FILES.contains(&name)),
        });
        Some(Self { folder: folder.clone(), file, document, files, folders, remotes })
    }
}

#[derive(Default)]
pub struct Catalog {
    by_folder: HashMap<PathBuf, Kustomization>,
    /// The kind and name of every resource.
    defined: OnceLock<HashSet<(String, String)>>,
}

impl Catalog {
    /// Loads a folder's Kustomization and all that it includes. False if it has none.
    pub fn load(&mut self, folder: &SourcePath, reader: &Reader) -> bool {
        let mut pending = vec![folder.clone()];
        while let Some(next) = pending.pop() {
            if self.get(&next).is_none()
                && let Some(kustomization) = Kustomization::load(&next, reader)
            {
                pending.extend(kustomization.folders.clone());
                self.by_folder.insert(next.real, kustomization);
            }
        }
        self.get(folder).is_some()
    }

    pub fn get(&self, folder: &SourcePath) -> Option<&Kustomization> {
        self.by_folder.get(&folder.real)
    }

    /// A Kustomization, then all that it includes at any depth.
    pub fn closure(&self, folder: &SourcePath) -> Vec<&Kustomization> {
        let mut seen = HashSet::from([&folder.real]);
        let mut all = Vec::from_iter(self.get(folder));
        let mut next = 0;
        while let Some(&current) = all.get(next) {
            let new = current.folders.iter().filter(|folder| seen.insert(&folder.real));
            all.extend(new.filter_map(|folder| self.get(folder)));
            next += 1;
        }
        all
    }

    /// The Kustomizations that one includes directly, Components aside.
    pub fn bases(&self, folder: &SourcePath) -> impl Iterator<Item = &SourcePath> {
        let included = self.get(folder).into_iter().flat_map(|overlay| &overlay.folders);
        included.filter(|base| self.get(base).is_some_and(|base| !base.is_component()))
    }

    /// Those of `folders` that are rendered, and the Components that none includes.
    /// `taken` has the files that other sets include, and gains those that these do.
    pub fn roots(
        &self,
        folders: &[SourcePath],
        is_named: impl Fn(&SourcePath) -> bool,
        taken: &mut HashSet<PathBuf>,
    ) -> (Vec<SourcePath>, Vec<&Kustomization>) {
        let all = folders.iter().filter_map(|folder| self.get(folder));
        let (mut candidates, components): (Vec<_>, Vec<_>) =
            all.partition(|each| !each.is_component() || is_named(&each.folder));
        // An overlay includes more than its bases do, so this order puts it before them. In a cycle
        // the first one is rendered, and kustomize reports the cycle.
        candidates.sort_by_cached_key(|each| std::cmp::Reverse(self.closure(&each.folder).len()));
        let mut take = |kustomization: &Kustomization| {
            let is_new = !taken.contains(&kustomization.file.real);
            for included in self.closure(&kustomization.folder).into_iter().filter(|_| is_new) {
                taken.extend(included.files.iter().chain([&included.file]).map(|f| f.real.clone()));
            }
            is_new
        };
        candidates.retain(|candidate| take(candidate));
        candidates.sort_by_key(|root| &root.folder.name);
        let unused = components.into_iter().filter(|component| take(component)).collect();
        (candidates.into_iter().map(|root| root.folder.clone()).collect(), unused)
    }

    /// The real paths that any Kustomization lists under one of `keys`.
    pub fn listed(&self, keys: &[&str]) -> HashSet<PathBuf> {
        let paths = self.by_folder.values().flat_map(|each| {
            let entries = keys.iter().flat_map(|key| each.json().get(key).array().iter());
            entries.flat_map(references_of_entry).map(|path| each.folder.join(path).real)
        });
        paths.collect()
    }

    /// Whether some Kustomization has a resource of this object's kind and name.
    pub fn defines(&self, object: &Object, reader: &Reader) -> bool {
        let identity = |json: Json| {
            let (kind, name) = (json.get("kind").as_str()?, json.at("/metadata/name").as_str()?);
            Some((kind.to_owned(), name.to_owned()))
        };
        // Not `get_or_init`: reading may run other work of the thread pool, which may come here.
        if self.defined.get().is_none() {
            let files = self.by_folder.values().flat_map(|each| {
                let written =
                    RESOURCE_KEYS.into_iter().flat_map(|key| strings(each.json().get(key)));
                written.map(|path| each.folder.join(path))
            });
            let documents = files.flat_map(|file| reader.documents(&file).unwrap_or_default());
            _ = self
                .defined
                .set(documents.filter_map(|document| identity(document.json())).collect());
        }
        self.defined.get().zip(identity(object.json())).is_some_and(|(all, one)| all.contains(&one))
    }
}

pub fn strings(list: Json<'_>) -> impl Iterator<Item = &str> {
    list.array().iter().filter_map(Json::as_str)
}

/// The paths and URLs in a Kustomization, with its inline patches among them.
fn references(json: Json) -> Vec<String> {
    let others = ["components", "crds", "configurations", "replacements", "helmCharts"];
    let generators = ["configMapGenerator", "secretGenerator"];
    let keys = [&RESOURCE_KEYS[..], &PATCH_KEYS, &PLUGIN_KEYS, &others, &generators].concat();
    let entries = keys.into_iter().flat_map(|key| json.get(key).array().iter());
    let mut found: Vec<_> =
        entries.chain([json.get("openapi")]).flat_map(references_of_entry).collect();

    let home = json.at("/helmGlobals/chartHome").as_str().unwrap_or("charts");
    for chart in json.get("helmCharts").array().iter() {
        let name = chart.get("name").as_str().unwrap_or_default();
        found.push(format!("{home}/{name}/{CHART_FILE}"));
        let version = chart.get("version").as_str();
        found.extend(version.map(|version| format!("{home}/{name}-{version}/{name}/{CHART_FILE}")));
    }
    found
}

/// Those of a patch, a generator or a chart, or of a file that configures a built-in plugin.
pub fn references_of_entry(entry: Json) -> Vec<String> {
    let single = ["path", "env", "valuesFile"].map(|key| entry.get(key));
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
    let host = reference.split(['/', ':']).next().unwrap_or_default();
    reference.contains("://") && !reference.starts_with("file://")
        || host.contains('@')
        || host.eq_ignore_ascii_case("github.com")
}
