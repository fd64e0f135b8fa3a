//! Reads a run's manifests: plain files, standard input, Helm charts and Kustomizations.
//!
//! `scope` divides the paths between targets, `walk` lists what they hold, `plan` makes sets of
//! that, and `execute` reads and renders them. `previous` does the same for `--upgrade-from`.

mod execute;
mod filter;
mod helm;
mod kustomize;
pub mod leftovers;
mod options;
mod origin;
mod path;
mod plain;
mod plan;
mod previous;
mod reader;
mod remarks;
mod renders;
mod scope;
mod secrets;
mod starter;
mod streams;
mod succession;
mod targets;
mod tool;
mod walk;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use plimsoll_manifests::{Limits, Object, Problem};

use crate::config::Config;
use filter::Exclude;
use origin::Origins;
pub use origin::Trace;
use path::SourcePath;
use plan::{Plan, Planning};
use reader::{Contents, Reader};
use renders::Renders;
use scope::{Division, is_stdin};
pub use starter::draft;
pub use streams::Streams;
use walk::Walker;

/// The flags that say what to read. What they leave open comes from `config`.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// `-` is standard input. No path means the working folder.
    pub paths: &'a [PathBuf],
    pub config: &'a Config,
    pub targets: &'a [String],
    pub namespace: Option<&'a str>,
    /// That of the kubeconfig's context, for sets that nothing else gives a namespace.
    pub context_namespace: Option<&'a str>,
    pub complete: bool,
    pub values: &'a [PathBuf],
    pub release_name: Option<&'a str>,
    pub kube_version: Option<&'a str>,
    /// Not read here, but kept out of the manifests.
    pub onto: Option<&'a Path>,
    pub upgrade_from: Option<&'a Path>,
    /// Refuse a render that would fetch something.
    pub offline: bool,
    pub honour_gitignore: bool,
    /// For enforced rules: also read dot folders and Helm test hooks, and anchor `exclude` at the
    /// working folder. Finding nothing is no error, since the repository's own check says that.
    pub enforced: bool,
    /// For a run that loads more than once.
    pub streams: Option<&'a Streams>,
    pub verbose: bool,
}

impl<'a> Request<'a> {
    /// A request without flags.
    pub fn new(paths: &'a [PathBuf], config: &'a Config) -> Self {
        Self {
            paths,
            config,
            targets: &[],
            namespace: None,
            context_namespace: None,
            complete: false,
            values: &[],
            release_name: None,
            kube_version: None,
            onto: None,
            upgrade_from: None,
            offline: false,
            honour_gitignore: true,
            enforced: false,
            streams: None,
            verbose: false,
        }
    }
}

#[derive(Default)]
pub struct Loaded {
    pub sets: Vec<Set>,
    pub errors: Vec<Problem>,
    pub notices: Vec<Problem>,
    pub files: usize,
    pub skipped_files: usize,
    renders: Renders,
}

/// Objects that are applied together.
#[derive(Default)]
pub struct Set {
    /// The target's, or the path of the chart or Kustomization. `None` for the plain files.
    pub name: Option<String>,
    /// Empty if the previous release had this set and the current one does not.
    pub manifests: Vec<Object>,
    pub previous: Option<Vec<Object>>,
    pub namespace: Option<String>,
    pub complete: bool,
    pub external: Vec<String>,
    origins: Origins,
    /// Some of what belongs to it could not be read.
    has_gaps: bool,
}

impl Set {
    /// Where a field of a rendered object was written. `None` for an object that was not rendered.
    pub fn trace(&self, object: &Object, pointer: &str) -> Option<Trace> {
        self.origins.trace(object, pointer)
    }

    fn planned(plan: &Plan) -> Self {
        Self {
            name: plan.name.clone(),
            namespace: plan.options.namespace.clone(),
            external: plan.options.external.clone(),
            ..Self::default()
        }
    }
}

/// Fails only for a wrong call. What cannot be read is among the errors of the result.
pub fn load(request: &Request) -> Result<Loaded> {
    ensure!(
        !(request.upgrade_from.is_some_and(is_stdin) && request.paths.iter().any(|p| is_stdin(p))),
        "standard input cannot hold both the manifests and the previous release"
    );
    for file in request.values {
        // A pipe would give its values to the first render, and silently none to the others.
        ensure!(file.is_file(), "--values needs a regular file, and {} is none", file.display());
    }
    let reader = Reader::new(request.config.limits.for_reading()).with_streams(request.streams);
    let others = request.onto.into_iter().chain(request.upgrade_from);
    let root = if request.enforced { Path::new("") } else { request.config.root() };
    let mut walker = Walker::new(Exclude::at(root, request.config), request.honour_gitignore);
    walker.enters_dot_folders = request.enforced;
    // Otherwise naming a folder as the cluster, or as the previous release, would hide it.
    let others = others.filter(|_| !request.enforced);
    walker.avoided.extend(others.map(|path| SourcePath::new(path).real));
    let division = scope::divide(request, &walker.exclude)?;
    let mut planning = plan::plan(division.scopes.clone(), &division.claimed, &walker, &reader);
    let planned = planning.plans.len();
    let mut contents = execute::execute(&planning, &reader);
    execute::rescue_bases(&mut planning, &mut contents, &reader);
    if request.verbose {
        remarks::describe("set", &planning, &contents);
    }

    let mut loaded = Loaded::of(&planning, contents);
    loaded.check_expectations(request, &division, &planning.plans);
    if let Some(tree) = request.upgrade_from {
        let plans = &planning.plans[..planned];
        let (previous, partners) = previous::plan(tree, &division, plans, walker, &reader);
        let contents = execute::execute(&previous, &reader);
        if request.verbose {
            remarks::describe("previous set", &previous, &contents);
        }
        loaded.add_previous(&SourcePath::new(tree), &previous.plans, &partners, contents);
    }
    Ok(loaded.finish(&reader))
}

/// Reads a file, or the manifests in a folder, as at most one set. Nothing is rendered.
pub fn read_plain(path: &Path, limits: &Limits) -> Loaded {
    let reader = Reader::new(limits.clone());
    let walker = Walker::new(Exclude::of(&Config::default()), false);
    let mut listing = walker.list(&[SourcePath::new(path)]);
    let message = "a chart describes no cluster; render it first";
    listing.errors.extend(listing.charts.iter().map(|chart| chart.problem(message)));
    let kustomizations = listing.kustomizations.into_iter();
    listing
        .files
        .extend(kustomizations.map(|file| walk::Entry { role: walk::Role::Walked, ..file }));

    let plans = vec![Plan { files: listing.files, errors: listing.errors, ..Plan::default() }];
    let planning = Planning { plans, notices: listing.notices, ..Planning::default() };
    Loaded::of(&planning, execute::execute(&planning, &reader)).finish(&reader)
}

impl Loaded {
    /// An audit is one set, with no manifests.
    pub fn of_audit(request: &Request) -> Result<Self> {
        ensure!(
            request.upgrade_from.is_none(),
            "--upgrade-from needs manifests to compare with; name them"
        );
        let external = request.config.external.clone();
        let set = Set { complete: request.complete, external, ..Set::default() };
        Ok(Self { sets: vec![set], ..Self::default() })
    }

    /// One set for each plan, in their order.
    fn of(planning: &Planning, contents: Vec<Contents>) -> Self {
        let mut loaded = Self { notices: planning.notices.clone(), ..Self::default() };
        let files: HashSet<_> = contents.iter().flat_map(|each| &each.files).collect();
        let skipped: HashSet<_> = contents.iter().flat_map(|each| &each.skipped).collect();
        (loaded.files, loaded.skipped_files) = (files.len(), skipped.difference(&files).count());
        for (plan, contents) in planning.plans.iter().zip(contents) {
            loaded.renders.note(plan, &contents);
            loaded.sets.push(Set {
                // What seems to be missing may be in the part that could not be read.
                complete: plan.options.complete && contents.errors.is_empty(),
                has_gaps: !contents.errors.is_empty(),
                manifests: contents.objects,
                origins: contents.origins,
                ..Set::planned(plan)
            });
            loaded.errors.extend(contents.errors);
            loaded.notices.extend(contents.notices);
        }
        loaded
    }

    /// Reports what the user asked for that came to nothing.
    fn check_expectations(&mut self, request: &Request, division: &Division, plans: &[Plan]) {
        self.errors.extend(division.errors.clone());
        let mut filled = HashSet::new();
        for (plan, set) in plans.iter().zip(&self.sets) {
            let is_filled = !set.manifests.is_empty() || plan.rendered().next().is_some();
            filled.extend(plan.name.as_ref().filter(|_| is_filled));
        }
        if self.errors.is_empty() {
            let is_empty = |names: &[String]| !names.iter().any(|name| filled.contains(name));
            let empty = division.expected.iter().filter(|(names, _)| is_empty(names));
            self.errors.extend(empty.map(|(_, error)| error.clone()));
        }
        if !request.enforced
            && self.errors.is_empty()
            && self.sets.iter().all(|set| set.manifests.is_empty())
        {
            self.errors.push(remarks::no_object(self.skipped_files));
        }
        let is_for_helm = !request.values.is_empty() || request.release_name.is_some();
        if is_for_helm && plans.iter().all(|plan| plan.charts.is_empty()) {
            let message = "--values and --release-name are for Helm charts, and none was found";
            self.notices.push(Problem::new(message));
        }
        self.notices.extend(remarks::about_deployers(&self.sets));
    }

    fn add_previous(
        &mut self,
        tree: &SourcePath,
        plans: &[Plan],
        partners: &[Option<usize>],
        contents: Vec<Contents>,
    ) {
        let has_gaps = !self.errors.is_empty();
        if contents.iter().all(|each| each.objects.is_empty() && each.errors.is_empty()) {
            let message = "holds no previous version of what is checked";
            // In a tree of other things, what is checked is new. An empty tree is a mistake.
            let is_new = plans.is_empty() && walk::has_entries(&tree.real);
            if is_new { &mut self.notices } else { &mut self.errors }.push(tree.problem(message));
        }
        let mut previous = Vec::new();
        for ((plan, partner), mut contents) in plans.iter().zip(partners).zip(contents) {
            // No successor waits for a chart or an overlay that has been deleted.
            let is_needed =
                partner.is_some() || plan.rendered().next().is_none() || plans.len() == 1;
            let problems = if is_needed { &mut self.errors } else { &mut self.notices };
            for error in &mut contents.errors {
                error.message.insert_str(0, "in the previous release: ");
            }
            self.renders.note(plan, &contents);
            problems.append(&mut contents.errors);
            let at = partner.unwrap_or_else(|| {
                self.sets.push(Set { has_gaps, ..Set::planned(plan) });
                self.sets.len() - 1
            });
            previous.push((at, contents));
        }
        succession::assign(&mut self.sets, previous);
    }

    fn finish(mut self, reader: &Reader) -> Self {
        if let Some(error) = reader.overflow() {
            return Self { errors: vec![error], ..Self::default() };
        }
        let has_previous = |set: &Set| set.previous.as_ref().is_some_and(|old| !old.is_empty());
        self.sets.retain(|set| !set.manifests.is_empty() || has_previous(set));
        for problems in [&mut self.errors, &mut self.notices] {
            problems.sort();
            problems.dedup();
        }
        self
    }
}
