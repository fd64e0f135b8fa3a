//! Tells a template that nobody rendered from a typing mistake.

use std::ops::Range;

use super::Remark;

const EXPLANATION: &str = "the file looks like an unrendered template; check its chart, or the \
                           output of the tool that renders it";

/// Names the likely cause of a syntax error in the document at `range`.
pub(super) fn explain(text: &str, range: Range<usize>, fault: Remark) -> Remark {
    let mut start = range.start;
    let mut block_scalar_parent = None;
    for line in text[range].split_inclusive('\n') {
        let end = start + line.len();
        let (code, indent) = (line.trim_ascii(), line.len() - line.trim_ascii_start().len());
        // Alerts, dashboards and scripts hold `{{` in block scalars, where it breaks nothing.
        if !code.is_empty() && block_scalar_parent.is_none_or(|parent| indent <= parent) {
            if is_action(code, (start..end).contains(&fault.at)) {
                return Remark::new(start, EXPLANATION);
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

/// Whether a line has `{{` or `{%` where YAML cannot take it for text.
fn is_action(code: &str, has_fault: bool) -> bool {
    let Some(at) = code.find("{{").or_else(|| code.find("{%")) else { return false };
    let (before, action) = code.split_at(at);
    let has_inner_quote = action.split("}}").next().is_some_and(|inner| inner.contains('"'));
    let starts_value = before.is_empty() || before.trim_end().ends_with([':', '-', '[', ',']);
    !code.starts_with('#')
        && ((starts_value && !before.contains(['"', '\''])) || (has_fault && has_inner_quote))
}

/// A template breaks most of its documents, and saying so once is enough.
pub(super) fn keep_first(errors: &mut Vec<Remark>) {
    let mut is_said = false;
    errors.retain(|error| error.message != EXPLANATION || !std::mem::replace(&mut is_said, true));
}
