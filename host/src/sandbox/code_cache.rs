//! Compiled modules and their descriptions, kept between runs.
//!
//! An entry is native code, so it is used only if this machine's plimsoll wrote it. A seal beside it
//! records its inode and change time, which no write, copy, archive or checkout keeps. A cache that
//! came from elsewhere, like a damaged one, is therefore compiled anew, and a good entry can be
//! mapped without being read.

use std::fs::{self, File, Metadata};
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Once;
use std::time::Duration;

use crate::{atomic_file, cache};

/// Each edit of a policy leaves an entry that nothing will ask for again.
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// Without a usable folder it keeps nothing.
pub struct CodeCache {
    folder: Option<PathBuf>,
    pruned: Once,
}

impl CodeCache {
    pub fn open() -> Self {
        Self { folder: cache::folder("modules"), pruned: Once::new() }
    }

    pub fn get(&self, name: &str) -> Option<File> {
        let folder = self.folder.as_ref()?;
        let entry = File::open(folder.join(name)).ok()?;
        let seal = File::open(folder.join(seal_name(name))).ok()?;
        birthmark(&seal.metadata().ok()?)?;
        (io::read_to_string(seal).ok()? == seal_of(&entry, name)?).then_some(entry)
    }

    /// A cache that is full or read-only only costs time.
    pub fn put(&self, name: &str, bytes: &[u8]) -> Option<()> {
        let folder = self.folder.as_ref()?;
        self.pruned.call_once(|| self.prune());
        let entry = atomic_file::write_private(&folder.join(name), bytes).ok()?;
        // After a power cut, a seal must not vouch for blocks that were never written.
        entry.sync_data().ok()?;
        let seal = seal_of(&entry, name)?;
        atomic_file::write_private(&folder.join(seal_name(name)), seal.as_bytes()).ok().map(drop)
    }

    fn prune(&self) {
        for entry in self.folder.iter().flat_map(fs::read_dir).flatten().flatten() {
            let age =
                entry.metadata().and_then(|it| it.modified()).ok().and_then(|it| it.elapsed().ok());
            if age > Some(KEPT_FOR) {
                _ = fs::remove_file(entry.path());
            }
        }
    }
}

pub fn read(mut entry: &File) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    entry.read_to_end(&mut bytes).ok().map(|_| bytes)
}

/// A path that leads to this very file, whatever has become of its name.
#[cfg(unix)]
pub fn own_path(entry: &File) -> Option<String> {
    Some(format!("/dev/fd/{}", std::os::fd::AsRawFd::as_raw_fd(entry)))
}

#[cfg(not(unix))]
pub fn own_path(_: &File) -> Option<String> {
    None
}

fn seal_name(name: &str) -> String {
    format!("{name}.seal")
}

fn seal_of(entry: &File, name: &str) -> Option<String> {
    let metadata = entry.metadata().ok()?;
    Some(format!("{name} {} {}\n", metadata.len(), birthmark(&metadata)?))
}

/// What tells a file from its copies and its later states. `None` if another user could write it.
#[cfg(unix)]
fn birthmark(file: &Metadata) -> Option<String> {
    use std::os::unix::fs::MetadataExt;

    let is_private = file.uid() == rustix::process::geteuid().as_raw() && file.mode() & 0o077 == 0;
    is_private.then(|| format!("{} {} {}", file.ino(), file.ctime(), file.ctime_nsec()))
}

#[cfg(not(unix))]
fn birthmark(file: &Metadata) -> Option<String> {
    Some(format!("{:?} {:?}", file.created().ok()?, file.modified().ok()?))
}
