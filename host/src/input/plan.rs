//! Decides which sets there are, and what each takes in.

pub mod division;
mod options;
mod scope;
mod targets;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

pub use options::SetOptions;
use plimsoll_manifests::Problem;
use plimsoll_release::Set;
use rayon::prelude::*;
use rustc_hash::FxHashSet;
pub use scope::Scope;

use super::file_names::CHART_FILE;
use super::path::SourcePath;
use super::reader::Reader;
use super::render::helm::Chart;
use super::render::kustomize::{Catalog, Kustomization};
use super::walk::{ListedFile, Listing, Role, Walker};

/// One set, before anything is read.
#[derive(Clone, Default)]
pub struct Plan {
    pub name: Option<String>,
    pub is_target: bool,
    /// Its files lie by a chart or Kustomization of this name that leaves them out.
    pub is_unlisted: bool,
    /// For a cluster that Flux or Argo CD shows: a name that it has in every version of the repository.
    pub cluster: Option<String>,
    /// It reads more than its own files and folders, since deployers were followed in it or into it.
    pub has_deployers: bool,
    pub options: SetOptions,
    pub stdin: bool,
    pub files: Vec<ListedFile>,
    pub charts: Vec<Chart>,
    /// Folders.
    pub kustomizations: Vec<SourcePath>,
    /// What the walk could not look at.
    pub errors: Vec<Problem>,
}

impl Plan {
    /// The folders of its charts and Kustomizations.
    pub fn rendered(&self) -> impl Iterator<Item = &SourcePath> {
        self.charts.iter().map(|chart| &chart.folder).chain(&self.kustomizations)
    }

    /// Its set, with nothing read yet.
    pub fn empty_set(&self) -> Set {
        Set {
            name: self.name.clone(),
            namespace: self.options.render.namespace.clone(),
            kube_version: self.options.kube_version.clone(),
            external: self.options.external.clone(),
            ..Set::default()
        }
    }

    /// A set of its own for files that are not applied with this one.
    fn beside(&self, name: Option<String>, files: Vec<ListedFile>) -> Self {
        let options = SetOptions { complete: false, ..self.options.clone() };
        Self { name, is_unlisted: true, options, files, ..Self::default() }
    }

    /// Takes out the files that lie by one of its Kustomizations, which does not apply them.
    fn split_off_unlisted(&mut self) -> Self {
        let unlisted =
            self.files.extract_if(.., |file| file.role == Role::BesideKustomization).collect();
        Self { is_target: self.is_target, ..self.beside(self.name.clone(), unlisted) }
    }

    /// Its files are all in charts' folders, so they are likely to be values and no manifests.
    pub fn has_only_chart_files(&self) -> bool {
        !self.stdin
            && self.rendered().next().is_none()
            && self.files.iter().all(|file| file.chart.is_some())
    }

    pub fn is_empty(&self) -> bool {
        !self.stdin && self.files.is_empty() && self.rendered().next().is_none()
    }
}

/// The sets of one tree: the current release, or the previous one.
#[derive(Default)]
pub struct Planning {
    pub plans: Vec<Plan>,
    pub catalog: Arc<Catalog>,
    /// The Kustomizations that the walks met, by their folders.
    pub walked: FxHashSet<PathBuf>,
    /// The templates of each chart. Those that turn out to be in no render are then read as they are.
    pub templates: Vec<Plan>,
    /// Files that a render is given.
    pub used: Vec<String>,
    /// Files without a manifest's extension that no render is given.
    pub others: Vec<SourcePath>,
    pub excluded: Vec<(String, &'static str)>,
    pub notices: Vec<Problem>,
}

pub fn plan(
    scopes: Vec<Scope>,
    claimed: &[SourcePath],
    walker: &Walker,
    reader: &Reader,
) -> Planning {
    plan_again(scopes, claimed, walker, &Arc::default(), reader)
}

/// `known` is the catalog of an earlier plan of the same tree.
pub fn plan_again(
    scopes: Vec<Scope>,
    claimed: &[SourcePath],
    walker: &Walker,
    known: &Arc<Catalog>,
    reader: &Reader,
) -> Planning {
    let mut rest_walker = walker.clone();
    rest_walker.avoided.extend(claimed.iter().map(|path| path.real.clone()));

    let mut planning = Planning::default();
    let mut listed = Vec::new();
    for scope in scopes {
        let walker = if scope.name.is_some() { walker } else { &rest_walker };
        let mut listing = walker.list(&scope.paths);
        planning.excluded.append(&mut listing.excluded);
        planning.notices.append(&mut listing.notices);
        let folders: Vec<_> =
            listing.kustomizations.par_iter().map(|it| it.path.folder()).collect();
        listed.push((scope, listing, folders));
    }
    let all_folders = listed.iter().flat_map(|(.., folders)| folders).cloned().collect();
    planning.catalog = Catalog::read(all_folders, known, reader);
    for (_, listing, folders) in &mut listed {
        planning.keep_kustomizations(listing, folders);
    }

    // Targets go first: what their Kustomizations take in is not left for the rest.
    listed.sort_by_key(|(scope, ..)| scope.name.is_none());
    let values = listed.iter().flat_map(|(scope, ..)| &scope.options.render.values);
    let values: FxHashSet<_> = values.map(|file| file.real.clone()).collect();
    let mut taken = values.clone();
    let mut rest = Vec::new();
    for (scope, listing, folders) in listed {
        if scope.name.is_some() {
            let mut own = values.clone();
            let mut plan = planning.gather(scope, listing, folders, &mut own, reader);
            taken.extend(own);
            let unlisted = plan.split_off_unlisted();
            planning.plans.extend([plan, unlisted]);
        } else {
            rest = separate(planning.gather(scope, listing, folders, &mut taken, reader));
        }
    }
    planning.plans.splice(..0, rest);
    planning.plans.retain(|plan| !plan.is_empty() || !plan.errors.is_empty());
    planning
}

impl Planning {
    /// `folders` are those of the listing's Kustomization files, in their order.
    fn keep_kustomizations(&mut self, listing: &mut Listing, folders: &mut Vec<SourcePath>) {
        let files = std::mem::take(&mut listing.kustomizations);
        for (file, folder) in files.into_iter().zip(std::mem::take(folders)) {
            if self.catalog.get(&folder).is_none() {
                // Flux has a kind of that name too, whose files are manifests like any other.
                let role = if file.role == Role::Named { Role::Named } else { Role::Walked };
                let at = listing.files.partition_point(|other| other.path.name < file.path.name);
                listing.files.insert(at, ListedFile { role, ..file });
            } else {
                self.walked.insert(folder.real.clone());
                folders.push(folder);
            }
        }
    }

    /// All of a scope as one set. `taken` gains what its Kustomizations include.
    fn gather(
        &mut self,
        scope: Scope,
        listing: Listing,
        folders: Vec<SourcePath>,
        taken: &mut FxHashSet<PathBuf>,
        reader: &Reader,
    ) -> Plan {
        let is_named = |folder: &SourcePath| {
            let names_it = |path: &SourcePath| {
                path.real == folder.real || path.real.is_file() && folder.holds(path)
            };
            scope.paths.iter().any(names_it)
        };
        let catalog = self.catalog.clone();
        let (kustomizations, unused_components) = catalog.roots(&folders, is_named, taken);
        let charts = (listing.charts.into_iter())
            .filter(|folder| !taken.contains(&folder.real.join(CHART_FILE)))
            .map(|folder| Chart::load(folder, reader))
            .filter(|chart| !chart.is_library());
        let mut plan = Plan {
            is_target: scope.name.is_some(),
            name: scope.name,
            options: scope.options,
            stdin: scope.stdin,
            files: listing.files,
            charts: charts.collect(),
            kustomizations,
            errors: listing.errors,
            ..Plan::default()
        };
        for component in unused_components {
            self.add_unused_component(component, &mut plan);
        }

        let is_used = |path: &SourcePath| taken.contains(&path.real);
        let used = plan.files.extract_if(.., |it| it.role != Role::Named && is_used(&it.path));
        let (used_others, others): (Vec<_>, Vec<_>) = listing.others.into_iter().partition(is_used);
        let descriptions = folders.iter().filter_map(|it| Some(catalog.get(it)?.file.clone()));
        let used = used
            .map(|it| it.path)
            .chain(used_others)
            .chain(listing.chart_files)
            .chain(descriptions);
        self.used.extend(used.map(|path| path.name));
        self.others.extend(others);
        self.set_templates_aside(&mut plan);
        plan
    }

    /// kustomize cannot render a Component without an overlay, so its resources are read as they are.
    fn add_unused_component(&mut self, component: &Kustomization, plan: &mut Plan) {
        let resources: FxHashSet<_> = component.resources().map(|path| &path.real).collect();
        let files: Vec<_> =
            plan.files.extract_if(.., |it| resources.contains(&it.path.real)).collect();
        if !files.is_empty() {
            let message = "no Kustomization includes this Component, so its resources were checked as they are";
            self.notices.push(component.file.problem(message));
            let files = files.into_iter().map(|file| ListedFile { role: Role::Walked, ..file });
            self.plans.push(plan.beside(Some(component.folder.name.clone()), files.collect()));
        }
    }

    fn set_templates_aside(&mut self, plan: &mut Plan) {
        let mut by_chart = BTreeMap::<_, Vec<_>>::new();
        for file in plan.files.extract_if(.., |file| file.role == Role::Template) {
            by_chart
                .entry(file.chart.as_ref().map(|it| it.path.name.clone()))
                .or_default()
                .push(file);
        }
        self.templates.extend(by_chart.into_iter().map(|(name, files)| plan.beside(name, files)));
    }
}

/// Outside a target, each chart and each Kustomization is a set of its own.
fn separate(mut all: Plan) -> Vec<Plan> {
    let (charts, kustomizations) =
        (std::mem::take(&mut all.charts), std::mem::take(&mut all.kustomizations));
    let alone = |folder: &SourcePath| Plan {
        name: Some(folder.name.clone()),
        options: all.options.clone(),
        ..Plan::default()
    };
    let mut plans: Vec<_> = (charts.into_iter())
        .map(|chart| Plan { charts: vec![chart.clone()], ..alone(&chart.folder) })
        .chain(kustomizations.iter().map(|k| Plan { kustomizations: vec![k.clone()], ..alone(k) }))
        .collect();
    plans.sort_by(|left, right| left.name.cmp(&right.name));
    plans.insert(0, all);
    plans
}
