//! The Kustomizations of a tree, and what each includes.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use plimsoll_abi::indexed::Json;
use plimsoll_manifests::Object;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::kustomization::{Kustomization, references_of_entry};
use crate::input::path::SourcePath;
use crate::input::reader::Reader;

#[derive(Default)]
pub struct Catalog {
    by_folder: FxHashMap<PathBuf, Arc<Kustomization>>,
    /// By kind and name, the main fields of every resource.
    defined: OnceLock<FxHashMap<(String, String), Vec<String>>>,
}

impl Catalog {
    /// The Kustomizations of those folders that have one, and all that they include. What `known`
    /// has is not read again.
    pub fn read(folders: Vec<SourcePath>, known: &Arc<Self>, reader: &Reader) -> Arc<Self> {
        let mut catalog = Self::default();
        catalog.add(folders, known, reader);
        let is_known =
            |(folder, own)| known.by_folder.get(folder).is_some_and(|it| Arc::ptr_eq(it, own));
        let is_same = catalog.by_folder.len() == known.by_folder.len()
            && catalog.by_folder.iter().all(is_known);
        if is_same { known.clone() } else { catalog.into() }
    }

    /// `root`, whatever its folder holds, and all that it includes.
    pub fn of(root: Kustomization, known: &Self, reader: &Reader) -> Self {
        let (mut catalog, folders) = (Self::default(), root.folders.clone());
        catalog.by_folder.insert(root.folder.real.clone(), root.into());
        catalog.add(folders, known, reader);
        catalog
    }

    fn add(&mut self, folders: Vec<SourcePath>, known: &Self, reader: &Reader) {
        let load = |folder: &SourcePath| {
            // Through a link, a folder has another name.
            let same = known.by_folder.get(&folder.real).filter(|it| it.folder.name == folder.name);
            same.cloned().or_else(|| Kustomization::load(folder, reader).map(Arc::new))
        };
        let mut pending = folders;
        while !pending.is_empty() {
            let mut seen = FxHashSet::default();
            pending.retain(|it| self.get(it).is_none() && seen.insert(it.real.clone()));
            let loaded: Vec<_> = pending.par_iter().filter_map(load).collect();
            pending = loaded.iter().flat_map(|it| it.folders.clone()).collect();
            self.by_folder.extend(loaded.into_iter().map(|it| (it.folder.real.clone(), it)));
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &Kustomization> {
        self.by_folder.values().map(Arc::as_ref)
    }

    pub fn get(&self, folder: &SourcePath) -> Option<&Kustomization> {
        self.by_folder.get(&folder.real).map(Arc::as_ref)
    }

    /// A Kustomization, then all that it includes at any depth.
    pub fn closure(&self, folder: &SourcePath) -> Vec<&Kustomization> {
        let mut seen = FxHashSet::from_iter([&folder.real]);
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
        taken: &mut FxHashSet<PathBuf>,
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
    pub fn listed(&self, keys: &[&str]) -> FxHashSet<PathBuf> {
        let paths = self.by_folder.values().flat_map(|each| {
            let entries = keys.iter().flat_map(|key| each.json().get(key).array().iter());
            entries.flat_map(references_of_entry).map(|path| each.folder.join(path).real)
        });
        paths.collect()
    }

    /// If some Kustomization has a resource of this object's kind and name: the JSON pointers of its
    /// fields at the top and in its `spec`.
    pub fn main_fields_of_namesake(&self, object: &Object, reader: &Reader) -> Option<&[String]> {
        let identity = |json: Json| {
            let (kind, name) = (json.get("kind").as_str()?, json.at("/metadata/name").as_str()?);
            Some((kind.to_owned(), name.to_owned()))
        };
        // Not `get_or_init`: reading may run other work of the thread pool, which may come here.
        if self.defined.get().is_none() {
            let describe = |json: Json| Some((identity(json)?, main_fields(json)));
            let define = |kustomization: &Kustomization| {
                let files = kustomization.resources();
                let documents = files.flat_map(|file| reader.documents(file).unwrap_or_default());
                Vec::from_iter(documents.filter_map(|it| describe(it.json())))
            };
            let mut all = Vec::from_iter(self.all());
            all.sort_by_key(|it| &it.folder.name);
            let defined: Vec<_> = all.into_par_iter().flat_map_iter(define).collect();
            _ = self.defined.set(defined.into_iter().collect());
        }
        self.defined.get()?.get(&identity(object.json())?).map(Vec::as_slice)
    }
}

fn main_fields(json: Json) -> Vec<String> {
    let at_top = json.map().iter().map(|(key, _)| format!("/{key}"));
    at_top.chain(json.get("spec").map().iter().map(|(key, _)| format!("/spec/{key}"))).collect()
}
