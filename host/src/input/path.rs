//! Paths as reports show them, and as the file system tells them apart.

use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};
use std::{fmt, io};

use plimsoll_manifests::Problem;

/// A file or folder, which need not exist.
#[derive(Clone)]
pub struct SourcePath {
    /// Relative to the working folder, with `/`. An absolute path that leads elsewhere stays so.
    pub name: String,
    /// Absolute and without links: the same for every way to name it.
    pub real: PathBuf,
}

/// Only its name, which is the same in every copy of the checkout.
impl fmt::Debug for SourcePath {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(formatter)
    }
}

impl SourcePath {
    pub fn new(path: &Path) -> Self {
        let here = working_folder();
        let resolve = |path: &Path| {
            let path = here.join(path);
            path.canonicalize().unwrap_or_else(|_| cleaned(&path))
        };
        let real = resolve(path);
        let mut shown = cleaned(path);
        // `..` after a link does not lead back to where the link is.
        if path.components().any(|part| part == Component::ParentDir) && resolve(&shown) != real {
            shown = relative(&real, &here);
        } else if let Ok(below) = cleaned(&here.join(&shown)).strip_prefix(&here) {
            shown = below.into();
        } else if let Ok(below) = real.strip_prefix(&here) {
            shown = below.into();
        }
        let name = shown.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        Self { name: if name.is_empty() { ".".into() } else { name }, real }
    }

    /// What a path written in this folder leads to.
    pub fn join(&self, path: impl AsRef<Path>) -> Self {
        if path.as_ref().as_os_str().is_empty() {
            return self.clone();
        }
        let path = path.as_ref();
        self.join_without_links(path)
            .unwrap_or_else(|| Self::new(&Path::new(&self.name).join(path)))
    }

    /// Looks only at the parts of `path`, where [`Self::new`] looks at every folder from the root.
    /// `None` if there is a link on the way, or it leaves the working folder.
    fn join_without_links(&self, path: &Path) -> Option<Self> {
        let here = working_folder();
        let mut real = Some(here.join(&self.name)).filter(|it| *it == self.real)?;
        for part in path.components() {
            match part {
                Component::CurDir => {}
                Component::ParentDir if real != here => _ = real.pop(),
                Component::Normal(_) => {
                    real.push(part);
                    real.symlink_metadata().ok().filter(|it| !it.is_symlink())?;
                }
                _ => return None,
            }
        }
        let name = real.strip_prefix(&here).ok()?.to_str().filter(|it| !it.is_empty())?;
        Some(Self {
            name: name.replace(std::path::MAIN_SEPARATOR, "/"),
            real: real.components().collect(),
        })
    }

    /// An entry of this folder that is no link. This makes no system call.
    pub fn child(&self, entry: &OsStr) -> Self {
        let name = match self.name.trim_end_matches('/') {
            "." => entry.to_string_lossy().into_owned(),
            folder => format!("{folder}/{}", entry.to_string_lossy()),
        };
        Self { name, real: self.real.join(entry) }
    }

    pub fn folder(&self) -> Self {
        let parent = || Self::new(Path::new(&self.name).parent().unwrap_or(Path::new(".")));
        self.join_without_links("..".as_ref()).unwrap_or_else(parent)
    }

    /// Its name in a form that no tool takes for an option or a URL.
    pub fn as_argument(&self) -> String {
        if self.name.starts_with(['/', '.']) {
            self.name.clone()
        } else {
            format!("./{}", self.name)
        }
    }

    pub fn file_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or_default()
    }

    /// Whether `other` is this path or lies below it.
    pub fn holds(&self, other: &Self) -> bool {
        other.real.starts_with(&self.real)
    }

    pub fn problem(&self, message: impl Into<String>) -> Problem {
        Problem::new(message).in_file(&self.name)
    }

    pub fn unreadable(&self, error: &io::Error) -> Problem {
        self.problem(match error.kind() {
            io::ErrorKind::NotFound => "no such file or folder".into(),
            _ => format!("cannot be read: {error}"),
        })
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn working_folder() -> PathBuf {
    std::env::current_dir().unwrap_or_default()
}

/// The way from the folder `base` to `path`. Both are absolute.
pub fn relative(path: &Path, base: &Path) -> PathBuf {
    let shared = path.components().zip(base.components()).take_while(|(a, b)| a == b).count();
    let up = base.components().skip(shared).map(|_| Component::ParentDir);
    up.chain(path.components().skip(shared)).collect()
}

/// Without `.` and `..`, whatever links there are.
pub fn cleaned(path: &Path) -> PathBuf {
    let mut parts = Vec::new();
    for part in path.components() {
        match (part, parts.last()) {
            (Component::CurDir, _) | (Component::ParentDir, Some(Component::RootDir)) => {}
            (Component::ParentDir, Some(Component::Normal(_))) => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.into_iter().collect()
}

/// The lower-cased words of a file or folder name: `dispatcher` does not hold the word `patch`.
pub fn words(name: &str) -> impl Iterator<Item = String> {
    name.split(|c: char| !c.is_alphanumeric()).map(str::to_lowercase)
}
