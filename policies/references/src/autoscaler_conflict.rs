use plimsoll_sdk::prelude::*;

use crate::lookups::autoscalers::horizontal;
use crate::lookups::rivals::Rivals;

const TAKES_OVER: &str = "scaledobject.keda.sh/transfer-hpa-ownership";

/// Two autoscalers scale one workload.
///
/// Two HorizontalPodAutoscalers both stop, with `AmbiguousSelector`. KEDA refuses a ScaledObject for a
/// workload that already has an autoscaler.
///
/// Keep one, and give it all the metrics. A chart that offers both should render the
/// HorizontalPodAutoscaler only while KEDA is switched off.
///
/// It leaves alone the HorizontalPodAutoscaler that KEDA makes or takes over, and one that only the
/// previous release has.
#[rule(severity = "error", kinds = ["HorizontalPodAutoscaler", "ScaledObject.keda.sh"])]
fn autoscaler_conflict(set: &Set, report: &mut Report) {
    let mut autoscalers: Vec<_> = horizontal(set).collect();
    autoscalers.sort_by_key(|it| it.target.field.object());
    let mut rivals = Rivals::default();
    for autoscaler in autoscalers {
        let Reference { field, namespace, name, .. } = autoscaler.target;
        let object = field.object();
        let is_exempt = object.is_owned()
            || object.origin() == Origin::PreviousRelease
            || object.annotation(TAKES_OVER) == Some("true");
        if is_exempt || name.is_empty() || is_placeholder(name) {
            continue;
        }
        let kind = autoscaler.kind.split('.').next().unwrap_or_default();
        let claim = [kind, namespace.unwrap_or_default(), name].join("/");
        if let Some(rival) = rivals.before(&claim, object) {
            let other = rival.object();
            let finding = report
                .at(field, format!("{object} scales {kind} `{name}`, and so does {other}"))
                .help("keep one of the two, and give it all the metrics")
                .related(rival, format!("{other} names it here"));
            // Plain files side by side may be alternatives, as in a folder of examples.
            if object.rendered_from().is_none()
                && other.is_checked()
                && object.file() != other.file()
                && !set.run().is_complete()
            {
                finding.at_most(Severity::Warning);
            }
        }
        rivals.add(&claim, field);
    }
}
