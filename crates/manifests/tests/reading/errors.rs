//! What is said about broken input, and what is still read.

use plimsoll_manifests::{Limits, read_documents};

use crate::support::{JSON, THING, names, read, said, values};

#[test]
fn a_broken_document_loses_no_other() {
    for (broken, error) in [
        ("v: \"open\n", "8: invalid YAML: unclosed quote"),
        ("v: [a\n", "8: invalid YAML: unclosed bracket '['"),
        ("v: a\n  b: c\n", "9: invalid YAML: mapping values are not allowed in this context"),
        ("v: @a\n", "8: invalid YAML: a value starts with a reserved character and needs quotes"),
        ("items: 1\n", "8: `items` is not a list"),
    ] {
        let reading = read(format!("{THING}---\n{THING}{broken}---\n{JSON}\n"));
        assert_eq!((names(&reading), said(&reading.errors)), (vec!["a", "j"], vec![error.into()]));
    }
}

#[test]
fn a_broken_item_loses_no_other() {
    let reading =
        read(format!("apiVersion: v1\nkind: List\nitems:\n- kind: Pod\n- text\n- {JSON}\n"));
    assert_eq!(names(&reading), ["j"]);
    assert_eq!(
        said(&reading.errors),
        [
            "4: the object has no `apiVersion`",
            "5: expected a Kubernetes object: a mapping with `apiVersion` and `kind`"
        ]
    );
}

#[test]
fn broken_json_is_reported_at_its_line_and_loses_no_other_value() {
    let broken = "{\n  \"apiVersion\": \"v1\"\n  \"kind\": \"Pod\"\n}";
    for count in 0..3 {
        let reading = read(format!("{}{broken}\n{JSON}\n", format!("{JSON}\n").repeat(count)));
        assert_eq!(
            said(&reading.errors),
            [format!("{}: invalid JSON: expected `,` or `}}`", count + 3)]
        );
        assert_eq!(reading.objects.len(), count + 1);
    }
    let cut_short = read("{\n  \"kind\": \"Pod\"\n\n");
    assert_eq!(
        said(&cut_short.errors),
        ["2: invalid JSON: the file ends where `,` or `}` was expected"]
    );
}

#[test]
fn a_name_that_is_no_string_is_an_error_but_the_object_is_still_checked() {
    let reading = read("apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\n  namespace: 404\n");
    assert_eq!(
        said(&reading.errors),
        ["5: `metadata.namespace` is not a string; put it in quotes"]
    );
    assert_eq!(names(&reading), ["a"]);
}

#[test]
fn a_line_of_dashes_is_no_separator() {
    let reading = read(format!("{THING}-----\n{JSON}"));
    assert_eq!(said(&reading.errors), ["4: a line that starts with `---` has text right after it"]);
    assert_eq!(names(&reading), ["a", "j"]);
}

#[test]
fn text_that_kubectl_drops_is_an_error_if_it_holds_an_object_and_else_a_notice() {
    for (text, line, errors) in [
        (format!("{THING}...\n# note\n{THING}"), 6, 1),
        (format!("# note\n{JSON}\n{JSON}"), 3, 1),
        (format!("  {}\nspec: {{}}\n", THING.trim_end().replace('\n', "\n  ")), 4, 0),
    ] {
        let reading = read(text);
        assert_eq!((reading.objects.len(), reading.errors.len()), (1, errors));
        let remarks = said(&[reading.errors, reading.notices].concat());
        assert!(remarks[0].starts_with(&format!("{line}: the document has ended")));
    }
}

#[test]
fn a_template_is_named_once() {
    for (template, line) in [
        (format!("{{{{- if .Values.on }}}}\n{THING}{{{{- end }}}}\n"), 1),
        (format!("{THING}v:\n  {{{{- toYaml .Values.v | nindent 2 }}}}\n"), 5),
        (format!("{THING}v: \"{{{{ default \"a\" .Values.v }}}}\"\n"), 4),
        (format!("{THING}v: |\n{{{{ .Files.Get \"a\" | indent 2 }}}}\n"), 5),
        (format!("{THING}{{% if on %}}\nv: 1\n{{% endif %}}\n"), 4),
    ] {
        let errors = said(&read(format!("{template}---\n{template}")).errors);
        let expected = format!("{line}: the file looks like an unrendered template");
        assert!(errors.len() == 1 && errors[0].starts_with(&expected), "{template}: {errors:?}");
    }
}

#[test]
fn a_variable_in_the_place_of_a_value_is_text() {
    let text = format!("{THING}a: {{{{count}}}}\nb:\n  - {{{{ app.name | lower }}}}\n");
    let object = &values(&read(text))[0];
    assert_eq!([&object["a"], &object["b"][0]], ["{{count}}", "{{ app.name | lower }}"]);
    for rest in ["{{key}}: a", "a:\n  {{key}}: b", "a: {{ end }}", "a: {{b}}-c"] {
        let errors = said(&read(format!("{THING}{rest}\n")).errors);
        assert!(errors[0].contains("an unrendered template"), "{rest}: {errors:?}");
    }
}

#[test]
fn braces_in_text_do_not_make_a_mistake_a_template() {
    let text = format!("{THING}a: '{{{{ a }}}}'\nb: |\n  {{{{ $labels.pod }}}}\nc: d: e\n");
    assert!(said(&read(text).errors)[0].starts_with("7: invalid YAML"));
}

#[test]
fn any_yaml_can_be_read_as_documents() {
    let parse = |text: &str| read_documents("values.yaml", text.into(), &Limits::default());
    let documents = parse("a:\n  b: 1\n---\n~\n---\n- op: add\n").unwrap();
    assert_eq!(documents.len(), 2);
    assert_eq!(documents[0].locate("/a/b").line, 2);
    assert_eq!(documents[1].json().at("/0/op").as_str(), Some("add"));
    assert_eq!(
        parse("a: 1\nb: 'c").unwrap_err().to_string(),
        "values.yaml:2: invalid YAML: unclosed quote"
    );
}
