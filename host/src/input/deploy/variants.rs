//! An app of apps that is a chart with a values file for each environment is a root for each.

use std::path::Path;

use rayon::prelude::*;

use crate::input::contents::Contents;
use crate::input::environments::{is_production, mentions_environment};
use crate::input::path::SourcePath;
use crate::input::plan::{Plan, Planning};
use crate::input::reader::Reader;
use crate::input::render::helm::{Chart, files};
use crate::input::render::queue;

pub fn add(planning: &mut Planning, contents: &mut Vec<Contents>, reader: &Reader) {
    for at in 0..planning.plans.len() {
        let plan = planning.plans[at].clone();
        let ([chart], false, []) =
            (&plan.charts[..], plan.is_target, &plan.options.render.values[..])
        else {
            continue;
        };
        let files = environment_files(&chart.folder);
        if files.is_empty() || !has_applications(chart, reader) {
            continue;
        }
        let render = |file: &SourcePath| {
            let name = format!("{}:{}", chart.folder.name, file.file_name());
            let key = format!("{}:{}", chart.field("name").unwrap_or_default(), file.file_name());
            let mut variant = Plan { name: Some(name), cluster: Some(key), ..plan.clone() };
            variant.options.render.values.push(file.clone());
            let mut rendered = queue::run(chart, &variant.options.render, reader);
            rendered.used.push(file.name.clone());
            (variant, rendered)
        };
        // A file that does not render may be one of several layers.
        let mut variants: Vec<_> = files.par_iter().map(render).collect();
        variants.retain(|(_, rendered)| rendered.errors.is_empty());
        // Where production has a file of its own, the defaults are only what the others share.
        if variants.iter().any(|(variant, _)| {
            variant.options.render.values.iter().any(|it| is_production(it.file_name()))
        }) {
            planning.plans[at].charts.clear();
            contents[at] = Contents::default();
        }
        for (variant, rendered) in variants {
            planning.plans.push(variant);
            contents.push(rendered);
        }
    }
}

fn environment_files(chart: &SourcePath) -> Vec<SourcePath> {
    let entries = std::fs::read_dir(&chart.real).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries.map(|entry| chart.child(&entry.file_name())).collect();
    files.retain(|file| {
        let name = file.file_name();
        name.starts_with("values")
            && (name.ends_with(".yaml") || name.ends_with(".yml"))
            && mentions_environment(name)
    });
    files.sort_by(|left, right| left.name.cmp(&right.name));
    files
}

fn has_applications(chart: &Chart, reader: &Reader) -> bool {
    let templates =
        files::of_chart(&chart.folder, reader, |path: &Path| path.starts_with("templates"));
    templates
        .iter()
        .any(|file| file.text().lines().any(|line| line.starts_with("kind: Application")))
}
