//! A throwaway repository, and what a check makes of it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub struct Repo(TempDir);

pub fn config_map(name: &str) -> String {
    format!("apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {name}\n")
}

impl Repo {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Overlays, a chart, plain manifests and unrelated YAML.
    pub fn of_a_team() -> Self {
        let repo = Self::new();
        repo.copy_team_to("");
        repo
    }

    pub fn copy_team_to(&self, folder: &str) {
        let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/data/repository");
        for entry in ignore::Walk::new(&data).flatten().filter(|entry| entry.path().is_file()) {
            let name = Path::new(folder).join(entry.path().strip_prefix(&data).unwrap());
            self.write(name.to_str().unwrap(), &fs::read_to_string(entry.path()).unwrap());
        }
    }

    /// Each file holds one ConfigMap, named after its stem.
    pub fn with(files: &[&str]) -> Self {
        let repo = Self::new();
        for file in files {
            let stem = Path::new(file).file_stem().unwrap().to_str().unwrap();
            repo.write(file, &config_map(stem.trim_start_matches('.')));
        }
        repo
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_plimsoll"));
        command.current_dir(self.path("")).env("PLIMSOLL_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"));
        command.env("KUBECONFIG", self.path("no-kubeconfig"));
        command
    }

    pub fn check(&self, arguments: &[&str]) -> Check {
        Check::of(&mut self.command(), arguments, "")
    }

    /// The objects that `plimsoll normalize` prints.
    pub fn objects(&self, arguments: &[&str]) -> Vec<Value> {
        let output = self.command().arg("normalize").args(arguments).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }
}

pub struct Check {
    pub status: i32,
    pub report: Value,
    pub stderr: String,
}

impl Check {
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

    fn problems(&self, key: &str) -> Vec<String> {
        let text = |each: &Value| format!("{}: {}", place(each), each["message"].as_str().unwrap());
        self.report[key].as_array().into_iter().flatten().map(text).collect()
    }
}

fn place(located: &Value) -> String {
    let line = located["line"].as_u64().map(|line| format!(":{line}")).unwrap_or_default();
    format!("{}{line}", located["file"].as_str().unwrap_or_default())
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}
