//! What a rule could not decide.

use std::fmt::Write;

use crate::Object;
use crate::report::{write_field, write_place};

/// What [`Report::unevaluated`](crate::Report::unevaluated) gives. Its methods can be chained.
pub struct Unevaluated {
    object: Object,
    why: String,
    subject: Option<String>,
    is_failure: bool,
}

impl Unevaluated {
    pub(crate) fn new(object: Object, why: String) -> Self {
        Self { object, why, subject: None, is_failure: false }
    }

    /// Names what was not evaluated, if that is only a part of the rule.
    pub fn subject(&mut self, subject: impl Into<String>) -> &mut Self {
        self.subject = Some(subject.into());
        self
    }

    /// Makes the check incomplete: for what ought to have been decided.
    pub fn fails(&mut self) -> &mut Self {
        self.is_failure = true;
        self
    }

    pub(crate) fn write_json(&self, rule: &str, out: &mut String) {
        write_place(out, self.object.node(), "", &self.why);
        write_field(out, "rule", rule);
        self.subject.as_ref().inspect(|subject| write_field(out, "subject", subject));
        _ = write!(out, r#","fails":{}}}"#, self.is_failure);
    }
}
