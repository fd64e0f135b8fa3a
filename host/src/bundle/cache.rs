//! Bundles from registries, each kept as a bundle file under its digest.
//!
//! Nothing here is trusted: an entry is checked in full on every use, and one that fails counts as absent.
//! Entries are replaced whole, so parallel and killed runs leave either the old one or the new one.

use std::path::PathBuf;

use super::format::{Bundle, Digest};
use super::reference::Reference;
use crate::atomic_file;

pub fn get(digest: &Digest) -> Option<Bundle> {
    super::read_file(&bundle_path(digest)?).ok().filter(|bundle| bundle.digest() == digest)
}

/// Keeps the signatures of the `earlier` entry too: they may be from another registry.
pub fn put(bundle: &Bundle, earlier: Option<&Bundle>) {
    let Some(path) = bundle_path(bundle.digest()) else { return };
    let mut merged = bundle.clone();
    if let Some(earlier) = earlier {
        for signature in &earlier.signatures {
            _ = merged.attach(signature.clone(), &mut |blob| Ok(earlier.blob(blob).to_vec()));
        }
        if merged.signatures.len() == earlier.signatures.len()
            && merged.signatures.iter().all(|it| earlier.signatures.contains(it))
        {
            return;
        }
    }
    _ = super::write_file(&path, &merged);
}

/// What a tag named when this machine last looked.
pub fn last_seen(reference: &Reference) -> Option<Digest> {
    std::fs::read_to_string(tag_path(reference)?).ok()?.parse().ok()
}

pub fn remember_tag(reference: &Reference, digest: &Digest) {
    if let Some(path) = tag_path(reference) {
        _ = atomic_file::write(&path, digest.to_string().as_bytes());
    }
}

fn bundle_path(digest: &Digest) -> Option<PathBuf> {
    Some(crate::cache::folder("bundles")?.join(format!("{}.tar", digest.hex())))
}

fn tag_path(reference: &Reference) -> Option<PathBuf> {
    Some(crate::cache::folder("tags")?.join(Digest::of(reference.to_string().as_bytes()).hex()))
}
