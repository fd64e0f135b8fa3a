//! Decides which sets there are, and what each takes in.

pub mod division;
mod options;
mod scope;
mod targets;

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

pub use options::SetOptions;
use plimsoll_manifests::Problem;
use plimsoll_release::Set;
pub use scope::Scope;

use super::file_names::CHART_FILE;
use super::path::SourcePath;
use super::reader::Reader;
use super::render::helm::Chart;
use super::render::kustomize::Catalog;
use super::walk::{ListedFile, Listing, Role, Walker};

/// One set, before anything is read.
#[derive(Clone, Default)]
pub struct Plan {
    pub name: Option<String>,
    pub is_target: bool,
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
            external: self.options.external.clone(),
            ..Set::default()
        }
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
    pub walked: HashSet<PathBuf>,
    pub left_out: Vec<(String, &'static str)>,
    pub notices: Vec<Problem>,
}

pub fn plan(
    scopes: Vec<Scope>,
    claimed: &[SourcePath],
    walker: &Walker,
    reader: &Reader,
) -> Planning {
    let mut rest_walker = walker.clone();
    rest_walker.avoided.extend(claimed.iter().map(|path| path.real.clone()));

    let mut planning = Planning::default();
    let mut catalog = Catalog::default();
    let mut listed = Vec::new();
    for scope in scopes {
        let walker = if scope.name.is_some() { walker } else { &rest_walker };
        let mut listing = walker.list(&scope.paths);
        planning.left_out.append(&mut listing.left_out);
        planning.notices.append(&mut listing.notices);
        let folders = planning.load_kustomizations(&mut listing, &mut catalog, reader);
        listed.push((scope, listing, folders));
    }

    planning.catalog = Arc::new(catalog);

    // Targets go first: what their Kustomizations take in is not left for the rest.
    listed.sort_by_key(|(scope, ..)| scope.name.is_none());
    let values = listed.iter().flat_map(|(scope, ..)| &scope.options.render.values);
    let values: HashSet<_> = values.map(|file| file.real.clone()).collect();
    let mut taken = values.clone();
    let mut rest = Vec::new();
    for (scope, listing, folders) in listed {
        if scope.name.is_some() {
            let mut own = values.clone();
            let plan = planning.gather(scope, listing, folders, &mut own, reader);
            taken.extend(own);
            planning.plans.push(plan);
        } else {
            rest = separate(planning.gather(scope, listing, folders, &mut taken, reader));
        }
    }
    planning.plans.splice(..0, rest);
    planning.plans.retain(|plan| !plan.is_empty() || !plan.errors.is_empty());
    planning
}

impl Planning {
    fn load_kustomizations(
        &mut self,
        listing: &mut Listing,
        catalog: &mut Catalog,
        reader: &Reader,
    ) -> Vec<SourcePath> {
        let mut folders = Vec::new();
        for file in std::mem::take(&mut listing.kustomizations) {
            let folder = file.path.folder();
            if !catalog.load(&folder, reader) {
                // Flux has a kind of that name too, whose files are manifests like any other.
                let role = if file.role == Role::Named { Role::Named } else { Role::Walked };
                let at = listing.files.partition_point(|other| other.path.name < file.path.name);
                listing.files.insert(at, ListedFile { role, ..file });
            } else {
                self.walked.insert(folder.real.clone());
                folders.push(folder);
            }
        }
        folders
    }

    /// All of a scope as one set. `taken` gains what its Kustomizations include.
    fn gather(
        &mut self,
        scope: Scope,
        listing: Listing,
        folders: Vec<SourcePath>,
        taken: &mut HashSet<PathBuf>,
        reader: &Reader,
    ) -> Plan {
        let is_named = |folder: &SourcePath| {
            let names_it = |path: &SourcePath| {
                path.real == folder.real || path.real.is_file() && folder.holds(path)
            };
            scope.paths.iter().any(names_it)
        };
        let (kustomizations, unused) = self.catalog.roots(&folders, is_named, taken);
        let message = "no Kustomization includes this Component, so it was not checked";
        for component in unused {
            // One that only patches has no object of its own to go unchecked.
            if component.json().get("resources").array().is_empty() {
                self.left_out.push((component.folder.name.clone(), "an unused Component"));
            } else {
                self.notices.push(component.file.problem(message));
            }
        }

        let mut files = listing.files;
        files.retain(|file| file.role == Role::Named || !taken.contains(&file.path.real));
        let charts = (listing.charts.into_iter())
            .filter(|folder| !taken.contains(&folder.real.join(CHART_FILE)))
            .map(|folder| Chart::load(folder, reader))
            .filter(|chart| !chart.is_library());
        Plan {
            is_target: scope.name.is_some(),
            name: scope.name,
            options: scope.options,
            stdin: scope.stdin,
            files,
            charts: charts.collect(),
            kustomizations,
            errors: listing.errors,
        }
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
