//! All that helm was given for one render, sorted into what its message may and may not quote.

use plimsoll_manifests::read_documents;
use plimsoll_manifests::redact::RenderInput;

use super::chart::Chart;
use super::files::{self, ChartFile};
use crate::input::file_names::CHART_FILE;
use crate::input::reader::Reader;
use crate::input::render::options::RenderOptions;

pub fn input(chart: &Chart, options: &RenderOptions, reader: &Reader) -> RenderInput {
    let mut input = RenderInput::default();
    input.add_public_phrase(&options.release_name);
    for path in options.values.iter().chain([&chart.folder]) {
        input.add_public_phrase(&path.name);
        input.add_public_phrase(&path.real.to_string_lossy());
    }
    let is_documentation =
        |path: &std::path::Path| path.ends_with("README.md") || path.ends_with("LICENSE");
    for file in files::of_chart(&chart.folder, reader, |path| !is_documentation(path)) {
        add_file(&mut input, &file, reader);
    }
    for file in &options.values {
        add_values(&mut input, &reader.text(file), reader);
    }
    for assignments in options.set.iter().chain(&options.set_json) {
        input.add_public_phrase(assignments.split('=').next().unwrap_or_default());
        input.add_private(assignments);
    }
    input
}

fn add_file(input: &mut RenderInput, file: &ChartFile, reader: &Reader) {
    input.add_public_phrase(&file.path.to_string_lossy());
    let text = file.text();
    if file.is_template() {
        add_template(input, &text);
    } else if file.path.ends_with(CHART_FILE) || file.path.ends_with("values.schema.json") {
        text.split_whitespace().for_each(|word| input.add_public_phrase(word));
    } else if file.path.ends_with("values.yaml") {
        add_values(input, &text, reader);
    } else {
        // A template may quote such a file whole, with its comments.
        input.add_private(&text);
    }
}

fn add_values(input: &mut RenderInput, text: &str, reader: &Reader) {
    match read_documents("", text.into(), &reader.limits) {
        Ok(documents) => documents.iter().for_each(|document| input.add_values(document.json())),
        Err(_) => input.add_private(text),
    }
}

/// A template's code is public, and its text may hold a Secret's values.
fn add_template(input: &mut RenderInput, text: &str) {
    let mut parts = text.split("{{");
    input.add_private(parts.next().unwrap_or_default());
    for (action, rest) in parts.map(|part| part.split_once("}}").unwrap_or((part, ""))) {
        input.add_private(rest);
        let (action, mut code) = (action.replace("\\\"", " "), "");
        for (at, part) in action.split(['"', '`']).enumerate() {
            let names_something = ["include", "template", "define", ".Get", "fail", "required"]
                .iter()
                .any(|function| code.trim_end().ends_with(function));
            if at % 2 == 0 {
                part.split([' ', '(', ')']).for_each(|word| input.add_public_phrase(word));
                code = part;
            } else if names_something || part.contains(' ') {
                // A message for the chart's user, between its `%s` and line breaks.
                part.split(['%', '\\', '\n'])
                    .for_each(|phrase| input.add_public_phrase(phrase.trim()));
            } else {
                input.add_private(part);
            }
        }
    }
}
