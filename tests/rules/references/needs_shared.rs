//! Silence and recall on real applications. docs/accuracy.md has the method.

use std::process::Command;

use crate::support::{Check, Ran, Repo, project, shared};

#[test]
#[ignore = "needs ../shared"]
fn no_application_gets_an_error() {
    let entries = shared("corpus").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let applications: Vec<_> = entries.filter(|path| path.is_dir()).collect();
    assert!(applications.len() >= 12);
    for application in applications {
        let check = Check::in_folder(&application, &[]).passing();
        let mut findings = check.report["findings"].as_array().unwrap().iter();
        assert_eq!(findings.find(|finding| finding["severity"] == "error"), None);
    }
}

#[test]
#[ignore = "needs ../shared and python3"]
fn a_sample_of_broken_references_is_reported() {
    let mut recall = Command::new(project("scripts/recall"));
    recall.args([env!("CARGO_BIN_EXE_plimsoll"), "--sample=40"]);
    Ran::of(Repo::new().surround(&mut recall)).exits(0);
}
