//! `key: {{name}}`, as sed scripts, Jinja and Mustache fill it in. YAML alone reads a mapping there,
//! whose key is a mapping.

/// The length of the variable that `text` starts with. A Go template's action is none: it may stand
/// for any number of fields, so its file cannot be judged.
pub(super) fn length(text: &str) -> Option<usize> {
    let rest = text.strip_prefix("{{")?;
    let inside = &rest[..rest.find(['{', '}', '\n'])?];
    let name = inside.split('|').next()?.trim();
    let is_name = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|it| it.is_ascii_alphanumeric() || "_.-".contains(it))
        && !["else", "end"].contains(&name);
    (is_name && rest[inside.len()..].starts_with("}}")).then_some(inside.len() + "{{}}".len())
}
