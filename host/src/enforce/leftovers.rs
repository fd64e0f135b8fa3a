//! What lies among charts and Kustomizations, and is in no render.
//!
//! A `.helmignore`, a library chart or a Kustomization can leave a manifest out, and something else
//! may still apply it. Such a manifest is judged as it is written, and such a chart on its own.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use plimsoll_manifests::provenance::Provenance;
use plimsoll_manifests::{Found, Object};
use plimsoll_release::Set;
use rayon::prelude::*;

use crate::config::Target;
use crate::input::path::SourcePath;
use crate::input::plan::{self, Scope, SetOptions};
use crate::input::reader::Reader;
use crate::input::render::kustomize::{self, Catalog, PATCH_KEYS, RESOURCE_KEYS};
use crate::input::walk::Walker;
use crate::input::{Loaded, Request, execute, plain};

/// The sets of what is in none of `views`.
pub fn load(request: &Request, views: &[Loaded]) -> Loaded {
    let reader = Reader::new(request.config.limits.for_reading());
    let walker = Walker { enters_charts: true, ..request.walker() };
    let here = request.paths.is_empty().then_some(Path::new("."));
    let named = request.paths.iter().map(PathBuf::as_path).chain(here);
    let paths: Vec<_> = named.filter(|path| path.is_dir()).map(SourcePath::new).collect();
    let files = walker.list(&paths).files;
    let options =
        SetOptions { complete: false, ..SetOptions::new(request, &Target::default(), None) };
    let scope = Scope { name: None, paths, stdin: false, options: options.clone() };

    let mut seen = Seen::default();
    views.iter().for_each(|view| seen.add(view));
    let is_rendered = |folder: &SourcePath| {
        views.iter().any(|view| view.renders.has(folder))
            || seen.files.iter().any(|file| file.starts_with(&folder.real))
    };
    let mut planning = plan::plan(vec![scope], &[], &walker, &reader);
    planning.plans.retain(|plan| plan.rendered().any(|folder| !is_rendered(folder)));
    let mut loaded = Loaded::of(&planning, execute::execute(&planning, &reader));
    // A subchart that is switched off need not render without its parent.
    loaded.notices = std::mem::take(&mut loaded.errors);
    for notice in &mut loaded.notices {
        notice.message.insert_str(0, "no render includes this, and enforced rules skipped it: ");
    }
    seen.add(&loaded);

    let patches = Patches::of(&planning.catalog, &seen, &reader);
    let unseen = files.par_iter().filter(|file| !seen.whole_files.contains(&file.path.real));
    let manifests = unseen.flat_map_iter(|file| {
        let mut objects = objects_in(&file.path, &reader);
        let file = &file.path.real;
        objects.retain(|object| !seen.has(file, object) && !patches.include(file, object));
        objects
    });
    let (namespace, external) = (options.render.namespace, options.external);
    loaded.sets.push(Set { manifests: manifests.collect(), namespace, external, ..Set::default() });
    loaded.finish(&reader)
}

/// Most of these files are not meant to be manifests, so one that cannot be read is no error.
fn objects_in(file: &SourcePath, reader: &Reader) -> Vec<Object> {
    let Ok(bytes) = reader.bytes(file) else { return Vec::new() };
    let mut contents = reader.parse(&file.name, bytes, Found::Walked);
    let is_template =
        !contents.errors.is_empty() && file.name.split('/').any(|part| part == "templates");
    contents.objects.retain(|object| !is_template && !kustomize::is_configuration(object));
    contents.objects
}

/// Where the objects of some sets were written, by real paths.
#[derive(Default)]
struct Seen {
    files: HashSet<PathBuf>,
    /// Plain files and templates, which give all their objects or none.
    whole_files: HashSet<PathBuf>,
    /// A Kustomization can drop one object of a file. This has the line of each one's `kind`.
    resources: HashSet<(PathBuf, u32)>,
    rendered_kinds: HashSet<String>,
}

impl Seen {
    fn add(&mut self, loaded: &Loaded) {
        let mut places = HashSet::new();
        for set in &loaded.sets {
            for object in &set.manifests {
                let line = resource_line(object);
                places.extend(object.file.as_deref().map(|file| (file, line)));
                self.rendered_kinds.extend(line.map(|_| object.kind().into()));
            }
        }
        for (file, line) in places {
            let file = SourcePath::new(Path::new(file)).real;
            self.files.insert(file.clone());
            match line {
                Some(line) => self.resources.insert((file, line)),
                None => self.whole_files.insert(file),
            };
        }
    }

    fn has(&self, file: &Path, object: &Object) -> bool {
        let place = object.locate("/kind");
        place.is_some_and(|place| self.resources.contains(&(file.into(), place.line)))
    }
}

/// For what a Kustomization rendered: the line of `kind` in the resource that it came from.
fn resource_line(object: &Object) -> Option<u32> {
    let Provenance::Definition(definition) = object.provenance()? else { return None };
    definition.base.below("/kind").trace().line
}

/// A patch is only part of an object, so checking it alone would report every field it omits.
struct Patches<'a> {
    catalog: &'a Catalog,
    seen: &'a Seen,
    reader: &'a Reader,
    listed: HashSet<PathBuf>,
    resources: HashSet<PathBuf>,
}

impl<'a> Patches<'a> {
    fn of(catalog: &'a Catalog, seen: &'a Seen, reader: &'a Reader) -> Self {
        let (listed, resources) = (catalog.listed(&PATCH_KEYS), catalog.listed(&RESOURCE_KEYS));
        Self { catalog, seen, reader, listed, resources }
    }

    fn include(&self, file: &Path, object: &Object) -> bool {
        let amends = || !self.resources.contains(file) && self.catalog.defines(object, self.reader);
        // With a `target`, a patch may have any name.
        let has_target =
            || self.listed.contains(file) && self.seen.rendered_kinds.contains(object.kind());
        match plain::workload_is_whole(object) {
            Some(is_whole) => !is_whole || self.listed.contains(file) && amends(),
            None => amends() || has_target(),
        }
    }
}
