//! `--enforce`: rules that the checked repository cannot weaken.
//!
//! The enforced `file` has an engine of its own, which is called once for each of the `views` of the
//! input. Those verdicts are merged into the repository's own, which can only add to them.

mod checkout;
mod file;
mod further_values;
mod ignored;
mod leftovers;
mod packages;
mod seen;
mod views;

use anyhow::Result;
pub use file::EnforcedFile;
use plimsoll_engine::verdict::{Baseline, Verdict};
use plimsoll_engine::{Policies, RuleFilter, Selection};
use plimsoll_manifests::Problem;
use plimsoll_release::Release;

use crate::config::Config;
use crate::input::cluster::ClusterReading;
use crate::input::{Loaded, Request};

/// An enforced file, set against one repository's configuration and flags.
pub struct Enforcement<'a> {
    file: &'a EnforcedFile,
    pub selection: Selection<'a>,
    /// The rules that are left for the repository's own call of the engine.
    pub own_filter: RuleFilter,
    notices: Vec<Problem>,
}

impl<'a> Enforcement<'a> {
    /// `own`, `filter` and `policies` are those of the repository.
    pub fn new(
        file: &'a EnforcedFile,
        own: &Config,
        filter: &RuleFilter,
        policies: &Policies,
    ) -> Result<Self> {
        let selection = file.select(own)?;
        Ok(Self {
            own_filter: file.narrow(filter, &selection.rules, own),
            notices: ignored::requests(&file.config, &selection.rules, own, filter, policies),
            file,
            selection,
        })
    }

    /// `own` is the request of the repository's check.
    pub fn read_views(&self, own: &Request) -> Result<Vec<Loaded>> {
        views::read(&self.file.config, own)
    }

    /// Whether `--since` may pass over what the base has too.
    pub fn tolerates_existing(&self) -> bool {
        self.file.config.tolerate_existing
    }

    /// `base` is never a baseline of the repository's own.
    pub fn judge(
        &self,
        view: &Loaded,
        cluster: &ClusterReading,
        base: Option<Baseline>,
    ) -> Verdict {
        let release = Release { enforced: true, ..cluster.release(view) };
        self.file.engine.check(&release, &self.selection, base)
    }

    /// `verdicts` has one for each view.
    pub fn merge_into(&self, verdict: &mut Verdict, mut verdicts: impl Iterator<Item = Verdict>) {
        let mut enforced = verdicts.next().expect("there is a first view");
        verdicts.for_each(|other| enforced.merge_view(other));
        verdict.notices.extend(self.notices.clone());
        verdict.merge_enforced(enforced, self.file.config.fail_on.unwrap_or_default());
    }
}
