use plimsoll_sdk::prelude::*;
use relations::command_line::{is_shell, words};
use rustc_hash::FxHashMap;

/// What a pod is commonly told about itself. No templating tool has these.
const DOWNWARD: [&str; 6] =
    ["HOSTNAME", "HOST_IP", "NODE_NAME", "POD_IP", "POD_NAME", "POD_NAMESPACE"];

/// A container refers to a variable in a way that Kubernetes does not fill in.
///
/// Kubernetes replaces `$(NAME)` with a variable from earlier in `env`, and nothing else. Whatever it
/// cannot replace reaches the program as it is written.
///
/// ```yaml
/// args: ["--name=${POD_NAME}"]    # the fix: $(POD_NAME)
/// env:
///   - {name: DB_URL, value: "postgres://till:$(DB_PASSWORD)@db/till"}
///   - {name: DB_PASSWORD, valueFrom: …}    # the fix: put it first
/// ```
///
/// A `$(NAME)` that nothing defines is reported in a chart, and elsewhere only for names such as
/// `POD_IP`, since Kustomize and pipelines fill in that form too. It leaves alone commands that a shell
/// reads, and undefined names in a container with `envFrom`.
#[rule(severity = "warning")]
fn unexpanded_variable(container: Container, report: &mut Report) {
    let variables = container.get("env").items();
    let values = variables.clone().map(|variable| variable.get("value"));
    if !words(container)
        .chain(values.clone())
        .any(|it| it.as_str().is_some_and(|it| it.contains('$')))
    {
        return;
    }
    let mut defined = FxHashMap::default();
    for (index, variable) in variables.enumerate() {
        defined
            .entry(variable.get("name").as_str().unwrap_or_default())
            .or_insert((index, variable));
    }
    let has_shell = words(container).filter_map(Node::as_str).any(|it| is_shell(it) || it == "-c");
    let arguments = words(container).filter(|_| !has_shell).map(|word| (usize::MAX, word));
    for (position, field) in values.enumerate().chain(arguments) {
        let text = field.as_str().unwrap_or_default();
        for (bracket, name) in references(text) {
            match (bracket, defined.get(name)) {
                (Some('('), Some(&(index, variable))) if index > position => report
                    .at(field, format!("{container} uses `$({name})` before it defines it"))
                    .related(variable, "defined here")
                    .help(format!("move `{name}` ahead in `env`")),
                (Some('('), None) if is_never_defined(container, name) && !text.contains('\n') => {
                    report
                        .at(
                            field,
                            format!("{container} uses `$({name})`, and has no such variable"),
                        )
                        .help(format!("add `{name}` to `env`"))
                }
                (Some('{') | None, Some(_))
                    if position == usize::MAX && !text.contains(['\n', ' ']) =>
                {
                    report
                        .at(
                            field,
                            format!("{container} writes `{name}` for a shell, and runs none"),
                        )
                        .help(format!("write `$({name})`"))
                }
                _ => continue,
            };
            break;
        }
    }
}

/// Each `$(NAME)`, `${NAME}` and `$NAME`, with its opening bracket. `$$` is an escape.
fn references(text: &str) -> impl Iterator<Item = (Option<char>, &str)> {
    text.split("$$").flat_map(|part| part.split('$').skip(1)).filter_map(|rest| {
        let bracket = rest.chars().next().filter(|first| matches!(first, '(' | '{'));
        let rest = &rest[usize::from(bracket.is_some())..];
        let after = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
        let name = &rest[..rest.len() - after.len()];
        let is_closed = bracket.is_none() || after.starts_with([')', '}']);
        (is_closed && !name.is_empty()).then_some((bracket, name))
    })
}

fn is_never_defined(container: Container, name: &str) -> bool {
    let workload = container.workload();
    // The kubelet adds variables for each Service, and webhooks add those of cloud identities.
    let is_added = name.contains("_SERVICE_")
        || name.contains("_PORT")
        || ["AWS_", "AZURE_", "OTEL_"].iter().any(|it| name.starts_with(it));
    let is_final =
        workload.chart_part().is_some() && !name.contains(|c: char| c.is_ascii_lowercase());
    container.get("envFrom").is_empty()
        && container.get("image").exists()
        && !workload.is_custom()
        && !is_added
        && (is_final || DOWNWARD.contains(&name))
}
