//! Where each installer would put a manifest, and whether one comes too late for another.

use plimsoll_sdk::Applier;
use plimsoll_sdk::prelude::*;
use relations::cvo::{CvoFile, CvoFolders};
use relations::deployers::{applier_of, is_applied_by};
use rustc_hash::{FxHashMap, FxHashSet};

use super::needs::{CRD, Need};
use super::{Installer, argo, cvo, helm};

/// What applies an object, and its folder, chart or Kustomization.
type Home = (Option<Applier>, &'static str);

pub struct Step {
    pub object: Object,
    /// Argo CD and Helm order only what has the same one.
    pub home: Home,
    pub is_for_argo: bool,
    pub is_helm_hook: bool,
    /// Rendered from a chart, which nothing marks as one for Argo CD.
    is_for_helm: bool,
    pub upgrade: Upgrade,
    /// Each is `None` if that installer does not apply it, or if nobody can tell when.
    pub cvo: Option<cvo::Position>,
    pub argo: Option<argo::Position>,
    pub helm: Option<helm::Position>,
}

/// Who applies a need too late. The mildest is first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Delay {
    CvoParallel,
    Cvo,
    Argo,
    Helm,
    /// Helm resolves the kinds of all ordinary objects before it applies any of `templates/`.
    HelmLookup,
    HelmUpgrade,
}

/// Whether an earlier version of its chart is installed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Upgrade {
    No,
    /// `helm get manifest`, for one, leaves out `crds/`.
    OfUnknownCrds,
    OfKnownCrds,
}

/// A step for each manifest, or none at all if nothing says how they are installed.
pub fn plan(set: &Set, installer: Installer) -> Vec<Step> {
    let manifests = set.nearby("*").filter(|object| object.origin() == Origin::Manifest);
    let folders = CvoFolders::new(set);
    let is_marked =
        |it: Object| argo::is_marked(it) || helm::is_hook(it) || it.chart_part().is_some();
    if installer == Installer::Auto && folders.is_empty() && !manifests.clone().any(is_marked) {
        return Vec::new();
    }
    let mut steps: Vec<_> = manifests.map(|object| Step::new(object, installer)).collect();
    cvo::place(&mut steps, &|object| match installer {
        Installer::Auto => folders.file_of(object),
        Installer::Cvo => CvoFile::assumed(object),
        Installer::Argocd | Installer::Helm => None,
    });
    if installer != Installer::Argocd {
        mark_charts(set, &mut steps);
    }
    steps
}

fn mark_charts(set: &Set, steps: &mut [Step]) {
    let (mut for_argo, mut upgrades) = (FxHashSet::default(), FxHashMap::default());
    let knows_crds = set.is_complete(CRD, None);
    for step in steps.iter().filter(|step| step.object.chart_part().is_some()) {
        if argo::is_meant_for_it(step.object) && step.object.applied_by().is_none() {
            for_argo.insert(step.home);
        }
        let skips_crds = |_: &Object| {
            let policy = applier_of(set, step.object).map(|it| it.at("/spec/upgrade/crds"));
            !policy.is_some_and(|it| it == "Create" || it == "CreateReplace")
        };
        if let Some(previous) =
            step.object.previous().filter(|it| it.helm_release().is_some()).filter(skips_crds)
        {
            let is_known = knows_crds || previous.chart_part().is_some();
            let upgrade = if is_known { Upgrade::OfKnownCrds } else { Upgrade::OfUnknownCrds };
            upgrades.insert(step.home, upgrade);
        }
    }
    for step in steps {
        step.is_for_helm = step.object.chart_part().is_some() && !for_argo.contains(&step.home);
        step.upgrade = upgrades.get(&step.home).copied().unwrap_or(Upgrade::No);
    }
}

impl Step {
    fn new(object: Object, installer: Installer) -> Self {
        let is_auto = installer == Installer::Auto;
        let is_of_argo = is_applied_by("Application", object);
        let folder = object.rendered_from().or(object.folder()).filter(|_| is_auto && !is_of_argo);
        let is_marked = is_auto && argo::is_marked(object) && object.applied_by().is_none();
        Self {
            object,
            home: (object.applied_by(), folder.unwrap_or_default()),
            is_for_argo: installer == Installer::Argocd || is_marked || is_of_argo,
            is_helm_hook: helm::is_hook(object),
            is_for_helm: false,
            upgrade: Upgrade::No,
            cvo: None,
            argo: argo::Position::of(object),
            // A Flux Kustomization knows no hooks.
            helm: helm::Position::of(object).filter(|_| !is_applied_by("Kustomization", object)),
        }
    }

    /// `None` if `copy` is in time for this step's `need`, or if no installer orders the two.
    pub fn delay(&self, need: &Need, copy: &Step) -> Option<Delay> {
        let is_any_of = |kinds: &[&str]| kinds.iter().any(|kind| self.object.is(kind));
        if let (Some(own), Some(other)) = (&self.cvo, &copy.cvo) {
            let is_awaited = || is_any_of(&["DaemonSet", "Deployment", "Job"]);
            let delay = own.delay(other)?;
            (need.is_hard() || (delay == Delay::Cvo && is_awaited())).then_some(delay)
        } else if self.home != copy.home {
            None
        } else if self.is_for_argo || copy.is_for_argo {
            let matters = !need.is_hard() && !self.object.is("CronJob");
            (matters && copy.argo? > self.argo?).then_some(Delay::Argo)
        } else {
            self.helm_delay(need, copy)
        }
    }

    fn helm_delay(&self, need: &Need, copy: &Step) -> Option<Delay> {
        let (own, other) = (self.helm?, copy.helm?);
        let matters = match need.kind {
            CRD if other == helm::Position::Crds => {
                let is_skipped = copy.is_for_helm && self.upgrade != Upgrade::No;
                return (is_skipped && own == helm::Position::Ordinary)
                    .then_some(Delay::HelmUpgrade);
            }
            // An ordinary CRD in a plain file may have come from `crds/`.
            CRD if !copy.is_helm_hook && !copy.is_for_helm => false,
            CRD if own == helm::Position::Ordinary => return Some(Delay::HelmLookup),
            CRD => true,
            // The release's own namespace is there before Helm starts.
            _ if need.is_hard() => self.is_for_helm && need.field.exists(),
            _ => self.is_helm_hook && (self.object.is("Job") || self.object.is("Pod")),
        };
        (matters && other > own).then_some(Delay::Helm)
    }

    /// In the words of the installer that causes `delay`.
    pub fn position(&self, delay: Delay) -> String {
        let position = match delay {
            Delay::CvoParallel | Delay::Cvo => self.cvo.map(|it| it.to_string()),
            Delay::Argo => self.argo.map(|it| it.to_string()),
            Delay::Helm | Delay::HelmLookup | Delay::HelmUpgrade => {
                self.helm.map(|it| it.to_string())
            }
        };
        position.unwrap_or_default()
    }
}
