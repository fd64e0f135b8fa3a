//! JUnit XML: a test case for each finding, and one for each rule that has none.

use std::collections::HashSet;
use std::io::{self, Write};

use plimsoll_engine::FailOn;
use plimsoll_engine::verdict::{Finding, Rule, Verdict};
use plimsoll_manifests::Problem;

use super::repository::Repository;
use super::{Presentation, wording, worst_first};
use crate::terminal::inert;

/// GitLab reads files of up to 30 MB.
const MAX_BYTES: usize = 29_000_000;

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Passed,
    Failure,
    Error,
    Skipped,
}

struct Case {
    status: Status,
    class: String,
    /// Must be unique in its class, since GitLab drops a case whose name it has already seen.
    name: String,
    file: Option<String>,
    message: String,
    details: Vec<String>,
}

pub fn write(
    verdict: &Verdict,
    presentation: &Presentation,
    out: &mut dyn Write,
) -> io::Result<()> {
    // With `--fail-on never` the job passes whatever is found, and this report is what shows errors.
    let fail_on =
        if presentation.fail_on == FailOn::Never { FailOn::Error } else { presentation.fail_on };
    let active = worst_first(&verdict.findings).into_iter().map(|finding| {
        let status = if finding.fails(fail_on) { Status::Failure } else { Status::Passed };
        Case::of_finding(finding, status, finding.message.clone())
    });
    let accepted = verdict.waived.iter().chain(&verdict.baselined);
    let skipped = accepted.clone().map(|finding| {
        let reason = finding.waiver.as_ref().map(|waiver| format!("waived: {}", waiver.reason));
        Case::of_finding(finding, Status::Skipped, reason.unwrap_or("baselined".into()))
    });
    let fired: HashSet<_> = verdict.findings.iter().chain(accepted).map(|f| &f.rule).collect();
    let without_findings = (verdict.rules.iter().filter(|rule| !fired.contains(&rule.id)))
        .map(|rule| Case::of_rule_without_findings(rule, verdict.errors.is_empty()));
    let errors =
        verdict.errors.iter().zip(1..).map(|(error, number)| Case::of_error(error, number));
    let mut cases = errors.chain(active).chain(without_findings).chain(skipped);

    let (repository, mut body, mut statuses) = (Repository::find(), String::new(), Vec::new());
    while let Some(mut case) = cases.next() {
        let mut xml = case.xml(&repository);
        if body.len() + xml.len() > MAX_BYTES {
            case = Case::of_overflow(case.status, cases.by_ref().count() + 1);
            xml = case.xml(&repository);
        }
        body += &xml;
        statuses.push(case.status);
    }

    let count = |wanted: Status| statuses.iter().filter(|status| **status == wanted).count();
    let totals = format!(
        r#"name="plimsoll" tests="{}" failures="{}" errors="{}""#,
        statuses.len(),
        count(Status::Failure),
        count(Status::Error),
    );
    writeln!(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {totals}>")?;
    writeln!(out, "  <testsuite {totals} skipped=\"{}\">", count(Status::Skipped))?;
    writeln!(out, "{body}  </testsuite>\n</testsuites>")
}

impl Case {
    fn new(status: Status, class: &str, name: String, message: String) -> Self {
        Self { status, class: class.into(), name, file: None, message, details: Vec::new() }
    }

    fn of_finding(finding: &Finding, status: Status, message: String) -> Self {
        // CI systems compare runs by test name, so the name has no line number, which would change.
        let name = format!("{} ({})", finding.object, finding.fingerprint);
        let mut details = wording::paragraph(finding);
        details[0] = format!("{}: {}: {}", finding.severity, finding.location, details[0]);
        let file = finding.location.file.clone();
        Self { file, details, ..Self::new(status, &finding.rule, name, message) }
    }

    fn of_rule_without_findings(rule: &Rule, is_complete: bool) -> Self {
        let status = if is_complete { Status::Passed } else { Status::Skipped };
        Self::new(status, &rule.id, rule.id.clone(), "the check is incomplete".into())
    }

    fn of_error(error: &Problem, number: usize) -> Self {
        let location = wording::problem_location(error).or(error.policy.clone());
        let name = format!("{} ({number})", location.as_deref().unwrap_or("the run"));
        let message = wording::incomplete(error);
        let details = message.lines().map(String::from).collect();
        let case = Self::new(Status::Error, "incomplete-check", name, message);
        Self { file: error.file.clone(), details, ..case }
    }

    fn of_overflow(worst: Status, left_out: usize) -> Self {
        let name = format!("{} left out of this file", wording::count(left_out, "case"));
        Self::new(worst, "plimsoll", name, "the JSON report has them all".into())
    }

    fn xml(&self, repository: &Repository) -> String {
        let file = self.file.as_ref().map(|file| escape(&repository.path_of(file)));
        let file = file.map(|file| format!(" file=\"{file}\"")).unwrap_or_default();
        let open = format!(
            "    <testcase classname=\"{}\" name=\"{}\"{file}",
            self.class,
            escape(&self.name)
        );
        // The bar keeps a CI runner that is shown this file from reading a line as a command.
        let details = self.details.iter().map(|line| escape(line)).collect::<Vec<_>>().join("\n| ");
        let message = escape(self.message.lines().next().unwrap_or_default());
        let inner = match self.status {
            Status::Passed if details.is_empty() => return format!("{open}/>\n"),
            Status::Passed => format!("<system-out>{details}</system-out>"),
            Status::Failure => format!("<failure message=\"{message}\">{details}</failure>"),
            Status::Error => format!("<error message=\"{message}\">{details}</error>"),
            Status::Skipped => format!("<skipped message=\"{message}\">{message}</skipped>"),
        };
        format!("{open}>\n      {inner}\n    </testcase>\n")
    }
}

/// XML 1.0 has no way to write most control characters, or U+FFFE and U+FFFF.
fn escape(text: &str) -> String {
    inert(text)
        .replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        // GitLab and Jenkins would take this for a request to attach the file named after it.
        .replace("[[ATTACHMENT|", "[[ATTACHMENT |")
}
