//! Reports and CI set-ups, judged by the tools that read them.
#![cfg(unix)]

mod ci;
mod needs_shared;

use std::path::Path;
use std::process::Command;

use super::{hostile_reports, mixed, parsed, report, report_all};
use crate::support::{Ran, Repo, assert_has, project};

fn validate(schema: &Path, filetype: &str, documents: &[impl AsRef<Path>]) -> Ran {
    let mut command = Command::new("check-jsonschema");
    command.arg("--schemafile").arg(schema).args(["--default-filetype", filetype]);
    Ran::of(command.args(documents.iter().map(AsRef::as_ref)))
}

/// Each has all formats of a run: with every kind of finding, with hostile text, with nothing to
/// say, and refused.
fn runs() -> [Repo; 4] {
    let (full, clean, refused) = (mixed(), Repo::with(&["a.yaml"]), Repo::new());
    report_all(&full, &["--baseline=baseline.json"]).exits(0);
    report_all(&clean, &[]).exits(0);
    report_all(&refused, &["--rule=none"]).exits(2);
    [full, hostile_reports().0, clean, refused]
}

#[test]
#[ignore = "needs check-jsonschema; run scripts/test"]
fn json_reports_fit_the_schema_that_plimsoll_prints() {
    let (runs, repo) = (runs(), Repo::new());
    repo.write("schema.json", repo.run(&["schema", "report"]).exits(0).stdout);
    let reports = runs.each_ref().map(|run| run.path(".reports/json"));
    validate(&repo.path("schema.json"), "json", &reports).exits(0);

    let mut wrong = parsed(&report(&runs[0], "json"));
    wrong["findings"][0]["severity"] = "fatal".into();
    let wrong = repo.write("wrong.json", wrong.to_string()).path("wrong.json");
    assert_has(&validate(&repo.path("schema.json"), "json", &[wrong]).exits(1).stdout, &["fatal"]);
}

#[test]
#[ignore = "needs check-jsonschema; run scripts/test"]
fn the_documented_configuration_fits_the_schema_that_plimsoll_prints() {
    let page = std::fs::read_to_string(project("docs/configuration.md")).unwrap();
    let example = page.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    let repo = Repo::new();
    repo.write("schema.json", repo.run(&["schema", "config"]).exits(0).stdout);
    for (text, status) in [(example, 0), ("fail_on = 'note'", 1)] {
        let file = repo.write("example.toml", text).path("example.toml");
        validate(&repo.path("schema.json"), "toml", &[file]).exits(status);
    }
}

#[test]
#[ignore = "needs the Python that comes with check-jsonschema; run scripts/test"]
fn junit_is_well_formed_and_counts_its_cases() {
    let script = "import sys, xml.etree.ElementTree as xml\n\
        for file in sys.argv[1:]:\n\
        \tsuite = xml.parse(file).find('testsuite')\n\
        \tfor total, tag in dict(tests='testcase', failures='failure', errors='error', \
                                 skipped='skipped').items():\n\
        \t\tassert int(suite.get(total)) == len(list(suite.iter(tag))), (file, total)";
    let (runs, repo) = (runs(), Repo::new());
    let markup = project("tests/data/reported/35-junit-well-formed.yaml");
    let ran = repo.run(&["check", "-f", "junit", "--fail-on=warning", markup.to_str().unwrap()]);
    let printed = repo.write("printed.xml", ran.exits(1).stdout).path("printed.xml");
    let files = runs.each_ref().map(|run| run.path(".reports/junit"));
    Ran::of(Command::new("python3").args(["-c", script]).arg(printed).args(files)).exits(0);
}
