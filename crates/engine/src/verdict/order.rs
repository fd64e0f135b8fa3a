//! One order for findings, whatever the threads and batches were.

use std::collections::HashMap;

use super::finding::Finding;

/// Equal for the same finding in two sets. It starts with file, line and rule, the documented order.
fn identity(finding: &Finding) -> impl Ord {
    let Finding { location, rule, object, message, severity, fingerprint, waiver, .. } = finding;
    let place = (&location.file, location.line, rule, location.column);
    (place, object, message, severity, fingerprint.base(), waiver)
}

pub fn sort(findings: &mut [Finding]) {
    fn rest(finding: &Finding) -> impl Ord {
        let rendered_line = finding.location.quote.as_ref().map(|(_, place)| place.line);
        (&finding.sets, rendered_line, &finding.location.pointer)
    }
    findings.sort_by(|a, b| identity(a).cmp(&identity(b)).then_with(|| rest(a).cmp(&rest(b))));
}

/// Makes one finding of the same one in several sets. Each must name one set.
pub fn merge_sets(mut findings: Vec<Finding>) -> Vec<Finding> {
    sort(&mut findings);
    let mut merged: Vec<Finding> = Vec::with_capacity(findings.len());
    // One set may have several that look alike, say from a loop in a template. They stay apart:
    // its first joins the other sets' first, and so on.
    let (mut first_alike, mut next, mut set) = (0, 0, Vec::new());
    for finding in findings {
        if merged.get(first_alike).is_none_or(|first| identity(first) != identity(&finding)) {
            first_alike = merged.len();
            next = first_alike;
        }
        if finding.sets != set {
            set.clone_from(&finding.sets);
            next = first_alike;
        }
        match merged.get_mut(next) {
            Some(same) => {
                same.sets.extend(finding.sets);
                same.values.extend(finding.values);
            }
            None => merged.push(finding),
        }
        next += 1;
    }
    merged
}

/// Makes fingerprints unique: CI systems show only one of the findings that share one.
pub fn number_repeats<'f>(findings: impl Iterator<Item = &'f mut Finding>) {
    let mut seen = HashMap::new();
    for finding in findings {
        let earlier = seen.entry(finding.fingerprint.base()).or_insert(0);
        finding.fingerprint.earlier_repeats = *earlier;
        *earlier += 1;
    }
}
