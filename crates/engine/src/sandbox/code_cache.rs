//! Compiled modules and their descriptions, kept between runs.
//!
//! A compiled module is native code, so it is used only if this machine's plimsoll wrote it. A seal
//! beside each file records its inode and change time, which no write, copy, archive or checkout
//! keeps. A cache that came from elsewhere, like a damaged one, is therefore compiled anew, and a
//! good file can be mapped without being read.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;

use wasmtime::Engine;
use wasmtime::component::Component;

/// Each edit of a policy leaves files that nothing will ask for again.
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// Without a usable folder it keeps nothing. One that is full or read-only only costs time.
pub struct CodeCache {
    folder: Option<PathBuf>,
    pruned: Once,
}

impl CodeCache {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, pruned: Once::new() }
    }

    pub fn description(&self, stem: &str) -> Option<Vec<u8>> {
        read(&self.open(&format!("{stem}.description"))?)
    }

    pub fn put_description(&self, stem: &str, json: &[u8]) {
        self.put(&format!("{stem}.description"), json);
    }

    /// Mapping touches only the code that runs. A file system that forbids it can still be read.
    #[expect(unsafe_code, reason = "native code cannot be validated, only trusted")]
    pub fn component(&self, stem: &str, runtime: &Engine) -> Option<Component> {
        let file = self.open(&format!("{stem}.code"))?;
        // SAFETY: the seal shows that `put_component` wrote all of this file, and that nothing has
        // changed it since. Later writes make a new file.
        let map = |path: String| unsafe { Component::deserialize_file(runtime, path) }.ok();
        let copy = |bytes: Vec<u8>| unsafe { Component::deserialize(runtime, bytes) }.ok();
        descriptor_path(&file).and_then(map).or_else(|| read(&file).and_then(copy))
    }

    pub fn put_component(&self, stem: &str, component: &Component) {
        if self.folder.is_some()
            && let Ok(bytes) = component.serialize()
        {
            self.put(&format!("{stem}.code"), &bytes);
        }
    }

    fn open(&self, name: &str) -> Option<File> {
        let folder = self.folder.as_ref()?;
        let file = File::open(folder.join(name)).ok()?;
        let seal = File::open(folder.join(seal_name(name))).ok()?;
        private_identity(&seal.metadata().ok()?)?;
        (io::read_to_string(seal).ok()? == seal_of(&file, name)?).then_some(file)
    }

    /// The seal comes last, so a file that a killed run left half written is never used.
    fn put(&self, name: &str, bytes: &[u8]) -> Option<()> {
        let folder = self.folder.as_ref()?;
        self.pruned.call_once(|| prune(folder));
        let file = write_anew(&folder.join(name), bytes).ok()?;
        // After a power cut, a seal must not vouch for blocks that were never written.
        file.sync_data().ok()?;
        let seal = seal_of(&file, name)?;
        write_anew(&folder.join(seal_name(name)), seal.as_bytes()).ok().map(drop)
    }
}

/// Never writes into the old file, which another run may have mapped.
fn write_anew(path: &Path, bytes: &[u8]) -> io::Result<File> {
    _ = fs::remove_file(path);
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.write(true).create_new(true).open(path)?;
    file.write_all(bytes).inspect_err(|_| _ = fs::remove_file(path))?;
    Ok(file)
}

fn prune(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let modified = entry.metadata().and_then(|it| it.modified()).ok();
        if modified.and_then(|it| it.elapsed().ok()) > Some(KEPT_FOR) {
            _ = fs::remove_file(entry.path());
        }
    }
}

fn read(mut file: &File) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).ok().map(|_| bytes)
}

/// A path that leads to this very file, whatever has become of its name.
#[cfg(unix)]
fn descriptor_path(file: &File) -> Option<String> {
    Some(format!("/dev/fd/{}", std::os::fd::AsRawFd::as_raw_fd(file)))
}

#[cfg(not(unix))]
fn descriptor_path(_: &File) -> Option<String> {
    None
}

fn seal_name(name: &str) -> String {
    format!("{name}.seal")
}

fn seal_of(file: &File, name: &str) -> Option<String> {
    let metadata = file.metadata().ok()?;
    Some(format!("{name} {} {}\n", metadata.len(), private_identity(&metadata)?))
}

/// What tells a file from its copies and its later states. `None` if another user could write it.
#[cfg(unix)]
fn private_identity(file: &Metadata) -> Option<String> {
    use std::os::unix::fs::MetadataExt;

    let is_private = file.uid() == rustix::process::geteuid().as_raw() && file.mode() & 0o077 == 0;
    is_private.then(|| format!("{} {} {}", file.ino(), file.ctime(), file.ctime_nsec()))
}

#[cfg(not(unix))]
fn private_identity(file: &Metadata) -> Option<String> {
    Some(format!("{:?} {:?}", file.created().ok()?, file.modified().ok()?))
}
