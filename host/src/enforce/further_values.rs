//! A chart may be deployed with any of the values files that it has, so each is rendered.

use crate::input::path::SourcePath;
use crate::input::plan::{Plan, SetOptions};
use crate::input::reader::Reader;
use crate::input::render::helm::Chart;
use crate::input::walk::{Listing, Role};

/// A plan for each file in a chart's folder, other than its defaults, that sets a value of that chart.
pub fn plans(listing: &Listing, options: &SetOptions, reader: &Reader) -> Vec<Plan> {
    let mut plans = Vec::new();
    for chart in listing.charts.iter().map(|folder| Chart::load(folder.clone(), reader)) {
        let files = listing.files.iter().filter(|file| {
            file.chart
                .as_ref()
                .is_some_and(|it| it.path.real == chart.folder.real && !it.is_subchart)
        });
        let (templates, others): (Vec<_>, Vec<_>) = files.partition(|it| it.role == Role::Template);
        let defaults = chart.folder.child("values.yaml".as_ref());
        let texts =
            templates.iter().map(|it| &it.path).chain([&defaults]).map(|it| reader.text(it));
        let text = texts.chain([reader.text(&chart.file())]).collect::<Vec<_>>().join("\n");

        let further = others.into_iter().map(|it| &it.path).filter(|it| it.real != defaults.real);
        for file in further.filter(|it| !chart.is_library() && sets_value_in(it, &text, reader)) {
            let mut options = options.clone();
            options.render.values = vec![file.clone()];
            let name = Some(format!("{}:{}", chart.folder.name, file.name));
            plans.push(Plan { name, options, charts: vec![chart.clone()], ..Plan::default() });
        }
    }
    plans
}

/// Whether a top-level key of `file` is one that the chart's `text` reads, has a default for, or
/// names a dependency by.
fn sets_value_in(file: &SourcePath, text: &str, reader: &Reader) -> bool {
    let documents = reader.documents(file).unwrap_or_default();
    let Some(values) = documents.first().map(|document| document.json()) else { return false };
    let is_known = |key: &str| {
        [".Values.", ".Values \"", "\n", "name: ", "alias: "]
            .iter()
            .any(|before| text.contains(&format!("{before}{key}")))
    };
    let is_other_file =
        !values.at("/metadata/name").is_null() || file.file_name() == "values.schema.json";
    !is_other_file && values.map().iter().any(|(key, _)| is_known(key))
}
