//! One set of manifests laid over a cluster and a previous release: what a module is handed.
//!
//! The engine and the SDK's native tests share this crate, so a rule sees the same input in both.
//! It is internal: they pin its exact version, and its API may change in any release.

#![forbid(unsafe_code)]

mod applications;
mod cluster;
mod cluster_index;
mod context;
mod deletions;
mod envelopes;
mod evidence;
mod helm;
mod input;
mod overlay;
mod pruning;
mod release;
mod scopes;
mod vicinity;

pub use cluster::{Cluster, Coverage, Listing};
pub use cluster_index::ClusterIndex;
pub use context::{Context, Definitions, defined_kind};
use envelopes::Envelopes;
pub use input::{Input, RuleCall};
use plimsoll_abi::{indexed, kinds};
use plimsoll_manifests::Object;
pub use release::{FileCounts, Release, Set};
use vicinity::ClusterPart;
pub use vicinity::Vicinity;

/// For a pass over a set that is shared between threads.
const OBJECTS_PER_TASK: usize = 2048;

/// What a set is made of.
#[derive(Clone, Copy, Default)]
pub struct SetParts<'a> {
    pub manifests: &'a [Object],
    pub cluster: Option<&'a Cluster>,
    pub previous_release: Option<&'a [Object]>,
    /// There are no manifests, and the cluster's objects are checked in their place.
    pub audit: bool,
    /// For objects that name none.
    pub namespace: Option<&'a str>,
    pub complete: bool,
    /// Some of what belongs to it could not be read.
    pub has_gaps: bool,
    /// Something that would add to the manifests was not rendered.
    pub partial: bool,
    /// Patterns of objects that something else makes.
    pub external: &'a [String],
    pub built_images: &'a [String],
    /// More kinds that hold a pod template: `Kind[.group]`, and the template's JSON pointer.
    pub workloads: &'a [(String, String)],
    /// For the kinds that neither the manifests nor the cluster define.
    pub definitions: Option<&'a Definitions<&'a Object>>,
    /// Overrides the cluster's.
    pub kube_version: Option<&'a str>,
    /// The rules are enforced, so nothing that the repository says may excuse a manifest.
    pub enforced: bool,
    /// A Flux Kustomization applies objects of some set of the run.
    pub follows_flux: bool,
}

pub struct ObjectSet<'a> {
    /// The cluster, the previous release, then the manifests by file and position. Modules know an
    /// object by its index here.
    pub entries: Vec<Entry<'a>>,
    parts: SetParts<'a>,
    /// `None` if it is laid over the whole cluster.
    cluster_part: Option<ClusterPart<'a>>,
    scopes: scopes::Scopes<'a>,
    /// The facts for per-object rules, and those for whole-set rules.
    facts: [Vec<u8>; 2],
    kinds: Vec<Kind<'a>>,
    envelopes: Envelopes<'a>,
    definitions: Definitions<usize>,
}

/// What the objects of one kind have in common.
struct Kind<'a> {
    group: &'a str,
    name: &'a str,
    namespaced: bool,
    template: Option<&'a str>,
}

/// An object, and its part in the set.
pub struct Entry<'a> {
    pub object: &'a Object,
    pub origin: Origin,
    /// Rules judge it. Otherwise it is only context.
    pub checked: bool,
    /// Where it will be. `None` if it is cluster-scoped, or if nothing says.
    pub namespace: Option<&'a str>,
    /// The JSON pointer of its pod template, if it is a workload.
    pub template: Option<&'a str>,
    /// As [`plimsoll_abi::kinds::current_group`] has it.
    pub group: &'a str,
    pub kind: &'a str,
    kind_index: usize,
    name: Option<&'a str>,
    cluster_scoped: bool,
    /// The entry that it replaces.
    previous: Option<usize>,
    fate: Fate,
    helm_release: Option<&'a str>,
    in_previous_release: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Manifest,
    Cluster,
    PreviousRelease,
}

/// Whether an object is there once the manifests are applied.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Stays,
    /// A manifest has its identity.
    Replaced,
    /// A manifest that asks for its identity to be deleted.
    Tombstone,
    RemovedByHelm,
    /// Flux or Argo CD will delete it.
    Pruned,
}

impl<'a> SetParts<'a> {
    /// One of the sets of `release`.
    pub fn of(
        release: &'a Release,
        set: &'a Set,
        definitions: &'a Definitions<&'a Object>,
    ) -> Self {
        Self {
            manifests: &set.manifests,
            cluster: release.cluster,
            previous_release: set.previous.as_deref(),
            audit: release.audit,
            namespace: set.namespace.as_deref(),
            complete: set.complete,
            has_gaps: set.has_gaps,
            partial: set.is_partial,
            external: &set.external,
            built_images: &set.built_images,
            workloads: &release.workloads,
            definitions: Some(definitions),
            kube_version: set.kube_version.as_deref().or(release.kube_version),
            enforced: release.enforced,
            follows_flux: release.follows_flux,
        }
    }

    /// The JSON pointer of a kind's pod template, if it is a workload.
    fn pod_template(&self, group: &str, kind: &str) -> Option<&'a str> {
        let known = kinds::POD_TEMPLATES.iter().find(|known| (known.0, known.1) == (group, kind));
        let configured = self.workloads.iter().find(|(name, _)| kinds::is_named(name, group, kind));
        known.map(|it| it.2).or(configured.map(|it| it.1.as_str()))
    }
}

impl<'a> ObjectSet<'a> {
    pub fn is_enforced(&self) -> bool {
        self.parts.enforced
    }

    pub fn new(parts: SetParts<'a>) -> Self {
        Self::over(parts, None)
    }

    fn over(parts: SetParts<'a>, cluster_part: Option<ClusterPart<'a>>) -> Self {
        let cluster = match &cluster_part {
            Some(part) => part.objects.clone(),
            None => parts.cluster.iter().flat_map(|cluster| &cluster.objects).collect(),
        };
        let scopes = scopes::Scopes::new(&parts, &cluster);
        let (mut entries, kinds) = overlay::entries(&parts, cluster, &scopes);
        helm::mark_releases(&mut entries);
        pruning::mark(&mut entries);
        let (facts, envelopes) = Default::default();
        let definitions = context::own_definitions(&entries);
        let set =
            Self { entries, parts, cluster_part, scopes, facts, kinds, envelopes, definitions };
        let (facts, envelopes) = rayon::join(
            || [false, true].map(|whole_set| indexed::encode(&set.describe_run(whole_set))),
            || Envelopes::new(&set.entries),
        );
        Self { facts, envelopes, ..set }
    }
}

impl<'a> Entry<'a> {
    /// Whether a module may be handed it, other than as a previous version.
    pub fn is_listed(&self) -> bool {
        self.fate != Fate::Replaced
    }

    /// Whether its kind is known to have no namespace.
    pub fn is_cluster_scoped(&self) -> bool {
        self.cluster_scoped
    }

    /// Whether it is there once the manifests are applied.
    pub fn stays(&self) -> bool {
        self.fate == Fate::Stays
    }

    /// Whether the check is about it: it is judged, or the release replaces, removes or leaves it behind.
    pub fn is_concerned(&self) -> bool {
        self.checked || self.origin != Origin::Cluster || self.in_previous_release || !self.stays()
    }

    /// The index of the entry that it replaces.
    pub fn previous(&self) -> Option<usize> {
        self.previous
    }

    fn annotation(&self, key: &str) -> Option<&'a str> {
        self.object.annotations().get(key).as_str()
    }
}
