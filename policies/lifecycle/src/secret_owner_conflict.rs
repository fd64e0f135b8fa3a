mod claim;
mod twin_folders;

use plimsoll_sdk::Finding;
use plimsoll_sdk::prelude::*;
use relations::samples;
use relations::secret_writers::{self, Writer};
use rustc_hash::FxHashMap;

use claim::{Claim, Claimant};
use twin_folders::TwinFolders;

#[settings]
#[derive(Default)]
struct Settings {
    /// More kinds that write a Secret in their own namespace, such as
    /// `{ group = "example.com", kind = "Database", path = "/spec/secretName" }`.
    extra_writers: Vec<ExtraWriter>,
}

#[settings(required)]
struct ExtraWriter {
    /// The API group.
    group: String,
    /// The kind.
    kind: String,
    /// The field that names the Secret: `/spec/secretName` or `spec.secretName`.
    path: String,
}

/// Two objects write the same Secret.
///
/// Whichever one its controller sees first owns the Secret. The other stays in error, or the two
/// overwrite each other, and a certificate may name the wrong host. It often starts with a copy:
///
/// ```yaml
/// kind: Service
/// metadata:
///   name: till-alias    # copied from the Service till, annotation and all
///   annotations:
///     service.beta.openshift.io/serving-cert-secret-name: till-tls
/// ```
///
/// Remove the annotation from the copy, or give it a Secret of its own:
///
/// ```yaml
///     service.beta.openshift.io/serving-cert-secret-name: till-alias-tls
/// ```
///
/// The writers are a Service with that annotation (`beta`, else `alpha`), a cert-manager
/// Certificate, an Ingress that names a cert-manager issuer, an ExternalSecret, a SealedSecret and
/// a Secret among the manifests. A writer that stays in the cluster counts too.
///
/// Between plain files that may be alternatives, such as an example and what is outside its folder,
/// it is a warning.
///
/// It leaves alone what works together: an Ingress with another Ingress or a Certificate, an
/// ExternalSecret that merges or only creates an orphan once, a Secret for cert-manager or External
/// Secrets to fill, which is empty or marked never to be updated, a Secret marked for a SealedSecret to manage or
/// patch, and a Secret exported from a cluster.
#[rule(
    severity = "error",
    // `*` is for `extra-writers`. The others are named because the rule cannot do without them.
    kinds = [
        "*",
        "Certificate.cert-manager.io",
        "ExternalSecret.external-secrets.io",
        "Ingress",
        "SealedSecret.bitnami.com",
        "Service",
    ]
)]
fn secret_owner_conflict(set: &Set, report: &mut Report, settings: &Settings) {
    let mut claims_by_secret: FxHashMap<_, Vec<Claim>> = FxHashMap::default();
    let (mut judged, mut twins) = (None, None);
    let mut are_apart = |one, other| {
        samples::are_apart(one, other)
            || twins.get_or_insert_with(|| TwinFolders::new(set)).divide(one, other)
    };
    for claim in claims(set, settings) {
        // An Ingress may name one Secret for several hosts.
        if judged.replace((claim.object(), claim.name)) == Some((claim.object(), claim.name)) {
            continue;
        }
        let object = claim.object();
        // Its folder's claims are kept too, since those that stand for all may be of a twin folder.
        let keys = [None, object.folder()].map(|folder| (object.name_scope(), claim.name, folder));
        let earlier = keys.iter().filter_map(|key| claims_by_secret.get(key)).flatten();
        let mut rivals = earlier.filter(|it| it.conflicts_with(claim));
        if let Some(first) = rivals.clone().find(|it| !are_apart(it.object(), object)) {
            report_conflict(claim, *first, report);
        } else if let Some(first) = rivals.next() {
            report_conflict(claim, *first, report).at_most(Severity::Warning);
        }
        for key in keys {
            let earlier = claims_by_secret.entry(key).or_default();
            if !claim.is_covered_by(earlier) {
                earlier.push(claim);
            }
        }
    }
}

/// Those of context objects first and those of samples last, since a finding goes to the later one.
fn claims(set: &Set, settings: &Settings) -> Vec<Claim> {
    let known = secret_writers::writes(set).into_iter().filter(|write| write.is_exclusive);
    let mut claims: Vec<_> =
        known.filter_map(|write| Claim::new(Claimant::Known(write.writer), write.field)).collect();
    claims.extend(set.nearby("Secret").filter_map(Claim::of_secret));
    for writer in &settings.extra_writers {
        let pointer = writer.pointer();
        let objects =
            set.nearby("*").filter(|it| it.kind() == writer.kind && it.group() == writer.group);
        claims.extend(objects.filter_map(|it| Claim::new(Claimant::Extra, it.at(&pointer))));
    }
    claims.sort_by_cached_key(|claim| {
        let object = claim.object();
        (object.is_checked(), samples::depth(object), object, claim.name)
    });
    claims
}

fn report_conflict(claim: Claim, first: Claim, report: &mut Report) -> &mut Finding {
    let (object, other, name) = (claim.object(), first.object(), claim.name);
    let message = match (claim.claimant, first.claimant) {
        (Claimant::Secret { .. }, _) => format!("{object} is also written by {other}"),
        (_, Claimant::Secret { .. }) => {
            format!("{object} writes {other}, which is also a manifest")
        }
        _ => format!("{object} and {other} both write the Secret `{name}`"),
    };
    let help = match (claim.claimant, first.claimant) {
        _ if !other.is_checked() => {
            format!("delete {other} as part of this release, or use another Secret name")
        }
        (Claimant::Secret { .. }, _) | (_, Claimant::Secret { .. }) => {
            "remove the Secret's manifest, or have the controller write another name".into()
        }
        (Claimant::Known(Writer::Service), _) => {
            "remove this annotation, or name a Secret that only this Service uses".into()
        }
        _ => "keep one of the two, or give each a Secret of its own".into(),
    };
    let label = if other.is_checked() { "also claims it" } else { "stays, and already claims it" };
    report.at(claim.field, message).related(first.field, format!("{other} {label}")).help(help)
}

impl ExtraWriter {
    fn pointer(&self) -> String {
        if self.path.starts_with('/') {
            return self.path.clone();
        }
        self.path.split('.').filter(|key| !key.is_empty()).flat_map(|key| ["/", key]).collect()
    }
}
