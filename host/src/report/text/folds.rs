//! Which findings the text report shows in full, which on a line, and which it only counts.

use std::collections::HashMap;

use plimsoll_engine::Severity;
use plimsoll_engine::verdict::{Finding, Verdict};

use crate::report::Presentation;
use crate::report::grouping::group;

/// When a rule has this many entries or more, only the first gets an excerpt.
const FOLD_FROM: usize = 3;
/// A report with more entries than this does not list them all.
const MOST_ENTRIES: usize = 40;
/// What such a report then lists of the findings that fail the check, shared between their rules.
const FAILING_LINES: usize = 30;
const FEWEST_LINES: usize = 2;

/// A finding, and the further warnings of its rule about its object.
pub struct Entry<'v> {
    pub finding: &'v Finding,
    pub others: Vec<&'v Finding>,
}

/// Findings of one rule and severity.
pub struct Fold<'v> {
    pub first: &'v Finding,
    pub in_full: Option<Entry<'v>>,
    pub listed: Vec<Entry<'v>>,
    /// How many further findings there are.
    pub unlisted: usize,
}

impl Entry<'_> {
    pub fn findings(&self) -> usize {
        1 + self.others.len()
    }
}

impl<'v> Fold<'v> {
    /// `entries` is not empty.
    fn new(entries: Vec<Entry<'v>>, has_excerpt: bool, most_listed: usize) -> Self {
        let first = entries[0].finding;
        let mut entries = entries.into_iter();
        let in_full = has_excerpt.then(|| entries.next()).flatten();
        let listed = entries.by_ref().take(most_listed).collect();
        Self { first, in_full, listed, unlisted: entries.map(|it| it.findings()).sum() }
    }
}

pub fn of<'v>(verdict: &'v Verdict, presentation: &Presentation) -> Vec<Fold<'v>> {
    let shown = verdict.findings.iter().filter(|finding| presentation.shows(finding));
    let alone = |entry| Fold::new(vec![entry], true, 0);
    if presentation.verbose {
        return shown.map(|finding| alone(Entry { finding, others: Vec::new() })).collect();
    }
    let entries = entries(shown);
    if entries.len() > MOST_ENTRIES {
        return crowded(entries, presentation);
    }

    let mut sizes = HashMap::<_, usize>::new();
    entries.iter().for_each(|entry| *sizes.entry(kind(entry)).or_default() += 1);
    let groups = group(entries.into_iter().enumerate(), |(at, entry)| {
        (kind(entry), (sizes[&kind(entry)] < FOLD_FROM).then_some(*at))
    });
    let entries =
        groups.into_iter().map(|(_, all)| all.into_iter().map(|(_, entry)| entry).collect());
    entries.map(|entries| Fold::new(entries, true, usize::MAX)).collect()
}

/// Each error must be mended, so only lesser findings share an entry.
fn entries<'v>(findings: impl Iterator<Item = &'v Finding>) -> Vec<Entry<'v>> {
    let groups = group(findings.enumerate(), |&(at, finding)| {
        let Finding { rule, severity, object, location, .. } = finding;
        (rule, *severity, object, &location.file, (*severity == Severity::Error).then_some(at))
    });
    let entry = |all: &[(usize, &'v Finding)]| Entry {
        finding: all[0].1,
        others: all[1..].iter().map(|(_, finding)| *finding).collect(),
    };
    groups.iter().map(|(_, all)| entry(all)).collect()
}

/// What fails the check has the excerpts, and comes last, where a terminal still shows it.
fn crowded<'v>(entries: Vec<Entry<'v>>, presentation: &Presentation) -> Vec<Fold<'v>> {
    let fails = |entries: &[Entry]| entries[0].finding.fails(presentation.fail_on);
    let mut groups = Vec::from_iter(group(entries, kind).into_iter().map(|(_, entries)| entries));
    groups.sort_by_key(|entries| (fails(entries), entries[0].finding.severity));
    let failing = groups.iter().filter(|entries| fails(entries)).count();
    let fold = |entries: Vec<Entry<'v>>| match fails(&entries) {
        true => Fold::new(entries, true, (FAILING_LINES / failing).max(FEWEST_LINES)),
        false => Fold::new(entries, false, FEWEST_LINES),
    };
    groups.into_iter().map(fold).collect()
}

fn kind<'v>(entry: &Entry<'v>) -> (&'v str, Severity) {
    (&entry.finding.rule, entry.finding.severity)
}
