//! The incidents that the rules were drawn from.

mod needs_shared;

use std::collections::BTreeSet;
use std::fs;

use crate::support::{Ran, plimsoll, project};

#[test]
fn each_example_reports_what_its_readme_says() {
    let readme = fs::read_to_string(project("examples/incidents/README.md")).unwrap();
    let sections: Vec<_> = readme.split("\n## ").skip(1).collect();
    let entries = fs::read_dir(project("examples/incidents")).unwrap();
    assert_eq!(sections.len(), entries.filter(|it| it.as_ref().unwrap().path().is_dir()).count());

    for section in sections {
        let line = |start| section.lines().find_map(|line| line.strip_prefix(start)).unwrap();
        let promised: BTreeSet<_> = line("Reports ").split('`').skip(1).step_by(2).collect();
        let mut command = plimsoll(&project(""));
        command.arg("check").args(line("plimsoll check ").split(' ')).arg("--format=json");
        let report: serde_json::Value =
            serde_json::from_str(&Ran::of(&mut command).exits(1).stdout).unwrap();
        let findings = report["findings"].as_array().unwrap().iter();
        let rules: BTreeSet<_> = findings.map(|it| it["rule"].as_str().unwrap()).collect();
        assert_eq!(rules, promised, "{section}");
    }
}
