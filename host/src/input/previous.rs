//! Finds each set's previous version in the tree that `--upgrade-from` names.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use super::helm::CHART_FILE;
use super::kustomize::FILE_NAMES;
use super::options::Options;
use super::path::SourcePath;
use super::plan::{self, Plan, Planning};
use super::reader::Reader;
use super::scope::{Division, Scope, is_stdin};
use super::walk::Walker;

/// Says that `previous` is an earlier version of the folder or file `current`.
struct Mirror {
    current: PathBuf,
    previous: SourcePath,
}

impl Mirror {
    /// The previous tree may be the whole repository, or only the part that is checked.
    fn find(previous: SourcePath, checked: &[SourcePath], plans: &[Plan]) -> Option<Self> {
        let mirror = |current: &Path| Self { current: current.into(), previous: previous.clone() };
        let has = |name: &&str| previous.real.join(name).is_file();
        let mut rendered = plans.iter().flat_map(Plan::rendered);
        if (has(&CHART_FILE) || FILE_NAMES.iter().any(has))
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
                // `app/app` in the previous tree is no sign if the checked `app` has one too.
                let below = path.real.strip_prefix(top).unwrap_or(&path.real);
                mirror(top).of(path).is_some()
                    && (top == path.real || !path.real.join(below).exists())
            })
        };
        // A checkout that lacks what is checked is still a checkout: all of that is new.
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
    fn of(&self, path: &SourcePath) -> Option<SourcePath> {
        let below = path.real.strip_prefix(&self.current).ok()?;
        Some(self.previous.join(below)).filter(|previous| previous.real.exists())
    }

    fn of_all(&self, paths: &[SourcePath]) -> Vec<SourcePath> {
        let around = |path: &SourcePath| self.current.starts_with(&path.real);
        let of = |path| self.of(path).or_else(|| around(path).then(|| self.previous.clone()));
        paths.iter().filter_map(of).collect()
    }

    /// The previous folders of files that were named, so that `release/*.yaml` meets a file that has
    /// since been deleted. What still exists there and is not checked goes into `avoided`.
    fn folders_of_files(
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

    fn options(&self, current: &Options) -> Options {
        let values =
            current.values.iter().map(|file| self.of(file).unwrap_or_else(|| file.clone()));
        Options { values: values.collect(), ..current.clone() }
    }
}

/// Plans the previous release, and gives for each of its plans the index of the current one.
pub fn plan(
    tree: &Path,
    division: &Division,
    current: &[Plan],
    mut walker: Walker,
    reader: &Reader,
) -> (Planning, Vec<Option<usize>>) {
    let stdin = is_stdin(tree);
    let tree = SourcePath::new(tree);
    let mirror = (!stdin && tree.real.exists())
        .then(|| Mirror::find(tree.clone(), &division.checked, current))
        .flatten();
    walker.avoided.remove(&tree.real);
    walker.avoided.extend(division.checked.iter().map(|path| path.real.clone()));

    let mut planning = if let Some(mirror) = &mirror {
        walker.stand_in = Some((tree.real.clone(), mirror.current.clone()));
        let claimed = mirror.of_all(&division.claimed);
        let folders = mirror.folders_of_files(&division.checked, &mut walker.avoided);
        let scopes = division.scopes.iter().map(|scope| {
            let mut paths = mirror.of_all(&scope.paths);
            if scope.name.is_none() {
                paths.extend(folders.clone());
                paths.retain(|path| !claimed.iter().any(|claim| claim.holds(path)));
            }
            let options = mirror.options(&scope.options);
            Scope { name: scope.name.clone(), paths, stdin: false, options }
        });
        plan::plan(scopes.collect(), &claimed, &walker, reader)
    } else {
        let options =
            division.scopes.first().map(|scope| scope.options.clone()).unwrap_or_default();
        let paths = Vec::from_iter((!stdin).then_some(tree));
        plan::plan(vec![Scope { name: None, paths, stdin, options }], &[], &walker, reader)
    };

    let is_same = |old: &Plan, new: &Plan| match (old.rendered().next(), new.rendered().next()) {
        _ if old.is_target || new.is_target => {
            old.is_target == new.is_target && old.name == new.name
        }
        (Some(old_folder), Some(folder)) => {
            let mirrored = mirror.as_ref().and_then(|mirror| mirror.of(folder));
            mirrored.is_some_and(|path| path.real == old_folder.real)
                && old.charts.len() == new.charts.len()
        }
        (old, new) => old.is_none() && new.is_none(),
    };
    let partner = |old| current.iter().position(|new| is_same(old, new));
    let mut partners: Vec<_> = planning.plans.iter().map(partner).collect();

    // A single chart that was moved or renamed is still the same release.
    let old: Vec<_> = (0..partners.len()).filter(|at| partners[*at].is_none()).collect();
    let new: Vec<_> = (0..current.len()).filter(|at| !partners.contains(&Some(*at))).collect();
    if let ([old], [new]) = (old.as_slice(), new.as_slice()) {
        partners[*old] = Some(*new);
        let options = &current[*new].options;
        planning.plans[*old].options =
            mirror.as_ref().map_or_else(|| options.clone(), |mirror| mirror.options(options));
    }
    (planning, partners)
}
