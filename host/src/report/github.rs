//! GitHub Actions workflow commands, which annotate the lines of a pull request.

use std::io::{self, Write};

use plimsoll_engine::Severity;
use plimsoll_engine::verdict::Verdict;

use super::repository::Repository;
use super::{Presentation, wording, worst_first};
use crate::terminal::inert;

/// The runner cuts a message at 4,096 UTF-16 units.
const MAX_MESSAGE_CHARACTERS: usize = 2000;

struct Annotation<'a> {
    level: &'a str,
    title: &'a str,
    file: Option<&'a str>,
    line: Option<u32>,
    column: Option<u32>,
    lines: Vec<String>,
}

pub fn write(
    verdict: &Verdict,
    presentation: &Presentation,
    out: &mut dyn Write,
) -> io::Result<()> {
    // GitHub shows the first ten of each level, so what left the check incomplete goes first.
    let errors = verdict.errors.iter().map(|error| ("error", error, wording::incomplete(error)));
    let notices = (verdict.notices.iter()).map(|n| ("notice", n, wording::problem(n).into()));
    let problems = errors.chain(notices).map(|(level, problem, message)| Annotation {
        level,
        title: "plimsoll",
        file: problem.file.as_deref(),
        line: problem.line,
        column: None,
        lines: message.lines().map(String::from).collect(),
    });
    let findings = worst_first(&verdict.findings).into_iter().map(|finding| Annotation {
        level: match finding.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Note => "notice",
        },
        title: &finding.rule,
        file: finding.location.file.as_deref(),
        line: finding.location.line,
        column: finding.location.column,
        lines: wording::paragraph(finding),
    });

    let repository = Repository::find();
    for annotation in problems.chain(findings) {
        writeln!(out, "{}", annotation.command(&repository))?;
    }
    let (word, rest) = wording::summary(verdict, &Presentation { verbose: true, ..*presentation });
    writeln!(out, "{word}: {}", inert(&rest))
}

impl Annotation<'_> {
    fn command(&self, repository: &Repository) -> String {
        let mut properties = Vec::new();
        if let Some(file) = self.file {
            properties.push(format!("file={}", escape_property(&repository.path_of(file))));
            properties.extend(self.line.map(|line| format!("line={line}")));
            properties.extend(self.column.map(|column| format!("col={column}")));
        }
        properties.push(format!("title={}", escape_property(self.title)));
        let message =
            escape_message(&wording::clip(&self.lines.join("\n"), MAX_MESSAGE_CHARACTERS));
        format!("::{} {}::{message}", self.level, properties.join(","))
    }
}

fn escape_message(text: &str) -> String {
    let text = text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    inert(&text).into_owned()
}

fn escape_property(text: &str) -> String {
    escape_message(text).replace(':', "%3A").replace(',', "%2C")
}
