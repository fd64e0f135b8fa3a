//! Finds the files among a chart's templates that helm may have ignored.
//!
//! helm leaves out what `.helmignore` matches, what starts with `_`, and all of a library chart.

use std::collections::HashSet;
use std::path::Path;

use crate::input::contents::Contents;
use crate::input::path::SourcePath;
use crate::input::plan::{Plan, Planning};
use crate::input::reader::Reader;
use crate::input::render::helm::Chart;
use crate::input::walk::ChartFolder;

/// For each chart, a plan of the templates that gave nothing in any of its renders.
pub fn ignored_by_helm(planning: &Planning, contents: &[Contents], reader: &Reader) -> Vec<Plan> {
    let (mut rendered, mut printed) = (HashSet::new(), HashSet::new());
    for (plan, contents) in
        planning.plans.iter().zip(contents).filter(|(it, _)| !it.charts.is_empty())
    {
        printed.extend(contents.files.iter().map(|name| SourcePath::new(Path::new(name)).real));
        if !contents.has_gaps() && !contents.has_deferred_render() {
            rendered.extend(plan.charts.iter().map(|chart| &chart.folder.real));
        }
    }
    let mut charts = HashSet::new();
    let unprinted = |templates: &Plan| {
        let ChartFolder { path, is_subchart } = templates.files.first()?.chart.as_deref()?;
        let mut plan = charts.insert(path.real.clone()).then(|| templates.clone())?;
        plan.files.retain(|file| !printed.contains(&file.path.real));
        // A subchart that gave nothing at all is switched off.
        let is_on = if *is_subchart {
            plan.files.len() < templates.files.len()
        } else {
            rendered.contains(&path.real)
        };
        (!plan.files.is_empty() && (is_on || Chart::load(path.clone(), reader).is_library()))
            .then_some(plan)
    };
    planning.templates.iter().filter_map(unprinted).collect()
}
