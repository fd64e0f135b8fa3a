//! Policy bundles: modules that are packed, published, pinned and signed together.

mod cache;
mod format;
mod lock;
mod obtain;
mod reference;
mod registry;
mod signature;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

pub use self::cache::last_seen;
use self::format::archive;
pub use self::format::archive::{HEAD_SIZE, is_archive};
pub use self::format::{Bundle, Digest, Metadata};
pub use self::lock::{FILE_NAME as LOCK_FILE, Lock, Pins};
pub use self::obtain::{Network, obtain, refresh};
pub use self::reference::{Reference, SCHEME};
pub use self::registry::push;
pub use self::signature::{Key, signatures, verified};

pub fn read_file(path: &Path) -> Result<Bundle> {
    read(File::open(path)?)
}

pub fn read(input: impl Read) -> Result<Bundle> {
    let mut bytes = Vec::new();
    let size = input.take(archive::MAX_SIZE + 1).read_to_end(&mut bytes)? as u64;
    let limit = archive::MAX_SIZE >> 20;
    ensure!(size <= archive::MAX_SIZE, "the file is over the limit of {limit} MiB");
    archive::read(&bytes)
}

pub fn write_file(path: &Path, bundle: &Bundle) -> Result<()> {
    crate::atomic_file::write(path, &archive::write(bundle))
        .with_context(|| format!("cannot write {}", path.display()))
}

fn read_text(path: &Path) -> Result<String> {
    crate::files_read::note(path);
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
