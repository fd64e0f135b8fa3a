//! Paths as code hosts want them: from the top of the repository, wherever plimsoll ran.

use std::path::{Component, Path, PathBuf};

pub struct Repository {
    here: PathBuf,
    root: PathBuf,
}

impl Repository {
    /// The Git work tree around the working folder, or else that folder.
    pub fn find() -> Self {
        let here = std::env::current_dir().unwrap_or_default();
        let root = here.ancestors().find(|folder| folder.join(".git").exists());
        Self { root: root.unwrap_or(&here).into(), here }
    }

    /// A file outside the repository keeps its name.
    pub fn path_of(&self, file: &str) -> String {
        let mut absolute = self.here.clone();
        for component in Path::new(file).components() {
            match component {
                Component::CurDir => {}
                Component::ParentDir => _ = absolute.pop(),
                other => absolute.push(other),
            }
        }
        let path = absolute.strip_prefix(&self.root).unwrap_or(Path::new(file));
        match path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/") {
            top if top.is_empty() => ".".into(),
            path => path,
        }
    }
}
