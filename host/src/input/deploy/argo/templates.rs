//! Fills an ApplicationSet's templates. helm evaluates Go templates, since it has Sprig too.

use std::collections::{BTreeMap, BTreeSet};

use plimsoll_abi::indexed::{self, Json};
use plimsoll_manifests::redact::RenderInput;
use serde_json::{Value, json};

use super::parameters::Parameters;
use crate::input::deploy::deployer::spec;
use crate::input::deploy::job::Job;
use crate::input::render::tool::{self, Failure};
use crate::input::scratch::Scratch;
use crate::input::unevaluated::Obstacle;

const NORMALIZE: &str = r#"{{ define "normalize" }}{{ regexReplaceAll "[^-a-z0-9.]" (lower .) "-" | trunc 253 | trimAll "-." }}{{ end }}"#;

/// Cuts a long name at the end of a word, if it is to be smart.
const SLUGIFY: &str = r#"{{ define "slugify-SIZE-SMART" }}{{ $slug := regexReplaceAll "[-.]+" (include "normalize" .) "-" }}
{{- if and SMART (gt (len $slug) SIZE) }}{{ $slug = regexReplaceAll "-[^-]*$" (trunc (int (add1 SIZE)) $slug) "" }}{{ end }}
{{- trunc SIZE $slug | trimAll "-" }}{{ end }}"#;

/// One line of JSON, which has each text for each set of parameters.
const RESULTS: &str = r#"{{- $all := list }}{{ range $parameters := .Values.all }}{{ $texts := list }}
{{- range until (int $.Values.count) }}{{ $texts = append $texts (include (print "text-" .) $parameters) }}{{ end }}
{{- $all = append $all $texts }}{{ end }}
results: {{ toJson $all }}
"#;

pub fn uses_go(job: &Job) -> bool {
    spec(job.deployer).get("goTemplate").is_true()
}

/// A copy of `template` for each set of parameters, with its keys and strings filled in.
pub fn fill(template: &Value, all: &[Parameters], job: &Job) -> Result<Vec<Value>, Obstacle> {
    let mut texts = BTreeSet::new();
    map_strings(template, &mut |text| {
        texts.extend(text.contains("{{").then(|| text.to_owned()));
        String::new()
    });
    let results = if uses_go(job) && !texts.is_empty() && !all.is_empty() {
        fill_with_helm(&texts, all, job)?
    } else {
        let fill_all = |flat| texts.iter().map(|text| fill_plain(text, &flat)).collect();
        all.iter().map(Parameters::flattened).map(fill_all).collect()
    };
    let copy = |filled: Vec<String>| {
        let filled = BTreeMap::from_iter(texts.iter().map(String::as_str).zip(filled));
        map_strings(template, &mut |text| filled.get(text).map_or(text, String::as_str).into())
    };
    Ok(results.into_iter().map(copy).collect())
}

fn map_strings(value: &Value, change: &mut dyn FnMut(&str) -> String) -> Value {
    match value {
        Value::String(text) => change(text).into(),
        Value::Array(items) => items.iter().map(|item| map_strings(item, change)).collect(),
        Value::Object(fields) => Value::Object(
            fields.iter().map(|(key, it)| (change(key), map_strings(it, change))).collect(),
        ),
        other => other.clone(),
    }
}

/// `text`, with each `{{ action }}` that `change` gives another for.
fn map_actions(text: &str, mut change: impl FnMut(&str) -> Option<String>) -> String {
    let mut parts = text.split("{{");
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |result, part| {
        let changed = part.split_once("}}").and_then(|(action, rest)| Some(change(action)? + rest));
        result + &changed.unwrap_or_else(|| format!("{{{{{part}"))
    })
}

fn fill_plain(text: &str, parameters: &BTreeMap<String, String>) -> String {
    map_actions(text, |name| parameters.get(name.trim()).cloned())
}

fn fill_with_helm(
    texts: &BTreeSet<String>,
    all: &[Parameters],
    job: &Job,
) -> Result<Vec<Vec<String>>, Obstacle> {
    let mut definitions = BTreeSet::from([NORMALIZE.to_owned()]);
    for (at, text) in texts.iter().enumerate() {
        let text = map_actions(text, |action| {
            Some(format!("{{{{{}}}}}", with_argos_functions(action, &mut definitions)))
        });
        definitions.insert(format!("{{{{ define \"text-{at}\" }}}}{text}{{{{ end }}}}"));
    }
    let values =
        json!({"count": texts.len(), "all": Vec::from_iter(all.iter().map(|it| &it.values))});
    let chart = Scratch::new()?;
    chart.write("Chart.yaml", "{apiVersion: v2, name: template, version: 0.0.0}")?;
    chart.write("values.yaml", values.to_string())?;
    chart.write("templates/_texts", Vec::from_iter(definitions).join("\n"))?;
    chart.write("templates/results.yaml", RESULTS)?;

    let fails = |cause: &str| {
        Obstacle::fault(format!("its template cannot be filled in: {cause}"), "mend the template")
    };
    let mut helm = tool::command("helm");
    helm.env("HELM_NO_PLUGINS", "1").arg("template").arg(&chart.root);
    let output = tool::run(&mut helm, job.setting.reader).map_err(|failure| match failure {
        Failure::NotInstalled => {
            Obstacle::fault("its Go templates need helm, which is not on PATH", "install it")
        }
        Failure::Other(cause) => fails(&cause),
        Failure::Refused(said) => {
            let mut input = RenderInput::default();
            input.add_values(Json::new(&indexed::encode(&values)));
            fails(&tool::tidy(
                said.rsplit("_texts")
                    .next()
                    .unwrap_or_default()
                    .trim_start_matches(|it: char| !it.is_alphabetic()),
                &input,
            ))
        }
    })?;
    let output = String::from_utf8_lossy(&output);
    let line = output.lines().find_map(|line| line.strip_prefix("results: "));
    let results: Vec<Vec<String>> = line
        .and_then(|it| serde_json::from_str(it).ok())
        .ok_or_else(|| fails("it gives no text"))?;

    let options = spec(job.deployer).get("goTemplateOptions").array();
    let is_strict = options.iter().any(|it| it.as_str() == Some("missingkey=error"));
    let mut pairs = results.iter().flat_map(|filled| texts.iter().zip(filled));
    match pairs.find(|(_, filled)| is_strict && filled.contains("<no value>")) {
        Some((text, _)) if !text.contains('\n') => {
            Err(fails(&format!("a generator gives no value for `{text}`")))
        }
        Some(_) => Err(fails("a generator gives no value for one of its parameters")),
        None => Ok(results),
    }
}

/// Rewrites the two functions that Argo CD adds to Sprig as templates, and adds those to `definitions`.
fn with_argos_functions(action: &str, definitions: &mut BTreeSet<String>) -> String {
    let is_break = |it: char| it.is_whitespace() || "(|)".contains(it);
    let mut words = action.split_inclusive(is_break).peekable();
    let (mut result, mut is_in_string) = (String::new(), false);
    while let Some(word) = words.next() {
        let bare = word.trim_end_matches(is_break);
        let mut end = &word[bare.len()..];
        match bare {
            "normalize" if !is_in_string => result += &format!("include \"normalize\"{end}"),
            "slugify" if !is_in_string => {
                let mut argument = |fits: fn(&str) -> bool, default: &'static str| {
                    let Some(word) = words.next_if(|it| fits(it.trim_end_matches(is_break))) else {
                        return default;
                    };
                    let bare = word.trim_end_matches(is_break);
                    end = &word[bare.len()..];
                    bare
                };
                let size = argument(|it| it.parse::<u16>().is_ok(), "50");
                let smart = argument(|it| it.parse::<bool>().is_ok(), "true");
                definitions.insert(SLUGIFY.replace("SIZE", size).replace("SMART", smart));
                result += &format!("include \"slugify-{size}-{smart}\"{end}");
            }
            _ => result += word,
        }
        is_in_string ^= word.matches('"').count() % 2 == 1;
    }
    result
}
