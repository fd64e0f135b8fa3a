use plimsoll_sdk::prelude::*;
use plimsoll_sdk::{Context, InvalidSetting};
use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::{Map, Value as Json};

use crate::admission::Bound;
use crate::admission::binding::Binding;
use crate::admission::policy::{Policy, Spec, WrittenValidation};
use crate::admission::request::Request;
use crate::language::{Boxed, Failure};
use crate::values;

#[settings]
#[derive(Default)]
struct Settings {
    /// An expression that must hold.
    cel: Option<String>,
    /// What a finding says.
    message: Option<String>,
    /// The JSON pointer of the field that a finding points at.
    field: Option<String>,
    /// In place of those: a policy's `spec`, with its `bindings` and their `params`.
    admission_policy: Option<Json>,
    /// What expressions get as `params`.
    params: Map<String, Json>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Written {
    spec: Spec,
    bindings: Vec<Binding>,
    params: Vec<Json>,
}

struct Prepared {
    policy: Policy,
    /// Each with the values of `params`.
    bindings: Vec<(Binding, Result<Vec<Boxed>, Failure>)>,
}

/// An object breaks a rule that is written in CEL.
///
/// This is the code behind each rule that `plimsoll.toml` makes with `cel`, and behind each
/// ValidatingAdmissionPolicy that is given as a policy. Those have ids of their own, so there is no need
/// to turn this one on.
///
/// ```toml
/// [rules.few-replicas]
/// match = { kinds = ["Deployment"] }
/// cel = "object.spec.replicas >= 2"
/// message = "run at least two replicas"
/// ```
#[rule(severity = "error", opt_in, context = ["Namespace", "definitions"], prepare = prepare)]
fn cel_policy(object: Object, report: &mut Report, Prepared { policy, bindings }: &Prepared) {
    let index =
        |context: Context| FxHashMap::from_iter(context.all("Namespace").map(|it| (it.name(), it)));
    let namespace = object.namespace().and_then(|name| object.context().shared(index).get(name));
    let mut requests = Request::all_for(object, namespace.copied());
    // A rule's own `match` names the kinds that it is for.
    requests.retain(|it| it.template_of.is_none() || policy.constraints.is_some());
    for (binding, parameters) in bindings {
        Bound::new(policy, binding, None).judge(&requests, &|_| parameters.clone(), report);
    }
}

fn prepare(
    Settings { cel, message, field, admission_policy, params }: Settings,
) -> Result<Prepared, InvalidSetting> {
    if field.as_ref().is_some_and(|it| !it.starts_with('/')) {
        return Err(InvalidSetting::new(
            "field",
            "`field` is a JSON pointer, such as `/spec/replicas`",
        ));
    }
    let is_whole_policy = admission_policy.is_some();
    let Written { mut spec, mut bindings, params: objects } =
        admission_policy.map_or(Ok(Written::default()), read)?;
    let position = spec.validations.len();
    spec.validations.extend(cel.map(|expression| WrittenValidation {
        expression,
        message,
        message_expression: None,
    }));
    let mut policy = Policy::compile(spec).map_err(|(pointer, mistake)| {
        let is_own = pointer.starts_with(&format!("/validations/{position}/"));
        let key = if is_own { "cel".into() } else { format!("admission-policy/spec{pointer}") };
        InvalidSetting::new(&key, format!("the expression does not compile: {}", mistake.words()))
    })?;
    policy.field = field;

    bindings.extend(bindings.is_empty().then(Binding::default));
    let with_parameters = |binding: Binding| {
        let parameters = match &policy.param_kind {
            _ if !params.is_empty() || !is_whole_policy => {
                Ok(vec![Box::new(values::mapping_of_json(&params)) as Boxed])
            }
            Some(_) if binding.param_ref.is_some() || binding.policy_name.is_empty() => {
                selected(&objects, &binding)
            }
            _ => Ok(vec![values::null()]),
        };
        (binding, parameters)
    };
    Ok(Prepared { bindings: bindings.into_iter().map(with_parameters).collect(), policy })
}

fn read(json: Json) -> Result<Written, InvalidSetting> {
    let invalid = |cause: String| InvalidSetting::new("admission-policy/spec", cause);
    let written = Written::deserialize(json)
        .map_err(|it| invalid(format!("the policy is not valid: {it}")))?;
    if written.spec.match_constraints.as_ref().is_none_or(|it| it.resource_rules.is_empty()) {
        return Err(invalid(
            "the policy has no `matchConstraints.resourceRules`, so it would judge nothing".into(),
        ));
    }
    if written.spec.validations.is_empty() {
        return Err(invalid("the policy has no `validations`, so it would pass everything".into()));
    }
    Ok(written)
}

fn selected(objects: &[Json], binding: &Binding) -> Result<Vec<Boxed>, Failure> {
    let is_meant = |object: &&Json| {
        let (name, labels) = (
            object["metadata"]["name"].as_str().unwrap_or_default(),
            &object["metadata"]["labels"],
        );
        binding.param_ref.as_ref().is_none_or(|it| it.selects(name, |key| Ok(labels[key].as_str())))
    };
    let found = Vec::from_iter(objects.iter().filter(is_meant).map(values::of_json));
    let why = "it has no parameters; give their file as a policy too, or give the rule `settings`";
    if found.is_empty() { Err(Failure::Unknown(why.into())) } else { Ok(found) }
}
