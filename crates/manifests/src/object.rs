//! A Kubernetes object, normalized and redacted.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use plimsoll_abi::indexed::Json;

use crate::document::Encoded;
use crate::provenance::{Provenance, Trace};
use crate::redact::SecretFault;
use crate::{Applier, Delivery, Place, Source};

/// Cheap to clone: the clones share one body.
#[derive(Clone)]
pub struct Object {
    /// The name that it was read under. A renderer puts the template or base here. An object from
    /// a live cluster has none.
    pub file: Option<Arc<str>>,
    /// The folder of the chart or Kustomization that it was rendered from.
    pub rendered_from: Option<Arc<str>>,
    /// The Helm release, when it was rendered from a chart.
    pub release: Option<Arc<str>>,
    /// What of its chart's output came from values.
    pub value_words: Option<Arc<ValueWords>>,
    /// Its chart has it in `crds/`, not in `templates/`.
    pub in_crds_folder: bool,
    /// Its file lies beside a Kustomization that neither uses nor mentions it.
    pub unlisted: bool,
    /// Its other fields are unknown, not absent: a live Secret.
    pub metadata_only: bool,
    /// Never checked, even in an audit.
    pub context_only: bool,
    /// Its namespace only stands in for one that is not known, as in a chart rendered without one.
    pub placeholder_namespace: bool,
    body: Arc<Body>,
    source: Option<Arc<Source>>,
    provenance: Option<Arc<Provenance>>,
    delivery: Option<Arc<Delivery>>,
}

/// The words in a chart's output that its values spell out. A name among them was chosen by a user,
/// and may be that of anything.
pub struct ValueWords {
    /// From the values that the chart was given.
    pub supplied: BTreeSet<String>,
    /// From its own values.yaml.
    pub defaults: BTreeSet<String>,
}

pub(crate) struct Body {
    encoded: Encoded,
    /// apiVersion, kind, namespace and name, end to end: these are asked for all the time.
    identity: Box<str>,
    group_end: u32,
    kind_start: u32,
    namespace_start: u32,
    name_start: u32,
    /// Most objects have neither, and every object is asked.
    has_labels: bool,
    has_annotations: bool,
    secret_faults: Box<[SecretFault]>,
}

impl Body {
    pub fn new(encoded: Encoded, secret_faults: Box<[SecretFault]>) -> Arc<Self> {
        let json = encoded.json();
        let metadata = json.get("metadata");
        let parts @ [api_version, kind, namespace, _] = [
            json.get("apiVersion"),
            json.get("kind"),
            metadata.get("namespace"),
            metadata.get("name"),
        ]
        .map(|part| part.as_str().unwrap_or_default());
        Arc::new(Self {
            identity: parts.concat().into(),
            group_end: api_version.find('/').unwrap_or(0) as u32,
            kind_start: api_version.len() as u32,
            namespace_start: (api_version.len() + kind.len()) as u32,
            name_start: (api_version.len() + kind.len() + namespace.len()) as u32,
            has_labels: !metadata.get("labels").is_null(),
            has_annotations: !metadata.get("annotations").is_null(),
            secret_faults,
            encoded,
        })
    }
}

impl Object {
    pub(crate) fn new(
        body: Arc<Body>,
        file: Option<Arc<str>>,
        source: Option<Arc<Source>>,
    ) -> Self {
        Self {
            file,
            rendered_from: None,
            release: None,
            value_words: None,
            in_crds_folder: false,
            unlisted: false,
            metadata_only: false,
            context_only: false,
            placeholder_namespace: false,
            body,
            source,
            provenance: None,
            delivery: None,
        }
    }

    /// The object that this one holds at `pointer`, as an OpenShift Template does.
    pub fn embedded(&self, pointer: &str) -> Option<Self> {
        let json = self.json().at(pointer);
        json.get("apiVersion").as_str().and(json.get("kind").as_str())?;
        let body = Body::new(self.body.encoded.part(json), Box::default());
        let mut embedded = Self::new(body, self.file.clone(), self.source.clone());
        if let Some(provenance) = self.provenance() {
            let trace = provenance.trace(self.json(), pointer);
            embedded.set_provenance(Arc::new(Provenance::Reference(trace)));
        }
        Some(embedded)
    }

    pub fn json(&self) -> Json<'_> {
        self.body.encoded.json()
    }

    pub fn api_version(&self) -> &str {
        self.identity(0, self.body.kind_start)
    }

    /// Empty for the core group.
    pub fn group(&self) -> &str {
        self.identity(0, self.body.group_end)
    }

    pub fn kind(&self) -> &str {
        self.identity(self.body.kind_start, self.body.namespace_start)
    }

    /// As written, or else as its deployer says. An empty one is none, and so is a placeholder.
    pub fn namespace(&self) -> Option<&str> {
        Some(self.identity(self.body.namespace_start, self.body.name_start))
            .filter(|namespace| !namespace.is_empty() && !self.placeholder_namespace)
            .or_else(|| self.delivery()?.default_namespace.as_deref())
    }

    /// As written. An empty one is none.
    pub fn name(&self) -> Option<&str> {
        Some(&self.body.identity[self.body.name_start as usize..]).filter(|name| !name.is_empty())
    }

    /// Whether its file is the output of `helm template` or `helm get manifest`.
    pub fn was_printed_by_helm(&self) -> bool {
        let text = self.source().map_or("", |source| source.text());
        text.strip_prefix("---").unwrap_or(text).trim_start().starts_with("# Source: ")
    }

    /// The text that it was read from.
    pub fn source(&self) -> Option<&Arc<Source>> {
        self.source.as_ref()
    }

    /// `None` for an object that was not rendered.
    pub fn provenance(&self) -> Option<&Provenance> {
        self.provenance.as_deref()
    }

    pub fn shared_provenance(&self) -> Option<Arc<Provenance>> {
        self.provenance.clone()
    }

    /// Where in the repository a field is written.
    pub fn trace(&self, pointer: &str) -> Trace {
        if let Some(provenance) = self.provenance() {
            return provenance.trace(self.json(), pointer);
        }
        let (line, column) = self.locate(pointer).map(|place| (place.line, place.column)).unzip();
        Trace { file: self.file.as_deref().unwrap_or_default().into(), line, column }
    }

    /// What `other` holds, with all else that is known of this one.
    pub fn with_body_of(&self, other: Self) -> Self {
        Self { body: other.body, source: other.source, ..self.clone() }
    }

    /// `None` unless Flux or Argo CD has a part in it.
    pub fn delivery(&self) -> Option<&Delivery> {
        self.delivery.as_deref()
    }

    pub fn delivery_mut(&mut self) -> &mut Delivery {
        Arc::make_mut(self.delivery.get_or_insert_default())
    }

    pub fn applied_by(&self) -> Option<&Applier> {
        self.delivery()?.applied_by.as_deref()
    }

    /// Whether it is a deployer, and all that it deploys has been rendered.
    pub fn is_followed(&self) -> bool {
        self.delivery().is_some_and(|delivery| delivery.is_followed)
    }

    /// Also makes the template or base the object's file.
    pub fn set_provenance(&mut self, provenance: Arc<Provenance>) {
        self.file = Some(provenance.file().into());
        self.provenance = Some(provenance);
    }

    /// A field is at its key, an item at its start, and an absent field at its nearest ancestor.
    /// `None` only without a source.
    pub fn locate(&self, pointer: &str) -> Option<Place> {
        Some(self.body.encoded.locate(self.source.as_ref()?, pointer))
    }

    pub fn secret_faults(&self) -> &[SecretFault] {
        &self.body.secret_faults
    }

    pub fn labels(&self) -> Json<'_> {
        if self.body.has_labels { self.json().at("/metadata/labels") } else { Json::NULL }
    }

    pub fn annotations(&self) -> Json<'_> {
        if self.body.has_annotations { self.json().at("/metadata/annotations") } else { Json::NULL }
    }

    fn identity(&self, start: u32, end: u32) -> &str {
        &self.body.identity[start as usize..end as usize]
    }
}

impl fmt::Debug for Object {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Object")
            .field("api_version", &self.api_version())
            .field("kind", &self.kind())
            .field("namespace", &self.namespace())
            .field("name", &self.name())
            .field("file", &self.file)
            .finish_non_exhaustive()
    }
}
