//! `data/dialect` holds files, and what kubectl 1.34 read from each or why it refused.

use std::fs;

use plimsoll_abi::indexed::{Json, encode};
use serde_json::Value;

use crate::support::{data, read_file, said, values};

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

const WITH_NOTICE: [&str; 5] = [
    "document-end-no-separator",
    "duplicate-keys",
    "json-duplicate-keys",
    "list-items-on-any-kind",
    "merge-order",
];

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
        assert_eq!(errors, [""; 0], "{name}");
        if let Some((_, expected)) = READ_ANYWAY.iter().find(|case| case.0 == name) {
            let names: Vec<_> = reading.objects.iter().filter_map(|object| object.name()).collect();
            assert_eq!(names, *expected, "{name}");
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
