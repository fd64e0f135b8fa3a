//! No object, message or excerpt shows a Secret's value.

use plimsoll_manifests::{Found, Limits};

use crate::support::{JSON, THING, excerpt, object, pointers, values};

const SECRET: &str = "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\n";
const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

/// Everything that a report could print about the text, and its objects as JSON.
fn outputs(text: &str, found: Found) -> (String, String) {
    assert!(text.contains("hunter2"));
    let reading = plimsoll_manifests::read("in.yaml", text.into(), found, &Limits::default());
    assert!(!reading.objects.is_empty(), "{text}: {reading:?}");
    let mut report = format!("{reading:?}");
    for object in &reading.objects {
        report.extend(pointers(object).iter().map(|pointer| excerpt(object, pointer, 50).text));
    }
    (report, format!("{:?}", values(&reading)))
}

#[test]
fn a_value_is_in_no_output_however_it_is_written() {
    let json_secret =
        r#"{"apiVersion":"v1","kind":"Secret","data":{"a":"hunter2"},"type":"Opaque"}"#;
    let in_secret = [
        "data:\n  a: hunter2",
        "stringData:\n  a: |\n    one\n\n    hunter2\n  b: >-\n    hunter2",
        "stringData:\n  a: one\n    hunter2\n  b: \"one\n hunter2\"",
        "stringData: {a: hunter2, b: 'hunter2'}",
        "stringData: hunter2",
        "stringData: [hunter2]",
        "stringData:\n  a: {hunter2: [hunter2]}",
        "stringData:\n  a: !!str hunter2",
        "stringData:\n  a: !hunter2\n  b: &hunter2 c",
        "stringData:\n  <<: {a: hunter2}\n  a: b",
        "stringData:\n  a: hunter2\n  a: b",
        "data: {a: hunter2}\ndata: {}",
        "stringdata: {a: hunter2}",
        "# echo hunter2 | base64\ndata:\n  # a: hunter2\n  a: YQ== # hunter2",
        "metadata:\n  data: {a: hunter2}",
        &format!("metadata:\n  annotations:\n    {LAST_APPLIED}: |\n      {json_secret}"),
        &format!("data: {{a: hunter2}}\n{THING}"),
    ];
    let others = [
        json_secret.to_owned(),
        format!("{SECRET}data:\npassword: hunter2\n"),
        format!("{SECRET}stringData: {{a:hunter2, b: c,hunter2}}\n"),
        format!("{SECRET}strnigData: {{a: hunter2}}\n"),
        SECRET.replace("Secret", "Secert") + "data: {a: hunter2}",
        format!("{THING}objects:\n- kind: Secret\n  stringData: {{a: hunter2}}\n"),
        format!("{THING}text: |\n  kind: Secret\n  data:\n    a: hunter2\nv: 1\n"),
        format!("{THING}text: '{json_secret}'\nv: 1\n"),
        format!("{json_secret}{JSON}"),
        format!("[{json_secret},{JSON}]"),
        format!("kind: List\nitems:\n- kind: List\n  items: [{json_secret}, {JSON}]"),
        "apiVersion: v1\nkind: SecretList\nitems:\n- data: {a: hunter2} # hunter2\n  type: a"
            .into(),
        format!("{THING}metadata: {{annotations: {{{LAST_APPLIED}: hunter2}}}}\nv: 1"),
    ];
    for text in in_secret.iter().map(|rest| format!("{SECRET}{rest}\ntype: Opaque\n")).chain(others)
    {
        let (report, json) = outputs(&text, Found::Named);
        assert!(
            !report.contains("hunter2") && !json.contains("hunter2"),
            "{text}\n{report}\n{json}"
        );
    }
}

/// Policies see these as the ordinary fields that they are.
#[test]
fn a_value_outside_the_data_of_an_object_is_masked_in_excerpts() {
    for text in [
        format!("{SECRET}metadata: {{labels: {{a: &p hunter2}}}}\ndata: {{a: *p}}"),
        format!("{SECRET}metadata: {{labels: &m {{a: hunter2}}}}\ndata: {{<<: *m}}"),
        format!("{SECRET}metadata: {{labels: {{a: &p hunter2}}}}\ndata: {{a: [*p]}}"),
    ] {
        let (report, _) = outputs(&text, Found::Named);
        assert!(!report.contains("hunter2"), "{text}\n{report}");
    }
}

#[test]
fn text_that_was_not_read_is_in_no_output() {
    for text in [
        format!("{SECRET}data: {{a: hunter2\n---\n{THING}"),
        format!("{SECRET}data:\n  a: *hunter2\n---\n{THING}"),
        format!("{SECRET}data:\n  a: !!int hunter2\n---\n{THING}"),
        format!("{SECRET}data:\n  a: |\n---hunter2\n{THING}"),
        format!("password: hunter2\n---\n{THING}"),
        format!("# password: hunter2\n---\n{THING}"),
        format!("kind: List\nitems:\n- data: {{a: hunter2}}\n- {JSON}"),
        format!("{{\"password\": \"hunter2\"}}{JSON}"),
        format!("{JSON}{JSON}{{\"kind\": \"Secret\", \"data\": {{\"a\": \"hunter2\""),
        format!("# note\n{JSON} {{a: hunter2}}\n---\n{THING}"),
    ] {
        for found in [Found::Named, Found::Walked] {
            let (report, json) = outputs(&text, found);
            assert!(!report.contains("hunter2") && !json.contains("hunter2"), "{text}\n{report}");
        }
    }
}

#[test]
fn keys_and_references_stay_readable() {
    let secret = object(&format!("{SECRET}data:\n  a: |\n    b\n  c: ''\n  d: e # f\n"));
    assert_eq!(
        excerpt(&secret, "/data/d", 5).text,
        "metadata: {name: db}\ndata:\n  a: <redacted>\n    <redacted>\n  c: ''\n  d: <redacted> # <redacted>"
    );
    let reference = "v: {kind: Secret, name: tls} # note";
    assert_eq!(excerpt(&object(&format!("{THING}{reference}")), "/v", 0).text, reference);
}
