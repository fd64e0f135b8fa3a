//! The security rules, on inputs of kinds that other checkers got wrong.

use serde_json::Value;

use crate::support::{Check, Repo, assert_has, project};

fn reported(file: &str, rules: &str) -> Check {
    Check::in_folder(&project("tests/data/reported"), &[file, "--rule", rules]).passing()
}

fn messages(check: &Check) -> Vec<&str> {
    let findings = check.report["findings"].as_array().unwrap().iter();
    findings.map(|finding| finding["message"].as_str().unwrap()).collect()
}

#[test]
fn a_privileged_container_is_found_in_a_rollout() {
    let check = reported("27-custom-workload.yaml", "pod-security");
    assert_eq!(check.findings("pod-security"), ["27-custom-workload.yaml:22"]);
    assert_has(messages(&check)[0], &["privileged: ", "Rollout wharf/regatta"]);
}

#[test]
fn a_wildcard_reaches_secrets_and_exec_only_in_the_core_group() {
    let file = "32-rbac-api-group.yaml";
    let check = reported(file, "rbac-*");
    assert_eq!(check.findings("rbac-wildcard"), [format!("{file}:7")]);
    assert_eq!(check.findings("rbac-escalation"), [""; 0]);

    let original = std::fs::read_to_string(project("tests/data/reported").join(file)).unwrap();
    let repo = Repo::new();
    repo.write(file, original.replace("[fleet.example]", "[\"\"]"));
    let check = repo.check(&["--rule=rbac-escalation"]).passing();
    assert_eq!(check.findings("rbac-escalation"), [format!("{file}:13")]);
    assert_has(messages(&check)[0], &["wharf/keeper", "read all Secrets", "exec into pods"]);
    let related = check.report["findings"][0]["related"].as_array().unwrap().iter();
    let pointers: Vec<&Value> = related.map(|place| &place["location"]["pointer"]).collect();
    assert_eq!(pointers, ["/subjects/0", "/rules/0"]);
}

#[test]
fn a_pods_security_context_applies_to_its_containers() {
    let pod = |context: &str| {
        format!(
            "{{apiVersion: v1, kind: Pod, metadata: {{name: till}}, spec: {{securityContext: {context},
              containers: [{{name: main, securityContext:
                {{allowPrivilegeEscalation: false, capabilities: {{drop: [ALL]}}}}}}]}}}}"
        )
    };
    let repo = Repo::new();
    repo.write("plimsoll.toml", "[rules.pod-security]\nsettings = { level = \"restricted\" }");
    repo.write("bare.yaml", pod("{}"));
    repo.write("set.yaml", pod("{runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}"));
    let check = repo.check(&["--rule=pod-security"]).passing();
    assert_eq!(check.findings("pod-security"), ["bare.yaml:2", "bare.yaml:2"]);
}

#[test]
fn a_path_is_no_secret_whatever_its_variable_is_called() {
    let repo = Repo::new();
    repo.write(
        "pod.yaml",
        "{apiVersion: v1, kind: Pod, metadata: {name: till}, spec: {containers: [{name: main, env: [
           {name: SECRETS_DIR, value: /var/run/secrets/till},
           {name: CLIENT_SECRET, value: /etc/till/client/},
           {name: DB_PASSWORD, value: correct-horse-9}]}]}}",
    );
    assert_eq!(repo.check(&[]).passing().findings("secret-in-env"), ["pod.yaml:4"]);
}

/// Each credential shares a line, or a field, with the finding of another rule.
const LEAKY: &str = r#"
apiVersion: v1
kind: Service
metadata: {name: db, namespace: shop}
spec: {ports: [{port: 5432}]}
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec:
  containers:
    - {name: flow, env: [{name: API_TOKEN, value: Tok3n-in-flow}], securityContext: {privileged: true}}
    - name: block
      env:
        - name: DB_PASSWORD
          value: plainword
        - name: DB_PASSWORD
          value: "Quoted\x2dAgain7"
        - name: PIN_PASSWORD
          value: 80417293
        - name: DATABASE_URL
          value: postgres://till:Ins1de-a-url@db.shop.svc:5433/till
        - name: SIGNING_KEY
          value: |
            First1LineOfKey
            Last1LineOfKey
      image: till:latest
    - name: copy
      args: [--token=Tok3n-in-flow]
      securityContext: {privileged: true}
"#;

#[test]
fn no_report_shows_a_reported_credential() {
    let repo = Repo::new();
    repo.write("till.yaml", LEAKY);
    let check = repo.check(&[]).passing();
    for (rule, count) in [
        ("secret-in-env", 6),
        ("pod-security", 2),
        ("duplicate-env", 1),
        ("non-string-value", 1),
        ("unpinned-image", 1),
        ("unresolved-service-dns", 1),
    ] {
        assert_eq!(check.findings(rule).len(), count, "{rule}");
    }

    let formats = ["text", "json", "sarif", "junit", "github", "gitlab", "markdown"];
    let mut outputs = Vec::new();
    for format in formats {
        let ran = repo.run(&["check", "till.yaml", "--verbose", "--format", format]).exits(1);
        assert_has(&ran.stdout, &["secret-in-env", "DATABASE_URL"]);
        outputs.push(ran.stdout + &ran.stderr);
    }
    assert_has(&outputs[0], &["{name: API_TOKEN, value: <redacted>}", "args: [<redacted>]"]);
    repo.run(&["check", "till.yaml", "--write-baseline=baseline.json"]);
    outputs.push(repo.read("baseline.json"));

    let credentials = ["Tok3n", "plainword", "Again7", "80417293", "Ins1de", "LineOfKey"];
    for (output, credential) in outputs.iter().flat_map(|it| credentials.map(|each| (it, each))) {
        assert!(!output.contains(credential), "`{credential}` is in:\n{output}");
    }
}
