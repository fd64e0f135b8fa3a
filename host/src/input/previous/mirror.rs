//! Which path of the previous tree is the earlier version of a current one.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use crate::input::file_names::{CHART_FILE, KUSTOMIZATION_FILES};
use crate::input::path::SourcePath;
use crate::input::plan::{Plan, SetOptions};

/// Says that `previous` is an earlier version of the folder or file `current`.
pub struct Mirror {
    pub current: PathBuf,
    previous: SourcePath,
}

impl Mirror {
    /// The previous tree may be the whole repository, or only the part that is checked.
    pub fn find(previous: SourcePath, checked: &[SourcePath], plans: &[Plan]) -> Option<Self> {
        let mirror = |current: &Path| Self { current: current.into(), previous: previous.clone() };
        let has = |name: &&str| previous.real.join(name).is_file();
        let mut rendered = plans.iter().flat_map(Plan::rendered);
        if (has(&CHART_FILE) || KUSTOMIZATION_FILES.iter().any(has))
            && let Some(first) = rendered.next()
            && rendered.all(|other| other.real == first.real)
            && !(first.real.ancestors().skip(1)).any(|top| mirror(top).of(first).is_some())
        {
            return Some(mirror(&first.real));
        }

        let holds_all = |top: &&Path| checked.iter().all(|path| path.real.starts_with(top));
        let tops: Vec<_> = checked.first()?.real.ancestors().filter(holds_all).collect();
        let fits = |top: &Path| {
            checked.iter().any(|path| {
                // If the checked `app` has a folder `app` of its own, finding `app` in the previous
                // tree does not show that this tree is the parent.
                let below = path.real.strip_prefix(top).unwrap_or(&path.real);
                mirror(top).of(path).is_some()
                    && (top == path.real || !path.real.join(below).exists())
            })
        };
        // The previous tree may be a checkout from before the checked paths were added.
        let is_like = |top: &Path| {
            [".git", crate::config::FILE_NAME]
                .iter()
                .any(|mark| top.join(mark).exists() && previous.real.join(mark).exists())
        };
        let others =
            tops.into_iter().filter(|top| *top != previous.real || checked[0].real == *top);
        (others.clone().rfind(|top| top != &checked[0].real && fits(top)))
            .or_else(|| others.clone().find(|top| is_like(top)))
            .or_else(|| others.clone().find(|top| fits(top)))
            .map(mirror)
    }

    /// The previous version of a path, if there is one.
    pub fn of(&self, path: &SourcePath) -> Option<SourcePath> {
        let below = path.real.strip_prefix(&self.current).ok()?;
        Some(self.previous.join(below)).filter(|previous| previous.real.exists())
    }

    pub fn of_all(&self, paths: &[SourcePath]) -> Vec<SourcePath> {
        let around = |path: &SourcePath| self.current.starts_with(&path.real);
        let of = |path| self.of(path).or_else(|| around(path).then(|| self.previous.clone()));
        paths.iter().filter_map(of).collect()
    }

    /// The previous folders of files that were named, so that `release/*.yaml` meets a file that has
    /// since been deleted. What still exists there and is not checked goes into `avoided`.
    pub fn folders_of_files(
        &self,
        checked: &[SourcePath],
        avoided: &mut HashSet<PathBuf>,
    ) -> Vec<SourcePath> {
        let files = checked.iter().filter(|path| path.real.is_file());
        let folders: BTreeMap<_, _> =
            files.map(SourcePath::folder).map(|folder| (folder.real.clone(), folder)).collect();
        let wanted: HashSet<_> = checked.iter().flat_map(|path| path.real.ancestors()).collect();
        let previous = |folder: SourcePath| {
            let previous = self.of(&folder)?;
            let entries = std::fs::read_dir(&folder.real).ok()?.flatten();
            let unchecked = entries.filter(|entry| !wanted.contains(entry.path().as_path()));
            avoided.extend(unchecked.map(|entry| previous.real.join(entry.file_name())));
            Some(previous)
        };
        folders.into_values().filter_map(previous).collect()
    }

    /// With the previous version of each values file that has one.
    pub fn options(&self, current: &SetOptions) -> SetOptions {
        let mut options = current.clone();
        for file in &mut options.render.values {
            *file = self.of(file).unwrap_or_else(|| file.clone());
        }
        options
    }
}
