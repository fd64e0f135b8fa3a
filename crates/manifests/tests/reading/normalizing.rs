use plimsoll_manifests::Object;
use serde_json::json;

use crate::support::{object, read, said, value_at};

#[test]
fn a_file_and_a_cluster_give_the_same_object() {
    let live = json!({
        "apiVersion": "v1",
        "kind": "Secret",
        "metadata": {
            "name": "db",
            "managedFields": [{"manager": "kubectl"}],
            "annotations": {
                "kubectl.kubernetes.io/last-applied-configuration": "{}",
                "kapp.k14s.io/original": "{}",
                "team": "a",
            },
        },
        "data": {"a": "YQ==", "empty": "", "none": null},
        "stringData": {"port": 5432, "sops": "ENC[AES256_GCM,data:YQ==,iv:YQ==,tag:YQ==,type:str]"},
    });
    let expected = json!({
        "apiVersion": "v1",
        "kind": "Secret",
        "metadata": {"name": "db", "annotations": {"kapp.k14s.io/original": "<redacted>", "team": "a"}},
        "data": {"a": "<redacted>", "empty": "", "none": null},
        "stringData": {"port": "<redacted>", "sops": "<redacted:sops>"},
    });
    let from_cluster = Object::from_json(&live).unwrap();
    assert_eq!(value_at(&from_cluster, ""), expected);
    assert_eq!(from_cluster.locate(""), None);
    assert_eq!(object(&live.to_string()).json(), from_cluster.json());
    assert_eq!(object(&expected.to_string()).json(), from_cluster.json());
    assert_eq!(
        Object::from_json(&json!({"kind": "Pod"})).unwrap_err(),
        "the object has no `apiVersion`"
    );
}

#[test]
fn identity_is_as_written() {
    let app = object("apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: a, namespace: b}");
    assert_eq!((app.api_version(), app.group(), app.kind()), ("apps/v1", "apps", "Deployment"));
    assert_eq!((app.namespace(), app.name()), (Some("b"), Some("a")));
    let pod = object("apiVersion: v1\nkind: Pod\nmetadata: {namespace: ''}");
    assert_eq!((pod.group(), pod.namespace(), pod.name()), ("", None, None));
}

#[test]
fn redacting_a_secret_leaves_what_shares_its_anchor() {
    let reading = read(
        "apiVersion: v1\nkind: List\nitems:\n\
         - {apiVersion: v1, kind: ConfigMap, data: &shared {host: db}}\n\
         - {apiVersion: v1, kind: Secret, stringData: *shared}\n",
    );
    assert_eq!(value_at(&reading.objects[0], "/data/host"), "db");
    assert_eq!(value_at(&reading.objects[1], "/stringData/host"), "<redacted>");
}

#[test]
fn a_file_that_sops_encrypted_whole_is_an_error() {
    let reading = read("apiVersion: ENC[AES256_GCM,data:YQ==]\nkind: ENC[AES256_GCM,data:YQ==]\n");
    assert!(said(&reading.errors)[0].starts_with("1: `apiVersion` is encrypted by SOPS"));
}
