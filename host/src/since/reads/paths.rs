//! Real paths that a render depends on.

use std::path::{Path, PathBuf};

use crate::since::changed::ChangedPaths;
use crate::since::links::resolve;

/// A folder that a renderer takes in.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Unit {
    Chart(PathBuf),
    Kustomization(PathBuf),
}

#[derive(Default)]
pub struct Reads {
    pub files: Vec<PathBuf>,
    /// Links, paths that do not exist, and folders that are read whole.
    others: Vec<PathBuf>,
    /// It may read more than is listed.
    pub is_uncertain: bool,
}

impl Reads {
    /// Whether the change may alter the render.
    pub fn may_be_among(&self, changed: &ChangedPaths) -> bool {
        self.is_uncertain && !changed.is_empty() || self.all().any(|path| changed.include(path))
    }

    /// Whether the change is a change to this set. Editing a chart's README is none.
    pub fn are_edited_by(&self, changed: &ChangedPaths) -> bool {
        let is_prose = |path: &Path| {
            path.extension().is_some_and(|it| it == "md")
                && !path.iter().any(|part| part == "templates")
        };
        self.all().flat_map(|path| changed.at(path)).any(|path| !is_prose(path))
    }

    fn all(&self) -> impl Iterator<Item = &PathBuf> {
        self.files.iter().chain(&self.others)
    }

    pub fn extend(&mut self, other: &Self) {
        self.files.extend_from_slice(&other.files);
        self.others.extend_from_slice(&other.others);
        self.is_uncertain |= other.is_uncertain;
    }

    /// Adds the links on the way from the real `folder` to `written`, and gives the real path.
    pub fn follow(&mut self, folder: &Path, written: &Path) -> PathBuf {
        resolve(folder, written, &mut self.others)
    }

    /// As [`Self::follow`], and adds the path too unless it is a folder.
    pub fn add(&mut self, folder: &Path, written: &Path) -> PathBuf {
        let real = self.follow(folder, written);
        match real.metadata() {
            Ok(metadata) if metadata.is_dir() => {}
            Ok(metadata) if metadata.is_file() => self.files.push(real.clone()),
            _ => self.others.push(real.clone()),
        }
        real
    }

    /// Adds all that is in a real folder, and all that its links lead to.
    pub fn add_tree(&mut self, top: &Path) {
        let (mut trees, mut pending) = (vec![top.to_owned()], vec![top.to_owned()]);
        while let Some(folder) = pending.pop() {
            for entry in folder.read_dir().into_iter().flatten().flatten() {
                let name = entry.file_name();
                let Some(kind) = entry.file_type().ok().filter(|_| name != ".git") else {
                    continue;
                };
                if kind.is_dir() {
                    pending.push(entry.path());
                    continue;
                }
                let real = self.add(&folder, name.as_ref());
                if real.is_dir() && !trees.iter().any(|tree| real.starts_with(tree)) {
                    // A link to a folder above would take in the whole disk.
                    let leads_above = top.starts_with(&real);
                    self.is_uncertain |= leads_above;
                    pending.extend((!leads_above).then(|| real.clone()));
                    trees.extend((!leads_above).then_some(real));
                }
            }
        }
        self.others.append(&mut trees);
    }
}
