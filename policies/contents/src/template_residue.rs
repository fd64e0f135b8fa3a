use plimsoll_sdk::prelude::*;

/// Keys of programs and templates, which may hold anything.
const CODE: [&str; 9] = [".go", ".gotmpl", ".js", ".json", ".lua", ".py", ".sh", ".tmpl", ".tpl"];

/// A string holds what a Go template prints by mistake.
///
/// The render succeeds, and the program gets nonsense:
///
/// | Text | Cause |
/// | --- | --- |
/// | `%!s(<nil>)`, `%!d(float64=80)` | `printf` got no value, or one of another type |
/// | `<nil>`, `<no value>` | A value is not set |
/// | `map[key:value]` | A mapping was printed without `toYaml` or `toJson` |
/// | `1e+06` in a variable, argument or ConfigMap | Helm reads numbers as floats; use `int64` |
/// | `ledger..svc`, `http://.shop` | A part of a host name is empty |
/// | `{{ .Release.Name }}` in what a chart renders | A value holds a template, and `tpl` was not called |
///
/// ```yaml
/// env:
///   - {name: LEDGER_URL, value: "http://ledger:%!s(int=8080)"}
/// ```
///
/// It leaves alone scripts, templates for another program, CRDs, and Secrets, whose values rules never see.
#[rule(severity = "warning")]
fn template_residue(object: Object, report: &mut Report) {
    if object.kind() != "CustomResourceDefinition" {
        let parts = object
            .node()
            .entries()
            .filter(|(key, _)| !matches!(*key, "apiVersion" | "kind" | "status"));
        parts.for_each(|(key, field)| visit(field, key, key == "data", report));
    }
}

/// A list's items have its key. `is_text` says that the field is no place for a number of the API's own.
fn visit(field: Node, key: &str, is_text: bool, report: &mut Report) {
    match field.value() {
        Value::Map if key != "managedFields" => {
            field
                .entries()
                .for_each(|(inner, it)| visit(it, inner, is_text || key == "annotations", report));
        }
        Value::List => field.items().for_each(|item| visit(item, key, is_text, report)),
        Value::Str(text) if text.len() > 3 => {
            let is_text = is_text || matches!(key, "value" | "args" | "command");
            if let Some((residue, help)) = find(text, field.object(), is_text, key) {
                let message = format!("`{key}` in {} holds {residue}", field.object());
                report.at(field, message).help(help);
            }
        }
        _ => {}
    }
}

/// What was found, and what to do.
fn find(
    text: &str,
    object: Object,
    is_text: bool,
    key: &str,
) -> Option<(&'static str, &'static str)> {
    // Most strings are names, and end here.
    let bytes = text.as_bytes();
    let is_inner_dot = |at: usize| {
        bytes[at] == b'.' && bytes.get(at + 1) != Some(&b'.') && bytes[..at].last() != Some(&b'/')
    };
    let mut marks =
        (0..bytes.len()).filter(|at| is_mark(bytes[*at]) && !is_inner_dot(*at)).peekable();
    marks.peek()?;
    if text.starts_with("#!")
        || key.ends_with("last-applied-configuration")
        || CODE.iter().any(|it| key.ends_with(it))
    {
        return None;
    }
    let is_line = !text.trim_end().contains('\n');
    let is_script = matches!(key, "args" | "command") && !is_line;
    let is_template = text.contains("{{");
    marks.find_map(|at| {
        let (before, rest) = text.split_at(at);
        let starts_with = |starts: &[&str]| starts.iter().any(|it| rest.starts_with(it));
        Some(match rest.as_bytes() {
            [b'%', b'!', b'a'..=b'z', b'(', ..] | [b'%', b'!', b'(', b'E', ..] => (
                "a `printf` error, `%!…(`",
                "give `printf` a value that is set, and print it with `%v`",
            ),
            [b'{', b'{', ..] if is_line && is_for_helm(rest) && is_applied_as_is(object) => (
                "a template that Helm did not render",
                "pass the value through `tpl`, or write it out",
            ),
            _ if is_script || is_template => return None,
            _ if starts_with(&["<nil>", "<no value>"]) => {
                ("what Go prints for a missing value", "set the value, or give it a `default`")
            }
            [b'[', ..] if is_map_dump(before, rest) => (
                "a mapping as Go prints it, `map[…]`",
                "print it with `toYaml` or `toJson`, or pick one key",
            ),
            [b'+', ..] if is_text && is_float(before, rest) && !key.contains(".y") => (
                "a whole number printed as a float",
                "print it with `int64`, or quote it in the values",
            ),
            [b'.', b'.', ..] if starts_with(&["..svc"]) => EMPTY_PART,
            [b'.', b'a'..=b'z', ..]
                if before.ends_with("http://") || before.ends_with("https://") =>
            {
                EMPTY_PART
            }
            _ => return None,
        })
    })
}

const EMPTY_PART: (&str, &str) =
    ("a host name with an empty part", "set the value that belongs there");

// The bytes at which residue can be recognized.
relations::byte_class!(is_mark: b'%' | b'{' | b'<' | b'[' | b'+' | b'.');

fn is_for_helm(action: &str) -> bool {
    let code = action.trim_start_matches(['{', '-', ' ', '$']);
    [".Release.", ".Values.", ".Chart.", "include \""].iter().any(|it| code.starts_with(it))
}

/// A custom resource, such as a HelmRelease, may hand the text to another chart.
fn is_applied_as_is(object: Object) -> bool {
    object.chart_part().is_some() && !object.is_custom()
}

/// `map[]` or `map[key:`. A Go type, `map[string]int`, is neither.
fn is_map_dump(before: &str, rest: &str) -> bool {
    let key = rest[1..]
        .bytes()
        .take(100)
        .take_while(|it| it.is_ascii_alphanumeric() || b"-_./".contains(it))
        .count();
    before
        .strip_suffix("map")
        .is_some_and(|it| !it.ends_with(|c: char| c.is_alphanumeric() || c == '_'))
        && (rest.starts_with("[]") || (key > 0 && rest[1 + key..].starts_with(':')))
}

/// Go switches to an exponent, of two digits, at a million.
fn is_float(before: &str, rest: &str) -> bool {
    let Some(head) = before.strip_suffix('e') else { return false };
    let lead = head.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    let exponent = rest.get(1..3).and_then(|it| it.parse::<u8>().ok());
    lead.len() < head.len()
        && !lead.ends_with(|c: char| c.is_alphanumeric() || c == '+' || c == '/')
        && exponent.is_some_and(|it| (6..=20).contains(&it))
        && !rest[3..].starts_with(|c: char| c.is_alphanumeric())
}
