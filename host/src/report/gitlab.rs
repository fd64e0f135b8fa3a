//! GitLab Code Quality: new findings, and what left the check incomplete.

use std::io::{self, Write};

use plimsoll_engine::Severity;
use plimsoll_engine::verdict::{Fingerprint, Verdict};
use serde::Serialize;

use super::repository::Repository;
use super::wording;

#[derive(Serialize)]
struct Issue<'v> {
    description: String,
    check_name: &'v str,
    fingerprint: String,
    severity: &'static str,
    location: Location,
}

#[derive(Serialize)]
struct Location {
    path: String,
    lines: Lines,
}

#[derive(Serialize)]
struct Lines {
    begin: u32,
}

pub fn write(verdict: &Verdict, out: &mut dyn Write) -> io::Result<()> {
    let repository = Repository::find();
    // GitLab demands a path and a line of every issue.
    let location = |file: Option<&str>, line: Option<u32>| Location {
        path: repository.path_of(file.unwrap_or(".")),
        lines: Lines { begin: line.unwrap_or(1) },
    };
    let errors = verdict.errors.iter().map(|error| Issue {
        description: wording::incomplete(error),
        check_name: "incomplete-check",
        fingerprint: Fingerprint::of(&[&error.to_string(), &wording::problem(error)]).to_string(),
        severity: "blocker",
        location: location(error.file.as_deref(), error.line),
    });
    let findings = verdict.findings.iter().map(|finding| Issue {
        description: wording::headline(finding),
        check_name: &finding.rule,
        fingerprint: finding.fingerprint.to_string(),
        severity: match finding.severity {
            Severity::Error => "major",
            Severity::Warning => "minor",
            Severity::Note => "info",
        },
        location: location(finding.location.file.as_deref(), finding.location.line),
    });
    super::inert_json::write(&errors.chain(findings).collect::<Vec<_>>(), out)
}
