//! `key: {{name}}`, as sed scripts, Jinja, Mustache and Go fill it in. YAML alone reads a mapping there,
//! whose key is a mapping.

/// The length of the variable that `text` starts with. An action of Helm's, or one with logic, is none:
/// it may stand for any number of fields, so its file cannot be judged.
pub(super) fn length(text: &str) -> Option<usize> {
    let rest = text.strip_prefix("{{")?;
    let inside = &rest[..rest.find(['{', '}', '\n'])?];
    let name = inside.split('|').next()?.trim();
    let is_helms = [".Values", ".Release", ".Chart", ".Files", ".Capabilities"]
        .iter()
        .any(|it| name.starts_with(it));
    let name =
        name.strip_prefix('.').filter(|_| !is_helms && !inside.contains('|')).unwrap_or(name);
    let is_name = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|it| it.is_ascii_alphanumeric() || "_.-".contains(it))
        && !["else", "end"].contains(&name);
    (is_name && rest[inside.len()..].starts_with("}}")).then_some(inside.len() + "{{}}".len())
}
