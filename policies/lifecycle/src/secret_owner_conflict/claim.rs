//! One object's claim to a Secret, and which claims can stand together.

use plimsoll_sdk::prelude::*;
use relations::secret_writers::Writer::{self, Certificate, ExternalSecret, Ingress, SealedSecret};

use crate::in_place::is_never_updated;

/// Controllers put annotations with these endings on the Secrets that they write.
const OUTPUT_MARKS: [&str; 2] = ["/originating-service-name", "cert-manager.io/certificate-name"];
const SEALED_SECRET_CONSENTS: [&str; 2] =
    ["sealedsecrets.bitnami.com/managed", "sealedsecrets.bitnami.com/patch"];

#[derive(Clone, Copy)]
pub struct Claim {
    pub claimant: Claimant,
    pub field: Node,
    pub name: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Claimant {
    Known(Writer),
    /// From the settings.
    Extra,
    Secret {
        /// It is empty, or is never applied again.
        is_stub: bool,
        admits_sealed_secret: bool,
    },
}

impl Claim {
    pub fn new(claimant: Claimant, field: Node) -> Option<Self> {
        let name = field.text().filter(|name| !is_placeholder(name))?;
        let is_settled = !field.object().namespace().is_some_and(is_placeholder);
        is_settled.then_some(Self { claimant, field, name })
    }

    /// A Secret that is in a cluster, or was exported from one, is some writer's output.
    pub fn of_secret(secret: Object) -> Option<Self> {
        let is_mark = |key: &str| OUTPUT_MARKS.iter().any(|mark| key.ends_with(mark));
        if secret.origin() != Origin::Manifest
            || secret.is_owned()
            || secret.annotations().entries().any(|(key, _)| is_mark(key))
        {
            return None;
        }
        let mut values = secret.get("data").entries().chain(secret.get("stringData").entries());
        let is_stub = values.all(|(_, value)| value.is_empty()) || is_never_updated(secret);
        let admits_sealed_secret =
            SEALED_SECRET_CONSENTS.iter().any(|key| secret.annotation(key) == Some("true"));
        Self::new(Claimant::Secret { is_stub, admits_sealed_secret }, secret.into())
    }

    pub fn object(self) -> Object {
        self.field.object()
    }

    pub fn conflicts_with(self, other: Claim) -> bool {
        !self.claimant.yields_to(other.claimant)
            && !other.claimant.yields_to(self.claimant)
            && self.object().can_conflict_with(other.object())
    }

    /// Whether any later claim that conflicts with this one also conflicts with one of `earlier`.
    /// Such a claim need not be kept, so thousands of Ingresses can share a Secret at little cost.
    pub fn is_covered_by(self, earlier: &[Claim]) -> bool {
        let object = self.object();
        let mut alike = (earlier.iter())
            .filter(|it| it.claimant == self.claimant && it.object().is_applied_with(object));
        // A single one would not do for a variant of itself.
        alike.next().is_some_and(|it| it.object().has_identity_of(object)) || alike.next().is_some()
    }
}

impl Claimant {
    fn yields_to(self, other: Claimant) -> bool {
        match (self, other) {
            // cert-manager keeps one Certificate for them all.
            (Self::Known(Ingress), Self::Known(Ingress | Certificate)) => true,
            (Self::Secret { is_stub, .. }, Self::Known(Certificate | Ingress | ExternalSecret)) => {
                is_stub
            }
            (Self::Secret { admits_sealed_secret, .. }, Self::Known(SealedSecret)) => {
                admits_sealed_secret
            }
            _ => false,
        }
    }
}
