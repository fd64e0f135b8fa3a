use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use crate::support::apiserver::ApiServer;
use crate::support::{Repo, project};

/// Starts a case with placeholders, patches, or kinds that a plain server lacks.
const NOT_FOR_THE_SERVER: &str = "# Not for the API server";

const POD: &str = "apiVersion: v1, kind: Pod, metadata: {name: a}";
const SERVICE: &str = "apiVersion: v1, kind: Service, metadata: {name: a}";
const CONFIG_MAP: &str = "apiVersion: v1, kind: ConfigMap";

#[test]
#[ignore = "needs kube-apiserver, etcd and kubectl"]
fn a_rule_fires_on_just_what_the_server_refuses() {
    let server = ApiServer::start();
    server.kubectl("create namespace shop");
    // Each rule with more objects than its cases, and words that the server uses for its faults.
    let comparisons = [
        ("selector-mismatch", vec![], &["selector"][..]),
        (
            "invalid-name",
            names(),
            &["name", "Name", "label", "annotations", "elector", "ort:", "data["],
        ),
        ("invalid-quantity", quantities(), &["quantit", "suffix", "than", "numeric"]),
        ("non-string-value", scalars(), &["of type string"]),
        ("unknown-volume", vec![], &["volumeMounts", "volumeDevices"]),
    ];
    let differences = comparisons.map(|(rule, more, words)| {
        differences(&server, rule, &[cases(rule), more].concat(), words).join("\n")
    });
    assert!(differences.concat().is_empty(), "{}", differences.join("\n"));
}

fn differences(server: &ApiServer, rule: &str, objects: &[String], words: &[&str]) -> Vec<String> {
    let repo = Repo::new();
    let files: Vec<_> = (0..objects.len()).map(|index| format!("object-{index}.yaml")).collect();
    // Without `---`, kubectl would try a document in braces as JSON.
    files.iter().zip(objects).for_each(|(file, text)| _ = repo.write(file, format!("---\n{text}")));

    let check = repo.check(&["--rule", rule]).passing();
    let findings = check.report["findings"].as_array().unwrap().iter();
    let errors = findings.filter(|it| it["severity"] == "error");
    let reported: BTreeSet<_> = errors.map(|it| it["location"]["file"].as_str().unwrap()).collect();
    let refused = dry_run(server, &repo, objects.len());
    assert!(!refused.is_empty() && refused.len() < objects.len(), "{rule} needs both sides");
    println!("{rule}: the server refuses {} of {} objects", refused.len(), objects.len());

    let difference =
        |(file, text): (&String, &String)| match (reported.contains(&**file), refused.get(file)) {
            (true, None) => Some(format!("{rule} fires, and the server accepts:\n{text}")),
            (false, Some(said)) => {
                Some(format!("{rule} is silent, and the server says{said}\n{text}"))
            }
            (true, Some(said)) if !words.iter().any(|word| said.contains(word)) => {
                Some(format!("{rule} fires, and the server has another reason{said}\n{text}"))
            }
            _ => None,
        };
    files.iter().zip(objects).filter_map(difference).collect()
}

/// Why each refused file was refused.
fn dry_run(server: &ApiServer, repo: &Repo, count: usize) -> BTreeMap<String, String> {
    let mut kubectl = server.kubectl_command();
    kubectl.args(["create", "--dry-run=server", "--validate=false", "--output=name", "-f", "."]);
    let output = kubectl.current_dir(repo.path("")).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    let refusal = |part: &str| {
        let (number, reason) = part.split_once(".yaml\"")?;
        Some((format!("object-{number}.yaml"), reason.to_string()))
    };
    let refused: BTreeMap<_, _> = said.split("\"object-").filter_map(refusal).collect();
    let accepted = String::from_utf8(output.stdout).unwrap().lines().count();
    assert_eq!(accepted + refused.len(), count, "{said}");
    refused
}

/// The documents of a rule's cases.
fn cases(rule: &str) -> Vec<String> {
    let folders = fs::read_dir(project("policies/workloads/cases").join(rule)).unwrap();
    let texts =
        folders.map(|case| fs::read_to_string(case.unwrap().path().join("app.yaml")).unwrap());
    let texts = texts.filter(|text| !text.starts_with(NOT_FOR_THE_SERVER));
    texts.flat_map(|text| text.split("\n---\n").map(String::from).collect::<Vec<_>>()).collect()
}

/// Each template with each value in place of its `@@`.
fn fill(templates: &[String], values: &[impl AsRef<str>]) -> Vec<String> {
    let filled = |template: &String| {
        values.iter().map(|value| template.replace("@@", value.as_ref())).collect::<Vec<_>>()
    };
    templates.iter().flat_map(filled).collect()
}

fn container(fields: &str) -> String {
    format!("{{{POD}, spec: {{containers: [{{name: a, image: a, {fields}}}]}}}}")
}

/// Names on both sides of each limit of length.
fn of_lengths(limits: &[usize]) -> impl Iterator<Item = String> {
    limits.iter().flat_map(|most| ["a".repeat(*most), "a".repeat(most + 1)])
}

fn names() -> Vec<String> {
    let kinds = fs::read_to_string(project("tests/data/one-of-each-kind.yaml")).unwrap();
    let each_kind = |key: &str| {
        let named = |line: &str| format!("{{metadata: {{{key}: '@@'}}, {}", &line[1..]);
        kinds.lines().filter(|line| line.starts_with('{')).map(named).collect::<Vec<_>>()
    };
    let words = |text: &str| text.split(' ').map(String::from).collect::<Vec<_>>();
    let mut own = words("a a.b.c 1a A a_b a:b a- a%b");
    own.extend(of_lengths(&[52, 60, 63, 253]));

    let mut parts = words("a A 1 1a a.b a_b a-b a--b -a a/b A/b a.b/C a/b/c /a .a ..a a=b a+b é");
    parts.extend(of_lengths(&[15, 63, 253]));
    let holders = [
        format!("{{{CONFIG_MAP}, metadata: {{name: a, labels: {{'@@': a}}}}}}"),
        format!("{{{CONFIG_MAP}, metadata: {{name: a, labels: {{a: '@@'}}}}}}"),
        format!("{{{CONFIG_MAP}, metadata: {{name: a, annotations: {{'@@': a}}}}}}"),
        format!("{{{CONFIG_MAP}, metadata: {{name: a}}, data: {{'@@': a}}}}"),
        format!("{{{SERVICE}, spec: {{ports: [{{port: 80, name: '@@'}}]}}}}"),
        format!("{{{SERVICE}, spec: {{ports: [{{port: 80, targetPort: '@@'}}]}}}}"),
        format!("{{{POD}, spec: {{containers: [{{name: '@@', image: a}}]}}}}"),
        container("ports: [{containerPort: 80, name: '@@'}]"),
        container("env: [{name: '@@'}]"),
    ];
    let prefixes = fill(&each_kind("generateName"), &["a-", "A-", "a.b-"]);
    [fill(&each_kind("name"), &own), prefixes, fill(&holders, &parts)].concat()
}

fn quantities() -> Vec<String> {
    let spellings = "0|1|-1|+1|.5|5.|0.0001|1e3|1E3|1e-3|1e|1e1.5|1n|1u|1m|1k|1K|1Ki|1ki|1M|1MB|1Mi|1MiB|\
                     1G|1g|1T|1P|1E|1Ei|9Ei|1 Gi|' 1'|'1 '|''|Gi|1_000|'1_000'|0x10|'0x10'|'1,5'|50%|\
                     1.2.3|true|[1]|null|1000m|1001m|1.0001|999.9m|1000.1m";
    let holders = [
        container("resources: {limits: {memory: @@}}"),
        container("resources: {requests: {cpu: @@}, limits: {cpu: 1}}"),
        container("resources: {requests: {cpu: 1}, limits: {cpu: @@}}"),
    ];
    fill(&holders, &spellings.split('|').collect::<Vec<_>>())
}

fn scalars() -> Vec<String> {
    let spellings = "on|Off|oN|y|N|yes|True|tRUE|1|1.10|1.2.3|1e3|1e|08|0644|0o7|0x1F|0xZ|0b1|1_000|\
                     2031-03-09|1234567|123e456|null|~|'1'|!!str 1|[]|{}";
    let holders = [
        format!("{{{CONFIG_MAP}, metadata: {{name: a, annotations: {{a: @@}}}}}}"),
        format!("{{{CONFIG_MAP}, metadata: {{name: a}}, data: {{a: @@}}}}"),
        format!("{{{SERVICE}, spec: {{ports: [{{port: 80}}], selector: {{a: @@}}}}}}"),
        container("env: [{name: A, value: @@}]"),
    ];
    fill(&holders, &spellings.split('|').collect::<Vec<_>>())
}
