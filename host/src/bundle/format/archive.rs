//! A bundle as one file: a tar of an OCI image layout. It is read in memory and never unpacked.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, anyhow, bail, ensure};
use tar::EntryType;

use super::oci::{self, Artifact, Descriptor, Index};
use super::{
    Bundle, Digest, MAX_BLOBS, MAX_CONTENT_SIZE, MAX_SIGNATURES, content_limit, is_signature,
};

const BLOCK: usize = 512;
const BLOBS: &str = "blobs/sha256/";
const MAX_ENTRIES: usize = 2 * MAX_BLOBS;
/// The content, and room for the index, headers and padding.
pub const MAX_SIZE: u64 = MAX_CONTENT_SIZE + (8 << 20);
/// How many of a file's first bytes `is_archive` needs.
pub const HEAD_SIZE: u64 = BLOCK as u64;

pub fn is_archive(head: &[u8]) -> bool {
    head.get(257..262) == Some(b"ustar") && !head.starts_with(b"\0asm")
}

/// The same bundle always gives the same bytes: entries are sorted, and carry no time or owner.
pub fn write(bundle: &Bundle) -> Vec<u8> {
    let mut listed =
        vec![bundle.artifact.descriptor.clone().annotated(oci::TAG, &bundle.metadata.version)];
    listed.extend(bundle.signatures.iter().map(|signature| match signature.manifest.subject {
        Some(_) => signature.descriptor.clone(),
        None => signature.descriptor.clone().annotated(oci::TAG, &bundle.digest().signature_tag()),
    }));
    let manifests = bundle.signatures.iter().chain([&bundle.artifact]);
    let manifests = manifests.map(|artifact| (&artifact.descriptor.digest, &artifact.bytes));
    let blobs: BTreeMap<_, _> = manifests.chain(&bundle.blobs.content).collect();

    let mut tar = tar::Builder::new(Vec::new());
    let mut append = |path: &str, content: &[u8]| {
        let mut header = tar::Header::new_ustar();
        header.set_entry_type(EntryType::Regular);
        header.set_size(content.len() as u64);
        header.set_mode(0o644);
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(0);
        tar.append_data(&mut header, path, content)
            .expect("the path is short and the archive is in memory");
    };
    append("oci-layout", br#"{"imageLayoutVersion":"1.0.0"}"#);
    append("index.json", &Index::write(listed));
    for (digest, content) in blobs {
        append(&format!("{BLOBS}{}", digest.hex()), content);
    }
    tar.into_inner().expect("the archive is in memory")
}

pub fn read(bytes: &[u8]) -> Result<Bundle> {
    ensure!(
        !bytes.starts_with(&[0x1f, 0x8b]),
        "it is compressed with gzip, and a bundle is a plain tar file"
    );
    ensure!(is_archive(bytes), "it is not a tar file, and so not a policy bundle");
    let files = files(bytes)?;
    let mut fetch = |blob: &Descriptor| {
        let content = files.get(&format!("{BLOBS}{}", blob.digest.hex()));
        Ok(content
            .with_context(|| format!("{} is missing from the archive", blob.digest))?
            .to_vec())
    };

    let (mut subjects, mut signatures) = (Vec::new(), Vec::new());
    for entry in listed(&files)? {
        let manifest = fetch(&entry)?;
        entry.verify(&manifest)?;
        let artifact = Artifact::read(manifest)?;
        if is_signature(&artifact) {
            signatures.push(artifact);
        } else if artifact.manifest.subject.is_none() {
            subjects.push(artifact);
        }
    }
    ensure!(
        subjects.len() == 1,
        "it holds {} artifacts, and a bundle file holds one",
        subjects.len()
    );
    let mut bundle = Bundle::assemble(subjects.remove(0), &mut fetch)?;
    for signature in signatures {
        bundle.attach(signature, &mut fetch)?;
    }
    Ok(bundle)
}

/// The manifests that the layout lists, each once however many tags it has.
fn listed(files: &BTreeMap<String, &[u8]>) -> Result<Vec<Descriptor>> {
    let small_file = |name: &str| match files.get(name) {
        Some(content) if content.len() as u64 <= oci::MAX_MANIFEST_SIZE => Ok(*content),
        Some(_) => bail!("its {name} is over the limit of {} bytes", oci::MAX_MANIFEST_SIZE),
        None if files.contains_key("manifest.json") => {
            bail!("this is a container image, not a policy bundle")
        }
        None => bail!("it has no {name}, and so is not a policy bundle"),
    };
    let layout: serde_json::Value =
        serde_json::from_slice(small_file("oci-layout")?).unwrap_or_default();
    ensure!(layout["imageLayoutVersion"] == "1.0.0", "its oci-layout does not give version 1.0.0");
    let mut entries =
        Index::read(small_file("index.json")?).context("its index.json is damaged")?;
    let mut seen = BTreeSet::new();
    entries.retain(|entry| seen.insert(entry.digest.clone()));
    ensure!(
        entries.len() <= 2 * MAX_SIGNATURES,
        "its index.json lists more than {} manifests",
        2 * MAX_SIGNATURES
    );
    Ok(entries)
}

/// Each file's path and content. What would be dangerous to unpack is refused, as other tools may be given the file.
fn files(bytes: &[u8]) -> Result<BTreeMap<String, &[u8]>> {
    let damaged = |error| anyhow!("the archive is truncated or damaged: {error}");
    let mut files = BTreeMap::new();
    let mut end = 0;
    for (count, entry) in tar::Archive::new(bytes).entries().map_err(damaged)?.enumerate() {
        ensure!(count < MAX_ENTRIES, "the archive has more than {MAX_ENTRIES} entries");
        let entry = entry.map_err(damaged)?;
        let path = inner_path(&entry.path_bytes())?;
        let kind = entry.header().entry_type();
        ensure!(
            !kind.is_symlink() && !kind.is_hard_link(),
            "the entry {path:?} is a link, which no bundle holds"
        );
        ensure!(
            kind.is_file() || kind.is_dir(),
            "the entry {path:?} is neither a file nor a folder"
        );
        let size = entry.size();
        ensure!(
            size <= MAX_CONTENT_SIZE,
            "the entry {path:?} claims {size} bytes, over the limit of {}",
            content_limit()
        );

        let start = usize::try_from(entry.raw_file_position())?;
        end = start + (size as usize).next_multiple_of(BLOCK);
        let blocks = bytes
            .get(start..end)
            .with_context(|| format!("the archive is truncated within {path:?}"))?;
        let (content, padding) = blocks.split_at(size as usize);
        ensure!(is_zero(padding), "the archive is damaged after {path:?}");
        if kind.is_dir() {
            continue;
        }
        if let Some(digest) =
            path.strip_prefix(BLOBS).and_then(|hex| format!("sha256:{hex}").parse::<Digest>().ok())
        {
            oci::verify_digest(&digest, content)?;
        }
        ensure!(!files.contains_key(&path), "the archive holds {path:?} twice");
        files.insert(path, content);
    }
    ensure!(bytes.len() >= end + 2 * BLOCK, "the archive is truncated: its end is missing");
    ensure!(is_zero(&bytes[end..]), "the archive is damaged: there is data after its end");
    Ok(files)
}

fn inner_path(path: &[u8]) -> Result<String> {
    const SHOWN: usize = 200;
    let path = String::from_utf8_lossy(path);
    ensure!(path.len() <= SHOWN, "the archive has a path of more than {SHOWN} bytes");
    let leaves = path.starts_with(['/', '\\']) || path.split(['/', '\\']).any(|part| part == "..");
    ensure!(!leaves, "the path {path:?} leads out of the archive");
    Ok(path.trim_start_matches("./").to_owned())
}

fn is_zero(bytes: &[u8]) -> bool {
    bytes.iter().all(|&byte| byte == 0)
}

#[cfg(test)]
mod tests;
