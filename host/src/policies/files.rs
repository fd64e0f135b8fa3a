//! Modules and bundles on disk, told apart by their content.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use crate::bundle::{self, Bundle, Key};
use crate::config::Limits;

pub enum Content {
    Module(Vec<u8>),
    Bundle(Box<Bundle>),
}

/// The file itself, or the modules and bundles in a folder.
pub fn list(source: &Path) -> Result<Vec<PathBuf>> {
    if !source.is_dir() {
        return Ok(vec![source.into()]);
    }
    let mut files =
        fs::read_dir(source)?.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| {
        let start = || File::open(file).and_then(|mut file| head(&mut file)).unwrap_or_default();
        has_extension(file, &["wasm", "tar"]) || file.is_file() && bundle::is_archive(&start())
    });
    files.sort();
    let is_crate = source.join("Cargo.toml").exists();
    let hint = if is_crate { "; use the file that `plimsoll build` prints" } else { "" };
    ensure!(!files.is_empty(), "the folder holds no .wasm file and no bundle{hint}");
    Ok(files)
}

/// Refuses what is not signed by every one of `keys`. The file is read once: it may be a pipe.
pub fn read(path: &Path, keys: &[Key], limits: &Limits) -> Result<Content> {
    let mut file = File::open(path)?;
    let head = head(&mut file)?;
    let whole = head.as_slice().chain(file);
    // A damaged bundle is best explained as a bundle.
    let is_named_so = has_extension(path, &["tar", "tgz", "gz"]) && !head.starts_with(b"\0asm");
    if bundle::is_archive(&head) || is_named_so {
        return Ok(Content::Bundle(bundle::verified(bundle::read(whole)?, keys)?.into()));
    }
    if let Some(key) = keys.first() {
        let key = key.path.display();
        bail!("it is not signed, and the key {key} is required; only a bundle holds a signature");
    }
    // One byte past the limit is enough for the sandbox to refuse it.
    let mut bytes = Vec::new();
    whole.take(limits.module_size.0.saturating_add(1)).read_to_end(&mut bytes)?;
    Ok(Content::Module(bytes))
}

fn head(file: &mut File) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    file.take(bundle::HEAD_SIZE).read_to_end(&mut head)?;
    Ok(head)
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own == *it))
}
