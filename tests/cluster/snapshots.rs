//! Reading snapshots. The one here was written by format version 1, and must stay readable.

use super::{deployment, words};
use crate::support::{Check, Repo, assert_has};

const SNAPSHOT: &str = include_str!("../data/cluster/snapshot-v1.json");
const RULE: &str = "--rule missing-service-account";

#[test]
fn a_finding_points_at_its_line_however_the_file_was_saved() {
    let repo = Repo::new();
    let line = SNAPSHOT.lines().position(|it| it.contains(r#""serviceAccountName": "retired""#));
    let windows = format!("\u{feff}{}", SNAPSHOT.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [SNAPSHOT.as_bytes(), windows.as_bytes(), &utf16] {
        repo.write("prod.backup", bytes);
        let checked = repo.check(&words(&format!("prod.backup {RULE}")));
        assert_eq!(checked.found(), ["missing-service-account Deployment/till"]);
        let place = format!("prod.backup:{}", line.unwrap() + 1);
        assert_eq!(checked.findings("missing-service-account"), [place]);
    }
}

#[test]
fn one_that_is_cut_short_damaged_or_newer_is_refused() {
    let repo = Repo::new();
    repo.write("app.yaml", deployment("shop", "web", "default"));
    let before_last_brace = SNAPSHOT.rfind('}').unwrap();
    for (text, expected) in [
        (&SNAPSHOT[..SNAPSHOT.len() / 2], "this snapshot is cut short"),
        (&SNAPSHOT[..before_last_brace], "this snapshot is cut short"),
        (&SNAPSHOT.replace(r#""kinds""#, r#""sorts""#), "this snapshot is damaged"),
        (&SNAPSHOT.replace(r#""kind": "Deployment","#, ""), "this snapshot is damaged"),
        (r#"{"format": "plimsoll-snapshot", "version": 2}"#, "has format version 2"),
    ] {
        repo.write("prod.json", text);
        repo.check(&words("prod.json --allow-partial")).fails_with(expected);
        repo.check(&words("app.yaml --onto prod.json --allow-partial")).fails_with(expected);
    }
    repo.write("prod.json", "");
    repo.check(&words("app.yaml --onto prod.json")).fails_with("this file is empty");
    repo.check(&words("app.yaml --onto gone.json")).fails_with("cannot read it");
}

#[test]
fn it_is_never_taken_for_manifests() {
    let repo = Repo::new();
    repo.write("prod.json", SNAPSHOT);
    repo.write("app.yaml", deployment("shop", "web", "default"));
    repo.check(&words(&format!(". {RULE}"))).clean();
    repo.check(&words(&format!(". --onto prod.json {RULE}"))).clean();
    assert_has(
        &repo.run(&words("check app.yaml prod.json")).exits(2).stderr,
        &["prod.json is a snapshot"],
    );
}

#[test]
fn a_snapshot_of_one_namespace_vouches_for_no_other() {
    let repo = Repo::new();
    repo.write("prod.json", SNAPSHOT);
    repo.check(&words("prod.json -n bank")).fails_with("holds only the namespace `shop`");

    repo.write("app.yaml", deployment("", "web", "gone") + &deployment("bank", "vault", "gone"));
    let checked = repo.check(&words(&format!("app.yaml --onto prod.json --complete {RULE}")));
    assert_eq!(checked.found(), ["missing-service-account Deployment/web"]);
    assert_has(&checked.errors()[0], &["in the namespace bank (not recorded)"]);
}

#[test]
#[cfg(unix)]
fn it_can_come_through_a_pipe() {
    let repo = Repo::new();
    repo.write("app.yaml", deployment("shop", "web", "gone"));
    let arguments = format!("app.yaml --onto /dev/stdin {RULE}");
    let checked = Check::of(&mut repo.command(), &words(&arguments), SNAPSHOT);
    assert_eq!(checked.found(), ["missing-service-account Deployment/web"]);
}
