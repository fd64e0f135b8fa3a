//! What a walk skips, and what it may not.

use plimsoll_manifests::{Found, Limits, Reading};

use crate::support::{JSON, THING, names, read, said};

fn walk(text: &str) -> Reading {
    plimsoll_manifests::read("in.yaml", text.into(), Found::Walked, &Limits::default())
}

#[test]
fn other_files_are_skipped_in_a_walk_and_refused_when_named() {
    for text in [
        "replicas: 2\nreplicas: 3\n",
        "{\"name\": \"web\", \"version\": \"1.0.0\"}",
        "{\n  // note\n  \"strict\": true\n}",
        "a: [broken\n",
        "- hosts: all\n",
        "- {op: add, path: /kind, value: Pod}\n",
        "type: array\nitems: {type: string}\n",
        "apiVersion: v2\nname: shop\n",
        "apiVersion: v1\nname: shop\n",
        "apiVersion: 1\ndatasources: []\n",
        "metadata: {title: Notes}\n",
        "kind: compute#diskList\nitems: [{kind: compute#disk}]\n",
        "apiVersion: eksctl.io/v1alpha5\nkind: ClusterConfig\n{{- if .Iam }}\niam: {}\n{{- end }}\n",
    ] {
        let reading = walk(text);
        assert!(
            reading.skipped && reading.errors.is_empty() && reading.notices.is_empty(),
            "{text}"
        );
        assert_eq!(read(text).errors.len(), 1, "{text}");
    }
}

#[test]
fn a_tool_s_configuration_is_an_object_only_when_named() {
    for text in [
        "apiVersion: kind.x-k8s.io/v1alpha4\nkind: Cluster\n",
        "apiVersion: v1\nkind: Config\nclusters: []\n",
    ] {
        assert!(walk(text).skipped, "{text}");
        assert_eq!(read(text).objects.len(), 1, "{text}");
    }
}

#[test]
fn a_broken_manifest_is_never_skipped() {
    for (text, error) in [
        ("apiVersion: v1\nkind: [Pod\n", "2: invalid YAML: unclosed bracket '['"),
        ("kind: Pod\nmetadata: {name: a}\n", "1: the object has no `apiVersion`"),
        ("apiVersion: example.com/v1\nmetadata: {name: a}\n", "1: the object has no `kind`"),
        ("apiVersion: apps/v1\nspec: {}\n", "1: the object has no `kind`"),
        ("apiVersion: v1\nkind:\nmetadata: {}\n", "2: `kind` is empty"),
        ("apiVersion: v1\nkind: PodList\n", "1: the PodList has no `items`"),
        (
            "apiVersion: skaffold/v4\nkind: Config\n---\napiVersion: v1\nkind: [Pod\n",
            "5: invalid YAML: unclosed bracket '['",
        ),
        (&format!("items: [{JSON}]\n"), "1: the object has no `kind`"),
    ] {
        let reading = walk(text);
        assert_eq!((reading.skipped, said(&reading.errors)), (false, vec![error.into()]));
    }
}

#[test]
fn a_garbled_manifest_is_an_error_that_names_the_cause() {
    for (text, cause) in [
        ("apiVersion:\u{A0}v1\nkind:\u{A0}Pod\n".to_owned(), "1: a no-break space"),
        ("apiVersion:v1\nkind:Pod\n".to_owned(), "1: expected a Kubernetes object"),
        (format!("// note\n{JSON}"), "1: `//` starts no comment"),
        (format!("```yaml\n{THING}```\n"), "1: a Markdown code fence"),
        (
            format!("{THING}<<<<<<< HEAD\nv: 1\n=======\nv: 2\n>>>>>>> b\n"),
            "4: the file holds an unresolved merge",
        ),
    ] {
        let errors = said(&walk(&text).errors);
        assert!(errors.len() == 1 && errors[0].starts_with(cause), "{text}: {errors:?}");
    }
}

#[test]
fn a_manifest_that_kubectl_would_misread_gets_a_notice() {
    for (text, cause) in [
        (format!("{THING}...\nnote: a\n"), "5: the document has ended"),
        (format!("{THING}spec:\n\u{A0}\u{A0}a: 1\n\u{A0}\u{A0}b: 1\n"), "5: a no-break space"),
    ] {
        let notices = said(&walk(&text).notices);
        assert!(notices.len() == 1 && notices[0].starts_with(cause), "{text}: {notices:?}");
    }
}

#[test]
fn built_in_kinds_and_lists_need_no_metadata() {
    for text in [
        "apiVersion: apps/v1\nkind: Deployment\n",
        &format!("apiVersion: v1\nkind: List\nitems: [{JSON}]\n"),
        &format!("[{JSON}]"),
        "apiVersion: example.com/v1\nkind: AllowList\nmetadata: {name: a}\n",
    ] {
        assert_eq!(walk(text).objects.len(), 1, "{text}");
    }
}

#[test]
fn a_skipped_document_among_manifests_gets_a_notice() {
    let reading = walk(&format!("note: a\n---\n{THING}"));
    assert_eq!((reading.skipped, names(&reading)), (false, vec!["a"]));
    assert_eq!(
        said(&reading.notices),
        ["1: this document is not a Kubernetes manifest, and was skipped"]
    );
}
