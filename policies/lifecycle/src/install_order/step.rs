//! Where each installer would put a manifest, and whether one comes too late for another.

use plimsoll_sdk::prelude::*;
use relations::cvo::{CvoFile, CvoFolders};

use super::needs::{CRD, Need};
use super::{Installer, argo, cvo, helm};

pub struct Step {
    pub object: Object,
    /// Argo CD and Helm order only what has the same one: a folder, chart or Kustomization.
    pub home: &'static str,
    pub is_for_argo: bool,
    pub is_helm_hook: bool,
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
}

/// A step for each manifest, or none at all if nothing says how they are installed.
pub fn plan(set: &Set, installer: Installer) -> Vec<Step> {
    let manifests = set.all("*").filter(|object| object.origin() == Origin::Manifest);
    let folders = CvoFolders::new(set);
    let is_marked = |object| argo::is_marked(object) || helm::is_hook(object);
    if installer == Installer::Auto && folders.is_empty() && !manifests.clone().any(is_marked) {
        return Vec::new();
    }
    let mut steps: Vec<_> = manifests.map(|object| Step::new(object, installer)).collect();
    cvo::place(&mut steps, &|object| match installer {
        Installer::Auto => folders.file_of(object),
        Installer::Cvo => CvoFile::assumed(object),
        Installer::Argocd | Installer::Helm => None,
    });
    steps
}

impl Step {
    fn new(object: Object, installer: Installer) -> Self {
        let is_auto = installer == Installer::Auto;
        let home = object.rendered_from().or(object.folder()).filter(|_| is_auto);
        Self {
            object,
            home: home.unwrap_or_default(),
            is_for_argo: installer == Installer::Argocd || (is_auto && argo::is_marked(object)),
            is_helm_hook: helm::is_hook(object),
            cvo: None,
            argo: argo::Position::of(object),
            helm: helm::Position::of(object),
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
            let matters = match need.kind {
                CRD => copy.is_helm_hook,
                _ => !need.is_hard() && self.is_helm_hook && is_any_of(&["Job", "Pod"]),
            };
            (matters && copy.helm? > self.helm?).then_some(Delay::Helm)
        }
    }

    /// In the words of the installer that causes `delay`.
    pub fn position(&self, delay: Delay) -> String {
        let position = match delay {
            Delay::CvoParallel | Delay::Cvo => self.cvo.map(|it| it.to_string()),
            Delay::Argo => self.argo.map(|it| it.to_string()),
            Delay::Helm => self.helm.map(|it| it.to_string()),
        };
        position.unwrap_or_default()
    }
}
