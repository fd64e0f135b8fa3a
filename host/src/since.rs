//! `--since`: a check that fails only for what a change breaks.
//!
//! `base_tree` lays out the base as files, `sides` loads from both trees the sets that the change can
//! affect, and `comparison` has the engine judge both, with the base's findings as a baseline.

mod base_tree;
mod changed;
mod comparison;
mod deployers;
mod git;
mod ignored;
mod linked;
mod links;
mod objects;
mod pair;
mod reads;
mod requests;
mod rule_inputs;
mod sides;
mod words;

use std::path::PathBuf;

use anyhow::Result;
use base_tree::BaseTree;
use comparison::Comparison;
use git::Checkout;
use pair::Pair;
use plimsoll_engine::verdict::{Change, Verdict};
use requests::Requests;
use sides::Sides;

use crate::check::{Check, Checked};
use crate::enforce::Enforcement;
use crate::input::Request;
use crate::input::cluster::{ClusterReading, ClusterSource};
use crate::input::reader::Reader;

pub struct Since<'a> {
    /// The base is the merge base of this and `HEAD`.
    pub reference: &'a str,
    /// Files and folders, named by flags, that bear on the verdict of every set.
    pub rule_inputs: Vec<PathBuf>,
}

impl Since<'_> {
    /// As [`Check::run`]. It changes the working folder for a while.
    pub fn run(self, check: Check) -> Result<Checked> {
        let Check { engine, enforcement, progress, .. } = check;
        let (selection, limits) = (check.select()?, &check.request.config.limits);

        // Lay out the base.
        progress(&format!("comparing with {}", self.reference));
        let checkout = Checkout::around_working_folder(&check.request)?;
        let commit = checkout.merge_base(self.reference)?;
        let tree = BaseTree::of(&checkout, commit.as_deref())?;
        let may_skip =
            !rule_inputs::are_among(&tree.changed, check.request.config, &self.rule_inputs);

        // Read what the change can affect, on both sides.
        let requests = Requests::new(&check.request, &tree)?;
        let request = requests.for_work(check.request);
        let source = ClusterSource::open(check.cluster, &request, progress)?;
        let request =
            Request { cluster: &source.facts(), onto: check.cluster.onto.as_deref(), ..request };
        progress("reading manifests");
        let mut sides = Sides::new(tree, &requests, Reader::new(limits), may_skip);
        let mut own = sides.load(request)?;
        let mut views = enforcement.map_or(Ok(Vec::new()), |it| sides.load_views(request, it))?;

        // Read the cluster, once for all rules.
        let of_enforcement = enforcement.map(|it| &it.selection);
        let selections = Vec::from_iter(of_enforcement.into_iter().chain([&selection]));
        let inputs = Vec::from_iter(views.iter().chain([&own]).flat_map(|it| [&it.base, &it.work]));
        let cluster = source.read(&selections, &inputs, &limits.for_reading(), progress);
        let installed_releases = &cluster.installed_releases(&own.work);
        let request = Request { installed_releases, ..request };
        if !installed_releases.is_empty() {
            own = sides.load(request)?;
        }

        // Judge both sides, and compare.
        progress("checking the change");
        let judge =
            |loaded: &_, baseline| engine.check(&cluster.release(loaded), &selection, baseline);
        let mut comparison = Comparison::new(&own, &judge, check.baseline.as_ref());
        if sides.link(&linked::clues_in_findings(&comparison.verdict, &selection)) {
            own = sides.reload(request)?;
            comparison = Comparison::new(&own, &judge, check.baseline.as_ref());
        }
        let change = Change { reference: self.reference.into(), base: commit, ..sides.counts() };
        let mut verdict = comparison.finish(&mut own, change);
        if let Some(enforcement) = enforcement {
            let verdicts = views.iter_mut().map(|view| judge_view(view, enforcement, &cluster));
            enforcement.merge_into(&mut verdict, verdicts);
        }
        Ok(Checked::new(verdict, own.work, cluster))
    }
}

fn judge_view(view: &mut Pair, enforcement: &Enforcement, cluster: &ClusterReading) -> Verdict {
    let judge = |loaded: &_, baseline| enforcement.judge(loaded, cluster, baseline);
    let mut verdict = match enforcement.tolerates_existing() {
        true => Comparison::new(view, &judge, None).verdict,
        false => judge(&view.work, None),
    };
    comparison::add_upgrade(&mut verdict, view, &judge, enforcement.tolerates_existing());
    verdict
}
