use plimsoll_sdk::prelude::*;
use relations::links::{self, Family, TABLE};
use rustc_hash::{FxHashMap, FxHashSet};

const DESTINATION_RULE: &str = "DestinationRule.networking.istio.io";
const VIRTUAL_SERVICE: &str = "VirtualService.networking.istio.io";

/// An Istio VirtualService routes to a subset that no DestinationRule defines.
///
/// The proxy has no cluster for it, and answers 503.
///
/// ```yaml
/// route:
///   - destination: {host: till, subset: canary}    # the DestinationRule has only `stable`
/// ```
///
/// Add the subset to the DestinationRule for that host, or leave `subset` out:
///
/// ```yaml
/// subsets:
///   - {name: canary, labels: {track: canary}}
/// ```
///
/// It is an error where the input is complete for DestinationRules. It is a warning where the input
/// has a DestinationRule for the host, or where one chart or Kustomization holds both the
/// VirtualService and the Service.
#[rule(
    severity = "error",
    kinds = ["VirtualService.networking.istio.io"],
    context = ["Service", "DestinationRule.networking.istio.io"]
)]
fn missing_subset(set: &Set, report: &mut Report) {
    // Hosts are compared by their first label alone, which can only excuse too much.
    let (mut defined, mut rules) = (FxHashSet::default(), FxHashMap::default());
    for rule in set.all(DESTINATION_RULE) {
        let settled = |text: &'static str| if is_placeholder(text) { "*" } else { text };
        let host =
            rule.at("/spec/host").as_str().and_then(|it| it.split('.').next()).map_or("", settled);
        rules.entry((host, rule.namespace())).or_insert(rule);
        let subsets = rule.at("/spec/subsets").items().filter_map(|it| it.get("name").text());
        defined.extend(subsets.map(|subset| (host, settled(subset))));
    }
    let rows =
        TABLE.iter().filter(|row| row.family == Family::Backend && row.kinds == [VIRTUAL_SERVICE]);
    for link in links::of_rows(set, rows) {
        let (field, Reference { namespace, name: host, .. }) =
            (link.holder.get("subset"), link.reference);
        let route = field.object();
        let Some(subset) = field.text().filter(|it| route.is_checked() && !is_placeholder(it))
        else {
            continue;
        };
        if is_placeholder(host)
            || [(host, subset), (host, "*"), ("*", subset)].iter().any(|it| defined.contains(it))
        {
            continue;
        }
        let (rule, is_certain) =
            (rules.get(&(host, namespace)), set.is_complete(DESTINATION_RULE, namespace));
        let is_beside = |it: Object| {
            it.rendered_from().is_some() && it.rendered_from() == route.rendered_from()
        };
        if !is_certain
            && rule.is_none()
            && !set.get("Service", namespace, host).is_some_and(is_beside)
        {
            set.leave_unverified(field, format!("names the subset `{subset}` of `{host}`"));
            continue;
        }
        let finding = report
            .at(field, format!("{route} routes to the subset `{subset}` of `{host}`, which no DestinationRule defines"))
            .help("add it to the `subsets` of the host's DestinationRule, or correct its name");
        if let Some(rule) = rule {
            finding.related(rule.at("/spec/subsets"), format!("the subsets of {rule}"));
        }
        if !is_certain {
            finding.at_most(Severity::Warning);
        }
    }
}
