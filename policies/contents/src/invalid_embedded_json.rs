use plimsoll_sdk::prelude::*;
use serde::de::IgnoredAny;

use crate::embedded::{files, is_templated_at};

/// A value that is plainly JSON does not parse.
///
/// The server stores any text. The program or controller that reads it then fails, or ignores it.
///
/// ```yaml
/// kind: ConfigMap
/// data:
///   till.json: |
///     {"currencies": ["EUR", "CHF",]}    # one comma too many
/// ```
///
/// It reads ConfigMap keys that end in `.json`, and annotations, variables and other ConfigMap values
/// that start like a JSON object with a key. It leaves alone templates, a placeholder at the fault, and
/// files with comments, whose reader evidently takes more than JSON.
#[rule(severity = "warning")]
fn invalid_embedded_json(object: Object, report: &mut Report) {
    let mut check = |name: &str, field: Node, text: &str| {
        let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
        if let Some(error) = values.find_map(Result::err)
            && !is_templated_at(text, error.line())
            && !has_comments(text)
        {
            report.at(field, format!("`{name}` in {object} is not JSON: {error}")).help(
                "mend it there, counting from the value's first line; in a chart, use `toJson`",
            );
        }
    };
    for (key, field, text) in files(object, &[".json"]) {
        if text.trim_start().starts_with(['{', '[']) {
            check(key, field, text);
        }
    }
    let data = object
        .get("data")
        .entries()
        .filter(|(key, _)| !key.contains('.') && object.is("ConfigMap"));
    let pod = object.as_workload().into_iter();
    let pod_annotations =
        pod.clone().filter(|it| it.kind() != "Pod").flat_map(|it| it.pod_annotations().entries());
    let variables = pod.flat_map(Workload::containers).flat_map(|it| it.get("env").items());
    let variables = variables.filter_map(|it| Some((it.get("name").text()?, it.get("value"))));
    for (key, field) in
        object.annotations().entries().chain(data).chain(pod_annotations).chain(variables)
    {
        if let Some(text) = field.as_str().filter(|text| starts_like_object(text)) {
            check(key, field, text);
        }
    }
}

/// `{"key":` or `[{"key":`. A LogQL selector has `=` there.
fn starts_like_object(text: &str) -> bool {
    let text = text.trim_start();
    let inside = text.strip_prefix('[').unwrap_or(text).trim_start().strip_prefix('{');
    let key = inside.and_then(|it| it.trim_start().strip_prefix('"')?.split_once('"'));
    key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

fn has_comments(text: &str) -> bool {
    text.contains(" // ")
        || text
            .lines()
            .any(|line| ["//", "/*", "#"].iter().any(|it| line.trim_start().starts_with(it)))
}
