//! Uploads a bundle, and puts its signatures where cosign would have put them.

use anyhow::{Context, Result, ensure};

use super::repository::Repository;
use crate::bundle::format::oci::{self, Artifact, Descriptor, Index};
use crate::bundle::format::{Bundle, Digest};
use crate::bundle::reference::Reference;

pub fn push(bundle: &Bundle, reference: &Reference, plain_http: bool) -> Result<()> {
    let digest = bundle.digest();
    ensure!(
        reference.digest.as_ref().is_none_or(|named| named == digest),
        "the bundle has another digest, {digest}"
    );
    let progress = super::progress(format!("Pushing {reference}"));
    let blobs =
        || std::iter::once(&bundle.artifact).chain(&bundle.signatures).flat_map(Artifact::blobs);
    progress.set_length(blobs().map(|blob| blob.size).sum());
    let mut repository = Repository::new(reference, "pull,push", plain_http, progress)?;
    for blob in blobs() {
        repository.put_blob(blob, bundle.blob(blob))?;
    }

    // The tag moves last, so that nobody who follows it meets the bundle without its signatures.
    if !bundle.signatures.is_empty() || reference.tag.is_none() {
        put(&mut repository, &digest.to_string(), &bundle.artifact)?;
    }
    for signature in &bundle.signatures {
        match signature.manifest.subject {
            Some(_) => add_referrer(&mut repository, digest, signature),
            None => add_to_signature_tag(&mut repository, digest, signature),
        }
        .context("cannot store a signature")?;
    }
    if let Some(tag) = &reference.tag {
        put(&mut repository, tag, &bundle.artifact)?;
    }
    Ok(())
}

fn put(repository: &mut Repository, name: &str, artifact: &Artifact) -> Result<bool> {
    repository.put_manifest(name, &artifact.descriptor.media_type, &artifact.bytes)
}

fn add_referrer(repository: &mut Repository, subject: &Digest, signature: &Artifact) -> Result<()> {
    let is_listed = put(repository, &signature.descriptor.digest.to_string(), signature)?;
    if is_listed {
        return Ok(());
    }
    let tag = subject.referrers_tag();
    let mut referrers = repository
        .manifest(&tag)?
        .map(|index| Index::read(&index))
        .transpose()?
        .unwrap_or_default();
    if referrers.iter().all(|referrer| referrer.digest != signature.descriptor.digest) {
        referrers.push(Descriptor {
            annotations: signature.manifest.annotations.clone(),
            ..signature.descriptor.clone()
        });
        repository.put_manifest(&tag, oci::INDEX, &Index::write(referrers))?;
    }
    Ok(())
}

/// In the older format all signatures are layers of one manifest, so those already there must be kept.
fn add_to_signature_tag(
    repository: &mut Repository,
    subject: &Digest,
    signature: &Artifact,
) -> Result<()> {
    let tag = subject.signature_tag();
    let Some(present) = repository.manifest(&tag)? else {
        return put(repository, &tag, signature).map(drop);
    };
    let mut merged = Artifact::read(present)?.manifest;
    let new: Vec<_> =
        signature.manifest.layers.iter().filter(|layer| !merged.layers.contains(layer)).collect();
    if !new.is_empty() {
        merged.layers.extend(new.into_iter().cloned());
        put(repository, &tag, &Artifact::new(merged))?;
    }
    Ok(())
}
