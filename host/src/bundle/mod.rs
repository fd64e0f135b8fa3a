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

use self::format::{Bundle, archive};

pub fn read_file(path: &Path) -> Result<Bundle> {
    let file = File::open(path)?;
    let too_large = || format!("the file is over the limit of {} MiB", archive::MAX_SIZE >> 20);
    ensure!(file.metadata()?.len() <= archive::MAX_SIZE, too_large());
    // A pipe has no length to ask for.
    let mut bytes = Vec::new();
    ensure!(
        file.take(archive::MAX_SIZE + 1).read_to_end(&mut bytes)? as u64 <= archive::MAX_SIZE,
        too_large()
    );
    archive::read(&bytes)
}

fn read_text(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
