//! Secrets that are written inside a string, such as an inline patch or a manifest in a ConfigMap.

use super::secret::{REDACTED, holds_secret_values, is_mentioned_in, names_secret};

/// The text without the values of the Secrets in it, and those values. `None` if it has none.
pub(crate) fn redact(text: &str) -> Option<(String, Vec<&str>)> {
    if !is_mentioned_in(text) {
        return None;
    }
    let (mut redacted, mut values) = (String::new(), Vec::new());
    for document in text.split_inclusive("\n---") {
        if has_flow_secret(document) {
            return Some((REDACTED.into(), Vec::new()));
        } else if document.lines().filter_map(field).any(is_kind_secret) {
            redact_block_style(document, &mut redacted, &mut values);
        } else {
            redacted.push_str(document);
        }
    }
    (!values.is_empty()).then_some((redacted, values))
}

/// JSON, or YAML in braces, where no line tells one value from the next.
fn has_flow_secret(document: &str) -> bool {
    let fields =
        || document.split(['{', ',', '}']).filter(|it| !it.trim().contains('\n')).filter_map(field);
    document.trim_start().starts_with(['{', '['])
        && fields().any(is_kind_secret)
        && fields().any(|(key, _)| holds_secret_values(key))
}

fn redact_block_style<'t>(document: &'t str, redacted: &mut String, values: &mut Vec<&'t str>) {
    // The indentation of `data`, and that of its keys.
    let mut data: Option<(usize, Option<usize>)> = None;
    for line in document.split_inclusive('\n') {
        let (code, indent) = (line.trim(), line.len() - line.trim_start().len());
        let after_key = || code.split_once(':').map_or(code, |(_, value)| value.trim());
        let value = match &mut data {
            _ if code.is_empty() || code.starts_with("{{") => "",
            Some((outer, keys)) if indent > *outer => {
                if indent <= *keys.get_or_insert(indent) {
                    after_key()
                } else {
                    code
                }
            }
            _ => {
                data =
                    field(line).filter(|(key, _)| holds_secret_values(key)).map(|_| (indent, None));
                if data.is_some() { after_key() } else { "" }
            }
        };
        match line.rfind(value).filter(|_| !value.is_empty() && !value.starts_with(['|', '>'])) {
            Some(at) => {
                redacted.extend([&line[..at], REDACTED, &line[at + value.len()..]]);
                values.push(value.trim_matches(['"', '\'']));
            }
            None => redacted.push_str(line),
        }
    }
}

fn field(text: &str) -> Option<(&str, &str)> {
    let is_syntax = |c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '-');
    let (key, value) = text.split_once(':')?;
    Some((key.trim_matches(is_syntax), value.trim_matches(is_syntax)))
}

fn is_kind_secret((key, value): (&str, &str)) -> bool {
    key == "kind" && names_secret(value)
}
