//! The rendering of one deployer: what it may look at, and what comes of it.

use std::path::PathBuf;
use std::sync::OnceLock;

use plimsoll_abi::indexed::Json;
use plimsoll_manifests::provenance::Trace;
use plimsoll_manifests::{Found, Object};

use super::Setting;
use super::checkout::Checkout;
use super::deployer::{has_placeholder, subject};
use super::known::{FLUX_SOURCES, Known};
use crate::input::contents::Contents;
use crate::input::path::SourcePath;
use crate::input::plan::SetOptions;
use crate::input::recipe;
use crate::input::render::kustomize::Catalog;
use crate::input::tree::Tree;
use crate::input::unevaluated::{Obstacle, Unevaluated};

/// Why a source of a deployer gave nothing.
pub enum Stop {
    Obstacle(Obstacle),
    /// With the line to report it at, which is not the deployer's.
    ObstacleAt(Obstacle, Trace),
    /// A rule or an error says why, or the user has excluded it.
    Explained,
}

impl<Cause: Into<Obstacle>> From<Cause> for Stop {
    fn from(cause: Cause) -> Self {
        Self::Obstacle(cause.into())
    }
}

#[derive(Default)]
pub struct Outcome {
    pub contents: Contents,
    /// The files that it read from the working tree.
    pub used: Vec<SourcePath>,
    /// Folders that need a plugin or a service, so that they need not render bare.
    pub for_plugins: Vec<PathBuf>,
    /// What it refers to, where that is not in its own cluster's input.
    pub borrowed: Vec<Object>,
    pub absent_paths: Vec<String>,
    pub created_namespace: Option<String>,
    /// Some of what it deploys is not in `contents`.
    pub is_partial: bool,
    /// It looked for an object that another deployer may yet render.
    pub has_missed: bool,
    /// The folders of the working tree that it renders.
    pub sources: Vec<recipe::Source>,
    /// The first path that it names in the working tree.
    pub located: Option<SourcePath>,
    /// The objects that it looked up and found.
    pub found: Vec<Object>,
    /// It renders files that are not in the working tree.
    pub has_other_sources: bool,
}

/// Objects outside a deployer's own set that it may mean.
#[derive(Default)]
pub struct Elsewhere {
    /// The plain files that are in no cluster.
    pub loose: Known,
    /// Flux's sources anywhere in a checkout, which are read only when one is not found otherwise.
    pub sources: OnceLock<Known>,
}

pub struct Job<'a> {
    pub deployer: &'a Object,
    /// The cluster that the deployer is in.
    pub home: &'a Known,
    pub destination: &'a Known,
    pub elsewhere: &'a Elsewhere,
    pub checkout: &'a Checkout,
    /// The Kustomizations that have been read already.
    pub catalog: &'a Catalog,
    pub options: &'a SetOptions,
    pub setting: Setting<'a>,
    /// It came out of a chart that was rendered with no values but its defaults.
    pub is_from_defaults: bool,
    /// No tool is run, so the outcome only shows what a render would read.
    pub is_dry_run: bool,
    pub outcome: Outcome,
}

impl<'a> Job<'a> {
    pub fn json(&self) -> Json<'a> {
        self.deployer.json()
    }

    /// Where the deployer is written.
    pub fn place(&self) -> Trace {
        self.deployer.trace("/metadata/name")
    }

    /// An object that the deployer refers to, in `namespace` or else its own.
    pub fn find(&mut self, kind: &str, namespace: Option<&str>, name: &str) -> Option<&'a Object> {
        let (user, elsewhere) = (self.deployer, self.elsewhere);
        let namespace = namespace.or(user.namespace());
        if let Some(own) = self.home.find(kind, namespace, name, user) {
            self.outcome.found.push(own.clone());
            return Some(own);
        }
        // A Secret gives no value, and a project has no bearing on a render.
        self.outcome.has_missed |= !matches!(kind, "Secret" | "AppProject");
        let is_data = matches!(kind, "ConfigMap" | "Secret");
        let loose = elsewhere
            .loose
            .find(kind, namespace, name, user)
            .filter(|_| !is_data || user.applied_by().is_none());
        let found = loose.or_else(|| elsewhere.sources.get()?.find(kind, namespace, name, user))?;
        self.outcome.found.push(found.clone());
        self.outcome.borrowed.push(found.clone());
        Some(found)
    }

    /// Makes [`Self::find`] see the sources of the whole checkout, unless the set is said to be complete.
    pub fn read_all_sources(&self) {
        if self.options.complete {
            return;
        }
        let Setting { walker, reader, .. } = self.setting;
        self.elsewhere.sources.get_or_init(|| {
            let mut known = Known::default();
            let is_known_root = self.checkout.is_certain.then(|| self.checkout.root.clone());
            for file in walker.list(is_known_root.as_slice()).files {
                let text = reader.text(&file.path);
                if text.contains(FLUX_SOURCES) {
                    let objects = plimsoll_manifests::read(
                        &file.path.name,
                        text.into(),
                        Found::Walked,
                        &reader.limits,
                    )
                    .objects;
                    objects
                        .iter()
                        .filter(|it| it.group() == FLUX_SOURCES)
                        .for_each(|it| known.add(it));
                }
            }
            known
        });
    }

    /// What the field at `pointer` names with `path`, from the folder `base`.
    pub fn locate(
        &mut self,
        tree: &Tree,
        base: &SourcePath,
        path: &str,
        pointer: &str,
    ) -> Result<SourcePath, Stop> {
        let found = tree.resolve(base, path)?;
        self.outcome.has_other_sources |= !tree.is_working_tree();
        if found.real.exists() {
            if tree.is_working_tree() {
                self.outcome.located.get_or_insert_with(|| tree.shown(&found));
            }
            return if self.excludes(tree, &found) { Err(Stop::Explained) } else { Ok(found) };
        }
        let lacks_value = self.is_from_defaults
            && ["-.", "//", "/.y", "<no value>", "<nil>"].iter().any(|it| path.contains(it));
        if lacks_value {
            let message = format!(
                "{} was not followed: `{path}` needs a value that its chart's defaults lack",
                subject(self.deployer)
            );
            self.outcome.contents.notices.push(self.deployer.trace(pointer).problem(message));
        } else if has_placeholder(path) {
            let remedy = "check it together with what sets the variable";
            return Err(Obstacle::new(
                "its path has a variable that nothing in the input sets",
                remedy,
            )
            .into());
        } else if tree.is_working_tree() && !self.checkout.is_certain {
            let remedy = "run the check in a Git checkout of the whole repository";
            return Err(Obstacle::new(
                "its path is not here, and the repository's root is not known",
                remedy,
            )
            .into());
        } else {
            self.outcome.absent_paths.push(pointer.into());
        }
        Err(Stop::Explained)
    }

    /// Whether `exclude` leaves out a file or folder of `tree`.
    pub fn excludes(&self, tree: &Tree, path: &SourcePath) -> bool {
        tree.is_working_tree() && self.setting.walker.excludes(&tree.shown(path).real)
    }

    /// Records that a file is deployed this way, and is not to be checked bare.
    pub fn uses(&mut self, tree: &Tree, file: &SourcePath) {
        if tree.is_working_tree() {
            let file = tree.shown(file);
            self.outcome.contents.used.push(file.name.clone());
            self.outcome.used.push(file);
        }
    }

    /// Records why a part of the deployer gave nothing. The other parts are still rendered.
    pub fn note(&mut self, result: Result<(), Stop>) {
        let (obstacle, at) = match result {
            Ok(()) => return,
            Err(Stop::Explained) => return self.outcome.is_partial = true,
            Err(Stop::Obstacle(obstacle)) => (obstacle, self.place()),
            Err(Stop::ObstacleAt(obstacle, at)) => (obstacle, at),
        };
        let skips = self.options.render.remote.skips;
        self.outcome.contents.unevaluated.push(Unevaluated::new(
            at,
            subject(self.deployer),
            obstacle,
            skips,
        ));
    }
}
