//! What a rule reports.

use std::fmt::Write;

use plimsoll_abi::indexed::Json;

use crate::{Absence, InvalidSetting, Node, Object, Unevaluated};

/// How much a finding matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Advice.
    Note,
    /// A real risk.
    Warning,
    /// The release will be refused, or will not work.
    Error,
}

impl Severity {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Note => "note",
            Self::Warning => "warning",
            Self::Error => "error",
        }
    }
}

/// Collects the findings of one rule.
///
/// ```
/// # use plimsoll_sdk::prelude::*;
/// /// A container has no memory limit.
/// #[rule(severity = "warning")]
/// fn unlimited(container: Container, report: &mut Report) {
///     if !container.at("/resources/limits/memory").exists() {
///         report
///             .at(container, format!("{container} has no memory limit"))
///             .field("/resources/limits/memory")
///             .help("set `resources.limits.memory`");
///     }
/// }
/// # let findings = unlimited.check("{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: b}]}}");
/// # assert_eq!(findings[0].pointer, "/spec/containers/0/resources/limits/memory");
/// ```
pub struct Report {
    pub(crate) findings: Vec<Finding>,
    pub(crate) unvalidated: Vec<Object>,
    pub(crate) unevaluated: Vec<Unevaluated>,
    pub(crate) invalid_setting: Option<InvalidSetting>,
    severity_is_configured: bool,
}

/// A finding. Its methods add to it, and can be chained.
pub struct Finding {
    pub(crate) place: Node,
    below: String,
    pub(crate) message: String,
    pub(crate) help: Option<String>,
    key: Option<String>,
    pub(crate) grade: Option<Severity>,
    severity_is_configured: bool,
    sensitive: bool,
    pub(crate) related: Vec<(Node, String)>,
    absence: Option<Absence>,
}

impl Report {
    /// For the rule that `request`, an item of the input's `rules`, asks for.
    pub(crate) fn new(request: Json) -> Self {
        Self {
            findings: Vec::new(),
            unvalidated: Vec::new(),
            unevaluated: Vec::new(),
            invalid_setting: None,
            severity_is_configured: request.get("severityIsConfigured").is_true(),
        }
    }

    /// Reports a fault at a field, a container or an object. The message should name the object.
    pub fn at(&mut self, place: impl Into<Node>, message: impl Into<String>) -> &mut Finding {
        self.findings.push_mut(Finding {
            place: place.into(),
            below: String::new(),
            message: message.into(),
            help: None,
            key: None,
            grade: None,
            severity_is_configured: self.severity_is_configured,
            sensitive: false,
            related: Vec::new(),
            absence: None,
        })
    }

    /// Says that there is no schema to validate `object` by. The summary counts such objects.
    pub fn unvalidated(&mut self, object: Object) {
        self.unvalidated.push(object);
    }

    /// Says that the rule cannot tell whether `object` passes. `why` ends the sentence "it was not
    /// evaluated, because …". The report names the rule, once for each reason.
    pub fn unevaluated(&mut self, object: Object, why: impl Into<String>) -> &mut Unevaluated {
        self.unevaluated.push_mut(Unevaluated::new(object, why.into()))
    }

    /// Reports something that is missing. What was probably meant is a related place, and a mere
    /// near miss is at most a warning.
    pub fn absence(&mut self, absence: &Absence, message: impl Into<String>) -> &mut Finding {
        let finding = self.at(absence.field, message);
        finding.related.extend(absence.hint());
        finding.absence = Some(*absence);
        if !absence.is_certain {
            finding.at_most(Severity::Warning);
        }
        finding
    }
}

impl Finding {
    /// Says what to change.
    pub fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = Some(help.into());
        self
    }

    /// Adds another place that has a part in the fault, in any object. A finding at an object of the
    /// cluster counts only if it names, here, one that the release brings, replaces or removes.
    pub fn related(&mut self, place: impl Into<Node>, message: impl Into<String>) -> &mut Self {
        self.related.push((place.into(), message.into()));
        self
    }

    /// Moves the finding to a JSON pointer below its place. Use it for a field that is absent:
    /// the finding then keeps its place in a baseline when the field's parents are added.
    pub fn field(&mut self, pointer: &str) -> &mut Self {
        pointer.clone_into(&mut self.below);
        self
    }

    /// Tells this finding from others of the rule at the same place. Baselines remember the key,
    /// so make it of names, and never of secret values.
    pub fn key(&mut self, key: impl Into<String>) -> &mut Self {
        self.key = Some(key.into());
        self
    }

    /// Caps the severity, whatever the user sets: for a fault that is not certain.
    pub fn at_most(&mut self, severity: Severity) -> &mut Self {
        self.grade = Some(self.grade.map_or(severity, |grade| grade.min(severity)));
        self
    }

    /// Lowers the severity, unless the user has set one for the rule: for a fault that is certain,
    /// but milder than the rule's others.
    pub fn by_default(&mut self, severity: Severity) -> &mut Self {
        if self.severity_is_configured { self } else { self.at_most(severity) }
    }

    /// Masks the value at the finding's place in every excerpt. Keep it out of the message too.
    pub fn sensitive(&mut self) -> &mut Self {
        self.sensitive = true;
        self
    }

    pub(crate) fn pointer(&self) -> String {
        self.place.pointer() + &self.below
    }

    pub(crate) fn write_json(&self, rule: &str, out: &mut String) {
        write_place(out, self.place, &self.pointer(), &self.message);
        let grade = self.grade.map(Severity::name);
        let (help, key) = (self.help.as_deref(), self.key.as_deref());
        for (name, text) in
            [("rule", Some(rule)), ("help", help), ("key", key), ("severity", grade)]
        {
            text.inspect(|text| write_field(out, name, text));
        }
        if let Some(Absence { sought: Some((kind, name)), namespace, .. }) = self.absence {
            _ = write!(out, r#","absent":{{"kind":{}"#, quoted(kind));
            write_field(out, "name", name);
            namespace.inspect(|it| write_field(out, "namespace", it));
            out.push('}');
        }
        _ = write!(out, r#","sensitive":{},"related":["#, self.sensitive);
        write_each(out, &self.related, |out, (place, message)| write_remark(out, *place, message));
        out.push_str("]}");
    }
}

pub(crate) fn write_remark(out: &mut String, place: Node, message: &str) {
    write_place(out, place, &place.pointer(), message);
    out.push('}');
}

/// Opens a JSON object.
pub(crate) fn write_place(out: &mut String, place: Node, pointer: &str, message: &str) {
    _ = write!(out, r#"{{"object":{}"#, place.object().id());
    write_field(out, "pointer", pointer);
    write_field(out, "message", message);
}

/// Writes a field that is not the first of its object.
pub(crate) fn write_field(out: &mut String, name: &str, text: &str) {
    _ = write!(out, r#","{name}":{}"#, quoted(text));
}

pub(crate) fn quoted(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}

/// Writes items with commas between them.
pub(crate) fn write_each<T>(
    out: &mut String,
    items: impl IntoIterator<Item = T>,
    mut write: impl FnMut(&mut String, T),
) {
    for (index, item) in items.into_iter().enumerate() {
        out.push_str(if index == 0 { "" } else { "," });
        write(out, item);
    }
}
