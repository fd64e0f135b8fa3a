//! A policy's expressions, compiled once, and what they say of one request.

use std::cell::Cell;

use plimsoll_sdk::Node;
use serde::Deserialize;

use super::matching::MatchResources;
use super::request::Request;
use crate::language::{Boxed, Expression, Failure, Mistake, Scope};
use crate::values::{Entry, Mapping};

const VARIABLES: [&str; 7] =
    ["object", "oldObject", "params", "request", "namespaceObject", "variables", "authorizer"];

/// The `spec` of a ValidatingAdmissionPolicy.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Spec {
    pub match_constraints: Option<MatchResources>,
    pub match_conditions: Vec<Named>,
    pub variables: Vec<Named>,
    pub validations: Vec<WrittenValidation>,
    pub failure_policy: String,
    pub param_kind: Option<ParamKind>,
}

#[derive(Deserialize)]
pub struct Named {
    name: String,
    expression: String,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct WrittenValidation {
    pub expression: String,
    pub message: Option<String>,
    pub message_expression: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ParamKind {
    pub api_version: String,
    pub kind: String,
}

pub struct Policy {
    pub constraints: Option<MatchResources>,
    pub param_kind: Option<ParamKind>,
    /// The JSON pointer of the field that every denial is at.
    pub field: Option<String>,
    /// Once is enough to fail the check, and each further time would take as long.
    pub has_exploded: Cell<bool>,
    conditions: Vec<Expression>,
    variables: Vec<(String, Expression)>,
    validations: Vec<Validation>,
    ignores_errors: bool,
}

struct Validation {
    test: Expression,
    message: Option<String>,
    message_expression: Option<Expression>,
}

pub struct Denial {
    pub message: String,
    /// The field that the expression read last.
    pub field: Option<Node>,
    pub pointer: Option<String>,
    /// Among the policy's validations.
    pub position: Option<usize>,
    /// The expression did not say no, but failed.
    pub is_error: bool,
}

/// A denial, or why there is no telling.
pub type Outcome = Result<Denial, Failure>;

impl Policy {
    /// A mistake comes with its JSON pointer below `spec`.
    pub fn compile(spec: Spec) -> Result<Self, (String, Mistake)> {
        let compile = |text: &str, list: &str, at: usize, key: &str| {
            Expression::compile(text, &VARIABLES)
                .map_err(|mistake| (format!("/{list}/{at}/{key}"), mistake))
        };
        let mut policy = Self {
            constraints: spec.match_constraints,
            param_kind: spec.param_kind,
            field: None,
            has_exploded: Cell::new(false),
            conditions: Vec::new(),
            variables: Vec::new(),
            validations: Vec::new(),
            ignores_errors: spec.failure_policy == "Ignore",
        };
        for (at, Named { expression, .. }) in spec.match_conditions.into_iter().enumerate() {
            policy.conditions.push(compile(&expression, "matchConditions", at, "expression")?);
        }
        for (at, Named { name, expression }) in spec.variables.into_iter().enumerate() {
            policy.variables.push((name, compile(&expression, "variables", at, "expression")?));
        }
        for (at, written) in spec.validations.into_iter().enumerate() {
            let message_expression = written.message_expression.filter(|it| !it.is_empty());
            policy.validations.push(Validation {
                test: compile(&written.expression, "validations", at, "expression")?,
                message: written.message.filter(|it| !it.is_empty()),
                message_expression: message_expression
                    .map(|it| compile(&it, "validations", at, "messageExpression"))
                    .transpose()?,
            });
        }
        Ok(policy)
    }

    pub fn evaluate(&self, request: &Request, params: Boxed) -> Vec<Outcome> {
        let mut scope = request.scope();
        scope.set("params", params);
        self.add_variables(&mut scope);

        // A condition that is false decides, even after one that fails.
        let mut undecided = Vec::new();
        for condition in &self.conditions {
            match scope.test(condition) {
                (Ok(true), _) => {}
                (Ok(false), _) => return Vec::new(),
                (Err(failure), field) => undecided.push((failure, condition, field)),
            }
        }
        let is_error = |failure: &Failure| matches!(failure, Failure::Error(_));
        match undecided.into_iter().min_by_key(|(failure, ..)| is_error(failure)) {
            None => self.validate(&scope),
            // If the object would pass, it does not matter whether the policy applies.
            Some((failure @ Failure::Unknown(_), ..)) => {
                Vec::from_iter((!self.validate(&scope).is_empty()).then_some(Err(failure)))
            }
            Some((failure, condition, field)) => {
                Vec::from_iter(self.failed(failure, &quote(condition), field))
            }
        }
    }

    /// The server evaluates a variable when it is first used, so its failure waits until then.
    fn add_variables(&self, scope: &mut Scope) {
        let mut variables = Mapping::default();
        scope.set("variables", Box::new(variables.clone()));
        for (name, expression) in &self.variables {
            let (value, field) = scope.evaluate(expression);
            variables = variables.with([Entry::new(name, value).made_from(field)]);
            scope.set("variables", Box::new(variables.clone()));
        }
    }

    fn validate(&self, scope: &Scope) -> Vec<Outcome> {
        let outcome = |(at, validation): (usize, &Validation)| {
            let outcome = match scope.test(&validation.test) {
                (Ok(true), _) => return None,
                (Ok(false), field) => {
                    let made =
                        validation.message_expression.as_ref().and_then(|it| scope.message(it));
                    let message = made.or_else(|| validation.message.clone());
                    let message = message
                        .unwrap_or_else(|| format!("{} does not hold", quote(&validation.test)));
                    Ok(self.denial(message.trim().into(), field, false))
                }
                (Err(failure), field) => self.failed(failure, &quote(&validation.test), field)?,
            };
            Some(outcome.map(|denial| Denial { position: Some(at), ..denial }))
        };
        self.validations.iter().enumerate().filter_map(outcome).collect()
    }

    /// What `failurePolicy` makes of a failure in `what`.
    pub fn failed(&self, failure: Failure, what: &str, field: Option<Node>) -> Option<Outcome> {
        match failure {
            Failure::Error(_) if self.ignores_errors => None,
            Failure::Error(cause) => {
                Some(Ok(self.denial(format!("{what} failed: {cause}"), field, true)))
            }
            other => Some(Err(other)),
        }
    }

    fn denial(&self, message: String, field: Option<Node>, is_error: bool) -> Denial {
        Denial { message, field, pointer: self.field.clone(), position: None, is_error }
    }
}

fn quote(expression: &Expression) -> String {
    format!("`{}`", expression.on_one_line())
}
