use plimsoll_sdk::prelude::*;
use relations::certainty::unfit;
use relations::wording::report_missing;

use crate::lookups::services::{self, SERVICE, governing, may_be_headless};

/// The Service that a StatefulSet names does not exist, or is not headless.
///
/// `serviceName` gives each pod a stable DNS name, `pod.service.namespace.svc`, but only through a
/// headless Service. Without one the pods start, and cannot find one another.
///
/// ```yaml
/// kind: Service
/// metadata: {name: ledger}    # the StatefulSet has `serviceName: ledger`
/// spec:
///   selector: {app: ledger}
/// ```
///
/// Make the Service headless, or name a second one that is:
///
/// ```yaml
/// spec:
///   clusterIP: None
///   selector: {app: ledger}
/// ```
///
/// A Service is missing only where the input is complete for its namespace, where the release
/// evidently makes that name itself, or where an unused one has nearly its name. The second is only a
/// note for a single pod, which has no peers to find.
///
/// It leaves alone a StatefulSet without `serviceName`, which asks for no such names; one with
/// `ownerReferences`; and Services that an operator may create.
#[rule(severity = "warning", kinds = services::KINDS)]
fn missing_headless_service(set: &Set, report: &mut Report) {
    let references: Vec<_> = governing(set).filter(|it| !it.field.object().is_owned()).collect();
    for &reference in &references {
        if let Some(service) = unfit(set, SERVICE, reference, &may_be_headless) {
            let owner = reference.field.object();
            report
                .at(
                    reference.field,
                    format!("{owner} is governed by {service}, which is not headless"),
                )
                .help("name a Service that has `clusterIP: None`")
                .related(service, format!("{service} is defined here"));
        }
    }
    for found in services::missing(set, references) {
        let subject = format!("{} is governed by", found.0.field.object());
        let is_alone = found.0.field.object().at("/spec/replicas").as_i64().unwrap_or(1) <= 1;
        let is_known = found.1.near.is_some() || set.is_complete(SERVICE, found.0.namespace);
        let finding = report_missing(report, &subject, SERVICE, &found);
        if is_alone && !is_known {
            finding.by_default(Severity::Note);
        }
    }
}
