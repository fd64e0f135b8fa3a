//! What lies among charts and Kustomizations, and is in no render.
//!
//! A `.helmignore`, a library chart or a Kustomization can leave a manifest out, and something else
//! may still apply it. Such a manifest is judged as it is written, and such a chart on its own.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use plimsoll_manifests::{Found, Object, Problem};
use plimsoll_release::Set;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::seen::Seen;
use super::{further_values, packages};
use crate::config::Target;
use crate::input::classify::patches::workload_is_whole;
use crate::input::path::SourcePath;
use crate::input::plan::{self, Plan, Planning, Scope, SetOptions};
use crate::input::reader::Reader;
use crate::input::render::helm::files::is_package;
use crate::input::render::kustomize::{self, Catalog, PATCH_KEYS, RESOURCE_KEYS};
use crate::input::walk::{ListedFile, Listing, Role, Walker};
use crate::input::{Loaded, Request, execute};

/// The sets of what is in none of `views`. What cannot be judged is named in the notices.
pub fn load(request: &Request, views: &[Loaded]) -> Loaded {
    let here = request.paths.is_empty().then_some(Path::new("."));
    let named = request.paths.iter().map(PathBuf::as_path).chain(here);
    let paths: Vec<_> = named.filter(|path| path.is_dir()).map(SourcePath::new).collect();
    let finder = Finder {
        reader: Reader::new(&request.config.limits),
        walker: Walker { lists_subcharts: true, ..request.walker() },
        options: SetOptions {
            complete: false,
            ..SetOptions::new(request, &Target::default(), None)
        },
    };
    let Finder { reader, walker, options } = &finder;
    let listing = walker.list(&paths);

    // Further values go first, since they may switch on a subchart or a template.
    let plans = further_values::plans(&listing, options, reader);
    let mut loaded = finder.render(&Planning { plans, ..Planning::default() });
    let all = || views.iter().chain([&loaded]);
    let mut seen = Seen::default();
    all().for_each(|view| seen.add(view));

    let mut found = Vec::new();
    for package in listing.others.iter().filter(|it| is_package(&it.real)) {
        let is_on = |name: &str| all().any(|view| view.renders.has_subchart(package, name));
        found.push(packages::load(package, reader, |folder| {
            let paths = [folder];
            let mut listing = walker.list(&paths);
            let is_rendered = |chart: &SourcePath| {
                packages::chart_name(chart, reader).is_some_and(|it| is_on(&it))
            };
            listing.files.retain(|it| {
                it.role != Role::Template
                    || it.chart.as_ref().is_none_or(|it| !is_rendered(&it.path))
            });
            finder.find(&paths, &listing, Seen::default(), is_rendered)
        }));
    }
    let seen_files = seen.files.clone();
    found.push(finder.find(&paths, &listing, seen, |folder| {
        all().any(|view| view.renders.has(folder))
            || seen_files.iter().any(|it| it.starts_with(&folder.real))
    }));
    for other in found {
        loaded.sets.extend(other.sets);
        loaded.notices.extend(other.notices);
    }
    loaded.add_openshift_templates();
    loaded.finish(reader)
}

struct Finder {
    reader: Reader,
    walker: Walker,
    options: SetOptions,
}

impl Finder {
    /// What `listing`, a walk of `paths`, holds beyond what is `seen` or rendered already.
    fn find(
        &self,
        paths: &[SourcePath],
        listing: &Listing,
        mut seen: Seen,
        is_rendered: impl Fn(&SourcePath) -> bool,
    ) -> Loaded {
        let Self { reader, walker, options } = self;
        let scope =
            Scope { name: None, paths: paths.into(), stdin: false, options: options.clone() };
        let mut planning = plan::plan(vec![scope], &[], walker, reader);
        planning.plans.retain(|plan| plan.rendered().any(|folder| !is_rendered(folder)));
        let mut loaded = self.render(&planning);
        seen.add(&loaded);

        let patches = Patches::of(&planning.catalog, &seen, reader);
        let unseen: Vec<_> =
            listing.files.iter().filter(|it| !seen.whole_files.contains(&it.path.real)).collect();
        let manifests = unseen.par_iter().flat_map_iter(|file| {
            let mut objects = objects_in(file, reader);
            let file = &file.path.real;
            objects.retain(|object| !seen.has(file, object) && !patches.include(file, object));
            objects
        });
        let plan = Plan { options: options.clone(), ..Plan::default() };
        loaded.sets.push(Set { manifests: manifests.collect(), ..plan.empty_set() });
        loaded.notices.extend(unjudged_templates(&unseen, reader));
        loaded
    }

    /// A subchart need not render without its parent, nor values without others, so failing is no error.
    fn render(&self, planning: &Planning) -> Loaded {
        let mut loaded = Loaded::of(planning, execute::execute(planning, &self.reader));
        loaded.notices = std::mem::take(&mut loaded.errors);
        for notice in &mut loaded.notices {
            notice.message.insert_str(0, "enforced rules could not judge this: ");
        }
        loaded
    }
}

/// Most of these files are not meant to be manifests, so one that cannot be read is no error.
fn objects_in(file: &ListedFile, reader: &Reader) -> Vec<Object> {
    let Ok(bytes) = reader.bytes(&file.path) else { return Vec::new() };
    let mut contents = reader.parse(&file.path.name, bytes, Found::Walked);
    let is_template = file.chart.is_some() && !contents.errors.is_empty();
    contents.objects.retain(|object| !is_template && !kustomize::is_configuration(object));
    contents.objects
}

/// A notice for each chart with templates of objects that no values have rendered.
fn unjudged_templates(unseen: &[&ListedFile], reader: &Reader) -> Vec<Problem> {
    let mut by_chart = BTreeMap::<_, Vec<_>>::new();
    for file in unseen {
        let Some(chart) = &file.chart else { continue };
        let text = reader.text(&file.path);
        let is_partial = file.path.file_name().starts_with('_');
        if !is_partial && text.contains("{{") && text.lines().any(|line| line.starts_with("kind:"))
        {
            let below = Path::new(&file.path.name)
                .strip_prefix(&chart.path.name)
                .unwrap_or(file.path.name.as_ref());
            by_chart.entry(&chart.path.name).or_default().push(below.to_string_lossy());
        }
    }
    let notice = |(chart, templates): (&String, Vec<_>)| {
        let message = format!(
            "enforced rules could not judge what no values render: {}",
            templates.join(", ")
        );
        Problem::new(message).in_file(chart)
    };
    by_chart.into_iter().map(notice).collect()
}

/// A patch is only part of an object, so checking it alone would report every field it omits.
struct Patches<'a> {
    catalog: &'a Catalog,
    seen: &'a Seen,
    reader: &'a Reader,
    listed: FxHashSet<PathBuf>,
    resources: FxHashSet<PathBuf>,
}

impl<'a> Patches<'a> {
    fn of(catalog: &'a Catalog, seen: &'a Seen, reader: &'a Reader) -> Self {
        let (listed, resources) = (catalog.listed(&PATCH_KEYS), catalog.listed(&RESOURCE_KEYS));
        Self { catalog, seen, reader, listed, resources }
    }

    fn include(&self, file: &Path, object: &Object) -> bool {
        let amends = || {
            !self.resources.contains(file)
                && self.catalog.main_fields_of_namesake(object, self.reader).is_some()
        };
        // With a `target`, a patch may have any name.
        let has_target =
            || self.listed.contains(file) && self.seen.rendered_kinds.contains(object.kind());
        match workload_is_whole(object) {
            Some(is_whole) => !is_whole || self.listed.contains(file) && amends(),
            None => amends() || has_target(),
        }
    }
}
