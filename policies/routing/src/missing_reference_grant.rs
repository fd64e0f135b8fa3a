use plimsoll_sdk::prelude::*;
use relations::links::{self, Link, Namespace, TABLE};
use rustc_hash::FxHashSet;

use crate::gateway_api::{GATEWAY, GROUP, ROUTES};

const GRANT: &str = "ReferenceGrant.gateway.networking.k8s.io";

/// A Gateway API reference into another namespace has no ReferenceGrant there.
///
/// The controller reports `RefNotPermitted`. A route then answers 500 in place of that backend, and a
/// listener stays without its certificate.
///
/// ```yaml
/// kind: HTTPRoute
/// metadata: {name: till, namespace: shop}
/// spec:
///   rules:
///     - backendRefs: [{name: ledger, namespace: books, port: 80}]
/// ```
///
/// Add a grant in the namespace of the Service or the Secret:
///
/// ```yaml
/// kind: ReferenceGrant
/// metadata: {name: from-shop, namespace: books}
/// spec:
///   from: [{group: gateway.networking.k8s.io, kind: HTTPRoute, namespace: shop}]
///   to: [{group: "", kind: Service}]
/// ```
///
/// It is an error where the input is complete for the grants of that namespace. It is a warning where
/// the same application holds the target or a grant there. It leaves alone parent references and the
/// routes of a mesh, which need no grant.
#[rule(
    severity = "error",
    kinds = [
        "Gateway.gateway.networking.k8s.io",
        "GRPCRoute.gateway.networking.k8s.io",
        "HTTPRoute.gateway.networking.k8s.io",
        "TCPRoute.gateway.networking.k8s.io",
        "TLSRoute.gateway.networking.k8s.io",
        "UDPRoute.gateway.networking.k8s.io",
    ],
    context = ["Secret", "Service", "ReferenceGrant.gateway.networking.k8s.io"]
)]
fn missing_reference_grant(set: &Set, report: &mut Report) {
    let grants = Grants::new(set);
    let rows = TABLE.iter().filter(|row| {
        (row.kinds == ROUTES || row.kinds == [GATEWAY])
            && row.namespace == Namespace::Beside
            && row.target != GATEWAY
    });
    for Link { row, reference, holder } in links::of_rows(set, rows) {
        let (object, kind, name) = (holder.object(), row.target, reference.name);
        let Some((from, to)) = object.namespace().zip(reference.namespace) else { continue };
        if from == to
            || !object.is_checked()
            || is_for_mesh(object)
            || [from, to].into_iter().any(is_placeholder)
            || grants.allow([to, from, object.kind(), kind], name)
            || set.is_external(GRANT, Some(to), "*")
        {
            continue;
        }
        let field = holder.get("namespace");
        let is_certain = set.is_complete(GRANT, Some(to));
        let is_beside =
            |it: Object| it.namespace() == Some(to) && it.application() == object.application();
        let is_own = set.get(kind, Some(to), name).is_some_and(is_beside)
            || grants.homes.contains(&(object.application(), to));
        if !is_certain && !is_own {
            set.leave_unverified(field, format!("needs a ReferenceGrant in namespace {to}"));
            continue;
        }
        let finding = report
            .at(
                field,
                format!("{object} names {kind} {to}/{name}, which no ReferenceGrant there allows"),
            )
            .help(format!(
                "add a ReferenceGrant in {to}, from {} in {from} to {kind}",
                object.kind()
            ));
        if !is_certain {
            finding.at_most(Severity::Warning);
        }
    }
}

fn is_for_mesh(route: Object) -> bool {
    let parents = route.at("/spec/parentRefs");
    !parents.is_empty() && parents.items().all(|it| it.get("kind") == "Service")
}

/// Stands for a value that is left out, or is a placeholder.
const ANY: &str = "*";

#[derive(Default)]
struct Grants {
    /// The grant's namespace, the referrer's namespace and kind, and the target's kind and name.
    allowed: FxHashSet<[&'static str; 5]>,
    /// Each application, with the namespaces where it has a grant.
    homes: FxHashSet<(Option<&'static str>, &'static str)>,
}

impl Grants {
    fn new(set: &Set) -> Self {
        let settled =
            |text: Option<&'static str>| text.filter(|it| !is_placeholder(it)).unwrap_or(ANY);
        let mut grants = Self::default();
        for grant in set.all(GRANT) {
            let home = settled(grant.namespace());
            grants.homes.insert((grant.application(), home));
            for from in grant.at("/spec/from").items().filter(|it| it.get("group") == GROUP) {
                for to in grant.at("/spec/to").items().filter(|it| it.get("group").is_empty()) {
                    let fields =
                        [from.get("namespace"), from.get("kind"), to.get("kind"), to.get("name")];
                    let [namespace, kind, target, name] = fields.map(|it| settled(it.text()));
                    grants.allowed.insert([home, namespace, kind, target, name]);
                }
            }
        }
        grants
    }

    fn allow(&self, [home, from, kind, target]: [&'static str; 4], name: &'static str) -> bool {
        let has = |home, from| {
            [name, ANY].iter().any(|name| self.allowed.contains(&[home, from, kind, target, name]))
        };
        [home, ANY].into_iter().any(|home| has(home, from) || has(home, ANY))
    }
}
