use std::fmt::Display;

use plimsoll_sdk::prelude::*;

use crate::fields::refusal::report_invalid;
use crate::fields::unfinished::holds_placeholder;

/// A quantity does not parse or is negative, or a request exceeds its limit.
///
/// The server refuses the object. Suffixes are case-sensitive, and none ends in `B`.
///
/// ```yaml
/// resources:
///   requests: {cpu: 2, memory: 768MB}   # should be 768M or 768Mi
///   limits: {cpu: 500m}                 # less than the request
/// ```
///
/// It reads the resources of containers and pods, `emptyDir` sizes, claims and their templates,
/// PersistentVolumes, ResourceQuotas, LimitRanges, RuntimeClasses and autoscalers' targets. Amounts
/// are compared by value, so `0.25` equals `250m`. A limit of `null` is zero, not no limit.
///
/// An amount in the wrong unit is accepted, and is a warning: memory or storage of less than a
/// thousand bytes or with a fraction of one, as in `512` or `512m`, and a million or more CPUs.
#[rule(
    severity = "error",
    kinds = [
        "workloads", "PersistentVolumeClaim", "PersistentVolume", "ResourceQuota", "LimitRange",
        "RuntimeClass", "HorizontalPodAutoscaler",
    ]
)]
fn invalid_quantity(object: Object, report: &mut Report) {
    if let Some(workload) = object.as_workload() {
        return check_workload(workload, report);
    }
    let (spec, check) = (object.get("spec"), &mut Check { owner: &object, report });
    match object.kind() {
        "PersistentVolumeClaim" => check.claim(object.node()),
        "PersistentVolume" => check.amounts(spec.get("capacity")),
        "ResourceQuota" => check.amounts(spec.get("hard")),
        "RuntimeClass" => check.amounts(object.at("/overhead/podFixed")),
        "LimitRange" => spec.get("limits").items().for_each(|entry| check.limit_range(entry)),
        _ => spec.get("metrics").items().for_each(|metric| check.metric(metric)),
    }
}

fn check_workload(workload: Workload, report: &mut Report) {
    for container in workload.containers() {
        Check { owner: &container, report }.resources(container.get("resources"));
    }
    let (pod, check) = (workload.pod_spec(), &mut Check { owner: &workload, report });
    check.resources(pod.get("resources"));
    check.amounts(pod.get("overhead"));
    for volume in pod.get("volumes").items() {
        check.amount("sizeLimit", volume.get("emptyDir").get("sizeLimit"));
        check.claim(volume.get("ephemeral").get("volumeClaimTemplate"));
    }
    workload.get("spec").get("volumeClaimTemplates").items().for_each(|claim| check.claim(claim));
}

struct Check<'a> {
    owner: &'a dyn Display,
    report: &'a mut Report,
}

impl Check<'_> {
    fn resources(&mut self, resources: Node) {
        self.requests_and_limits(resources.get("requests"), resources.get("limits"));
    }

    /// The server does not hold a claim's request against its limit.
    fn claim(&mut self, claim: Node) {
        let resources = claim.get("spec").get("resources");
        self.amounts(resources.get("requests"));
        self.quantities(resources.get("limits"));
    }

    fn limit_range(&mut self, entry: Node) {
        for key in ["min", "max", "default", "defaultRequest", "maxLimitRequestRatio"] {
            self.quantities(entry.get(key));
        }
        for (name, request) in entry.get("defaultRequest").entries() {
            self.within_limit(name, request, entry.get("default").get(name));
        }
    }

    /// The source's key, such as `resource` or `pods`, depends on the metric's type.
    fn metric(&mut self, metric: Node) {
        for (_, source) in metric.entries() {
            for key in ["value", "averageValue"] {
                self.amount(key, source.get("target").get(key));
            }
        }
    }

    fn requests_and_limits(&mut self, requests: Node, limits: Node) {
        self.amounts(requests);
        self.amounts(limits);
        for (name, request) in requests.entries() {
            let limit = limits.get(name);
            if limit.exists() {
                self.within_limit(name, request, limit);
            } else if limits.has_key(name)
                && request.as_quantity().is_some_and(|it| it.as_f64() > 0.0)
            {
                let owner = self.owner;
                let message =
                    format!("{owner} has an empty `{name}` limit, which the server reads as 0");
                report_invalid(self.report, limit, message)
                    .help("remove the key, or give it an amount");
            }
        }
    }

    fn within_limit(&mut self, name: &str, request: Node, limit: Node) {
        let Some(most) = limit.as_quantity().map(thousandths) else { return };
        if request.as_quantity().is_some_and(|it| thousandths(it) > most && most >= 0.0) {
            let owner = self.owner;
            let message =
                format!("{owner} requests {request} of `{name}`, more than its limit of {limit}");
            report_invalid(self.report, request, message)
                .related(limit, "the limit")
                .help("lower the request, or raise the limit");
        }
    }

    fn amounts(&mut self, mapping: Node) {
        mapping.entries().for_each(|(name, field)| self.amount(name, field));
    }

    /// A quantity that must not be negative.
    fn amount(&mut self, name: &str, field: Node) {
        let Some(amount) = self.quantity(name, field).map(Quantity::as_f64) else { return };
        if amount < 0.0 {
            let message = format!("`{name}: {field}` in {} is negative", self.owner);
            report_invalid(self.report, field, message).help("write an amount of zero or more");
        } else if let Some((meaning, unit)) = wrong_unit(name, field, amount) {
            let message = format!("`{name}: {field}` in {} means {amount} {meaning}", self.owner);
            let help = format!("write the unit that you mean, such as `{unit}`");
            self.report.at(field, message).help(help).at_most(Severity::Warning);
        }
    }

    fn quantities(&mut self, mapping: Node) {
        mapping.entries().for_each(|(name, field)| _ = self.quantity(name, field));
    }

    fn quantity(&mut self, name: &str, field: Node) -> Option<Quantity> {
        let quantity = field.as_quantity();
        if quantity.is_none() && field.exists() && !holds_placeholder(field) {
            let message = format!("`{name}: {field}` in {} is not a quantity", self.owner);
            self.report.at(field, message).help(
                field.as_str().and_then(respelling).unwrap_or_else(|| {
                    "write a number with an optional suffix, such as `250m`, `2` or `512Mi`".into()
                }),
            );
        }
        quantity
    }
}

/// What an amount counts, and a unit for it, if nobody could have meant that many.
fn wrong_unit(name: &str, field: Node, amount: f64) -> Option<(&'static str, &'static str)> {
    match name.rsplit('.').next()? {
        "cpu" => (amount >= 1e6).then_some(("CPUs", "m")),
        "memory" | "storage" | "ephemeral-storage" | "sizeLimit" => {
            // The server itself prints `1.1Gi` as thousandths of a byte.
            let is_fraction = amount < 1e6 && field.as_str().is_some_and(|it| it.ends_with('m'));
            // A claim of one byte is a way to say that the size does not matter.
            let is_tiny = amount < 1e3 && (name, amount) != ("storage", 1.0);
            (amount > 0.0 && (is_fraction || is_tiny)).then_some(("bytes", "Mi"))
        }
        _ => None,
    }
}

/// The server rounds resources up to thousandths before it compares them.
fn thousandths(quantity: Quantity) -> f64 {
    ((quantity.as_f64() * 1e9).round() / 1e6).ceil()
}

/// Help for a size in another notation, such as `768MB`, `2 GiB` or `1g`.
fn respelling(text: &str) -> Option<String> {
    let unit = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let number = text.strip_suffix(unit).filter(|number| Quantity::parse(number).is_some())?;
    let unit = unit.trim().to_ascii_uppercase();
    let (prefix, rest) = unit.split_at_checked(1).filter(|(prefix, _)| "KMGTP".contains(prefix))?;
    let decimal = if prefix == "K" { "k" } else { prefix };
    match rest {
        "I" | "IB" => Some(format!("write `{number}{prefix}i`")),
        // `100 m` more likely means thousandths than megabytes.
        "" if text.trim_end().ends_with('m') => Some(format!("write `{number}m`")),
        "" | "B" => {
            Some(format!("write `{number}{prefix}i`, or `{number}{decimal}` for powers of ten"))
        }
        _ => None,
    }
}
