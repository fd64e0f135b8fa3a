//! What `plimsoll check` made of something, from its JSON report.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

use super::{assert_has, plimsoll};

pub struct Check {
    pub status: i32,
    pub report: Value,
    pub stderr: String,
}

impl Check {
    /// A check in a folder that it must not change, such as one of the project's.
    pub fn in_folder(folder: &Path, arguments: &[&str]) -> Self {
        Self::of(&mut plimsoll(folder), arguments, "")
    }

    /// Findings do not decide the status, so it is 0 or 2.
    pub fn of(command: &mut Command, arguments: &[&str], input: &str) -> Self {
        command.args(["check", "--verbose", "--format=json", "--fail-on=never"]).args(arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // A refusal may come before all is written.
        _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let Output { status, stdout, stderr } = child.wait_with_output().unwrap();
        let report = serde_json::from_slice(&stdout).unwrap_or_default();
        Self { status: status.code().unwrap(), report, stderr: String::from_utf8(stderr).unwrap() }
    }

    #[track_caller]
    pub fn passing(self) -> Self {
        assert_eq!(self.status, 0, "{:?}\n{}", self.errors(), self.stderr);
        self
    }

    /// It is complete, and found nothing.
    #[track_caller]
    pub fn clean(&self) {
        assert!(self.status == 0 && self.found().is_empty(), "{:#}\n{}", self.report, self.stderr);
    }

    /// It is incomplete, for one reason.
    #[track_caller]
    pub fn fails_with(&self, words: &str) {
        assert_has(&self.error(), &[words]);
    }

    fn listed(&self, prefix: &str) -> Vec<&str> {
        self.stderr.lines().filter_map(|line| line.strip_prefix(prefix)).collect()
    }

    /// Each as "name: 3 objects".
    pub fn sets(&self) -> Vec<&str> {
        self.listed("set ")
    }

    pub fn files(&self) -> Vec<&str> {
        self.listed("  read ")
    }

    /// Each as "file: state".
    pub fn states(&self) -> Vec<&str> {
        self.listed("file ")
    }

    /// Each as "file:line: message".
    pub fn errors(&self) -> Vec<String> {
        self.problems("errors")
    }

    /// The one error of a check that is incomplete.
    #[track_caller]
    pub fn error(&self) -> String {
        let errors = self.errors();
        assert_eq!((self.status, errors.len()), (2, 1), "{errors:?}\n{}", self.stderr);
        errors[0].clone()
    }

    pub fn notices(&self) -> Vec<String> {
        self.problems("notices")
    }

    /// The findings of one rule, each as "file:line".
    pub fn findings(&self, rule: &str) -> Vec<String> {
        let findings = self.report["findings"].as_array().unwrap().iter();
        findings.filter(|each| each["rule"] == rule).map(|each| place(&each["location"])).collect()
    }

    /// All findings, each as "rule Kind/name", sorted.
    pub fn found(&self) -> Vec<String> {
        let describe = |finding: &Value| {
            let word = |pointer| finding.pointer(pointer).and_then(Value::as_str).unwrap();
            format!("{} {}/{}", word("/rule"), word("/object/kind"), word("/object/name"))
        };
        let findings = self.report["findings"].as_array().unwrap();
        let mut found: Vec<_> = findings.iter().map(describe).collect();
        found.sort();
        found
    }

    fn problems(&self, key: &str) -> Vec<String> {
        let text = |each: &Value| format!("{}: {}", place(each), each["message"].as_str().unwrap());
        self.report[key].as_array().into_iter().flatten().map(text).collect()
    }
}

fn place(located: &Value) -> String {
    let line = located["line"].as_u64().map(|line| format!(":{line}")).unwrap_or_default();
    format!("{}{line}", located["file"].as_str().unwrap_or_default())
}
