//! Verifies what `cosign sign --key` leaves beside a bundle, in either of its formats.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use ring::signature::{ECDSA_P256_SHA256_ASN1, UnparsedPublicKey};
use rustls::pki_types::SubjectPublicKeyInfoDer;
use rustls::pki_types::pem::PemObject;
use serde_json::Value;

use super::format::oci::Descriptor;
use super::format::{Bundle, Digest, SIGSTORE_TYPE, SIMPLE_SIGNING_TYPE};

/// In DER, every P-256 public key is these bytes and then its point.
const P256_PREFIX: &[u8] =
    b"\x30\x59\x30\x13\x06\x07\x2a\x86\x48\xce\x3d\x02\x01\x06\x08\x2a\x86\x48\xce\x3d\x03\x01\x07\x03\x42\x00";
const IN_TOTO: &str = "application/vnd.in-toto+json";
/// An attestation by the same key has another predicate, and approves of nothing.
const SIGN_PREDICATE: &str = "https://sigstore.dev/cosign/sign/v1";

/// The public keys in one file. A signature by any of them will do, which is how a key is rotated.
pub struct Key {
    pub path: PathBuf,
    points: Vec<Vec<u8>>,
}

impl Key {
    pub fn read(path: &Path) -> Result<Self> {
        let points = points(&super::read_text(path)?)
            .with_context(|| format!("the key {}", path.display()))?;
        Ok(Self { path: path.to_owned(), points })
    }

    fn verify(&self, bundle: &Bundle) -> Result<()> {
        let path = self.path.display();
        let mut signatures = signatures(bundle).peekable();
        ensure!(signatures.peek().is_some(), "it is not signed, and the key {path} is required");
        let mut other_subject = None;
        for signature in signatures.filter(|signature| self.made(signature)) {
            if signature.subject == *bundle.digest() {
                return Ok(());
            }
            other_subject = Some(signature.subject);
        }
        match other_subject {
            Some(other) => {
                bail!("its signature by the key {path} was made for another bundle, {other}")
            }
            None => bail!("none of its signatures was made with the key {path}"),
        }
    }

    pub fn made(&self, signature: &Signature) -> bool {
        self.points.iter().any(|point| {
            UnparsedPublicKey::new(&ECDSA_P256_SHA256_ASN1, point)
                .verify(&signature.message, &signature.value)
                .is_ok()
        })
    }
}

/// The bundle, if every one of `keys` signed it.
pub fn verified(bundle: Bundle, keys: &[Key]) -> Result<Bundle> {
    keys.iter().try_for_each(|key| key.verify(&bundle))?;
    Ok(bundle)
}

fn points(pem: &str) -> Result<Vec<Vec<u8>>> {
    ensure!(
        !pem.contains("PRIVATE KEY"),
        "this is a private key: give its public half, such as cosign.pub"
    );
    let mut points = Vec::new();
    for key in SubjectPublicKeyInfoDer::pem_slice_iter(pem.as_bytes()) {
        let key = key.context("malformed PEM")?;
        let point = key
            .strip_prefix(P256_PREFIX)
            .context("only ECDSA P-256 keys, cosign's default, are supported")?;
        points.push(point.to_vec());
    }
    ensure!(!points.is_empty(), "there is no PUBLIC KEY block in it");
    Ok(points)
}

/// A claim that someone signed a digest. It means nothing until a key has `made` it.
pub struct Signature {
    pub format: &'static str,
    pub subject: Digest,
    /// The exact bytes that were signed, which include `subject`.
    message: Vec<u8>,
    value: Vec<u8>,
}

/// A malformed signature is passed over: it proves nothing, and must not void a good one beside it.
pub fn signatures(bundle: &Bundle) -> impl Iterator<Item = Signature> {
    bundle.signatures.iter().flat_map(|artifact| &artifact.manifest.layers).filter_map(|layer| {
        match layer.media_type.as_str() {
            SIMPLE_SIGNING_TYPE => simple_signing(layer, bundle.blob(layer)),
            media_type if media_type.starts_with(SIGSTORE_TYPE) => {
                sigstore_bundle(bundle.blob(layer))
            }
            _ => None,
        }
    })
}

fn simple_signing(layer: &Descriptor, payload: &[u8]) -> Option<Signature> {
    let claim: Value = serde_json::from_slice(payload).ok()?;
    if claim["critical"]["type"] != "cosign container image signature" {
        return None;
    }
    Some(Signature {
        format: "simple signing",
        subject: claim["critical"]["image"]["docker-manifest-digest"].as_str()?.parse().ok()?,
        message: payload.to_vec(),
        value: BASE64_STANDARD
            .decode(layer.annotations.get("dev.cosignproject.cosign/signature")?)
            .ok()?,
    })
}

fn sigstore_bundle(json: &[u8]) -> Option<Signature> {
    let sigstore: Value = serde_json::from_slice(json).ok()?;
    let envelope = &sigstore["dsseEnvelope"];
    let payload = BASE64_STANDARD.decode(envelope["payload"].as_str()?).ok()?;
    let statement: Value = serde_json::from_slice(&payload).ok()?;
    if envelope["payloadType"] != IN_TOTO || statement["predicateType"] != SIGN_PREDICATE {
        return None;
    }
    let header = format!("DSSEv1 {} {IN_TOTO} {} ", IN_TOTO.len(), payload.len());
    Some(Signature {
        format: "Sigstore bundle",
        subject: format!("sha256:{}", statement["subject"][0]["digest"]["sha256"].as_str()?)
            .parse()
            .ok()?,
        message: [header.as_bytes(), &payload].concat(),
        // A Sigstore bundle's envelope has exactly one signature.
        value: BASE64_STANDARD.decode(envelope["signatures"][0]["sig"].as_str()?).ok()?,
    })
}
