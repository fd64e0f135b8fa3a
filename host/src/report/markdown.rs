//! GitHub-flavoured Markdown, for a job summary or a pull request comment.

use std::io::{self, Write};

use plimsoll_engine::verdict::{Change, Difference, Finding, Verdict};
use plimsoll_manifests::Problem;

use super::{Presentation, grouping, wording, worst_first};
use crate::terminal::inert;

/// A GitHub comment holds 65,536 characters, and a step's summary 1 MiB.
const MAX_BYTES: usize = 60_000;
/// Keeps one long message from using up the whole page.
const MAX_TEXT_CHARACTERS: usize = 1000;
const MAX_LINES_IN_CELL: usize = 20;

pub fn write(
    verdict: &Verdict,
    presentation: &Presentation,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (word, rest) = wording::summary(verdict, presentation);
    let mut page = format!("## plimsoll\n\n**{word}**: {}\n", escape(&rest));

    let problems =
        |all| grouping::problems(all, presentation).into_iter().map(|alike| cause(&alike));
    section(&mut page, "What was not checked", &["Where", "Error"], problems(&verdict.errors));

    let mut findings = worst_first(&verdict.findings);
    findings.retain(|finding| presentation.shows(finding));
    let findings = findings.into_iter().map(|finding| {
        let text: Vec<_> = wording::paragraph(finding).iter().map(|line| prose(line)).collect();
        [vec![finding.severity.to_string()], rule_and_location(finding), vec![text.join("<br>")]]
            .concat()
    });
    let title = if verdict.change.is_some() { "What this change breaks" } else { "Findings" };
    section(&mut page, title, &["Severity", "Rule", "Where", "Finding"], findings);

    verdict.change.iter().for_each(|change| add_change(&mut page, change, presentation));
    section(&mut page, "Notices", &["Where", "Notice"], problems(&verdict.notices));

    let waived = verdict.waived.iter().map(|finding| {
        let reason = finding.waiver.as_ref().map_or("", |waiver| &waiver.reason);
        [rule_and_location(finding), vec![code(&wording::subject(finding)), prose(reason)]].concat()
    });
    section(&mut page, "Waived", &["Rule", "Where", "Object", "Reason"], waived);

    out.write_all(page.as_bytes())
}

fn add_change(page: &mut String, change: &Change, presentation: &Presentation) {
    let mut fixed = worst_first(&change.fixed);
    fixed.retain(|finding| presentation.shows(finding));
    let fixed = fixed.into_iter().map(|finding| {
        [rule_and_location(finding), vec![prose(&wording::headline(finding))]].concat()
    });
    section(page, "What it fixes", &["Rule", "Where it was", "Finding"], fixed);

    let objects = grouping::changed_objects(change).into_iter().map(|(sets, objects)| {
        let cell = |wanted: Difference| {
            let objects = objects.iter().filter(|(difference, _)| *difference == wanted);
            lines(objects.map(|(_, object)| code(&object.to_string())).collect())
        };
        let sets = sets.iter().map(|set| set.map_or_else(|| "plain files".into(), code));
        [lines(sets.collect())].into_iter().chain(Difference::ALL.map(cell)).collect()
    });
    section(page, "Objects", &["Set", "Added", "Changed", "Removed"], objects);
}

fn lines(mut lines: Vec<String>) -> String {
    if lines.len() > MAX_LINES_IN_CELL + 1 {
        let more = lines.split_off(MAX_LINES_IN_CELL).len();
        lines.push(format!("and {more} more"));
    }
    lines.join("<br>")
}

fn section(
    page: &mut String,
    title: &str,
    columns: &[&str],
    rows: impl ExactSizeIterator<Item = Vec<String>>,
) {
    let total = rows.len();
    if total == 0 {
        return;
    }
    let divider = "---|".repeat(columns.len());
    *page += &format!("\n### {title}\n\n| {} |\n|{divider}\n", columns.join(" | "));
    for (written, cells) in rows.enumerate() {
        let row = format!("| {} |\n", cells.join(" | "));
        if page.len() + row.len() > MAX_BYTES {
            *page += &format!("\n{} more did not fit; the JSON report has all.\n", total - written);
            return;
        }
        *page += &row;
    }
}

fn rule_and_location(finding: &Finding) -> Vec<String> {
    vec![code(&finding.rule), code(&finding.location.to_string())]
}

/// The first message stands for all.
fn cause(alike: &[&Problem]) -> Vec<String> {
    let locations = alike.iter().filter_map(|problem| wording::problem_location(problem));
    vec![lines(locations.map(|it| code(&it)).collect()), prose(&wording::problem(alike[0]))]
}

/// Text in which a pair of backticks marks a name, as rules write it.
fn prose(text: &str) -> String {
    let line = |line: &str| {
        if line.matches('`').count() % 2 == 1 || line.contains("``") {
            return escape(line);
        }
        let parts = line.split('`').enumerate();
        parts.map(|(at, part)| if at % 2 == 1 { code(part) } else { escape(part) }).collect()
    };
    wording::clip(text, MAX_TEXT_CHARACTERS).lines().map(line).collect::<Vec<_>>().join("<br>")
}

/// Renderers disagree on what ends a code span in a table, so only harmless text gets one.
fn code(text: &str) -> String {
    let is_harmless = inert(text) == text && !text.contains(['`', '|', '\\', '<']);
    if is_harmless { format!("`{text}`") } else { escape(text) }
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in inert(text).chars() {
        match character {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            // No escape stops a mention or an issue link, but a word joiner does.
            '@' | '#' => escaped.extend([&*character.to_string(), "&#8288;"]),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '$' => {
                escaped.extend(['\\', character])
            }
            _ => escaped.push(character),
        }
    }
    escaped
}
