//! Sentences that several formats share. None of them is escaped.

use std::borrow::Cow;

use plimsoll_abi::pointer;
use plimsoll_engine::Severity;
use plimsoll_engine::verdict::{Change, Difference, Finding, Location, Outcome, Verdict};
use plimsoll_manifests::Problem;

use super::Presentation;
use super::grouping::ChangedObjects;
pub use crate::wording::{clip, count};

/// The word for the outcome, and the rest of the summary's one line.
pub fn summary(verdict: &Verdict, presentation: &Presentation) -> (&'static str, String) {
    let shown = verdict.findings.iter().filter(|finding| presentation.shows(finding));
    let new = if verdict.change.is_some() { "new " } else { "" };
    let of = |severity: Severity| {
        let number = shown.clone().filter(|finding| finding.severity == severity).count();
        (number > 0).then(|| count(number, &format!("{new}{severity}")))
    };
    let found: Vec<_> =
        [Severity::Error, Severity::Warning, Severity::Note].into_iter().filter_map(of).collect();
    let hidden = verdict.findings.len() - shown.count();
    let found = match found.join(", ") {
        some if !some.is_empty() => some,
        _ if hidden > 0 => format!("no {new}errors or warnings"),
        _ if verdict.change.is_some() => "no new findings".into(),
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
    let unevaluated = verdict.unevaluated.len();
    let policies = if unevaluated == 1 { "policy" } else { "policies" };
    let (third_party, sources) = (verdict.third_party.len(), verdict.counts.skipped_sources);
    for (number, remark) in [
        (waived, format!("{waived} waived")),
        (baselined, format!("{baselined} baselined")),
        (hidden, format!("{} hidden (see -v)", count(hidden, "note"))),
        (third_party, format!("{third_party} inside others' charts (see -v)")),
        (sources, format!("{} skipped", count(sources, "source"))),
        (unverified, format!("{} unverified", count(unverified, "reference"))),
        (unvalidated, format!("{} without a schema", count(unvalidated, "object"))),
        (unevaluated, format!("{unevaluated} {policies} not evaluated")),
    ] {
        if number > 0 {
            line = format!("{line}; {remark}");
        }
    }

    if let Some(change) = &verdict.change {
        line = format!("{line}; {}", comparison(change, presentation));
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

fn comparison(change: &Change, presentation: &Presentation) -> String {
    let Change { reference, checked_sets, skipped_sets, old_errors, .. } = change;
    let fixed = change.fixed.iter().filter(|finding| presentation.shows(finding)).count();
    let mut parts = vec![format!("{} checked", count(*checked_sets, "set"))];
    parts.extend((*skipped_sets > 0).then(|| format!("{skipped_sets} unaffected")));
    parts.extend((fixed > 0).then(|| format!("{} fixed", count(fixed, "finding"))));
    if !old_errors.is_empty() {
        parts.push(format!("{} left as before (see -v)", count(old_errors.len(), "problem")));
    }
    format!("since {reference}: {}", parts.join(", "))
}

/// As in `1 added, 2 changed`.
pub fn differences(objects: &ChangedObjects) -> String {
    let of = |wanted: Difference| {
        let number = objects.iter().filter(|(difference, _)| *difference == wanted).count();
        (number > 0).then(|| format!("{number} {wanted}"))
    };
    Vec::from_iter(Difference::ALL.into_iter().filter_map(of)).join(", ")
}

pub fn sets(names: &[Option<&str>]) -> String {
    few_of(&Vec::from_iter(names.iter().map(|name| name.unwrap_or("plain files"))))
}

fn few_of(names: &[&str]) -> String {
    match names.len() {
        ..=6 => names.join(", "),
        all => format!("{} and {} more", names[..4].join(", "), all - 4),
    }
}

/// The last key on the way to a place, and its line.
pub fn field(location: &Location) -> String {
    let keys =
        pointer::tokens(&location.pointer).filter(|it| !it.bytes().all(|it| it.is_ascii_digit()));
    let key = keys.last().unwrap_or("the object".into()).into_owned();
    location.line.map_or_else(|| key.clone(), |line| format!("{key} (line {line})"))
}

/// A finding's object, and the sets that it is in.
pub fn subject(finding: &Finding) -> String {
    format!("{}{}", finding.object, in_sets(finding))
}

fn in_sets(finding: &Finding) -> String {
    match finding.targets().as_slice() {
        [] => String::new(),
        all => format!(" in {}", few_of(all)),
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
