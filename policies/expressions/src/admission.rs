//! Applies a ValidatingAdmissionPolicy to an object, as the server's admission plugin does.

pub mod binding;
pub mod matching;
pub mod policy;
pub mod request;

use binding::Binding;
use matching::Fit;
use plimsoll_sdk::prelude::*;
use policy::{Denial, Policy};
use relations::samples::is_sample_apart_from;
use request::Request;

use crate::language::{Boxed, Failure};

/// A policy with one of its bindings.
pub struct Bound<'a> {
    policy: &'a Policy,
    binding: &'a Binding,
    /// The policy as an object of the set. One that is a rule of its own is none.
    written_in: Option<Object>,
}

/// The values of `params` for a request. The policy is evaluated once for each.
pub type Parameters<'a> = &'a dyn Fn(&Request) -> Result<Vec<Boxed>, Failure>;

impl<'a> Bound<'a> {
    pub fn new(policy: &'a Policy, binding: &'a Binding, written_in: Option<Object>) -> Self {
        Self { policy, binding, written_in }
    }

    /// `requests` are for an object, and then for the Pod that it makes. One denial is enough.
    pub fn judge(&self, requests: &[Request], parameters: Parameters, report: &mut Report) {
        for request in requests.iter().filter(|_| !self.policy.has_exploded.get()) {
            let constraints = self.policy.constraints.iter().chain(&self.binding.match_resources);
            let doubt = match constraints.map(|it| it.fit(request)).min().unwrap_or(Fit::Yes) {
                Fit::No => continue,
                Fit::Unknown(why) => Some(why),
                Fit::Yes => (self.written_in)
                    .filter(|policy| is_sample_apart_from(*policy, request.object))
                    .map(|_| "it is among examples or tests".into()),
            };
            let outcomes = match parameters(request) {
                Ok(all) => all
                    .into_iter()
                    .flat_map(|params| self.policy.evaluate(request, params))
                    .collect(),
                Err(failure) => Vec::from_iter(self.policy.failed(failure, "its parameters", None)),
            };
            let is_denied = outcomes.iter().any(Result::is_ok);
            for outcome in outcomes {
                match outcome {
                    Ok(denial) => self.deny(request, denial, doubt.as_deref(), report),
                    Err(failure) => self.give_up(request.object, failure, report),
                }
            }
            if is_denied {
                return;
            }
        }
    }

    fn deny(&self, request: &Request, denial: Denial, doubt: Option<&str>, report: &mut Report) {
        let Denial { message, field, pointer, position, is_error } = denial;
        let subject = request.describe();
        let mut text = match self.written_in {
            Some(policy) if self.binding.severity() == Severity::Error => {
                format!("{policy} denies {subject}: {message}")
            }
            Some(policy) => format!("{policy} warns of {subject}: {message}"),
            None => format!("{subject}: {message}"),
        };
        text.extend(doubt.map(|why| format!(" (the policy may not apply: {why})")));
        let field = field.filter(|it| it.object() == request.object && pointer.is_none());
        let finding = report
            .at(field.unwrap_or(request.top()), text)
            .field(pointer.as_deref().unwrap_or_default());
        let name = self.written_in.map(Object::name).unwrap_or_default();
        finding
            .key(format!("{name}/{}", position.unwrap_or_default()))
            .by_default(self.binding.severity());
        if is_error {
            finding.help("an expression that fails denies the object; test for an optional field with `has()` or `.?`");
        }
        if let Some(policy) = self.written_in {
            let validation = position.and_then(|at| policy.at("/spec/validations").items().nth(at));
            finding.related(validation.unwrap_or(policy.node()), "the policy demands this");
        }
        if doubt.is_some() && !request.object.run().is_enforced() {
            finding.at_most(Severity::Warning);
        }
    }

    fn give_up(&self, object: Object, failure: Failure, report: &mut Report) {
        if matches!(failure, Failure::TooCostly) {
            self.policy.has_exploded.set(true);
        }
        let unevaluated = failure.report(object, report);
        self.written_in.inspect(|policy| _ = unevaluated.subject(policy.to_string()));
    }
}
