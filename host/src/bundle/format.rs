//! What a bundle is, and its form as a file.
//!
//! The fuzz target includes this folder by path, so it must use nothing else of the host.

pub mod archive;
mod digest;
pub mod oci;

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

pub use self::digest::Digest;
use self::oci::{Artifact, Descriptor, Manifest};

const FORMAT_VERSION: u64 = 1;
/// gitlab.com takes only the media types on a list of its own. These two are on it, so a bundle
/// uses them, and says what it is in an annotation.
const METADATA_TYPE: &str = "application/vnd.unknown.config.v1+json";
const MODULE_TYPE: &str = "application/vnd.wasm.content.layer.v1+wasm";
const KIND_ANNOTATION: &str = "plimsoll.kind";
const KIND: &str = "bundle";
/// The types in stored bundles that have no such annotation.
const EARLIER_METADATA_TYPE: &str = "application/vnd.plimsoll.bundle.config+json";
const EARLIER_MODULE_TYPE: &str = "application/wasm";
/// OCI's stand-in for a layer, in a bundle whose rules are all in its metadata.
const EMPTY_TYPE: &str = "application/vnd.oci.empty.v1+json";
const EMPTY: &[u8] = b"{}";
/// cosign's default format. What follows the prefix is the Sigstore bundle's version.
pub const SIGSTORE_TYPE: &str = "application/vnd.dev.sigstore.bundle";
/// cosign's older format.
pub const SIMPLE_SIGNING_TYPE: &str = "application/vnd.dev.cosign.simplesigning.v1+json";

/// The limit for all content together, signatures included.
const MAX_CONTENT_SIZE: u64 = 256 << 20;
const MAX_MODULES: usize = 256;
const MAX_METADATA_SIZE: u64 = 4 << 20;
const MAX_BLOBS: usize = 2048;
/// The limit for each blob of a signature. A larger Sigstore bundle is an attestation, such as a bill of materials.
const MAX_SIGNATURE_SIZE: u64 = 64 << 10;
pub const MAX_SIGNATURES: usize = 100;

/// Gets a blob from wherever the bundle is kept. What it returns is not trusted.
pub type Fetch<'a> = dyn FnMut(&Descriptor) -> Result<Vec<u8>> + 'a;

/// A bundle's name, version and defaults.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Metadata {
    pub name: String,
    pub version: String,
    /// Default severities and settings by rule id, as in `plimsoll.toml`.
    #[serde(default)]
    pub rules: BTreeMap<String, serde_json::Value>,
}

/// A whole bundle, every part of which has been checked against its digest.
#[derive(Clone, Debug, PartialEq)]
pub struct Bundle {
    pub artifact: Artifact,
    pub metadata: Metadata,
    /// Attached, but not yet verified.
    pub signatures: Vec<Artifact>,
    blobs: Blobs,
}

impl Bundle {
    /// The same modules, by file name, and the same metadata always give the same digest.
    pub fn pack(metadata: &Metadata, modules: &BTreeMap<String, Vec<u8>>) -> Result<Self> {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Versioned<'a> {
            format_version: u64,
            #[serde(flatten)]
            metadata: &'a Metadata,
        }
        let config = oci::to_json(&Versioned { format_version: FORMAT_VERSION, metadata });
        let layers = modules
            .iter()
            .map(|(name, wasm)| Descriptor::of(MODULE_TYPE, wasm).annotated(oci::TITLE, name));
        let artifact = Artifact::new(Manifest {
            schema_version: 2,
            media_type: Some(oci::MANIFEST.to_owned()),
            artifact_type: None,
            config: Descriptor::of(METADATA_TYPE, &config),
            layers: layers
                .chain(modules.is_empty().then(|| Descriptor::of(EMPTY_TYPE, EMPTY)))
                .collect(),
            subject: None,
            annotations: [
                (KIND_ANNOTATION.to_owned(), KIND.to_owned()),
                (oci::TITLE.to_owned(), metadata.name.clone()),
                (oci::VERSION.to_owned(), metadata.version.clone()),
            ]
            .into(),
        });
        let blobs = modules.values().map(Vec::as_slice).chain([&config[..], EMPTY]);
        let content: BTreeMap<_, _> = blobs.map(|blob| (Digest::of(blob), blob)).collect();
        Self::assemble(artifact, &mut |blob| Ok(content[&blob.digest].to_vec()))
    }

    /// Fetches what a manifest names, once it is known to be a bundle's and within the limits.
    pub fn assemble(artifact: Artifact, fetch: &mut Fetch) -> Result<Self> {
        let Manifest { config, layers, artifact_type, annotations, .. } = &artifact.manifest;
        match config.media_type.as_str() {
            METADATA_TYPE if annotations.get(KIND_ANNOTATION).is_some_and(|it| it == KIND) => {}
            EARLIER_METADATA_TYPE => {}
            "application/vnd.oci.image.config.v1+json"
            | "application/vnd.docker.container.image.v1+json" => {
                bail!("this is a container image, not a policy bundle")
            }
            other => bail!(
                "this is of type {:?}, not a policy bundle",
                artifact_type.as_deref().unwrap_or(other)
            ),
        }
        ensure!(
            config.size <= MAX_METADATA_SIZE,
            "its metadata is over the limit of {MAX_METADATA_SIZE} bytes"
        );
        let mut blobs = Blobs::default();
        blobs.reserve(artifact.descriptor.size)?;
        let metadata = read_metadata(blobs.load(config, fetch)?)?;

        let has_module = layers.iter().any(|layer| layer.media_type != EMPTY_TYPE);
        ensure!(has_module || !metadata.rules.is_empty(), "it holds no module");
        ensure!(layers.len() <= MAX_MODULES, "it holds more than {MAX_MODULES} modules");
        let total = layers.iter().fold(0, |total: u64, layer| total.saturating_add(layer.size));
        ensure!(
            total <= MAX_CONTENT_SIZE,
            "its modules have {total} bytes, over the limit of {}",
            content_limit()
        );
        for layer in layers {
            if layer.media_type == EMPTY_TYPE {
                blobs.load(layer, fetch)?;
                continue;
            }
            let name = module_name(layer);
            ensure!(
                matches!(layer.media_type.as_str(), MODULE_TYPE | EARLIER_MODULE_TYPE),
                "{name:?} is of type {:?}, not WebAssembly",
                layer.media_type
            );
            ensure!(blobs.load(layer, fetch)?.starts_with(b"\0asm"), "{name:?} is not WebAssembly");
        }
        Ok(Self { artifact, metadata, signatures: Vec::new(), blobs })
    }

    /// Keeps a signature, up to `MAX_SIGNATURES` of them. Any other artifact is ignored.
    pub fn attach(&mut self, signature: Artifact, fetch: &mut Fetch) -> Result<()> {
        if !is_signature(&signature)
            || self.signatures.len() == MAX_SIGNATURES
            || self.signatures.contains(&signature)
        {
            return Ok(());
        }
        self.blobs.reserve(signature.descriptor.size)?;
        for blob in signature.blobs() {
            self.blobs.load(blob, fetch)?;
        }
        self.signatures.push(signature);
        Ok(())
    }

    pub fn digest(&self) -> &Digest {
        &self.artifact.descriptor.digest
    }

    /// Each module's file name and WebAssembly.
    pub fn modules(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let layers = self.artifact.manifest.layers.iter().filter(|it| it.media_type != EMPTY_TYPE);
        layers.map(|layer| (module_name(layer), self.blob(layer)))
    }

    /// The content of a blob that the bundle's own manifest, or that of one of its signatures, names.
    pub fn blob(&self, blob: &Descriptor) -> &[u8] {
        &self.blobs.content[&blob.digest]
    }
}

fn is_signature(artifact: &Artifact) -> bool {
    let signs = |layer: &Descriptor| {
        layer.media_type.starts_with(SIGSTORE_TYPE) || layer.media_type == SIMPLE_SIGNING_TYPE
    };
    artifact.manifest.layers.iter().any(signs)
        && artifact.blobs().all(|blob| blob.size <= MAX_SIGNATURE_SIZE)
}

fn module_name(layer: &Descriptor) -> &str {
    layer.annotations.get(oci::TITLE).map_or(layer.digest.hex(), String::as_str)
}

/// The version is read first and alone, since a newer format may differ in everything else.
fn read_metadata(bytes: &[u8]) -> Result<Metadata> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Versioned {
        format_version: u64,
    }
    let Versioned { format_version } =
        serde_json::from_slice(bytes).context("its metadata is malformed")?;
    ensure!(
        format_version <= FORMAT_VERSION,
        "it has bundle format version {format_version}, and this plimsoll reads version {FORMAT_VERSION}: upgrade plimsoll"
    );
    serde_json::from_slice(bytes).context("its metadata is malformed")
}

fn content_limit() -> String {
    format!("{} MiB", MAX_CONTENT_SIZE >> 20)
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Blobs {
    content: BTreeMap<Digest, Vec<u8>>,
    size: u64,
}

impl Blobs {
    fn reserve(&mut self, size: u64) -> Result<()> {
        self.size = self.size.saturating_add(size);
        ensure!(self.size <= MAX_CONTENT_SIZE, "it is over the limit of {}", content_limit());
        Ok(())
    }

    fn load(&mut self, blob: &Descriptor, fetch: &mut Fetch) -> Result<&[u8]> {
        if let Some(known) = self.content.get(&blob.digest) {
            ensure!(known.len() as u64 == blob.size, "two sizes are stated for {}", blob.digest);
        } else {
            ensure!(self.content.len() < MAX_BLOBS, "it has more than {MAX_BLOBS} parts");
            self.reserve(blob.size)?;
            let bytes = fetch(blob)?;
            blob.verify(&bytes)?;
            self.content.insert(blob.digest.clone(), bytes);
        }
        Ok(&self.content[&blob.digest])
    }
}
