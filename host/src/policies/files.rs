//! Modules, bundles and admission policies on disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use plimsoll_manifests::{Document, read_documents};

use super::admission::POLICY;
use crate::bundle::{self, Bundle, Key};
use crate::config::Limits;

pub enum Content {
    Module(Vec<u8>),
    Bundle(Box<Bundle>),
    /// ValidatingAdmissionPolicies, their bindings or their parameters.
    Documents(Vec<Document>),
}

const TEXT_EXTENSIONS: &[&str] = &["yaml", "yml", "json"];

/// The file itself, or the modules, bundles and admission policies in a folder.
pub fn list(source: &Path) -> Result<Vec<PathBuf>> {
    if !source.is_dir() {
        return Ok(vec![source.into()]);
    }
    let mut files = files_in(source)?;
    files.retain(|file| {
        let start = || File::open(file).and_then(|mut file| head(&mut file)).unwrap_or_default();
        has_extension(file, &["wasm", "tar"])
            || names_admission_policy(file)
            || file.is_file() && bundle::is_archive(&start())
    });
    let is_crate = source.join("Cargo.toml").exists();
    let hint = if is_crate { "; use the file that `plimsoll build` prints" } else { "" };
    ensure!(
        !files.is_empty(),
        "the folder holds no .wasm file and no bundle, nor a {POLICY}{hint}"
    );
    Ok(files)
}

pub fn admission_policies(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(files_in(folder)?.into_iter().filter(|file| names_admission_policy(file)).collect())
}

fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files =
        fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>()?;
    files.sort();
    Ok(files)
}

fn names_admission_policy(file: &Path) -> bool {
    let has_word = |bytes: Vec<u8>| encoding_rs::UTF_8.decode(&bytes).0.contains(POLICY);
    has_extension(file, TEXT_EXTENSIONS) && fs::read(file).is_ok_and(has_word)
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
    if has_extension(path, TEXT_EXTENSIONS) && !head.starts_with(b"\0asm") {
        ensure!(bytes.len() <= limits.module_size.bytes(), "it is over {}", limits.module_size);
        let documents = read_documents(&path.display().to_string(), bytes, &limits.for_reading());
        let documents = documents?;
        ensure!(!documents.is_empty(), "it is empty");
        return Ok(Content::Documents(documents));
    }
    Ok(Content::Module(bytes))
}

fn head(file: &mut File) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    file.take(bundle::HEAD_SIZE).read_to_end(&mut head)?;
    Ok(head)
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}
