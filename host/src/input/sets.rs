//! What was read: the sets, and what went wrong on the way.

mod openshift;
pub mod remarks;
mod renders;

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use plimsoll_manifests::{Object, Problem};
use plimsoll_release::{FileCounts, Set};
use renders::Renders;

use super::contents::{Contents, Render};
use super::outline::Outline;
use super::plan::division::Division;
use super::plan::{Plan, Planning};
use super::reader::Reader;
use super::request::Request;
use super::unevaluated::{Unevaluated, summarize};

#[derive(Clone, Default)]
pub struct Loaded {
    pub sets: Vec<Set>,
    /// Only for a request with a gate. Those of sets without any object are among them.
    pub outlines: Vec<Outline>,
    pub errors: Vec<Problem>,
    pub notices: Vec<Problem>,
    pub counts: FileCounts,
    pub renders: Renders,
    /// The real folders of the charts and Kustomizations that Flux or Argo CD deploys.
    pub deployed: HashSet<PathBuf>,
    /// What each set took in, if the request was verbose.
    pub log: Vec<String>,
    /// CustomResourceDefinitions from `--schemas`.
    pub schemas: Vec<Object>,
    pub audit: bool,
    pub kube_version: Option<String>,
    /// More kinds that hold a pod template: `Kind[.group]`, and the template's JSON pointer.
    pub workloads: Vec<(String, String)>,
}

impl Loaded {
    /// An audit is one set, with no manifests.
    pub(super) fn of_audit(request: &Request) -> Result<Self> {
        ensure!(
            request.upgrade_from.is_none(),
            "--upgrade-from needs manifests to compare with; name them"
        );
        let external = request.config.external.clone();
        let set = Set { complete: request.complete, external, ..Set::default() };
        Ok(Self { sets: vec![set], ..Self::default() }.for_request(request))
    }

    /// Records what the rules must know of how these sets were read.
    pub(super) fn for_request(self, request: &Request) -> Self {
        let workloads = request.config.workloads.iter();
        Self {
            audit: request.cluster.is_audit,
            kube_version: request.effective_kube_version().map(|version| version.as_str().into()),
            workloads: workloads.map(|it| (it.kind.clone(), it.template.clone())).collect(),
            ..self
        }
    }

    /// One set for each plan, in their order.
    pub fn of(planning: &Planning, contents: Vec<Contents>) -> Self {
        let mut loaded = Self { notices: planning.notices.clone(), ..Self::default() };
        let files: HashSet<_> = contents.iter().flat_map(|each| &each.files).collect();
        let skipped: HashSet<_> = contents.iter().flat_map(|each| &each.skipped).collect();
        let skipped_files = skipped.difference(&files).count();
        let summary = summarize(contents.iter().flat_map(|each| &each.unevaluated));
        loaded.counts =
            FileCounts { files: files.len(), skipped_files, skipped_sources: summary.left_out };
        loaded.errors.extend(summary.errors);
        loaded.notices.extend(summary.notices);
        for (plan, contents) in planning.plans.iter().zip(contents) {
            loaded.renders.note(plan, &contents);
            loaded.deployed.extend(contents.rendered.iter().map(|folder| folder.real.clone()));
            loaded.sets.push(Set {
                // What seems to be missing may be in the part that could not be read.
                complete: plan.options.complete && !contents.has_gaps(),
                has_gaps: contents.has_failed(),
                is_partial: contents.is_partial || !contents.unevaluated.is_empty(),
                manifests: contents.objects,
                ..plan.empty_set()
            });
            loaded.errors.extend(contents.errors);
            loaded.notices.extend(contents.notices);
        }
        loaded
    }

    /// Reports what the user asked for that came to nothing.
    pub(super) fn check_expectations(
        &mut self,
        request: &Request,
        division: &Division,
        plans: &[Plan],
    ) {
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
        if !request.is_second_reading
            && self.errors.is_empty()
            && !self.all_renders().any(|render| render.is_deferred)
            && self.sets.iter().all(|set| set.manifests.is_empty())
        {
            self.errors.push(remarks::no_object(self.counts.skipped_files));
        }
        let is_for_helm = !request.values.is_empty() || request.release_name.is_some();
        if is_for_helm && plans.iter().all(|plan| plan.charts.is_empty()) {
            let message = "--values and --release-name are for Helm charts, and none was found";
            self.notices.push(Problem::new(message));
        }
    }

    /// Those of its outlines.
    pub fn all_renders(&self) -> impl Iterator<Item = &Render> {
        self.outlines.iter().flat_map(|set| &set.renders)
    }

    /// Takes the errors for what `is_meant` of all that was not evaluated out of the others.
    pub fn take_unevaluated(&mut self, is_meant: impl Fn(&Unevaluated) -> bool) -> Vec<Problem> {
        let all = Vec::from_iter(self.outlines.iter().flat_map(|set| &set.unevaluated));
        let together = BTreeSet::from_iter(summarize(all.iter().copied()).errors);
        let (taken, kept): (Vec<_>, Vec<_>) = all.into_iter().partition(|it| is_meant(it));
        self.errors.retain(|error| !together.contains(error));
        self.errors.extend(summarize(kept).errors);
        summarize(taken).errors
    }

    pub fn add_openshift_templates(&mut self) {
        openshift::add_templates(&mut self.sets, &mut self.errors);
    }

    pub fn finish(mut self, reader: &Reader) -> Self {
        if let Some(error) = reader.exceeded_limit() {
            return Self { errors: vec![error], log: self.log, ..Self::default() };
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
