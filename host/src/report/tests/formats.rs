use super::*;

fn parsed(format: Format, verdict: &Verdict) -> Value {
    serde_json::from_str(&render(format, verdict, VERBOSE)).unwrap()
}

/// Paths in CI formats depend on where the checkout is, unless they lie outside it.
fn outside(findings: impl IntoIterator<Item = Value>) -> Run {
    Run::default().set(None, &[("/app/till one.yaml", POD)], findings)
}

fn mixed() -> Verdict {
    let waiver = "[[waiver]]\nrule = 'advice'\nobject = 'Pod/*'\nreason = 'It is meant.'";
    let run = outside([explained(), at("risk", PROXY_IMAGE), at("advice", PROXY_IMAGE)]);
    run.config(waiver).after(outside([at("risk", PROXY_IMAGE)])).judge()
}

#[test]
fn json_has_the_published_spellings() {
    let verdict = Run::of(POD, [explained()]).error(broken_file()).judge();
    let object = json!({"apiVersion": "v1", "kind": "Pod", "namespace": "shop", "name": "till"});
    let location =
        |line, pointer| json!({"file": "app.yaml", "line": line, "column": 7, "pointer": pointer});
    let expected = json!({
        "version": 1,
        "findings": [{
            "rule": "fault", "policy": "house", "severity": "error", "message": "it is wrong",
            "help": "add a `tag`", "object": object, "location": location(9, MAIN_IMAGE),
            "related": [{"message": "so is this", "object": object, "location": location(11, PROXY_IMAGE)}],
            "targets": [], "fingerprint": "e69b43f7f53aa76e",
        }],
        "waived": [],
        "baselined": [],
        "errors": [{"message": "it is not YAML", "file": "broken.yaml", "line": 3, "policy": null}],
        "notices": [],
        "summary": {"files": 1, "skippedFiles": 0, "objects": 1, "rules": 3, "unverifiedReferences": 0, "unvalidatedObjects": 0, "unevaluatedPolicies": 0,
            "skippedSources": 0, "thirdPartyFindings": 0},
    });
    assert_eq!(parsed(Format::Json, &verdict), expected);
    assert_eq!(parsed(Format::Json, &mixed())["waived"][0]["reason"], "It is meant.");
}

#[test]
fn sarif_has_help_related_locations_fingerprints_and_suppressions() {
    let run = &parsed(Format::Sarif, &mixed())["runs"][0];
    let [active, waived, baselined] = &run["results"].as_array().unwrap()[..] else { panic!() };
    let rule = &run["tool"]["driver"]["rules"][active["ruleIndex"].as_u64().unwrap() as usize];
    assert_eq!(rule["id"], "fault");
    assert_eq!(rule["help"]["markdown"], "Something is wrong.\n\nIt hurts.");
    assert_eq!(
        active["message"]["text"],
        "Pod/shop/till: it is wrong\nhelp: add a `tag`\nnote: [so is this](1)"
    );
    assert_eq!(
        active["relatedLocations"][0]["physicalLocation"],
        json!({"artifactLocation": {"uri": "file:///app/till%20one.yaml"},
            "region": {"startLine": 11, "startColumn": 7}})
    );
    assert_eq!(active["partialFingerprints"], json!({"plimsoll/v1": "e69b43f7f53aa76e"}));
    assert_eq!(active["suppressions"], json!([]));
    assert_eq!(waived["suppressions"][0]["justification"], "It is meant.");
    assert_eq!(baselined["suppressions"][0]["kind"], "external");
}

#[test]
fn sarif_has_no_related_location_outside_a_file() {
    let mut verdict = outside([explained()]).judge();
    verdict.findings[0].related[0].location.file = None;
    let result = &parsed(Format::Sarif, &verdict)["runs"][0]["results"][0];
    assert!(result.get("relatedLocations").is_none());
    assert!(result["message"]["text"].as_str().unwrap().ends_with("so is this (Pod/shop/till)"));
}

#[test]
fn github_and_gitlab_get_only_new_findings() {
    assert_eq!(
        render(Format::Github, &mixed(), VERBOSE),
        "::error file=/app/till one.yaml,line=9,col=7,title=fault::Pod/shop/till: it is wrong%0A\
         help: add a `tag`%0Anote: so is this (Pod/shop/till, /app/till one.yaml:11:7)\n\
         Failed: 1 error in 1 object (1 file, 3 rules); 1 waived; 1 baselined\n"
    );
    assert_eq!(
        parsed(Format::Gitlab, &mixed()),
        json!([{"description": "Pod/shop/till: it is wrong", "check_name": "fault",
            "fingerprint": "e69b43f7f53aa76e", "severity": "major",
            "location": {"path": "/app/till one.yaml", "lines": {"begin": 9}}}])
    );
}

#[test]
fn junit_fails_what_fails_the_check() {
    let totals = |verdict: &Verdict| {
        render(Format::Junit, verdict, VERBOSE).lines().nth(2).unwrap().trim().to_owned()
    };
    assert_eq!(
        totals(&mixed()),
        r#"<testsuite name="plimsoll" tests="3" failures="1" errors="0" skipped="2">"#
    );
    assert_eq!(
        totals(&outside([at("risk", "")]).judge()),
        r#"<testsuite name="plimsoll" tests="3" failures="0" errors="0" skipped="0">"#
    );
}

#[test]
fn an_incomplete_check_shows_in_every_format() {
    for (format, report) in every_format(&outside([]).error(broken_file()).judge()) {
        let mark = match format {
            Format::Text => "\nIncomplete: ",
            Format::Json => "\"errors\": [\n",
            Format::Sarif => "\"executionSuccessful\": false",
            Format::Junit => r#"tests="4" failures="0" errors="1" skipped="3""#,
            Format::Github => ",line=3,title=plimsoll::The check is incomplete",
            Format::Gitlab => "\"severity\": \"blocker\"",
            Format::Markdown => "**Incomplete**",
        };
        assert!(report.contains(mark) && report.contains("it is not YAML"), "{report}");
    }
}

#[test]
fn hostile_text_stays_text() {
    let hostile = "x\n::stop-commands::a\r::b,%0A ##[error] ##vso[task] <i>]]> | ` [l](u) \
                   \u{1b}[31m\u{9b}\u{202e} {0} @all";
    let name = json!(hostile).to_string().replace('\u{9b}', "\\x9b");
    let yaml = POD.replace("name: till", &format!("name: {name} # ##[error]"));
    let related = json!([{"message": hostile, "object": 0, "pointer": "/metadata/name"}]);
    let finding = |rule| {
        json!({"rule": rule, "object": 0, "pointer": "/metadata/name", "message": hostile,
            "help": hostile, "related": related})
    };
    let waiver =
        format!("[[waiver]]\nrule = 'risk'\nobject = 'Pod/*'\nreason = {}", json!(hostile));
    let file = format!("::{hostile}");
    let verdict = Run::default()
        .set(Some(hostile), &[(&file, &yaml)], ["fault", "fault", "fault", "risk"].map(finding))
        .config(&waiver)
        .error(Problem::new(hostile).in_file(&file))
        .judge();

    let folded = (Format::Text, render(Format::Text, &verdict, Presentation::default()));
    for (format, report) in every_format(&verdict).chain([folded]) {
        for active in ["\u{1b}", "\u{9b}", "\u{202e}", "\r", "##[", "##vso["] {
            assert!(!report.contains(active), "{format:?} has {active:?}:\n{report}");
        }
        let commands = report.lines().filter(|line| line.trim_start().starts_with("::")).count();
        assert_eq!(commands, if format == Format::Github { 4 } else { 0 }, "{report}");
        if matches!(format, Format::Junit | Format::Markdown) {
            assert!(!report.contains("<i>") && !report.contains("]]>"), "{report}");
        }
    }
    assert_eq!(parsed(Format::Json, &verdict)["findings"][0]["message"], hostile);
    let sarif = render(Format::Sarif, &verdict, VERBOSE);
    assert!(sarif.contains(r"\\[l\\](u)") && sarif.contains("{{0}}"));
    let github = render(Format::Github, &verdict, VERBOSE);
    assert!(github.contains("%3A%3Ax%0A%3A%3Astop-commands%3A%3Aa%0D%3A%3Ab%2C%250A"), "{github}");
    let markdown = render(Format::Markdown, &verdict, VERBOSE);
    let row = markdown.lines().find(|line| line.starts_with("| error")).unwrap();
    assert_eq!(row.matches('|').count() - row.matches("\\|").count(), 5, "{row}");
    assert!(!markdown.contains("[l](u)") && !markdown.contains("@all"), "{markdown}");
}

#[test]
fn reports_fit_their_consumers_and_keep_the_worst() {
    let one_error_after = |notes: usize, length: usize| {
        let note = with(at("advice", "/kind"), "message", "x".repeat(length));
        outside(std::iter::repeat_n(note, notes).chain([at("fault", PROXY_IMAGE)])).judge()
    };

    let verdict = one_error_after(300, 100_000);
    let markdown = render(Format::Markdown, &verdict, VERBOSE);
    assert!(markdown.len() < 65_536 && markdown.contains("`fault`"));
    assert!(markdown.contains("more did not fit"));
    let junit = render(Format::Junit, &verdict, VERBOSE);
    assert!(junit.len() < 30_000_000 && junit.contains("cases left out of this file"));
    assert!(junit.contains("<failure ") && junit.ends_with("</testsuites>\n"));
    let sarif = render(Format::Sarif, &one_error_after(25_000, 1), VERBOSE);
    assert_eq!(sarif.matches("\"ruleId\"").count(), 25_000);
    assert!(sarif.contains("\"ruleId\": \"fault\"") && sarif.contains("of 25001 results"));
}
