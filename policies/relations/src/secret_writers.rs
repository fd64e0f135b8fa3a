//! The objects that make a controller write a Secret.

use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashSet;

/// What a rule must have in its `kinds` to call [`writes`].
const KINDS: [(&str, Writer); 7] = [
    ("Service", Writer::Service),
    ("Certificate.cert-manager.io", Writer::Certificate),
    ("Ingress", Writer::Ingress),
    ("Gateway.gateway.networking.k8s.io", Writer::Ingress),
    ("ListenerSet.gateway.networking.k8s.io", Writer::Ingress),
    ("ExternalSecret.external-secrets.io", Writer::ExternalSecret),
    ("SealedSecret.bitnami.com", Writer::SealedSecret),
];

/// What Go's `ParseBool` takes for true.
const GO_TRUTHS: [&str; 6] = ["true", "True", "TRUE", "t", "T", "1"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Writer {
    /// Through OpenShift's service CA.
    Service,
    Certificate,
    /// Or a Gateway, through the Certificate that cert-manager makes for it.
    Ingress,
    ExternalSecret,
    SealedSecret,
}

/// A Secret that will exist in the namespace of `field`'s object.
#[derive(Clone, Copy)]
pub struct Write {
    pub writer: Writer,
    /// The field that names the Secret.
    pub field: Node,
    pub name: &'static str,
    /// False if the writer adds its keys to a Secret that is already there, or may write nothing.
    pub is_exclusive: bool,
}

/// Those of nearby objects, context too.
pub fn writes(set: &Set) -> Vec<Write> {
    writes_among(|kind| set.nearby(kind))
}

pub fn writes_anywhere(set: &Set) -> Vec<Write> {
    writes_among(|kind| set.all(kind))
}

/// Whether a controller writes a Secret of this name. It may be copied from any namespace.
pub fn is_written_anywhere(set: &Set, name: &str) -> bool {
    struct Written(FxHashSet<&'static str>);
    let names = || writes_anywhere(set).iter().map(|write| write.name).collect();
    set.shared(|| Written(names())).0.contains(name)
}

fn writes_among<Objects: Iterator<Item = Object>>(of_kind: impl Fn(&str) -> Objects) -> Vec<Write> {
    let mut writes = Vec::new();
    for (kind, writer) in KINDS {
        for object in of_kind(kind) {
            writer.each_field(object, &mut |field, is_exclusive| {
                writes.extend(field.text().map(|name| Write { writer, field, name, is_exclusive }));
            });
        }
    }
    writes
}

impl Writer {
    fn each_field(self, object: Object, found: &mut dyn FnMut(Node, bool)) {
        let annotation = |key| object.annotations().get(key);
        let first_set = |first: Node, second| if first.is_empty() { second } else { first };
        match self {
            Self::Service => {
                let beta = annotation("service.beta.openshift.io/serving-cert-secret-name");
                let alpha = annotation("service.alpha.openshift.io/serving-cert-secret-name");
                found(first_set(beta, alpha), true);
            }
            Self::Certificate => found(object.at("/spec/secretName"), true),
            Self::Ingress => {
                let issuers = ["cert-manager.io/issuer", "cert-manager.io/cluster-issuer"];
                let has_issuer = issuers.into_iter().any(|key| annotation(key).exists());
                // Where cert-manager has no default issuer, this annotation does nothing.
                let acme = annotation("kubernetes.io/tls-acme").text();
                if has_issuer || acme.is_some_and(|it| GO_TRUTHS.contains(&it)) {
                    for entry in object.at("/spec/tls").items() {
                        found(entry.get("secretName"), has_issuer);
                    }
                }
                let listeners = object.at("/spec/listeners").items().filter(|_| has_issuer);
                for secret in listeners.flat_map(|it| it.at("/tls/certificateRefs").items()) {
                    let namespace = secret.get("namespace").text();
                    if namespace.zip(object.namespace()).is_none_or(|(a, b)| a == b) {
                        found(secret.get("name"), true);
                    }
                }
            }
            Self::ExternalSecret => {
                let target = object.at("/spec/target");
                let field = first_set(target.get("name"), object.into());
                match target.get("creationPolicy").text() {
                    // Its target is an object of another kind.
                    _ if target.get("manifest").exists() => {}
                    // It only restores a Secret that another then keeps up to date.
                    Some("Orphan") if object.at("/spec/refreshPolicy") == "CreatedOnce" => {
                        found(field, false)
                    }
                    None | Some("Owner" | "Orphan") => found(field, true),
                    Some("CreateOrMerge") => found(field, false),
                    Some(_) => {}
                }
            }
            Self::SealedSecret => found(object.into(), true),
        }
    }
}
