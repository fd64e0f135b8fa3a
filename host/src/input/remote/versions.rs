//! Versions and ranges, in the dialect of Helm, Flux and Argo CD.

use semver::{Version, VersionReq};

pub fn exact(text: &str) -> Option<Version> {
    text.trim_start_matches('v').parse().ok()
}

/// Whether a revision of Argo CD's is a range of tags. No branch can have these characters.
pub fn is_range(text: &str) -> bool {
    text.contains(['*', '~', '^', ' ']) || text.starts_with(['<', '>', '=']) || text.ends_with(".x")
}

/// The highest of `tags` in `range`.
pub fn highest<'a>(tags: impl Iterator<Item = &'a str>, range: &str) -> Option<&'a str> {
    let alternatives: Vec<_> = range.split("||").filter_map(requirement).collect();
    let versions = tags.filter_map(|tag| Some((exact(tag)?, tag)));
    let fitting = versions.filter(|(version, _)| alternatives.iter().any(|it| it.matches(version)));
    fitting.max().map(|(_, tag)| tag)
}

/// Cargo's dialect wants commas, no `v`, and `=` before a version that stands alone.
fn requirement(range: &str) -> Option<VersionReq> {
    let range = match range.split_once(" - ") {
        Some((low, high)) => format!(">={low} <={high}"),
        None => range.into(),
    };
    let (mut comparators, mut operator) = (Vec::new(), "");
    for word in range.split([' ', ',']).filter(|word| !word.is_empty()) {
        let version = word.trim_start_matches(['<', '>', '=', '~', '^']);
        if version.len() < word.len() {
            operator = &word[..word.len() - version.len()];
        }
        if version.starts_with(['*', 'x', 'X']) {
            comparators.push(">=0.0.0".to_owned());
        } else if !version.is_empty() {
            let operator = if operator.is_empty() { "=" } else { std::mem::take(&mut operator) };
            comparators.push(format!("{operator}{}", version.trim_start_matches('v')));
        }
    }
    comparators.join(",").parse().ok()
}

/// Some version that is in `range`.
pub fn any_in(range: &str) -> String {
    let numbers = range.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let mut numbers = numbers.chain([0u32; 3]);
    let [major, minor, patch] = [(); 3].map(|()| numbers.next().unwrap_or_default());
    let candidates = [
        range.into(),
        format!("{major}.{minor}.{patch}"),
        format!("{major}.{minor}.999"),
        "0.0.0".into(),
        "999.0.0".into(),
    ];
    let fits = |it: &String| highest([it.as_str()].into_iter(), range).is_some();
    candidates.into_iter().find(fits).unwrap_or_else(|| "0.0.0".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_range_has_some_version() {
        let cases = [
            ("1.2.3-rc.1", "1.2.3-rc.1"),
            ("2.x.x", "2.0.0"),
            (">1.2.3", "1.2.999"),
            ("<2", "0.0.0"),
        ];
        for (range, expected) in cases {
            assert_eq!(any_in(range), expected);
        }
    }

    #[test]
    fn a_range_gives_its_highest_tag() {
        let tags = ["v1.2.0", "1.2.9", "v1.10.0", "2.0.0-rc.1", "v3.0.0", "latest"];
        let cases = [
            ("1.2.0", Some("v1.2.0")),
            ("1.2.x", Some("1.2.9")),
            ("~v1.2", Some("1.2.9")),
            (">= 1.0.0 < 3", Some("v1.10.0")),
            ("1.0.0 - 1.2.5", Some("v1.2.0")),
            ("^1 || ^3", Some("v3.0.0")),
            ("*", Some("v3.0.0")),
            ("^4", None),
        ];
        for (range, expected) in cases {
            assert_eq!(highest(tags.into_iter(), range), expected, "{range}");
        }
    }
}
