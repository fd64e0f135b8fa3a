//! `data/dialect` holds files, and what kubectl 1.34 read from each or why it refused.

use std::fs;

use plimsoll_abi::indexed::{Json, encode};
use serde_json::{Value, json};

use crate::support::{JSON, THING, data, names, object, read, read_file, said, value_at, values};

/// Files that kubectl refuses but that have one plain meaning, and the objects in each.
const READ_ANYWAY: [(&str, &[&str]); 5] = [
    ("escape-slash", &["a"]),
    ("json-array", &["a", "b"]),
    ("list-nested", &["a", "b"]),
    ("separator-content", &["a", "b"]),
    ("yaml-directive", &["a"]),
];

/// The other refused files: the objects that are still read, and the error.
const REFUSED: [(&str, usize, &str); 10] = [
    ("alias-across-documents", 1, "11: invalid YAML: an alias names no earlier anchor"),
    ("alias-recursive", 0, "6: an alias is used inside its own anchor"),
    ("float-inf", 0, "6: infinity and NaN have no JSON form"),
    ("key-null", 0, "6: a key is empty or null"),
    ("key-sequence", 0, "6: a list is used as a key"),
    ("merge-scalar", 0, "6: `<<` takes a mapping"),
    ("missing-kind", 0, "1: the object has no `kind`"),
    ("scalar-document", 1, "6: expected a Kubernetes object"),
    ("tab-indentation", 0, "6: invalid YAML for kubectl: a tab is used for indentation"),
    ("template-placeholder", 0, "6: the file looks like an unrendered template"),
];

const WITH_NOTICE: [&str; 3] = ["duplicate-keys", "json-duplicate-keys", "merge-order"];

/// kubectl reads these without a word, and loses an object.
const WITH_LOST_OBJECT: [&str; 2] = ["document-end-no-separator", "list-items-on-any-kind"];

#[test]
fn every_file_reads_as_kubectl_reads_it() {
    let mut inputs = 0;
    for entry in fs::read_dir(data("dialect")).unwrap() {
        let path = entry.unwrap().path();
        let (name, extension) =
            path.file_name().unwrap().to_str().unwrap().split_once('.').unwrap();
        if !matches!(extension, "yaml" | "json") {
            continue;
        }
        inputs += 1;
        let reading = read_file(&path);
        let errors = said(&reading.errors);
        assert_eq!(!reading.notices.is_empty(), WITH_NOTICE.contains(&name), "{name}");
        if let Some((_, objects, error)) = REFUSED.iter().find(|case| case.0 == name) {
            assert!(path.with_extension("error").exists());
            assert!(errors.len() == 1 && errors[0].starts_with(error), "{name}: {errors:?}");
            assert_eq!(reading.objects.len(), *objects, "{name}");
            continue;
        }
        assert_eq!(errors.len(), usize::from(WITH_LOST_OBJECT.contains(&name)), "{name}");
        if let Some((_, expected)) = READ_ANYWAY.iter().find(|case| case.0 == name) {
            assert_eq!(names(&reading), *expected, "{name}");
            continue;
        }
        let recorded = fs::read(path.with_extension("expected.json")).unwrap();
        // Encoding turns the integers that are out of range into floats, as kubectl does.
        let expected = encode(&serde_json::from_slice(&recorded).unwrap());
        let expected = serde_json::to_value(Json::new(&expected)).unwrap();
        assert_eq!(Value::from(values(&reading)), expected, "{name}");
    }
    assert_eq!(inputs, 52);
}

/// The text after `v:`, and what kubectl 1.34 read from it. YAML 1.2 refuses most of these.
#[test]
fn what_only_kubectl_reads() {
    for (text, expected) in [
        (" [tee, -]", json!(["tee", "-"])),
        (" [\n\ta,\n\tb\n]", json!(["a", "b"])),
        (" {\n\t\"a\": 1\n}", json!({"a": 1})),
        (" \"a\"#note", json!("a")),
        (" [a,#note\n  b]", json!(["a", "b"])),
        (" |#note\n  a", json!("a\n")),
        (" \"it\\'s\"", json!("it's")),
        (" [a:]", json!(["a:"])),
        (" {a:1}", json!({"a:1": null})),
        (" [&x a, {*x: 1}]", json!(["a", {"a": 1}])),
        ("\n|\n  a", json!("a\n")),
        (" >2\n # note", json!("")),
        (" 0b101", json!(5)),
        (" 1_e3", json!(1000)),
        (" ._5", json!("._5")),
        (" 1.2345678901234568e18", json!(1_234_567_890_123_456_800_i64)),
        (" {1e6: a, 1e5: b, 0.00001: c}", json!({"1e+06": "a", "100000": "b", "1e-05": "c"})),
        (" {!!merge <<: {a: 1}}", json!({"a": 1})),
        (" !!binary |\n  aGVs\n  bG8=", json!("hello")),
    ] {
        assert_eq!(value_at(&object(&format!("{THING}v:{text}\n")), "/v"), expected, "{text:?}");
    }
}

#[test]
fn what_only_kubectl_refuses() {
    for (text, cause) in [
        (" [curl, http://a?b]", "4: invalid YAML for kubectl: between brackets, text with `?`"),
        (
            " [--listen, :80]",
            "4: invalid YAML for kubectl: between brackets, text that starts with `:`",
        ),
        (" 1\n\t\nw: 1", "5: invalid YAML for kubectl: a tab"),
        ("\n-\ta", "5: invalid YAML for kubectl: a tab"),
        (" |\n \ta", "5: invalid YAML for kubectl: a tab"),
        (" &a.b c", "4: invalid YAML for kubectl: an anchor's name"),
        (" \"\\ud83d\\ude00\"", "4: invalid YAML for kubectl: an escape names no character"),
        (" \u{1b}", "4: invalid YAML: control characters"),
        (" !!int 1.5", "4: the value does not fit its tag `!!int`"),
        (" [&l [{a: 1}], {<<: *l}]", "4: `<<` takes a mapping"),
    ] {
        let errors = said(&read(format!("{THING}v:{text}\n")).errors);
        assert!(errors.len() == 1 && errors[0].starts_with(cause), "{text:?}: {errors:?}");
    }
}

#[test]
fn json_has_its_own_escapes_and_numbers() {
    let text = JSON.replace("}}", r#"},"v":["\ud83d\ude00\/\n","\ud83d",1.0,-0,1e2,0.5,"yes"]}"#);
    assert_eq!(value_at(&object(&text), "/v"), json!(["😀/\n", "\u{FFFD}", 1, 0, 100, 0.5, "yes"]));
}

#[test]
fn a_field_cannot_hide_behind_a_line_break_that_only_kubectl_sees() {
    let errors = said(&read(format!("{THING}# note\u{2028}hostNetwork: true\n")).errors);
    assert!(errors[0].starts_with("4: kubectl takes the invisible character U+2028"), "{errors:?}");
    assert_eq!(value_at(&object(&format!("{THING}v: 'a\u{2028}b'\n")), "/v"), "a\u{2028}b");
}

#[test]
fn an_anchors_name_ends_at_a_question_mark() {
    assert_eq!(value_at(&object(&format!("{THING}v: &x?{{b\n")), "/v"), "?{b");
}
