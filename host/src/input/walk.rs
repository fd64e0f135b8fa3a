//! Finds files, charts and Kustomizations. It opens folders and `.gitignore` files, and decides
//! nothing by what a file holds.

pub mod filter;
pub mod glob;
mod listing;
mod tracked;

use std::collections::{HashSet, VecDeque};
use std::ffi::OsString;
use std::fs::FileType;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file_names::{CHART_FILE, KUSTOMIZATION_FILES, VERSION_CONTROL, is_wanted};
use super::path::SourcePath;
use filter::{Exclude, Filter};
pub use listing::{ChartFolder, ListedFile, Listing, Role};
use tracked::Tracked;

#[derive(Clone)]
pub struct Walker {
    pub exclude: Exclude,
    pub honour_gitignore: bool,
    /// List subcharts among the charts, so that each can be rendered on its own.
    pub lists_subcharts: bool,
    /// Real paths that something else reads.
    pub avoided: HashSet<PathBuf>,
    /// A previous release, and the current folder whose `exclude` patterns apply to it too.
    pub mirrored: Option<(PathBuf, PathBuf)>,
}

impl Walker {
    pub fn new(exclude: Exclude, honour_gitignore: bool) -> Self {
        Self {
            exclude,
            honour_gitignore,
            lists_subcharts: false,
            avoided: HashSet::new(),
            mirrored: None,
        }
    }

    /// Whether `exclude` leaves out all that is at and below a real path.
    pub fn excludes(&self, path: &Path) -> bool {
        let mirrored = self.mirrored.as_ref();
        let current =
            mirrored.and_then(|(tree, current)| Some(current.join(path.strip_prefix(tree).ok()?)));
        self.exclude.covers(current.as_deref().unwrap_or(path))
    }

    pub fn list(&self, paths: &[SourcePath]) -> Listing {
        let mut walk = Walk {
            walker: self,
            listing: Listing::default(),
            seen: HashSet::new(),
            links: VecDeque::new(),
            tracked: Tracked::default(),
        };
        // Files go first, so that one that a walk also meets still counts as named.
        let (folders, files): (Vec<_>, Vec<_>) = paths.iter().partition(|path| path.real.is_dir());
        for file in files {
            match std::fs::metadata(&file.real) {
                Ok(_) => {
                    walk.add_file(ListedFile { path: file.clone(), role: Role::Named, chart: None })
                }
                Err(error) => walk.listing.errors.push(file.unreadable(&error)),
            }
        }
        for folder in folders {
            walk.start_at(ListedFile { path: folder.clone(), role: Role::Walked, chart: None });
        }
        // Links go last, so that what is also reached directly keeps its own name.
        while let Some(link) = walk.links.pop_front() {
            walk.follow(link);
        }
        walk.listing.files.sort_by(|left, right| left.path.name.cmp(&right.path.name));
        walk.listing.notices.extend(walk.tracked.notices);
        walk.listing
    }
}

struct Walk<'a> {
    walker: &'a Walker,
    listing: Listing,
    seen: HashSet<PathBuf>,
    links: VecDeque<ListedFile>,
    tracked: Tracked,
}

impl Walk<'_> {
    fn start_at(&mut self, folder: ListedFile) {
        let Walker { exclude, honour_gitignore, mirrored, .. } = self.walker;
        let real = &folder.path.real;
        let current = (mirrored.as_ref())
            .and_then(|(tree, other)| Some(other.join(real.strip_prefix(tree).ok()?)))
            .unwrap_or_else(|| real.clone());
        let mut filter = Filter::new(real, current, exclude, *honour_gitignore);
        self.descend(folder, false, &mut filter);
    }

    /// `is_ignored` says that a `.gitignore` matches the folder, so only what Git tracks in it counts.
    fn descend(&mut self, mut folder: ListedFile, is_ignored: bool, filter: &mut Filter) {
        if !self.seen.insert(folder.path.real.clone()) {
            return;
        }
        let entries = match entries(&folder.path.real) {
            Ok(entries) => entries,
            Err(error) => return self.listing.errors.push(folder.path.unreadable(&error)),
        };
        let has_entry = |wanted: &str| entries.iter().any(|(name, _)| name == wanted);
        let is_chart = has_entry(CHART_FILE) && folder.role != Role::Template;
        if is_chart {
            let is_subchart = is_subchart(&folder);
            folder.chart = Some(Arc::new(ChartFolder { path: folder.path.clone(), is_subchart }));
        }
        if folder.role != Role::Template && KUSTOMIZATION_FILES.into_iter().any(has_entry) {
            folder.role = Role::BesideKustomization;
        }
        // A submodule has an index and `.gitignore` files of its own.
        let is_ignored = is_ignored && !has_entry(".git");

        let depth = filter.enter(&folder.path.real, has_entry);
        for (name, kind) in &entries {
            let path = folder.path.child(name);
            if VERSION_CONTROL.iter().any(|it| name == it)
                || self.walker.avoided.contains(&path.real)
            {
                continue;
            }
            let is_folder = kind.is_dir() || kind.is_symlink() && path.real.is_dir();
            let is_ignored = is_ignored || filter.is_ignored_by_git(&path.real, is_folder);
            let is_template = is_chart && is_folder && (name == "templates" || name == "crds");
            let role = if is_template { Role::Template } else { folder.role };
            let entry = ListedFile { path, role, chart: folder.chart.clone() };
            if filter.is_excluded(&entry.path.real, is_folder) {
                self.listing.excluded.push((entry.path.name, "`exclude`"));
            } else if is_ignored && !self.tracked.includes(&entry.path.real) {
                self.listing.excluded.push((entry.path.name, ".gitignore"));
            } else if kind.is_dir() && is_hidden_clone(&entry.path) {
                self.listing.excluded.push((entry.path.name, "being a hidden clone"));
            } else if kind.is_symlink() {
                self.links.push_back(entry);
            } else if is_folder {
                self.descend(entry, is_ignored, filter);
            } else {
                self.add_walked(entry, *kind);
            }
        }
        filter.leave(depth);
    }

    fn follow(&mut self, entry: ListedFile) {
        let link = &entry.path;
        let resolved = link.real.canonicalize().and_then(|real| Ok((real.metadata()?, real)));
        let (metadata, real) = match resolved {
            Ok(resolved) => resolved,
            Err(error) => {
                let problem = link.problem(format!("cannot follow this link: {error}"));
                // An editor's lock is a dangling link such as `.#app.yaml`.
                if is_wanted(link.file_name()) && !link.file_name().starts_with(".#") {
                    return self.listing.errors.push(problem);
                }
                return self.listing.notices.push(problem);
            }
        };
        let target = SourcePath { real, ..link.clone() };
        if self.seen.contains(&target.real)
            || target.real.ancestors().any(|path| self.walker.avoided.contains(path))
        {
            return;
        }
        if target.holds(link) {
            let message = "this link leads to a folder above it, and was not followed";
            self.listing.notices.push(link.problem(message));
        } else if metadata.is_dir() {
            self.start_at(ListedFile { path: target, ..entry });
        } else {
            self.add_walked(ListedFile { path: target, ..entry }, metadata.file_type());
        }
    }

    fn add_walked(&mut self, file: ListedFile, kind: FileType) {
        match (kind.is_file(), is_wanted(file.path.file_name())) {
            (true, false) if file.role != Role::Template => self.listing.others.push(file.path),
            (true, _) => self.add_file(file),
            // Opening a pipe or a device could block for ever.
            (false, true) => {
                let message = "is no regular file; name it to have it read";
                self.listing.errors.push(file.path.problem(message));
            }
            (false, false) => {}
        }
    }

    fn add_file(&mut self, file: ListedFile) {
        if !self.seen.insert(file.path.real.clone()) {
            return;
        }
        let name = if file.role == Role::Template { "" } else { file.path.file_name() };
        if name == CHART_FILE {
            if self.walker.lists_subcharts || file.chart.is_none_or(|chart| !chart.is_subchart) {
                self.listing.charts.push(file.path.folder());
            }
            self.listing.chart_files.push(file.path);
        } else if KUSTOMIZATION_FILES.contains(&name) {
            self.listing.kustomizations.push(file);
        } else {
            self.listing.files.push(file);
        }
    }
}

/// Pipelines put their tools there. No commit can make one, since Git tracks no `.git` folder.
fn is_hidden_clone(folder: &SourcePath) -> bool {
    folder.file_name().starts_with('.') && folder.real.join(".git").is_dir()
}

/// Whether helm loads the chart in this folder as part of the chart around it.
fn is_subchart(folder: &ListedFile) -> bool {
    let parent = Path::new(&folder.path.name).parent();
    let in_charts = |outer: &Arc<ChartFolder>| {
        parent == Some(Path::new(&outer.path.child("charts".as_ref()).name))
    };
    folder.chart.as_ref().is_some_and(in_charts) && !folder.path.file_name().starts_with(['_', '.'])
}

fn entries(folder: &Path) -> io::Result<Vec<(OsString, FileType)>> {
    let mut entries = (std::fs::read_dir(folder)?)
        .map(|entry| entry.and_then(|entry| Ok((entry.file_name(), entry.file_type()?))))
        .collect::<io::Result<Vec<_>>>()?;
    entries.sort_by(|(left, _), (right, _)| left.cmp(right));
    Ok(entries)
}

pub fn has_entries(folder: &Path) -> bool {
    entries(folder).is_ok_and(|entries| !entries.is_empty())
}
