//! Finds files, charts and Kustomizations. It opens folders and `.gitignore` files, and no others.

pub mod filter;
pub mod glob;

use std::collections::{HashSet, VecDeque};
use std::ffi::OsString;
use std::fs::FileType;
use std::io;
use std::path::{Path, PathBuf};

use filter::{Exclude, Filter};
use plimsoll_manifests::Problem;

use super::file_names::{CHART_FILE, KUSTOMIZATION_FILES, is_part_of_chart, is_wanted};
use super::path::SourcePath;

/// How a file came to be read, which decides what may be skipped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Named,
    Walked,
    /// In a chart's folder, outside what helm renders.
    BesideChart,
    /// In or below a Kustomization's folder.
    BesideKustomization,
}

#[derive(Clone)]
pub struct ListedFile {
    pub path: SourcePath,
    pub role: Role,
}

#[derive(Default)]
pub struct Listing {
    pub files: Vec<ListedFile>,
    /// Folders.
    pub charts: Vec<SourcePath>,
    /// Files with the name of a Kustomization.
    pub kustomizations: Vec<ListedFile>,
    /// Each with the reason.
    pub left_out: Vec<(String, &'static str)>,
    pub errors: Vec<Problem>,
    pub notices: Vec<Problem>,
}

#[derive(Clone)]
pub struct Walker {
    pub exclude: Exclude,
    pub honour_gitignore: bool,
    /// Other than `.git`, where nothing can be committed.
    pub enters_dot_folders: bool,
    /// Also list what is only for helm to read.
    pub enters_charts: bool,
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
            enters_dot_folders: false,
            enters_charts: false,
            avoided: HashSet::new(),
            mirrored: None,
        }
    }

    pub fn list(&self, paths: &[SourcePath]) -> Listing {
        let mut walk = Walk {
            walker: self,
            listing: Listing::default(),
            seen: HashSet::new(),
            links: VecDeque::new(),
        };
        // Files go first, so that one that a walk also meets still counts as named.
        let (folders, files): (Vec<_>, Vec<_>) = paths.iter().partition(|path| path.real.is_dir());
        for file in files {
            match std::fs::metadata(&file.real) {
                Ok(_) => walk.add_file(file.clone(), Role::Named),
                Err(error) => walk.listing.errors.push(file.unreadable(&error)),
            }
        }
        for folder in folders {
            walk.start_at(folder, Role::Walked);
        }
        // Links go last, so that what is also reached directly keeps its own name.
        while let Some(link) = walk.links.pop_front() {
            walk.follow(link);
        }
        walk.listing.files.sort_by(|left, right| left.path.name.cmp(&right.path.name));
        walk.listing
    }
}

struct Walk<'a> {
    walker: &'a Walker,
    listing: Listing,
    seen: HashSet<PathBuf>,
    links: VecDeque<ListedFile>,
}

impl Walk<'_> {
    fn start_at(&mut self, folder: &SourcePath, role: Role) {
        let Walker { exclude, honour_gitignore, mirrored, .. } = self.walker;
        let current = (mirrored.as_ref())
            .and_then(|(tree, other)| Some(other.join(folder.real.strip_prefix(tree).ok()?)))
            .unwrap_or_else(|| folder.real.clone());
        let mut filter = Filter::new(&folder.real, current, exclude, *honour_gitignore);
        self.descend(folder, role, &mut filter);
    }

    fn descend(&mut self, folder: &SourcePath, mut role: Role, filter: &mut Filter) {
        if !self.seen.insert(folder.real.clone()) {
            return;
        }
        let entries = match entries(&folder.real) {
            Ok(entries) => entries,
            Err(error) => return self.listing.errors.push(folder.unreadable(&error)),
        };
        let has_entry = |wanted: &str| entries.iter().any(|(name, _)| name == wanted);
        let is_chart = has_entry(CHART_FILE);
        if KUSTOMIZATION_FILES.into_iter().any(has_entry) {
            role = Role::BesideKustomization;
        } else if is_chart {
            role = Role::BesideChart;
        }
        let depth = filter.enter(&folder.real, has_entry);
        for (name, kind) in &entries {
            let text = name.to_string_lossy();
            let is_folder = kind.is_dir() || kind.is_symlink() && folder.real.join(name).is_dir();
            if is_chart && !self.walker.enters_charts && is_part_of_chart(&text)
                || !is_folder && !kind.is_symlink() && !is_wanted(&text)
            {
                continue;
            }
            let path = folder.child(name);
            if self.walker.avoided.contains(&path.real) {
                continue;
            }
            let is_hidden = is_folder
                && text.starts_with('.')
                && (!self.walker.enters_dot_folders || text == ".git");
            let hidden = is_hidden.then_some("a dot folder");
            if let Some(reason) =
                hidden.or_else(|| filter.reason_to_leave_out(&path.real, is_folder))
            {
                self.listing.left_out.push((path.name, reason));
            } else if kind.is_symlink() {
                self.links.push_back(ListedFile { path, role });
            } else if is_folder {
                self.descend(&path, role, filter);
            } else {
                self.add_walked(path, *kind, role);
            }
        }
        filter.leave(depth);
    }

    fn follow(&mut self, ListedFile { path: link, role }: ListedFile) {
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
        if target.holds(&link) {
            let message = "this link leads to a folder above it, and was not followed";
            self.listing.notices.push(link.problem(message));
        } else if metadata.is_dir() {
            self.start_at(&target, role);
        } else if is_wanted(link.file_name()) {
            self.add_walked(target, metadata.file_type(), role);
        }
    }

    fn add_walked(&mut self, path: SourcePath, kind: FileType, role: Role) {
        if kind.is_file() {
            self.add_file(path, role);
        } else {
            // Opening a pipe or a device could block for ever.
            self.listing.errors.push(path.problem("is no regular file; name it to have it read"));
        }
    }

    fn add_file(&mut self, path: SourcePath, role: Role) {
        if !self.seen.insert(path.real.clone()) {
            return;
        }
        if path.file_name() == CHART_FILE {
            self.listing.charts.push(path.folder());
        } else if KUSTOMIZATION_FILES.contains(&path.file_name()) {
            self.listing.kustomizations.push(ListedFile { path, role });
        } else {
            self.listing.files.push(ListedFile { path, role });
        }
    }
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
