//! Files that are written whole or not at all, also on Ctrl-C.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

use crate::{files_read, signals};

const ANYONE: u32 = 0o666;
const OWNER_ONLY: u32 = 0o600;
/// As in Linux.
const MOST_LINKS: usize = 40;

/// Replaces `path`, making its folder if need be. Refuses a file that this run has read.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_with_mode(path, bytes, ANYONE)
}

/// As [`write`], but only this user may read a new file.
pub fn write_private(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_with_mode(path, bytes, OWNER_ONLY)
}

/// Replaces a file that this run has read in order to change it.
pub fn update(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, bytes, ANYONE)
}

/// Fails if `path` exists, even if it has only just appeared.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    put(path, bytes, ANYONE, |file, path| Ok(file.persist_noclobber(path)?))
}

/// Whether `path` is a device, a pipe or a file that was opened for this process, as a log behind
/// /dev/stdout is. These are added to, and never replaced.
pub fn is_stream(path: &Path) -> bool {
    let is_descriptor = |link: PathBuf| {
        let folder = link.parent().and_then(|it| it.canonicalize().ok()).unwrap_or_default();
        folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd")
    };
    path.metadata().is_ok_and(|it| !it.is_file())
        || links_from(path).any(is_descriptor)
        || is_open_as(Handle::stdout(), path)
        || is_open_as(Handle::stderr(), path)
}

fn write_with_mode(path: &Path, bytes: &[u8], mode: u32) -> io::Result<()> {
    if path.is_file() && files_read::includes(path) {
        return Err(io::Error::other("it is part of this run's input; name another file"));
    }
    if !is_stream(path) {
        replace(path, bytes, mode)
    } else if is_open_as(Handle::stdout(), path) {
        // Opened anew, it would have a position of its own, and later output would overwrite this.
        crate::terminal::print(|out| out.write_all(bytes))
    } else if is_open_as(Handle::stderr(), path) {
        io::stderr().write_all(bytes)
    } else {
        File::options().append(true).open(path)?.write_all(bytes)
    }
}

#[cfg(unix)]
fn is_open_as(stream: io::Result<Handle>, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;

    // A `Handle` of `path` would open it, which a pipe's reader would take for its writer.
    let (Ok(stream), Ok(file)) = (stream, path.metadata()) else { return false };
    (stream.dev(), stream.ino()) == (file.dev(), file.ino())
}

#[cfg(not(unix))]
fn is_open_as(stream: io::Result<Handle>, path: &Path) -> bool {
    stream.is_ok_and(|stream| Handle::from_path(path).is_ok_and(|file| file == stream))
}

/// `path`, and each place that its links lead to. The last need not exist.
fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS)
}

fn replace(path: &Path, bytes: &[u8], mode: u32) -> io::Result<()> {
    let path = links_from(path).last().unwrap_or_default();
    let old = path.metadata().ok();
    put(&path, bytes, if old.is_some() { OWNER_ONLY } else { mode }, |file, path| {
        if let Some(old) = old {
            // Only root can give a file away, and it is root that would otherwise take it over.
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                _ = fchown(&file, Some(old.uid()), Some(old.gid()));
            }
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(file.persist(path)?)
    })
}

/// Writes a temporary file beside `path`, and has `rename` give it that name.
fn put(
    path: &Path,
    bytes: &[u8],
    mode: u32,
    rename: impl FnOnce(NamedTempFile, &Path) -> io::Result<File>,
) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));

    let _writing = signals::postpone();
    in_folder(folder, || {
        let mut file = builder.prefix(".plimsoll-").tempfile_in(folder)?;
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        rename(file, &path)
    })?;
    // The file is in place. Not every file system can sync its name.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Makes `folder` for `work`. If that fails, the folders that were made for it are removed.
pub fn in_folder<T, E: From<io::Error>>(
    folder: &Path,
    work: impl FnOnce() -> Result<T, E>,
) -> Result<T, E> {
    let new = Vec::from_iter(folder.ancestors().take_while(|it| !it.exists()));
    let result = fs::create_dir_all(folder).map_err(E::from).and_then(|()| work());
    result.inspect_err(|_| new.iter().for_each(|folder| _ = fs::remove_dir(folder)))
}
