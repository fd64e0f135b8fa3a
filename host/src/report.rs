//! Report: a verdict in each format. Text from a manifest or a module stays text in all of them.

mod github;
mod gitlab;
mod grouping;
mod inert_json;
mod json;
mod junit;
mod markdown;
mod repository;
mod sarif;
#[cfg(test)]
mod tests;
mod text;
mod wording;

use std::cmp::Reverse;
use std::io::{self, Write};

pub use inert_json::write as write_inert_json;
pub use json::schema;
use plimsoll_engine::FailOn;
use plimsoll_engine::verdict::{Finding, Verdict};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For people, with source excerpts
    #[default]
    Text,
    /// For scripts; `plimsoll schema report` describes it
    Json,
    /// SARIF 2.1.0, for code scanning
    Sarif,
    /// JUnit XML, for test reports
    Junit,
    /// GitHub Actions annotations
    Github,
    /// GitLab Code Quality
    Gitlab,
    /// For a job summary or a pull request comment
    Markdown,
}

/// How much a report for people shows, and how.
#[derive(Clone, Copy, Default)]
pub struct Presentation {
    pub verbose: bool,
    pub colour: bool,
    pub fail_on: FailOn,
}

impl Presentation {
    /// Whether a report for people lists a finding, or only counts it.
    fn shows(&self, finding: &Finding) -> bool {
        self.verbose
            || finding.fails(self.fail_on)
            || finding.severity > plimsoll_engine::Severity::Note
    }
}

pub fn write(
    format: Format,
    verdict: &Verdict,
    presentation: &Presentation,
    out: &mut dyn Write,
) -> io::Result<()> {
    match format {
        Format::Text => text::write(verdict, presentation, out),
        Format::Json => json::write(verdict, out),
        Format::Sarif => sarif::write(verdict, out),
        Format::Junit => junit::write(verdict, presentation, out),
        Format::Github => github::write(verdict, presentation, out),
        Format::Gitlab => gitlab::write(verdict, out),
        Format::Markdown => markdown::write(verdict, presentation, out),
    }
}

/// Where a format is cut off at a limit, the most severe findings must not be the ones left out.
fn worst_first(findings: &[Finding]) -> Vec<&Finding> {
    let mut findings: Vec<_> = findings.iter().collect();
    findings.sort_by_key(|finding| Reverse(finding.severity));
    findings
}
