//! Downloads a bundle, and looks for its signatures wherever cosign puts them.

use anyhow::{Context, Result};

use super::repository::Repository;
use crate::bundle::format::oci::{self, Artifact, Descriptor, Index};
use crate::bundle::format::{Bundle, Digest, MAX_SIGNATURES, SIGSTORE_TYPE};
use crate::bundle::reference::Reference;

pub struct Download {
    repository: Repository,
    artifact: Artifact,
}

impl Download {
    /// Gets only the manifest, which tells whether the cache has the rest. `pin` takes the place of the tag.
    pub fn start(reference: &Reference, pin: Option<&Digest>, plain_http: bool) -> Result<Self> {
        let mut repository = Repository::new(
            reference,
            "pull",
            plain_http,
            super::progress(format!("Pulling {reference}")),
        )?;
        let bytes = match reference.digest.as_ref().or(pin) {
            Some(digest) => {
                let bytes = repository.manifest(&digest.to_string())?;
                let bytes =
                    bytes.with_context(|| format!("not found: the repository has no {digest}"))?;
                oci::verify_digest(digest, &bytes)?;
                bytes
            }
            None => {
                let tag = reference.tag.as_deref().expect("a reference has a tag or a digest");
                repository
                    .manifest(tag)?
                    .context("not found: the registry has no such repository or tag")?
            }
        };
        Ok(Self { repository, artifact: Artifact::read(bytes)? })
    }

    pub fn digest(&self) -> &Digest {
        &self.artifact.descriptor.digest
    }

    /// Without signatures. `cached` has the same digest, and saves the download.
    pub fn bundle(&mut self, cached: Option<&Bundle>) -> Result<Bundle> {
        if let Some(cached) = cached {
            return Bundle::assemble(self.artifact.clone(), &mut |it| Ok(cached.blob(it).to_vec()));
        }
        self.repository
            .progress
            .set_length(self.artifact.blobs().fold(0, |sum, blob| blob.size.saturating_add(sum)));
        Bundle::assemble(self.artifact.clone(), &mut |blob| self.repository.blob(blob))
    }

    pub fn attach_signatures(&mut self, bundle: &mut Bundle) -> Result<()> {
        let digest = bundle.digest();
        // The fallback tag is always read, since the registry may have gained the referrers API
        // after the bundle was signed.
        let mut referrers = match self.repository.manifest(&digest.referrers_tag())? {
            Some(index) => Index::read(&index).unwrap_or_default(),
            None => Vec::new(),
        };
        referrers.extend(self.repository.referrers(digest)?);
        // cosign appends, so the newest are last.
        let referrers = referrers
            .iter()
            .rev()
            .filter(|referrer| may_be_signature(referrer))
            .take(MAX_SIGNATURES);
        let names = std::iter::once(digest.signature_tag())
            .chain(referrers.map(|it| it.digest.to_string()));
        for name in names {
            if let Some(artifact) =
                self.repository.manifest(&name)?.and_then(|bytes| Artifact::read(bytes).ok())
            {
                bundle.attach(artifact, &mut |blob| {
                    self.repository.progress.inc_length(blob.size);
                    self.repository.blob(blob)
                })?;
            }
        }
        Ok(())
    }
}

/// In a registry without the referrers API, cosign gives a signature the type of its empty
/// configuration, `application/vnd.oci.empty…`, so that type may be a signature too.
fn may_be_signature(referrer: &Descriptor) -> bool {
    referrer.artifact_type.as_deref().is_none_or(|kind| {
        [SIGSTORE_TYPE, "application/vnd.dev.cosign.", "application/vnd.oci."]
            .iter()
            .any(|it| kind.starts_with(it))
    })
}
