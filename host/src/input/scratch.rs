//! A private folder for the files that a tool is given in place of the repository's.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use super::unevaluated::Obstacle;

/// Removed when dropped.
pub struct Scratch {
    /// Without links, as tools print it.
    pub root: PathBuf,
    _folder: TempDir,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        Self::inside(&std::env::temp_dir())
    }

    pub fn inside(parent: &Path) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        // Values and Secrets are written here.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("plimsoll-").tempdir_in(parent)?;
        Ok(Self { root: folder.path().canonicalize()?, _folder: folder })
    }

    pub fn write(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) -> io::Result<PathBuf> {
        let file = self.make_room(name.as_ref())?;
        fs::write(&file, content).map(|()| file)
    }

    /// Copies a file, or a folder with all that it holds. Links are followed.
    pub fn copy(&self, from: &Path, name: impl AsRef<Path>) -> io::Result<()> {
        for file in files_below(from) {
            let file = file?;
            let below = file.strip_prefix(from).expect("the walk started there");
            let name = PathBuf::from_iter(name.as_ref().iter().chain(below));
            io::copy(&mut fs::File::open(&file)?, &mut fs::File::create(self.make_room(&name)?)?)?;
        }
        Ok(())
    }

    /// Makes `name` a link to a file.
    pub fn link(&self, target: &Path, name: &Path) -> io::Result<()> {
        #[cfg(unix)]
        use std::os::unix::fs::symlink;
        #[cfg(windows)]
        use std::os::windows::fs::symlink_file as symlink;
        let link = self.make_room(name)?;
        _ = fs::remove_file(&link);
        symlink(target, link)
    }

    fn make_room(&self, name: &Path) -> io::Result<PathBuf> {
        let file = self.root.join(name);
        fs::create_dir_all(file.parent().unwrap_or(&self.root)).map(|()| file)
    }
}

impl From<io::Error> for Obstacle {
    fn from(error: io::Error) -> Self {
        Self::fault(
            format!("its files cannot be copied for the render: {error}"),
            "check them, and TMPDIR",
        )
    }
}

/// The regular files at or below a path, in order and through links, but for Git's own.
pub fn files_below(path: &Path) -> impl Iterator<Item = io::Result<PathBuf>> + use<> {
    let mut walk = ignore::WalkBuilder::new(path);
    walk.standard_filters(false).follow_links(true).sort_by_file_name(Ord::cmp);
    let entries = walk.filter_entry(|entry| entry.file_name() != ".git").build();
    entries.filter_map(|entry| match entry {
        Ok(entry) => entry.path().is_file().then(|| Ok(entry.into_path())),
        Err(error) => Some(Err(io::Error::other(error))),
    })
}

/// The first link at or below `path` whose target `is_inside` refuses.
pub fn link_out_of(path: &Path, is_inside: impl Fn(&Path) -> bool) -> Option<PathBuf> {
    let mut walk = ignore::WalkBuilder::new(path);
    walk.standard_filters(false).follow_links(true);
    let entries = walk.filter_entry(|entry| entry.file_name() != ".git").build().flatten();
    let mut links = entries.filter(|entry| entry.path_is_symlink()).map(|entry| entry.into_path());
    links.find(|link| link.canonicalize().is_ok_and(|real| !is_inside(&real)))
}
