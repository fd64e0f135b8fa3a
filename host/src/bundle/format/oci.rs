//! The parts of the OCI image specification that bundles and signatures use.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::Digest;

pub const MANIFEST: &str = "application/vnd.oci.image.manifest.v1+json";
pub const INDEX: &str = "application/vnd.oci.image.index.v1+json";
pub const TITLE: &str = "org.opencontainers.image.title";
pub const VERSION: &str = "org.opencontainers.image.version";
pub const TAG: &str = "org.opencontainers.image.ref.name";
/// What the distribution specification asks every registry to accept.
pub const MAX_MANIFEST_SIZE: u64 = 4 << 20;

pub type Annotations = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Descriptor {
    pub media_type: String,
    pub digest: Digest,
    pub size: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub artifact_type: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub annotations: Annotations,
}

impl Descriptor {
    pub fn of(media_type: &str, bytes: &[u8]) -> Self {
        Self {
            media_type: media_type.to_owned(),
            digest: Digest::of(bytes),
            size: bytes.len() as u64,
            artifact_type: None,
            annotations: Annotations::new(),
        }
    }

    pub fn annotated(mut self, key: &str, value: &str) -> Self {
        self.annotations.insert(key.to_owned(), value.to_owned());
        self
    }

    pub fn verify(&self, bytes: &[u8]) -> Result<()> {
        let Self { digest, size, .. } = self;
        let found = bytes.len() as u64;
        ensure!(found >= *size, "{digest} is truncated: {found} of {size} bytes");
        ensure!(found == *size, "{digest} is larger than the {size} bytes stated for it");
        verify_digest(digest, bytes)
    }
}

pub fn verify_digest(digest: &Digest, bytes: &[u8]) -> Result<()> {
    ensure!(
        Digest::of(bytes) == *digest,
        "the content of {digest} does not match its digest: it was changed or damaged"
    );
    Ok(())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Manifest {
    pub schema_version: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub media_type: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub artifact_type: Option<String>,
    pub config: Descriptor,
    #[serde(default)]
    pub layers: Vec<Descriptor>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub subject: Option<Descriptor>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub annotations: Annotations,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Index {
    pub schema_version: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub media_type: Option<String>,
    /// Go programs write an empty list as `null`.
    pub manifests: Option<Vec<Descriptor>>,
}

impl Index {
    pub fn write(manifests: Vec<Descriptor>) -> Vec<u8> {
        to_json(&Self {
            schema_version: 2,
            media_type: Some(INDEX.to_owned()),
            manifests: Some(manifests),
        })
    }

    pub fn read(bytes: &[u8]) -> Result<Vec<Descriptor>> {
        let index: Self = serde_json::from_slice(bytes).context("not an OCI index")?;
        ensure!(
            index.schema_version == 2,
            "an OCI index of unknown schema version {}",
            index.schema_version
        );
        Ok(index.manifests.unwrap_or_default())
    }
}

/// A manifest, with the exact bytes that its digest covers.
#[derive(Clone, Debug, PartialEq)]
pub struct Artifact {
    pub descriptor: Descriptor,
    pub manifest: Manifest,
    pub bytes: Vec<u8>,
}

impl Artifact {
    pub fn new(manifest: Manifest) -> Self {
        let bytes = to_json(&manifest);
        Self::describe(manifest, bytes)
    }

    pub fn read(bytes: Vec<u8>) -> Result<Self> {
        ensure!(
            bytes.len() as u64 <= MAX_MANIFEST_SIZE,
            "a manifest is over the limit of {MAX_MANIFEST_SIZE} bytes"
        );
        match serde_json::from_slice(&bytes) {
            Ok(manifest) => Ok(Self::describe(manifest, bytes)),
            Err(_) if Index::read(&bytes).is_ok_and(|entries| !entries.is_empty()) => {
                bail!("this is the index of a container image, not a policy bundle")
            }
            Err(error) => Err(error).context("not an OCI manifest"),
        }
    }

    fn describe(manifest: Manifest, bytes: Vec<u8>) -> Self {
        let mut descriptor =
            Descriptor::of(manifest.media_type.as_deref().unwrap_or(MANIFEST), &bytes);
        descriptor.artifact_type.clone_from(&manifest.artifact_type);
        Self { descriptor, manifest, bytes }
    }

    pub fn blobs(&self) -> impl Iterator<Item = &Descriptor> {
        std::iter::once(&self.manifest.config).chain(&self.manifest.layers)
    }
}

pub fn to_json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("every key is a string")
}
