//! Files that a ConfigMap holds.

use plimsoll_sdk::prelude::*;

/// The keys with one of these extensions, and their text.
pub fn files(
    object: Object,
    extensions: &[&str],
) -> impl Iterator<Item = (&'static str, Node, &'static str)> {
    let entries = object.get("data").entries().filter(move |_| object.is("ConfigMap"));
    entries.filter_map(|(key, field)| {
        let text = field.text().filter(|_| extensions.iter().any(|it| key.ends_with(it)))?;
        (!text.starts_with("ENC[")).then_some((key, field, text.trim_start_matches('\u{feff}')))
    })
}

/// Whether a template may be what keeps this line, counted from 1, from parsing.
pub fn is_templated_at(text: &str, line: usize) -> bool {
    let is_template_code = |line: &str| literal_parts(line.trim()).next() == Some("");
    let mut near = text.lines().skip(line.saturating_sub(2)).take(2);
    near.any(is_placeholder) || text.lines().any(|it| !it.trim().is_empty() && is_template_code(it))
}
