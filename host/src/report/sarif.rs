//! SARIF 2.1.0, within the limits of GitHub code scanning.

use std::io::{self, Write};

use plimsoll_engine::verdict::{Finding, Location, ObjectName, Rule, Verdict};
use plimsoll_manifests::Problem;
use serde_json::{Value, json};

use super::repository::Repository;
use super::{wording, worst_first};

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

/// GitHub refuses a run with more.
const MAX_RESULTS: usize = 25_000;
/// GitHub keeps 100 locations of a result, the primary one among them.
const MAX_RELATED_LOCATIONS: usize = 99;
/// More would only push the file past the size that GitHub takes.
const MAX_NOTIFICATIONS: usize = 1000;
const MAX_DESCRIPTION_CHARACTERS: usize = 1000;

pub fn write(verdict: &Verdict, out: &mut dyn Write) -> io::Result<()> {
    let log = Log { repository: Repository::find(), rules: &verdict.rules };
    let mut active: Vec<_> = verdict.findings.iter().collect();
    if active.len() > MAX_RESULTS {
        active = worst_first(&verdict.findings);
    }
    let total = active.len() + verdict.waived.len() + verdict.baselined.len();
    let suppressed = verdict.waived.iter().chain(&verdict.baselined);
    let results = (active.into_iter().map(|finding| log.result(finding, &[])))
        .chain(suppressed.map(|finding| log.result(finding, &[suppression(finding)])));

    let cut = (total > MAX_RESULTS).then(|| {
        Problem::new(format!(
            "only the {MAX_RESULTS} most severe of {total} results are in this file"
        ))
    });
    let notifications = (verdict.errors.iter().map(|error| log.notification("error", error)))
        .chain(cut.iter().map(|cut| log.notification("warning", cut)))
        .chain(verdict.notices.iter().map(|notice| log.notification("note", notice)));

    let mut sarif = json!({
        "$schema": SCHEMA,
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {
                "name": "plimsoll",
                "semanticVersion": env!("CARGO_PKG_VERSION"),
                "version": env!("CARGO_PKG_VERSION"),
                "rules": verdict.rules.iter().map(rule).collect::<Value>(),
            }},
            "invocations": [{
                "executionSuccessful": verdict.errors.is_empty(),
                "toolExecutionNotifications": notifications.take(MAX_NOTIFICATIONS).collect::<Value>(),
            }],
            "columnKind": "unicodeCodePoints",
        }],
    });
    sarif["runs"][0]["results"] = results.take(MAX_RESULTS).collect();
    if verdict.change.is_some() {
        // In the category of a full check, an upload would close the alerts of all skipped sets.
        sarif["runs"][0]["automationDetails"] = json!({"id": "plimsoll/since/"});
    }
    super::inert_json::write(&sarif, out)
}

fn rule(rule: &Rule) -> Value {
    let help = format!("{}\n\n{}", rule.summary, rule.documentation);
    let first_paragraph = rule.documentation.split("\n\n").next().filter(|p| !p.starts_with('#'));
    let description = format!("{} {}", rule.summary, first_paragraph.unwrap_or_default());
    let short =
        |text: &str| wording::clip(text.trim(), MAX_DESCRIPTION_CHARACTERS).replace('\n', " ");
    json!({
        "id": rule.id,
        "name": rule.id,
        "shortDescription": {"text": short(&rule.summary)},
        "fullDescription": {"text": short(&description)},
        "help": {"text": help.trim(), "markdown": help.trim()},
        "defaultConfiguration": {"level": rule.severity},
        "properties": {"tags": [rule.policy]},
    })
}

fn suppression(finding: &Finding) -> Value {
    let waiver = finding.waiver.as_ref();
    json!({
        "kind": if waiver.is_some_and(|waiver| waiver.is_inline) { "inSource" } else { "external" },
        "status": "accepted",
        "justification": waiver.map_or("It is in the baseline.", |waiver| &waiver.reason),
    })
}

struct Log<'v> {
    repository: Repository,
    rules: &'v [Rule],
}

impl Log<'_> {
    fn result(&self, finding: &Finding, suppressions: &[Value]) -> Value {
        let mut text = plain(&wording::headline(finding));
        if let Some(help) = &finding.help {
            text += &format!("\nhelp: {}", plain(help));
        }
        let mut related_locations = Vec::new();
        for (id, related) in (1..=MAX_RELATED_LOCATIONS).zip(&finding.related) {
            // GitHub refuses the whole file for a related location that is in no file, as an object
            // in a live cluster is.
            if related.location.file.is_none() {
                text += &plain(&format!("\nnote: {} ({})", related.message, related.object));
                continue;
            }
            // GitHub shows a related location only if the message links to it.
            let link_text = escape_link(&escape_placeholders(&related.message));
            text += &format!("\nnote: [{link_text}]({id})");
            let mut location = self.location(&related.location, &related.object);
            location["id"] = id.into();
            location["message"] = json!({"text": plain(&related.message)});
            related_locations.push(location);
        }
        let mut result = json!({
            "ruleId": finding.rule,
            "ruleIndex": self.rules.partition_point(|rule| rule.id < finding.rule),
            "level": finding.severity,
            "message": {"text": text},
            "locations": [self.location(&finding.location, &finding.object)],
            // GitHub's uploader adds its own `primaryLocationLineHash`, and objects to any other.
            "partialFingerprints": {"plimsoll/v1": finding.fingerprint.to_string()},
            "suppressions": suppressions,
        });
        if !related_locations.is_empty() {
            result["relatedLocations"] = related_locations.into();
        }
        if !finding.targets().is_empty() {
            result["properties"] = json!({"targets": finding.targets()});
        }
        result
    }

    fn location(&self, source: &Location, object: &ObjectName) -> Value {
        let logical = json!({"fullyQualifiedName": object.to_string(), "kind": "resource"});
        let mut location = json!({"logicalLocations": [logical]});
        if let Some(file) = &source.file {
            location["physicalLocation"] = self.physical(file, source.line, source.column);
        }
        location
    }

    fn physical(&self, file: &str, line: Option<u32>, column: Option<u32>) -> Value {
        json!({
            "artifactLocation": {"uri": uri(&self.repository.path_of(file))},
            "region": {"startLine": line.unwrap_or(1), "startColumn": column.unwrap_or(1)},
        })
    }

    fn notification(&self, level: &str, problem: &Problem) -> Value {
        let mut notification =
            json!({"level": level, "message": {"text": plain(&wording::problem(problem))}});
        if let Some(file) = &problem.file {
            let location = json!({"physicalLocation": self.physical(file, problem.line, None)});
            notification["locations"] = json!([location]);
        }
        notification
    }
}

/// Even in a plain-text message, `{0}` is a placeholder and `[text](target)` is a link.
fn plain(text: &str) -> String {
    let text = escape_placeholders(text);
    if text.contains("](") { escape_link(&text) } else { text }
}

fn escape_placeholders(text: &str) -> String {
    text.replace('{', "{{").replace('}', "}}")
}

fn escape_link(text: &str) -> String {
    text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]")
}

fn uri(path: &str) -> String {
    let encode = |byte: u8| match byte {
        b'/' | b'-' | b'.' | b'_' | b'~' => char::from(byte).to_string(),
        _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    let scheme = if path.starts_with('/') { "file://" } else { "" };
    scheme.to_owned() + &path.bytes().map(encode).collect::<String>()
}
