use std::collections::BTreeMap;

use plimsoll_sdk::prelude::*;

use crate::admission::Bound;
use crate::admission::binding::{Binding, ParamRef};
use crate::admission::matching::label;
use crate::admission::policy::{ParamKind, Policy};
use crate::admission::request::Request;
use crate::language::{Boxed, Failure, Mistake};
use crate::values;

const POLICY: &str = "ValidatingAdmissionPolicy.admissionregistration.k8s.io";
const BINDING: &str = "ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io";

/// A ValidatingAdmissionPolicy denies an object, or the pods that it will make.
///
/// It applies each policy that is bound in the release, the cluster or a snapshot, to objects as the
/// server has them, with its defaults. A policy on Pods is also applied to pod templates: the server
/// takes such a Deployment, and then none of its pods. `oldObject` is the previous version.
///
/// ```yaml
/// kind: ValidatingAdmissionPolicy
/// spec:
///   validations:
///     - expression: object.spec.replicas >= 2
/// ---
/// kind: Deployment
/// spec: {}    # has one replica
/// ```
///
/// `Deny` is an error, `Warn` a warning and `Audit` a note. If the input cannot tell whether a selector
/// fits, it is a warning. A policy whose verdict depends on the requesting user, the authorizer, a
/// Secret's value, a placeholder or parameters that are not in the input is named as not evaluated.
#[rule(severity = "error", context = ["definitions"], needs = ["ValidatingAdmissionPolicyBinding"])]
fn admission_denied(set: &Set, report: &mut Report) {
    let mut bindings = BTreeMap::<_, Vec<_>>::new();
    for object in set.all(BINDING) {
        match object.get("spec").try_parse::<Binding>() {
            Ok(binding) => bindings.entry(binding.policy_name.clone()).or_default().push(binding),
            Err(_) => {
                _ = report.unevaluated(object, "it cannot be read").subject(object.to_string())
            }
        }
    }
    let namespace = |object: Object| set.get("Namespace", None, object.namespace()?);
    let objects = set.checked("*").chain(set.all_removed("*"));
    let requests = Vec::from_iter(objects.map(|it| Request::all_for(it, namespace(it))));

    for (name, bindings) in bindings {
        // The server ignores a binding whose policy does not exist.
        let Some(object) = set.get(POLICY, None, &name) else { continue };
        // This names the policy if the module then runs out of memory or fuel.
        debug!("evaluating {object}");
        let Some(policy) = compile(object, report) else { continue };
        for binding in &bindings {
            let parameters = |request: &Request| match policy
                .param_kind
                .as_ref()
                .zip(binding.param_ref.as_ref())
            {
                Some((kind, reference)) => find_parameters(set, kind, reference, request),
                None => Ok(vec![values::null()]),
            };
            let bound = Bound::new(&policy, binding, Some(object));
            requests.iter().for_each(|requests| bound.judge(requests, &parameters, report));
        }
    }
}

fn compile(object: Object, report: &mut Report) -> Option<Policy> {
    let why = match object.get("spec").try_parse().map(Policy::compile) {
        Ok(Ok(policy)) => return Some(policy).filter(|it| it.constraints.is_some()),
        Ok(Err((pointer, Mistake::Certain(cause)))) if is_settled_manifest(object, &pointer) => {
            let message =
                format!("the server refuses {object}, whose expression does not compile: {cause}");
            report.at(object.get("spec").at(&pointer), message).help("correct the expression");
            return None;
        }
        Ok(Err((_, mistake))) => mistake.words(),
        Err(_) => "it cannot be read".into(),
    };
    report.unevaluated(object, why).subject(object.to_string());
    None
}

fn is_settled_manifest(policy: Object, pointer: &str) -> bool {
    policy.origin() == Origin::Manifest && !policy.get("spec").at(pointer).is_placeholder()
}

fn find_parameters(
    set: &Set,
    kind: &ParamKind,
    reference: &ParamRef,
    request: &Request,
) -> Result<Vec<Boxed>, Failure> {
    let kind = match kind.api_version.split_once('/') {
        Some((group, _)) => format!("{}.{group}", kind.kind),
        None => kind.kind.clone(),
    };
    let namespace = reference.namespace.as_deref().or(request.object.namespace());
    let is_in_reach =
        |it: &Object| it.namespace().zip(namespace).is_none_or(|(own, wanted)| own == wanted);
    let is_meant =
        |it: &Object| is_in_reach(it) && reference.selects(it.name(), |key| label(it.node(), key));
    let found =
        Vec::from_iter(set.all(&kind).filter(is_meant).map(|it| values::of_object(it, false)));
    if !found.is_empty() {
        Ok(found)
    } else if !set.is_complete(&kind, namespace) {
        Err(Failure::Unknown(format!("its parameters, of the kind {kind}, are not in the input")))
    } else if reference.parameter_not_found_action == "Allow" {
        Ok(found)
    } else {
        Err(Failure::Error(format!("there is no such {kind}")))
    }
}
