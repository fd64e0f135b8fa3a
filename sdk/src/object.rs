//! A Kubernetes object, and what the host knows about it.

use std::fmt;
use std::hash::{Hash, Hasher};

use plimsoll_abi::kinds;

use crate::input::Facts;
use crate::{Context, Node, Run, Workload};

/// A Kubernetes object: a manifest, or one from the cluster or the previous release.
///
/// It displays as `Kind namespace/name`, for messages. Objects are ordered as the cluster's first,
/// then the manifests by file and line, so of two that conflict the greater gets the finding.
///
/// ```
/// # use plimsoll_sdk::{prelude::*, testing::Case};
/// /// An upgrade changes a Service's type.
/// #[rule(severity = "warning", kinds = ["Service"])]
/// fn changed_type(service: Object, report: &mut Report) {
///     let Some(before) = service.previous() else { return };
///     let (old, new) = (before.at("/spec/type"), service.at("/spec/type"));
///     if old != new {
///         report.at(new, format!("{service} was a {old}")).related(old, "the previous type");
///     }
/// }
/// # let yaml = |it| format!("{{apiVersion: v1, kind: Service, metadata: {{name: a}}, spec: {{type: {it}}}}}");
/// # let findings = Case::new(&yaml("NodePort")).previous(&yaml("ClusterIP")).check(&changed_type);
/// # assert_eq!(findings[0].message, "Service a was a ClusterIP");
/// ```
#[derive(Clone, Copy)]
pub struct Object(&'static Facts);

/// Where an [`Object`] was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// About to be applied.
    Manifest,
    /// From `--cluster` or `--onto`.
    Cluster,
    /// From `--upgrade-from`.
    PreviousRelease,
}

/// Why an [`Object`] will be gone once the manifests are applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Removal {
    /// It is a manifest annotated `release.openshift.io/delete: "true"`.
    Tombstone,
    /// It belongs to a Helm release that no longer has it.
    Helm,
    /// Flux or Argo CD applied it, no longer does, and is set to delete such objects.
    Pruned,
}

/// Which folder of a Helm chart, or of a subchart, an [`Object`] was rendered from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChartPart {
    /// `templates/`.
    Templates,
    /// `crds/`, which Helm installs first and never upgrades.
    Crds,
}

/// Why the server would refuse a Secret's value. See [`Object::secret_faults`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SecretFault {
    /// A value of `data` is not base64.
    NotBase64,
    /// A registry's credentials are not a JSON object.
    NotJson,
    /// `data` or `stringData` is no mapping.
    NotMapping,
    /// A value is a number, a boolean, a list or a mapping.
    NotString,
    /// The values take more than 1 MiB in all.
    TooLarge,
}

/// The Flux Kustomization or HelmRelease, or the Argo CD Application or ApplicationSet, that applies
/// an [`Object`]. It is in the same set, as context if it lives in another cluster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Applier {
    /// `Kustomization`, `HelmRelease`, `Application` or `ApplicationSet`.
    pub kind: &'static str,
    /// `None` if nothing says.
    pub namespace: Option<&'static str>,
    /// Its name.
    pub name: &'static str,
}

impl Object {
    pub(crate) fn new(facts: &'static Facts) -> Self {
        Self(facts)
    }

    pub(crate) fn id(self) -> u32 {
        self.0.id
    }

    fn metadata(self) -> Node {
        Node::in_place(self, self.0.metadata)
    }

    /// The whole object, as a field.
    pub fn node(self) -> Node {
        Node::in_place(self, self.0.whole)
    }

    /// A top-level field, such as `spec`.
    #[inline(always)]
    pub fn get(self, key: &str) -> Node {
        match key {
            "metadata" => self.metadata(),
            "spec" => Node::in_place(self, self.0.spec),
            _ => self.node().get(key),
        }
    }

    /// The field at a JSON pointer, such as `/spec/replicas`. See [`Node::at`].
    #[inline(always)]
    #[track_caller]
    pub fn at(self, pointer: &str) -> Node {
        match pointer.as_bytes() {
            [b'/', b's', b'p', b'e', b'c', b'/', ..] => self.get("spec").at(&pointer[5..]),
            _ => self.node().at(pointer),
        }
    }

    /// As written, such as `apps/v1`.
    pub fn api_version(self) -> &'static str {
        self.0.kind.api_version
    }

    /// The API group, empty for the core one. A kind from `extensions` has the group that it moved to.
    pub fn group(self) -> &'static str {
        self.0.kind.group
    }

    /// The kind, without its group. Kinds share names across groups, so test with [`Self::is`].
    pub fn kind(self) -> &'static str {
        self.0.kind.name
    }

    /// Whether this is a `Kind` or a `Kind.group`. Alone, the name of a built-in kind means only
    /// that kind, and any other name means that kind in any group.
    pub fn is(self, kind: &str) -> bool {
        kinds::is_named(kind, self.group(), self.kind())
    }

    /// Whether its API group belongs to someone other than Kubernetes and its sub-projects.
    pub fn is_custom(self) -> bool {
        kinds::is_custom_group(self.group())
    }

    /// Whether kube-apiserver itself serves its API group. Gateway API's is neither this nor custom.
    pub fn is_built_in(self) -> bool {
        kinds::is_built_in_group(self.group())
    }

    /// `metadata.name`. Empty if there is none, as with `generateName`.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// The namespace that it will be in, counting `--namespace`. `None` if it is cluster-scoped, or
    /// if nothing says: then it may be in any.
    pub fn namespace(self) -> Option<&'static str> {
        self.0.namespace
    }

    /// Whether its kind is known to have no namespace.
    pub fn is_cluster_scoped(self) -> bool {
        self.0.fact("clusterScoped").is_true()
    }

    /// `metadata.labels`.
    pub fn labels(self) -> Node {
        self.metadata().get("labels")
    }

    /// `metadata.annotations`.
    pub fn annotations(self) -> Node {
        self.metadata().get("annotations")
    }

    /// The value of a label. To report at it, use `labels().get(key)`.
    pub fn label(self, key: &str) -> Option<&'static str> {
        self.labels().get(key).as_str()
    }

    /// The value of an annotation. To report at it, use `annotations().get(key)`.
    pub fn annotation(self, key: &str) -> Option<&'static str> {
        self.annotations().get(key).as_str()
    }

    /// Whether it has `ownerReferences`, so that something else made it.
    pub fn is_owned(self) -> bool {
        !self.metadata().get("ownerReferences").is_empty()
    }

    /// This object, if its kind holds a pod template.
    #[inline]
    pub fn as_workload(self) -> Option<Workload> {
        Some(Workload::new(self, self.0.pod?))
    }

    /// Whether it is to be judged: a manifest or, in an audit, an object of the cluster. Any other
    /// object is context.
    pub fn is_checked(self) -> bool {
        self.0.checked
    }

    /// Where it was read.
    pub fn origin(self) -> Origin {
        self.0.origin
    }

    /// The object that this manifest replaces: the cluster's, else the previous release's.
    pub fn previous(self) -> Option<Object> {
        self.0.previous
    }

    /// Whether it is from `--upgrade-from`, or is the cluster's copy of an object that is there.
    pub fn is_in_previous_release(self) -> bool {
        self.0.fact("inPreviousRelease").is_true()
    }

    /// Why it will be gone. Only [`Set::removed`](crate::Set::removed) and
    /// [`Set::all_removed`](crate::Set::all_removed) give such objects.
    pub fn removal(self) -> Option<Removal> {
        self.0.removal
    }

    /// Whether only its metadata is known, as for a live Secret. Its other fields are then
    /// unknown, not absent.
    pub fn is_metadata_only(self) -> bool {
        self.0.fact("metadataOnly").is_true()
    }

    /// Its file, with `/` between folders. `None` for a live object.
    pub fn file(self) -> Option<&'static str> {
        self.0.file
    }

    /// The folder of [`Self::file`].
    pub fn folder(self) -> Option<&'static str> {
        self.file().map(|file| &file[..file.bytes().rposition(|it| it == b'/').unwrap_or(0)])
    }

    /// The folder of the Helm chart or Kustomization that it was rendered from. What one of them
    /// renders is installed together, wherever its [files](Self::file) are.
    pub fn rendered_from(self) -> Option<&'static str> {
        self.0.fact("renderedFrom").as_str()
    }

    /// Where in a chart it is from. `None` unless plimsoll rendered it with Helm.
    pub fn chart_part(self) -> Option<ChartPart> {
        let part = self.0.fact("chartPart").as_str()?;
        Some(if part == "crds" { ChartPart::Crds } else { ChartPart::Templates })
    }

    /// Whether its file lies beside a Kustomization that neither uses nor mentions it.
    pub fn is_unlisted(self) -> bool {
        self.0.fact("unlisted").is_true()
    }

    /// Its Helm release: that of its chart, or its `meta.helm.sh/release-name` annotation. A
    /// manifest with neither has its previous version's, else its `app.kubernetes.io/instance` label.
    pub fn helm_release(self) -> Option<&'static str> {
        self.0.fact("helmRelease").as_str()
    }

    /// The objects that a per-object rule asked for with `context = [...]`.
    pub fn context(self) -> Context {
        Context(())
    }

    /// For a Secret, what the server would refuse in the values that no rule sees.
    pub fn secret_faults(self) -> impl Iterator<Item = (Node, SecretFault)> {
        self.0.fact("secretFaults").array().iter().filter_map(move |it| {
            let fault = match it.get("fault").as_str()? {
                "not-base64" => SecretFault::NotBase64,
                "not-json" => SecretFault::NotJson,
                "not-mapping" => SecretFault::NotMapping,
                "not-string" => SecretFault::NotString,
                "too-large" => SecretFault::TooLarge,
                _ => return None,
            };
            Some((self.at(it.get("pointer").as_str()?), fault))
        })
    }

    /// What applies it, if plimsoll came to it by following Flux or Argo CD.
    pub fn applied_by(self) -> Option<Applier> {
        let applier = Some(self.0.fact("appliedBy")).filter(|it| !it.is_null())?;
        let field = |key| applier.get(key).as_str();
        let namespace = field("namespace").filter(|it| !it.is_empty());
        Some(Applier { kind: field("kind")?, namespace, name: field("name")? })
    }

    /// Whether it is an object of Flux or Argo CD, and all that it deploys has been rendered.
    pub fn is_followed(self) -> bool {
        self.0.fact("followed").is_true()
    }

    /// For an object of Flux or Argo CD: its fields that name a folder or file which is not in its source.
    pub fn absent_paths(self) -> impl Iterator<Item = Node> {
        let pointers = self.0.fact("absentPaths").array().iter();
        pointers.filter_map(move |pointer| Some(self.at(pointer.as_str()?)))
    }

    /// Facts about the whole run.
    pub fn run(self) -> Run {
        self.0.kind.run
    }
}

/// A finding at an object is shown at its name.
impl From<Object> for Node {
    fn from(object: Object) -> Node {
        object.metadata().get("name")
    }
}

impl fmt::Display for Object {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let generated = self.metadata().get("generateName").text();
        let name =
            if self.name().is_empty() { generated.unwrap_or("(unnamed)") } else { self.name() };
        match self.namespace() {
            Some(namespace) => write!(out, "{} {namespace}/{name}", self.kind()),
            None => write!(out, "{} {name}", self.kind()),
        }
    }
}

impl fmt::Debug for Object {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

/// The very same document. To compare contents, compare [`Object::node`]s.
impl PartialEq for Object {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Object {}

impl PartialOrd for Object {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Object {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.id().cmp(&other.id())
    }
}

impl Hash for Object {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id().hash(state);
    }
}
