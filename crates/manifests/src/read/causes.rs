//! Names the usual reasons why a file is not YAML, which a parser reports as something else.

use std::ops::Range;

use super::Remark;

/// The error for a file that has `{{ actions }}` where YAML cannot take them for text.
pub const TEMPLATE: &str = "the file looks like an unrendered template; check its chart, or the \
                           output of the tool that renders it";

pub(super) const NO_BREAK_SPACE: &str =
    "a no-break space (U+00A0) is text to YAML; replace it with an ordinary space";

/// The likely cause of a fault in the document at `range`, or else the fault.
pub(super) fn explain(text: &str, range: Range<usize>, fault: Remark) -> Remark {
    let mut start = range.start;
    let mut block_scalar_parent = None;
    for line in text[range].split_inclusive('\n') {
        let end = start + line.len();
        let (code, indent) = (line.trim_ascii(), line.len() - line.trim_ascii_start().len());
        // Alerts, dashboards and scripts hold `{{` in block scalars, where it breaks nothing.
        if !code.is_empty() && block_scalar_parent.is_none_or(|parent| indent <= parent) {
            if let Some(cause) = cause(code, (start..end).contains(&fault.at)) {
                return Remark::new(start, cause);
            }
            let header = code.trim_end_matches(|last: char| "+-123456789".contains(last));
            block_scalar_parent = header.ends_with(['|', '>']).then_some(indent);
        }
        if start > fault.at && block_scalar_parent.is_none() {
            break;
        }
        start = end;
    }
    fault
}

fn cause(code: &str, has_fault: bool) -> Option<&'static str> {
    let after_key = code.split_once(':').map_or("", |(_, rest)| rest);
    if code.starts_with('#') {
        None
    } else if is_action(code, has_fault) {
        Some(TEMPLATE)
    } else if code.starts_with('\u{A0}') || after_key.starts_with('\u{A0}') {
        Some(NO_BREAK_SPACE)
    } else if code.starts_with("<<<<<<< ") {
        Some("the file holds an unresolved merge conflict")
    } else if code.starts_with("```") {
        Some("a Markdown code fence is not YAML; remove it")
    } else if code.starts_with("// ") {
        Some("`//` starts no comment in JSON or YAML; remove the line")
    } else {
        None
    }
}

/// Whether a line has `{{` or `{%` where YAML cannot take it for text.
fn is_action(code: &str, has_fault: bool) -> bool {
    let Some(at) = code.find("{{").or_else(|| code.find("{%")) else { return false };
    let (before, action) = code.split_at(at);
    let has_inner_quote = action.split("}}").next().is_some_and(|inner| inner.contains('"'));
    let starts_value = before.is_empty() || before.trim_end().ends_with([':', '-', '[', ',']);
    (starts_value && !before.contains(['"', '\''])) || (has_fault && has_inner_quote)
}

/// A template breaks most of its documents, and saying so once is enough.
pub(super) fn keep_first_template(errors: &mut Vec<Remark>) {
    let mut is_said = false;
    errors.retain(|error| error.message != TEMPLATE || !std::mem::replace(&mut is_said, true));
}
