//! Compiled modules and their descriptions, kept between runs.
//!
//! An entry is native code, so it is used only if this machine's plimsoll sealed it. The seal's key
//! is tied to the key file's inode and change time, which no copy, archive or checkout keeps. A
//! cache that came from elsewhere, like a damaged one, is therefore compiled anew.

use std::fs::{self, File, Metadata};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;

use ring::hmac;

use crate::{atomic_file, cache};

const SEAL_BYTES: usize = 32;
/// Each edit of a policy leaves an entry that nothing will ask for again.
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);
const KEY_FILE: &str = "key";

/// Without a usable folder it keeps nothing.
pub struct CodeCache(Option<Folder>);

struct Folder {
    path: PathBuf,
    key: hmac::Key,
    pruned: Once,
}

impl CodeCache {
    pub fn open() -> Self {
        Self(cache::folder("modules").and_then(|path| {
            let key_file = path.join(KEY_FILE);
            let key = read_key(&key_file).or_else(|| make_key(&key_file))?;
            Some(Folder { path, key, pruned: Once::new() })
        }))
    }

    pub fn get(&self, name: &str) -> Option<Vec<u8>> {
        let folder = self.0.as_ref()?;
        let mut bytes = fs::read(folder.path.join(name)).ok()?;
        let seal = bytes.split_off(bytes.len().checked_sub(SEAL_BYTES)?);
        hmac::verify(&folder.key_for(name), &bytes, &seal).is_ok().then_some(bytes)
    }

    /// A cache that is full or read-only only costs time.
    pub fn put(&self, name: &str, bytes: &[u8]) {
        let Some(folder) = &self.0 else { return };
        folder.pruned.call_once(|| folder.prune());
        let seal = hmac::sign(&folder.key_for(name), bytes);
        _ = atomic_file::write(&folder.path.join(name), &[bytes, seal.as_ref()].concat());
    }
}

impl Folder {
    /// One for each name, so that no entry can stand in for another.
    fn key_for(&self, name: &str) -> hmac::Key {
        derive(&self.key, name)
    }

    fn prune(&self) {
        for entry in fs::read_dir(&self.path).into_iter().flatten().flatten() {
            let age =
                entry.metadata().and_then(|it| it.modified()).ok().and_then(|it| it.elapsed().ok());
            if age > Some(KEPT_FOR) && entry.file_name() != KEY_FILE {
                _ = fs::remove_file(entry.path());
            }
        }
    }
}

fn derive(key: &hmac::Key, purpose: &str) -> hmac::Key {
    hmac::Key::new(hmac::HMAC_SHA256, hmac::sign(key, purpose.as_bytes()).as_ref())
}

fn read_key(path: &Path) -> Option<hmac::Key> {
    let mut file = File::open(path).ok()?;
    let mut secret = [0; SEAL_BYTES];
    file.read_exact(&mut secret).ok()?;
    Some(derive(&hmac::Key::new(hmac::HMAC_SHA256, &secret), &birthmark(&file.metadata().ok()?)?))
}

fn make_key(path: &Path) -> Option<hmac::Key> {
    let secret: [u8; SEAL_BYTES] =
        ring::rand::generate(&ring::rand::SystemRandom::new()).ok()?.expose();
    atomic_file::write_private(path, &secret).ok()?;
    read_key(path)
}

/// What tells a file from its copies. `None` if another user could know the key.
#[cfg(unix)]
fn birthmark(file: &Metadata) -> Option<String> {
    use std::os::unix::fs::MetadataExt;

    let is_private = file.uid() == rustix::process::geteuid().as_raw() && file.mode() & 0o077 == 0;
    is_private.then(|| format!("{} {} {}", file.ino(), file.ctime(), file.ctime_nsec()))
}

#[cfg(not(unix))]
fn birthmark(file: &Metadata) -> Option<String> {
    Some(format!("{:?}", file.created().ok()?))
}
