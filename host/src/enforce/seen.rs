//! Which files, and which objects in them, some sets were made of.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use plimsoll_manifests::Object;

use crate::input::Loaded;
use crate::input::path::SourcePath;

/// Where the objects of some sets were written, by real paths.
#[derive(Default)]
pub struct Seen {
    pub files: HashSet<PathBuf>,
    /// Plain files and templates, which give all their objects or none.
    pub whole_files: HashSet<PathBuf>,
    /// A Kustomization can drop one object of a file. This has the line of each one's `kind`.
    resources: HashSet<(PathBuf, u32)>,
    pub rendered_kinds: HashSet<String>,
}

impl Seen {
    pub fn add(&mut self, loaded: &Loaded) {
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

    pub fn has(&self, file: &Path, object: &Object) -> bool {
        let place = object.locate("/kind");
        place.is_some_and(|place| self.resources.contains(&(file.into(), place.line)))
    }
}

/// For what a Kustomization rendered: the line of `kind` in the resource that it came from.
fn resource_line(object: &Object) -> Option<u32> {
    object.provenance()?.definition()?.base.below("/kind").trace().line
}
