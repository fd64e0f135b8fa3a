//! Label selectors.

use std::fmt;

use crate::{Node, Value};

/// A label selector.
///
/// One without requirements matches everything. Kubernetes gives an *absent* selector a meaning
/// that depends on its kind (often: nothing), so test [`Node::exists`] first.
///
/// ```
/// # use plimsoll_sdk::prelude::*;
/// /// A Deployment does not select its own pods.
/// #[rule(severity = "error", kinds = ["Deployment"])]
/// fn stray_pods(deployment: Workload, report: &mut Report) {
///     let field = deployment.at("/spec/selector");
///     let selector = Selector::new(field);
///     if !selector.matches(deployment.pod_labels()) {
///         report.at(field, format!("the template does not match `{selector}`"));
///     }
/// }
/// # let yaml = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, spec: {template: {metadata: {labels: {app: a}}},
/// #     selector: {matchLabels: {app: a}, matchExpressions: [{key: tier, operator: In, values: [web, db]}]}}}";
/// # assert_eq!(stray_pods.check(yaml)[0].message, "the template does not match `app=a,tier in (web,db)`");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Selector {
    pub(crate) requirements: Vec<Requirement>,
}

/// One condition of a [`Selector`]. An entry of `matchLabels` is [`Operator::In`] with one value.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Requirement {
    /// The label.
    pub key: &'static str,
    /// How its value is tested.
    pub operator: Operator,
    /// For `In` and `NotIn`.
    pub values: Vec<&'static str>,
    /// Where it is written.
    pub field: Node,
}

/// How a [`Requirement`] tests its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Operator {
    /// The label has one of the values.
    In,
    /// The label is absent, or has none of the values.
    NotIn,
    /// The label is there.
    Exists,
    /// The label is absent.
    DoesNotExist,
}

impl Selector {
    /// Reads `matchLabels` and `matchExpressions`. An unknown operator matches nothing.
    pub fn new(selector: Node) -> Self {
        let mut requirements = Self::from_labels(selector.get("matchLabels")).requirements;
        requirements.extend(selector.get("matchExpressions").items().map(|field| {
            let values = field.get("values").items().filter_map(label_value).collect();
            let (operator, values) = match field.get("operator").as_str() {
                Some("In") => (Operator::In, values),
                Some("NotIn") => (Operator::NotIn, values),
                Some("Exists") => (Operator::Exists, Vec::new()),
                Some("DoesNotExist") => (Operator::DoesNotExist, Vec::new()),
                _ => (Operator::In, Vec::new()),
            };
            Requirement { key: field.get("key").as_str().unwrap_or(""), operator, values, field }
        }));
        Self { requirements }
    }

    /// Reads a plain mapping of labels, as a Service has.
    pub fn from_labels(labels: Node) -> Self {
        let requirements = labels.entries().map(|(key, field)| {
            let values = label_value(field).into_iter().collect();
            Requirement { key, operator: Operator::In, values, field }
        });
        Self { requirements: requirements.collect() }
    }

    /// Its conditions, all of which must hold.
    pub fn requirements(&self) -> &[Requirement] {
        &self.requirements
    }

    /// Whether it has no condition, and so matches everything.
    pub fn is_empty(&self) -> bool {
        self.requirements.is_empty()
    }

    /// Whether a mapping of labels satisfies it.
    pub fn matches(&self, labels: Node) -> bool {
        self.requirements.iter().all(|it| it.accepts(label_value(labels.get(it.key))))
    }

    /// Whether a key or a value holds `${…}`, so that nobody can tell yet what it selects.
    pub fn has_placeholder(&self) -> bool {
        let mut texts = self.requirements.iter().flat_map(|it| it.values.iter().chain([&it.key]));
        texts.any(|text| crate::is_placeholder(text))
    }
}

impl Requirement {
    /// Whether the condition holds when its label has this value, or is absent.
    pub fn accepts(&self, value: Option<&str>) -> bool {
        let is_listed = || value.is_some_and(|value| self.values.contains(&value));
        match self.operator {
            Operator::In => is_listed(),
            Operator::NotIn => !is_listed(),
            Operator::Exists => value.is_some(),
            Operator::DoesNotExist => value.is_none(),
        }
    }
}

/// A value that YAML read as a number or a boolean is one fault already. It still matches its like,
/// so that it does not look like a second.
pub(crate) fn label_value(field: Node) -> Option<&'static str> {
    match field.value() {
        Value::Str(text) => Some(text),
        Value::Absent => None,
        _ => Some(field.to_string().leak()),
    }
}

/// As `kubectl --selector` takes it.
impl fmt::Display for Selector {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, Requirement { key, operator, values, .. }) in
            self.requirements.iter().enumerate()
        {
            out.write_str(if index == 0 { "" } else { "," })?;
            match (operator, values.as_slice()) {
                (Operator::In, [value]) => {
                    [key, "=", value].iter().try_for_each(|it| out.write_str(it))
                }
                (Operator::In, _) => write!(out, "{key} in ({})", values.join(",")),
                (Operator::NotIn, _) => write!(out, "{key} notin ({})", values.join(",")),
                (Operator::Exists, _) => write!(out, "{key}"),
                (Operator::DoesNotExist, _) => write!(out, "!{key}"),
            }?;
        }
        Ok(())
    }
}
