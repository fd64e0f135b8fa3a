//! Sentences that several formats share. None of them is escaped.

use std::borrow::Cow;

use plimsoll_engine::Severity;
use plimsoll_engine::verdict::{Finding, Outcome, Verdict};
use plimsoll_manifests::Problem;

use super::Presentation;
pub use crate::wording::count;

/// The word for the outcome, and the rest of the summary's one line.
pub fn summary(verdict: &Verdict, presentation: &Presentation) -> (&'static str, String) {
    let shown = verdict.findings.iter().filter(|finding| presentation.shows(finding));
    let of = |severity: Severity| {
        let number = shown.clone().filter(|finding| finding.severity == severity).count();
        (number > 0).then(|| count(number, &severity.to_string()))
    };
    let found: Vec<_> =
        [Severity::Error, Severity::Warning, Severity::Note].into_iter().filter_map(of).collect();
    let hidden = verdict.findings.len() - shown.count();
    let found = match found.join(", ") {
        some if !some.is_empty() => some,
        _ if hidden > 0 => "no errors or warnings".into(),
        _ if verdict.baselined.len() + verdict.waived.len() > 0 => "no new findings".into(),
        _ => "no findings".into(),
    };

    let mut scope = vec![count(verdict.counts.files, "file"), count(verdict.rules.len(), "rule")];
    let skipped = verdict.counts.skipped_files;
    scope.extend((skipped > 0).then(|| format!("{} skipped", count(skipped, "other file"))));
    let mut line =
        format!("{found} in {} ({})", count(verdict.objects, "object"), scope.join(", "));

    let (waived, baselined) = (verdict.waived.len(), verdict.baselined.len());
    let unverified = verdict.unverified_references;
    let unvalidated = verdict.unvalidated.values().sum();
    let (third_party, sources) = (verdict.third_party.len(), verdict.counts.skipped_sources);
    for (number, remark) in [
        (waived, format!("{waived} waived")),
        (baselined, format!("{baselined} baselined")),
        (hidden, format!("{} hidden (see -v)", count(hidden, "note"))),
        (third_party, format!("{third_party} inside others' charts (see -v)")),
        (sources, format!("{} skipped", count(sources, "source"))),
        (unverified, format!("{} unverified", count(unverified, "reference"))),
        (unvalidated, format!("{} without a schema", count(unvalidated, "object"))),
    ] {
        if number > 0 {
            line = format!("{line}; {remark}");
        }
    }

    match verdict.outcome(presentation.fail_on) {
        Outcome::Passed => ("Passed", line),
        Outcome::Failed => ("Failed", line),
        Outcome::Incomplete => {
            let problems = count(verdict.errors.len(), "problem");
            let rest = line.strip_prefix("no ").and_then(|line| line.split_once(" in "));
            let rest =
                rest.map_or_else(|| format!("found {line}"), |(_, scope)| format!("read {scope}"));
            ("Incomplete", format!("{problems} left the check unfinished; {rest}"))
        }
    }
}

/// A finding's object, and the sets that it is in.
pub fn subject(finding: &Finding) -> String {
    format!("{}{}", finding.object, in_sets(finding))
}

fn in_sets(finding: &Finding) -> String {
    match finding.targets().as_slice() {
        [] => String::new(),
        all if all.len() > 6 => format!(" in {} and {} more", all[..4].join(", "), all.len() - 4),
        all => format!(" in {}", all.join(", ")),
    }
}

/// A headline that does not repeat an object which the message names.
pub fn list_item(finding: &Finding) -> String {
    let object = finding.object.to_string().replacen('/', " ", 1);
    match in_sets(finding).trim_start() {
        _ if !finding.message.contains(&object) => headline(finding),
        "" => finding.message.clone(),
        sets => format!("{} ({sets})", finding.message),
    }
}

/// For formats that give a finding one line.
pub fn headline(finding: &Finding) -> String {
    format!("{}: {}", subject(finding), finding.message)
}

/// For formats that give a finding a paragraph.
pub fn paragraph(finding: &Finding) -> Vec<String> {
    let help = finding.help.iter().map(|help| format!("help: {help}"));
    let related = (finding.related.iter()).map(|related| {
        format!("note: {} ({}, {})", related.message, related.object, related.location)
    });
    [headline(finding)].into_iter().chain(help).chain(related).collect()
}

/// A problem's message, with the module that it is about.
pub fn problem(problem: &Problem) -> Cow<'_, str> {
    match &problem.policy {
        Some(policy) if !problem.message.contains(policy) => {
            format!("module {policy}: {}", problem.message).into()
        }
        _ => problem.message.trim_end().into(),
    }
}

pub fn problem_location(problem: &Problem) -> Option<String> {
    let file = problem.file.as_ref()?;
    Some(problem.line.map_or_else(|| file.clone(), |line| format!("{file}:{line}")))
}

/// An error's message, for formats that have no summary to say that the check is incomplete.
pub fn incomplete(error: &Problem) -> String {
    format!("The check is incomplete: {}", problem(error))
}

/// At most `limit` characters.
pub fn clip(text: &str, limit: usize) -> Cow<'_, str> {
    let mut ends = text.char_indices().map(|(at, _)| at).skip(limit - 1);
    match (ends.next(), ends.next()) {
        (Some(end), Some(_)) => format!("{}…", &text[..end]).into(),
        _ => text.into(),
    }
}
