mod index;
mod namespaces;
mod overlap;

use plimsoll_sdk::prelude::*;
use relations::samples::are_apart;
use rustc_hash::FxHashMap;

use crate::webhook::{Endpoint, Webhook, webhooks};
use index::Index;
use namespaces::Namespaces;

/// A repository may hold a configuration once for each of its clusters. This many of those stand
/// for the rest, which are each indexed apart, so that they are not all compared with one another.
const MOST_VARIANTS: usize = 32;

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
/// known Namespace satisfies both; a configuration that Helm will remove; and an example beside what is
/// outside its folder. It does not see double calls that only `matchPolicy: Equivalent` causes.
#[rule(
    severity = "error",
    kinds = ["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration", "Namespace"]
)]
fn duplicate_webhook(set: &Set, report: &mut Report, settings: &Settings) {
    let mut webhooks = webhooks(set);
    webhooks.retain(|webhook| !settings.disables(webhook));
    let namespaces = Namespaces::new(set);
    let mut indexes: FxHashMap<_, Index> = FxHashMap::default();
    let mut variants: FxHashMap<_, usize> = FxHashMap::default();
    for entries in webhooks.chunk_by(|a, b| a.configuration() == b.configuration()) {
        let configuration = entries[0].configuration();
        let count = variants.entry((configuration.kind(), configuration.name())).or_default();
        *count += usize::from(!configuration.name().is_empty());
        let apart = (*count > MOST_VARIANTS).then_some(configuration);
        for webhook in entries {
            let limits = overlap::limits(webhook, &namespaces);
            let key = |apart| (webhook.is_mutating, webhook.endpoint, apart);
            let is_duplicated = |other: &Webhook| {
                let theirs = other.configuration();
                (theirs == configuration || theirs.can_conflict_with(configuration))
                    && !are_apart(theirs, configuration)
                    && overlap::share_a_request(webhook, other, &namespaces)
            };
            let find_in = |apart| indexes.get(&key(apart))?.first(&limits, &is_duplicated);
            if configuration.is_checked()
                && let Some(first) = find_in(None).or_else(|| find_in(Some(apart?)))
            {
                report_duplicate(webhook, first, report);
            }
            indexes.entry(key(apart)).or_default().push(webhook, &limits);
        }
    }
}

fn report_duplicate(webhook: &Webhook, first: &Webhook, report: &mut Report) {
    let server = match webhook.endpoint {
        // A URL's path may hold a token.
        Endpoint::Url(_) => "its URL".into(),
        Endpoint::Service { namespace, name, .. } => format!("Service {namespace}/{name}"),
    };
    let other = first.configuration();
    let repeated = match other == webhook.configuration() {
        true => format!("`{}`", first.name()),
        false => format!("one of {other}"),
    };
    let message = format!("{webhook} repeats {repeated}, so {server} is called twice");
    let finding = report.at(webhook.entry, message);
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
