//! Objects that are applied between a new webhook and the moment that its server is up.

use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashMap;

use super::{argo, helm};
use crate::webhook::{
    Endpoint, Webhook, covers_namespace, fails_closed, meet, resources_meet, scope_of,
    server_selector, webhooks,
};

/// How far after a webhook to look, which keeps many webhooks linear.
const MOST_OBJECTS: usize = 256;

/// A chart, or a folder of plain files.
type Home = (bool, &'static str);

/// When an object is applied: Helm's phase, its order of kinds, and then the order of the files.
type Turn = (helm::Position, u8, Object);

pub fn check(set: &Set, report: &mut Report) {
    let is_new = |webhook: &Webhook| {
        let configuration = webhook.configuration();
        configuration.origin() == Origin::Manifest && configuration.previous().is_none()
    };
    let mut gates = webhooks(set);
    gates.retain(|it| is_new(it) && fails_closed(it) && it.conditions().next().is_none());
    if gates.is_empty() {
        return;
    }
    let mut homes = FxHashMap::<Home, Vec<Turn>>::default();
    for (home, turn) in set.checked("*").filter_map(turn_of) {
        homes.entry(home).or_default().push(turn);
    }
    homes.values_mut().for_each(|turns| turns.sort_unstable());
    for webhook in &gates {
        if let Some((home, own)) = turn_of(webhook.configuration())
            && let Some(turns) = homes.get(&home)
        {
            check_webhook(
                set,
                webhook,
                home,
                &turns[turns.partition_point(|it| *it <= own)..],
                report,
            );
        }
    }
}

/// `None` where the order is not known: Kustomize and Argo CD have their own, and Argo CD retries.
fn turn_of(object: Object) -> Option<(Home, Turn)> {
    let is_retried = object.applied_by().is_some_and(|it| it.kind != "HelmRelease");
    if is_retried || argo::is_meant_for_it(object) || object.cluster_profiles().next().is_some() {
        return None;
    }
    if object.chart_part().is_none() {
        let is_plain = object.rendered_from().is_none() && !helm::is_hook(object);
        return is_plain
            .then_some(((false, object.folder()?), (helm::Position::Ordinary, 0, object)));
    }
    // Helm applies the kinds that it knows, of which webhooks are the last, and then the others.
    let rank = match object.kind() {
        _ if object.is_custom() => 2,
        "MutatingWebhookConfiguration" | "ValidatingWebhookConfiguration" => 1,
        _ => 0,
    };
    Some(((true, object.rendered_from()?), (helm::Position::of(object)?, rank, object)))
}

fn check_webhook(set: &Set, webhook: &Webhook, home: Home, later: &[Turn], report: &mut Report) {
    let Endpoint::Service { namespace, name, .. } = webhook.endpoint else { return };
    let Some(selector) = server_selector(set, webhook, namespace, name) else { return };
    let Some(server) = set.select_pods(Some(namespace), &selector).next() else { return };
    let Some(service) = set.get("Service", Some(namespace), name) else { return };
    let parts = [service, server.object()].map(|part| {
        turn_of(part).filter(|it| it.0 == home && part.previous().is_none()).map(|it| it.1)
    });
    let [Some(service_turn), Some(server_turn)] = parts else { return };
    let mut candidates = later.iter().take(MOST_OBJECTS);
    let Some(&turn) = candidates.find(|turn| intercepts(set, webhook, turn.2)) else { return };

    let (object, last) = (turn.2, service_turn.max(server_turn));
    let is_together = |other: Object| home.0 || other.file() == object.file();
    let is_before = turn <= last;
    // A hook after the ordinary objects can wait for them, and so can a person between two files.
    if !is_before && (!is_together(last.2) || turn.0 != last.0) {
        return;
    }
    let when = if is_before { "before its server exists" } else { "before its server is ready" };
    let finding = report
        .at(
            object,
            format!("{object} is applied {when}, so {webhook}, which fails closed, refuses it"),
        )
        .key(webhook.name())
        .related(webhook.entry, "the webhook")
        .related(last.2, "part of its server")
        .help("apply the object before the webhook, or once the webhook's pods are ready");
    if !is_before || !is_together(last.2) || !is_together(webhook.configuration()) {
        finding.at_most(Severity::Warning);
    }
}

fn intercepts(set: &Set, webhook: &Webhook, object: Object) -> bool {
    let (resource, scope) = (plural(object.kind()), object.is_cluster_scoped());
    let version = object.api_version().rsplit('/').next().unwrap_or_default();
    let matches = |rule: Node| {
        let lists = |key: &str, value: &str| rule.get(key).strings().any(|it| meet(it, value));
        lists("operations", "CREATE")
            && lists("apiGroups", object.group())
            && lists("apiVersions", version)
            && rule.get("resources").strings().any(|it| resources_meet(it, &resource))
            && meet(scope_of(rule), if scope { "Cluster" } else { "Namespaced" })
    };
    let is_in_reach = || match object.namespace() {
        Some(namespace) => covers_namespace(set, webhook, namespace),
        None => webhook.namespace_selector.is_empty(),
    };
    // The server calls no webhook about webhooks and admission policies.
    object.group() != "admissionregistration.k8s.io"
        && object.previous().is_none()
        && webhook.rules().any(matches)
        && webhook.object_selector.matches(object.labels())
        && is_in_reach()
}

/// The usual name of a kind's resource. An unusual one matches only a wildcard.
fn plural(kind: &str) -> String {
    let singular = kind.to_ascii_lowercase();
    match singular.as_bytes() {
        [.., before, b'y'] if !b"aeou".contains(before) => {
            format!("{}ies", &singular[..singular.len() - 1])
        }
        [.., b's' | b'x'] => singular + "es",
        _ => singular + "s",
    }
}
