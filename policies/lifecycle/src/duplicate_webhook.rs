mod index;
mod namespaces;
mod overlap;

use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashMap;

use crate::webhook::{Endpoint, Webhook, webhooks};
use index::Index;
use namespaces::Namespaces;

#[settings]
struct Settings {
    /// Labels that nothing ever has. An entry whose selector needs one is switched off.
    disabled_by_labels: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { disabled_by_labels: vec!["istio.io/deactivated".into()] }
    }
}

/// Two webhook entries send the same request to the same endpoint.
///
/// The API server calls every entry of every configuration. A mutating webhook then patches what it
/// has already patched: a second sidecar or volume of one name gets the pod refused. For a
/// validating webhook the cost is time and load, so that is a warning. The usual cause is a release
/// that renames its configuration and leaves the old one in the cluster:
///
/// ```yaml
/// kind: MutatingWebhookConfiguration
/// metadata:
///   name: presets-v2    # the cluster still has `presets`, with the same entries
/// ```
///
/// Keep the old name, or delete the old configuration as part of the upgrade:
///
/// ```yaml
/// metadata:
///   name: presets
/// ```
///
/// It leaves alone entries that differ in path, port, operation, resource, version, scope or
/// `matchConditions`; selectors that exclude each other; selectors on unrelated keys, unless a
/// known Namespace satisfies both; and a configuration that Helm will remove. It does not see
/// double calls that only `matchPolicy: Equivalent` causes.
#[rule(
    severity = "error",
    kinds = ["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration", "Namespace"]
)]
fn duplicate_webhook(set: &Set, report: &mut Report, settings: &Settings) {
    let mut webhooks = webhooks(set);
    webhooks.retain(|webhook| !settings.disables(webhook));
    let mut by_endpoint: FxHashMap<_, Index> = FxHashMap::default();
    let namespaces = Namespaces::new(set);
    for webhook in &webhooks {
        let earlier = by_endpoint.entry((webhook.is_mutating, webhook.endpoint)).or_default();
        let limits = overlap::limits(webhook, &namespaces);
        let configuration = webhook.configuration();
        let is_duplicated = |other: &Webhook| {
            let theirs = other.configuration();
            (theirs == configuration || theirs.can_conflict_with(configuration))
                && overlap::share_a_request(webhook, other, &namespaces)
        };
        if configuration.is_checked()
            && let Some(first) = earlier.first(&limits, &is_duplicated)
        {
            report_duplicate(webhook, first, report);
        }
        earlier.push(webhook, &limits);
    }
}

fn report_duplicate(webhook: &Webhook, first: &Webhook, report: &mut Report) {
    let server = match webhook.endpoint {
        // A URL's path may hold a token.
        Endpoint::Url(_) => "its URL".into(),
        Endpoint::Service { namespace, name, .. } => format!("Service {namespace}/{name}"),
    };
    let message = format!("{webhook} repeats {first}, so {server} gets a request twice");
    let finding = report.at(webhook.entry, message);
    let other = first.configuration();
    if other.is_checked() {
        finding
            .related(first.entry, "this entry matches the request too")
            .help("remove one of the two, or make their rules or selectors exclude each other");
    } else {
        finding
            .related(first.entry, "this entry stays in the cluster")
            .help(format!("keep the name `{}`, or delete {other} in this release", other.name()));
    }
    if !webhook.is_mutating {
        finding.by_default(Severity::Warning);
    }
}

impl Settings {
    fn disables(&self, webhook: &Webhook) -> bool {
        let selectors = [&webhook.namespace_selector, &webhook.object_selector];
        let mut needed = selectors.into_iter().flat_map(overlap::needed_keys);
        needed.any(|key| self.disabled_by_labels.iter().any(|label| label == key))
    }
}
