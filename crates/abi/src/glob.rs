//! Globs on names. Modules carry this code, so it is small, and knows nothing of paths.

/// Whether `text` matches `pattern`, in which `*` is any run of characters and `?` is any one.
pub fn matches(pattern: &str, text: &str) -> bool {
    let (mut pattern, mut text) = (pattern.chars(), text.chars());
    let mut after_star = None;
    loop {
        match (pattern.next(), text.clone().next()) {
            (Some('*'), _) => after_star = Some((pattern.clone(), text.clone())),
            (None, None) => return true,
            (Some(wanted), Some(found)) if wanted == '?' || wanted == found => {
                text.next();
            }
            _ => {
                // Let the last star take one more character.
                let Some((rest, resume)) = &mut after_star else { return false };
                if resume.next().is_none() {
                    return false;
                }
                (pattern, text) = (rest.clone(), resume.clone());
            }
        }
    }
}

/// Whether a pattern of the form `Kind[.group]/[namespace/]name` names an object.
///
/// A pattern without a namespace matches in every namespace.
pub fn names_object(
    pattern: &str,
    (group, kind): (&str, &str),
    namespace: Option<&str>,
    name: &str,
) -> bool {
    let Some((kind_pattern, rest)) = pattern.split_once('/') else { return pattern == "*" };
    let (namespace_pattern, name_pattern) = rest.split_once('/').unwrap_or(("*", rest));
    names_kind(kind_pattern, (group, kind))
        && matches(namespace_pattern, namespace.unwrap_or_default())
        && matches(name_pattern, name)
}

/// Whether a pattern of the form `Kind[.group]` names a kind.
pub fn names_kind(pattern: &str, (group, kind): (&str, &str)) -> bool {
    match pattern.split_once('.') {
        Some((kinds, groups)) => matches(kinds, kind) && matches(groups, group),
        None if pattern.contains(['*', '?']) => matches(pattern, kind),
        None => crate::kinds::is_named(pattern, group, kind),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stars_and_question_marks() {
        for (pattern, text) in [("*", ""), ("a*c", "abcbc"), ("a?c", "aéc"), ("*-*", "a-b")] {
            assert!(matches(pattern, text), "{pattern} on {text}");
        }
        for (pattern, text) in [("", "a"), ("a*c", "abcb"), ("?", ""), ("ab", "abc")] {
            assert!(!matches(pattern, text), "{pattern} on {text}");
        }
    }

    #[test]
    fn objects_are_named_by_kind_namespace_and_name() {
        let names = |pattern| names_object(pattern, ("apps", "Deployment"), Some("shop"), "till");
        for pattern in ["Deployment/till", "Deployment.apps/shop/t*", "*/shop/*", "*"] {
            assert!(names(pattern), "{pattern}");
        }
        for pattern in ["Deployment/books/till", "Deployment.example.com/till", "Pod/*", "till"] {
            assert!(!names(pattern), "{pattern}");
        }
    }
}
