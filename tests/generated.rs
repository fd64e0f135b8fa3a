//! What `scripts/regenerate` writes, and the built-in modules' own cases.

use std::fs;

use crate::support::{Ran, plimsoll, project};

const REMEDY: &str = "run scripts/regenerate, and commit what it changes";

/// A new source file needs a `mod` line, so it changes a file that is listed.
#[test]
fn the_built_in_modules_and_the_sdk_match_their_sources() {
    let sums = fs::read_to_string(project("host/builtin/SHA256SUMS")).unwrap();
    assert!(sums.contains("sdk/src/lib.rs") && sums.contains("host/builtin/sdk.tar"), "{REMEDY}");
    for (recorded, file) in sums.lines().map(|line| line.split_once("  ").unwrap()) {
        let digest = ring::digest::digest(
            &ring::digest::SHA256,
            &fs::read(project(file)).unwrap_or_default(),
        );
        let actual: String = digest.as_ref().iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!(actual, recorded, "{file} has changed: {REMEDY}");
    }
}

#[test]
fn the_built_in_modules_hold_no_local_path() {
    for module in MODULES {
        let bytes = fs::read(project(&format!("host/builtin/{module}.wasm"))).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        for path in [project("sdk").to_str().unwrap(), "/registry/src/", "/home/", "/Users/"] {
            assert!(!text.contains(path), "{module} holds {path}");
        }
    }
}

#[test]
fn the_rule_reference_is_current() {
    let page =
        Ran::of(plimsoll(&project("")).args(["rules", "--format", "markdown"])).exits(0).stdout;
    assert!(
        page == fs::read_to_string(project("docs/rules.md")).unwrap(),
        "docs/rules.md: {REMEDY}"
    );
}

const MODULES: [&str; 13] = [
    "certificates",
    "containers",
    "contents",
    "expressions",
    "gitops",
    "lifecycle",
    "monitoring",
    "openshift",
    "references",
    "routing",
    "schemas",
    "security",
    "workloads",
];

#[test]
fn every_built_in_rule_has_cases_and_passes_them() {
    for module in MODULES {
        let (cases, wasm) = (format!("policies/{module}"), format!("host/builtin/{module}.wasm"));
        let ran = Ran::of(plimsoll(&project("")).args(["test", &cases, "-p", &wasm])).exits(0);
        assert!(!ran.stdout.contains("has no case"), "{}", ran.stdout);
    }
}
