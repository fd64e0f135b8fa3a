use super::{BROKEN, FORMATS, RULE, mixed, parsed, pod, report, report_all, strict};
use crate::support::{Ran, Repo, assert_has};

#[test]
fn one_run_writes_every_format_as_that_formats_own_run_would() {
    let repo = mixed();
    let flags = ["--rule", RULE, "--fail-on=warning", "--baseline=baseline.json"];
    report_all(&repo, &flags).exits(1);
    for format in FORMATS {
        let alone = strict(&repo, &["--baseline=baseline.json", "-f", format]).exits(1);
        assert_eq!((alone.stdout, alone.stderr), (report(&repo, format), "".into()), "{format}");
        assert_has(&report(&repo, format), &["app/new.yaml", "tolerates every taint"]);
    }
    for format in ["text", "json", "sarif", "junit", "markdown"] {
        assert_has(&report(&repo, format), &["It must outlive its node."]);
    }
    for format in ["text", "github", "markdown"] {
        assert_has(&report(&repo, format), &["1 warning in 3 objects", "1 waived; 1 baselined"]);
    }
    assert_eq!(std::fs::read_dir(repo.path(".reports")).unwrap().count(), FORMATS.len());
}

#[test]
fn reports_and_baselines_in_the_repository_are_not_taken_for_manifests() {
    let repo = mixed();
    let reports = ["--report=json=a.json", "--report=sarif=b.json", "--report=gitlab=c.json"];
    strict(&repo, &reports).exits(1);
    assert_eq!(repo.check(&[]).passing().report["summary"]["skippedFiles"], 4);
}

#[test]
fn code_hosts_get_paths_from_the_top_of_the_repository() {
    let repo = Repo::new();
    repo.write(".git/HEAD", "").write("deploy/app/till.yaml", pod("till"));
    let written = |format| {
        let mut command = repo.command();
        command.current_dir(repo.path("deploy")).args(["check", "--rule", RULE, "-f", format]);
        Ran::of(&mut command).exits(0).stdout
    };
    assert_has(&written("github"), &["::warning file=deploy/app/till.yaml,line=8,col=7,"]);
    for format in ["sarif", "gitlab", "junit"] {
        assert_has(&written(format), &["\"deploy/app/till.yaml\""]);
    }
    assert_has(&written("text"), &["--> app/till.yaml:8:7"]);
}

#[test]
fn an_incomplete_check_and_a_refused_one_replace_every_report() {
    for (file, content) in [("broken.yaml", BROKEN), ("plimsoll.toml", "fail_on = 'note'")] {
        let repo = Repo::with(&["app.yaml"]);
        report_all(&repo, &["--rule", RULE]).exits(0);
        report_all(repo.write(file, content), &["--rule", RULE, "--fail-on=never"]).exits(2);
        for (format, mark) in FORMATS.into_iter().zip([
            "\nIncomplete: ",
            "\"errors\": [\n",
            "\"executionSuccessful\": false",
            "errors=\"1\"",
            "::error file=",
            "\"severity\": \"blocker\"",
            "**Incomplete**",
        ]) {
            assert_has(&report(&repo, format), &[mark, file]);
        }
    }
}

#[test]
fn a_report_that_cannot_be_written_leaves_the_check_incomplete_in_the_others() {
    let repo = Repo::with(&["app.yaml"]);
    let reports = ["--report=json=before.json", "--report=sarif=app.yaml/report"];
    let ran = strict(&repo, &reports).exits(2);
    assert_has(&ran.stdout, &["cannot write the report", "app.yaml/report"]);
    assert_eq!(parsed(&repo.read("before.json"))["errors"][0]["file"], "app.yaml/report");
    assert_has(&strict(&repo, &["--report=xml=a"]).exits(2).stderr, &["one of text, json"]);
}

#[test]
fn colour_follows_the_environment_and_never_reaches_a_file() {
    let repo = Repo::new();
    repo.write("till.yaml", pod("till"));
    let is_coloured = |variables: &[&str]| {
        let mut command = repo.command();
        command.args(["check", "--rule", RULE, "--report=text=.text"]).env_remove("NO_COLOR");
        Ran::of(command.envs(variables.iter().map(|name| (name, "1")))).stdout.contains('\u{1b}')
    };
    assert!(!is_coloured(&[]) && !is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
    assert!(is_coloured(&["CLICOLOR_FORCE"]) && !repo.read(".text").contains('\u{1b}'));
}
