//! A release is evidence about its own names.
//!
//! An application is what one chart or Kustomization renders, or one folder of plain files.

use plimsoll_abi::indexed::Json;

use super::evidence::has_word;
use crate::Object;

/// The namespace in the text of a chart that was rendered without one.
const STAND_IN_NAMESPACE: &str = "default";

/// The kinds that a release nearly always brings along, workloads aside.
const BROUGHT_ALONG: [&str; 5] =
    ["ConfigMap", "PersistentVolumeClaim", "Role", "Service", "ServiceAccount"];

/// How evident it is that an application makes a name itself.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ownership {
    Unknown,
    /// A template spells it out, or it starts like the names of the workloads.
    Likely,
    /// The chart built it from the name of the release.
    Evident,
}

/// The application of one object.
#[derive(Clone, Copy)]
pub(super) struct Application {
    member: Object,
    facts: Json<'static>,
}

impl Object {
    /// The folder of the chart or Kustomization that rendered it, else that of its file. Objects
    /// that share one are taken for one application. `None` for a live object.
    pub fn application(self) -> Option<&'static str> {
        self.rendered_from().or(self.folder())
    }

    /// Whether its chart evidently built `name` from the name of the Helm release: the name holds
    /// that, and no values spell it out. Only whole-set rules can ask.
    pub fn is_release_name(self, name: &str) -> bool {
        let application = Application::of(self);
        let holds = |release: &str| format!("-{name}-").contains(&format!("-{release}-"));
        application.is_chart()
            && self.helm_release().is_some_and(holds)
            && !application.is_in_values(name)
    }
}

impl Application {
    pub fn of(member: Object) -> Self {
        let all = member.run().0.get("applications");
        Self { member, facts: member.application().map_or(Json::NULL, |it| all.get(it)) }
    }

    pub fn is_chart(self) -> bool {
        self.is_rendered() && self.facts.get("renderer").as_str() == Some("helm")
    }

    pub fn is_rendered(self) -> bool {
        self.member.rendered_from().is_some() && !self.facts.get("renderer").is_null()
    }

    pub fn has_workloads(self) -> bool {
        !self.facts.get("namespaces").array().is_empty()
    }

    /// Whether an operator may make things from its custom resources.
    pub fn has_custom_resources(self) -> bool {
        self.facts.get("hasCustomResources").is_true()
    }

    /// Whether its accounts may write a kind, `workloads`, or the `labels` of pods.
    pub fn writes(self, what: &str) -> bool {
        self.lists("writes", what)
    }

    /// Whether the user's own values hold this word.
    pub fn is_supplied(self, word: &str) -> bool {
        self.lists("supplied", word)
    }

    /// Whether the user's values, or the chart's defaults, hold this word.
    pub fn is_in_values(self, word: &str) -> bool {
        self.is_supplied(word) || self.lists("defaults", word)
    }

    /// Whether it has workloads there.
    pub fn runs_in(self, namespace: Option<&str>) -> bool {
        let is_unplaced = self.lists("namespaces", "");
        self.lists("namespaces", namespace.unwrap_or_default())
            || (is_unplaced && self.is_chart() && namespace == Some(STAND_IN_NAMESPACE))
    }

    /// `kind` is without its group, or `workloads`.
    pub fn ownership(self, kind: &str, namespace: Option<&str>, name: &str) -> Ownership {
        if self.member.is_release_name(name) {
            return Ownership::Evident;
        }
        if !self.is_rendered()
            || !self.runs_in(namespace)
            || self.has_custom_resources()
            || self.is_in_values(name)
            || self.writes(kind)
        {
            return Ownership::Unknown;
        }
        let has_stem = || self.lists("stems", name.split('-').next().unwrap_or(name));
        let is_own = match kind {
            "workloads" => true,
            "Secret" => self.is_chart() && has_stem(),
            // Beside a Kustomization, a claim is often made by hand.
            "PersistentVolumeClaim" => self.is_chart(),
            _ => BROUGHT_ALONG.contains(&kind) && (self.is_chart() || has_stem()),
        };
        if is_own { Ownership::Likely } else { Ownership::Unknown }
    }

    /// Whether its chart spells out a namespace for `target`, which goes wherever the release does.
    pub fn hard_codes(self, namespace: &str, target: Object) -> bool {
        target.namespace().is_none()
            && !target.is_cluster_scoped()
            && namespace != STAND_IN_NAMESPACE
            && self.holds(target)
            && self.is_chart()
            && !self.is_in_values(namespace)
            && !crate::is_placeholder(namespace)
    }

    pub fn holds(self, other: Object) -> bool {
        self.member.application().is_some_and(|own| other.application() == Some(own))
    }

    /// Whether a likeness to `other` means anything. Between unrelated applications it is chance.
    pub fn is_related_to(self, other: Object) -> bool {
        let Some((own, theirs)) = self.member.application().zip(other.application()) else {
            return true;
        };
        let namespace = self.member.namespace().filter(|it| *it != STAND_IN_NAMESPACE);
        let parent = |folder: &'static str| folder.rsplit_once('/').map_or("", |it| it.0);
        // One application may be spread over `services/` and `workloads/`.
        let is_adjacent =
            parent(own) == parent(theirs) || parent(own) == theirs || own == parent(theirs);
        own == theirs
            || (namespace.is_some() && namespace == other.namespace())
            || (is_adjacent && !(self.has_workloads() && Self::of(other).has_workloads()))
    }

    fn lists(self, key: &str, word: &str) -> bool {
        has_word(self.facts.get(key).array(), word)
    }
}
