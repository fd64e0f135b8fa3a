//! What was read: the sets, and what went wrong on the way.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use plimsoll_manifests::{Object, Problem};

use super::origin::{Origins, Trace};
use super::path::SourcePath;
use super::plan::{Plan, Planning};
use super::reader::{Contents, Reader};
use super::renders::Renders;
use super::scope::Division;
use super::{Request, remarks, succession, walk};

#[derive(Default)]
pub struct Loaded {
    pub sets: Vec<Set>,
    pub errors: Vec<Problem>,
    pub notices: Vec<Problem>,
    pub files: usize,
    pub skipped_files: usize,
    pub(super) renders: Renders,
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
    pub(super) origins: Origins,
    /// Some of what belongs to it could not be read.
    pub(super) has_gaps: bool,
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
    pub(super) fn of(planning: &Planning, contents: Vec<Contents>) -> Self {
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

    pub(super) fn add_previous(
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

    pub(super) fn finish(mut self, reader: &Reader) -> Self {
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
