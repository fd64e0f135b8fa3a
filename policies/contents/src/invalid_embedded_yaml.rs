use std::borrow::Cow;

use granit_parser::{Event, Parser};
use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashSet;

use crate::embedded::{files, is_templated_at};

/// A YAML file in a ConfigMap does not parse, or has a key twice.
///
/// To the server it is only text, so a wrong `indent` in a template goes in unnoticed. The program then
/// refuses its configuration, or reads one of the two keys and drops the other.
///
/// ```yaml
/// kind: ConfigMap
/// data:
///   till.yaml: |
///     server:
///         port: 8080
///       host: 0.0.0.0    # in line with neither key
/// ```
///
/// It reads keys that end in `.yaml` or `.yml`. It leaves alone templates, and a placeholder at the fault.
#[rule(severity = "warning", kinds = ["ConfigMap"])]
fn invalid_embedded_yaml(map: Object, report: &mut Report) {
    for (key, field, text) in files(map, &[".yaml", ".yml"]) {
        if let Some((line, fault)) = first_fault(text)
            && !is_templated_at(text, line)
        {
            report.at(field, format!("`{key}` in {map} {fault} at its line {line}")).help(
                "mend it there; in a chart, check the `indent` or `nindent` before that line",
            );
        }
    }
}

/// A mapping that is being read.
#[derive(Default)]
struct Mapping<'a> {
    keys: FxHashSet<Cow<'a, str>>,
    is_at_value: bool,
}

/// The line and the fault. Neither quotes the text, which may be private.
fn first_fault(text: &str) -> Option<(usize, &'static str)> {
    // `None` stands for a list.
    let mut open: Vec<Option<Mapping>> = Vec::new();
    for parsed in Parser::new_from_str(text) {
        let (event, span) = match parsed {
            Ok(parsed) => parsed,
            Err(error) => return Some((error.marker().line(), "stops being YAML")),
        };
        let (scalar, opened) = match event {
            Event::Scalar { value, .. } => (Some(value), None),
            Event::Alias { .. } => (None, None),
            Event::MappingStart { .. } => (None, Some(Some(Mapping::default()))),
            Event::SequenceStart { .. } => (None, Some(None)),
            Event::MappingEnd { .. } | Event::SequenceEnd { .. } => {
                open.pop();
                continue;
            }
            _ => continue,
        };
        if let Some(Some(mapping)) = open.last_mut() {
            let key = scalar.filter(|key| !mapping.is_at_value && key != "<<");
            mapping.is_at_value = !mapping.is_at_value;
            if key.is_some_and(|key| !mapping.keys.insert(key)) {
                return Some((span.start.line(), "repeats a key"));
            }
        }
        open.extend(opened);
    }
    None
}
