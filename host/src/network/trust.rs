//! Which server certificates are trusted.

use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{WebPkiServerVerifier, verify_server_name};
use rustls::crypto::CryptoProvider;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};

pub fn provider() -> Arc<CryptoProvider> {
    #[expect(deprecated, reason = "the only way to use ring, which the rest of the host uses too")]
    Arc::new(rustls::crypto::ring::default_provider())
}

/// Verifies as usual, and also takes a server whose own certificate is one of the trusted roots.
/// `openssl req -x509` marks a self-signed certificate as a CA, and rustls refuses that in a server.
#[derive(Debug)]
pub struct Verifier {
    usual: Arc<dyn ServerCertVerifier>,
    /// `None` stands for the system's, which `SSL_CERT_FILE` and `SSL_CERT_DIR` replace.
    roots: Option<Vec<CertificateDer<'static>>>,
}

impl Verifier {
    pub fn with_system_roots() -> Result<Self, Error> {
        Ok(Self {
            usual: Arc::new(rustls_platform_verifier::Verifier::new(provider())?),
            roots: None,
        })
    }

    pub fn with_roots(roots: Vec<CertificateDer<'static>>) -> anyhow::Result<Self> {
        let mut store = RootCertStore::empty();
        store.add_parsable_certificates(roots.iter().cloned());
        let usual =
            WebPkiServerVerifier::builder_with_provider(store.into(), provider()).build()?;
        Ok(Self { usual, roots: Some(roots) })
    }

    fn is_root(&self, certificate: &CertificateDer) -> bool {
        match &self.roots {
            Some(roots) => roots.iter().any(|root| root == certificate),
            None => {
                rustls_native_certs::load_native_certs().certs.iter().any(|it| it == certificate)
            }
        }
    }
}

/// webpki checks the dates before this, so a certificate with this error has not expired.
fn is_ca_as_server(error: &Error) -> bool {
    matches!(error, Error::InvalidCertificate(CertificateError::Other(other))
        if other.0.downcast_ref() == Some(&webpki::Error::CaUsedAsEndEntity))
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        intermediates: &[CertificateDer],
        name: &ServerName,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        match self.usual.verify_server_cert(certificate, intermediates, name, ocsp, now) {
            Err(error) if is_ca_as_server(&error) => {
                if !self.is_root(certificate) {
                    return Err(CertificateError::UnknownIssuer.into());
                }
                verify_server_name(&ParsedCertificate::try_from(certificate)?, name)?;
                Ok(ServerCertVerified::assertion())
            }
            outcome => outcome,
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.usual.verify_tls12_signature(message, certificate, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.usual.verify_tls13_signature(message, certificate, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.usual.supported_verify_schemes()
    }
}

/// Whether a handshake failed as it does when the server or its CA has a P-521 key.
pub fn is_unsupported_key(error: &Error) -> bool {
    matches!(
        error,
        Error::AlertReceived(rustls::AlertDescription::HandshakeFailure)
            | Error::InvalidCertificate(
                CertificateError::UnsupportedSignatureAlgorithmContext { .. }
                    | CertificateError::UnsupportedSignatureAlgorithmForPublicKeyContext { .. }
            )
    )
}

pub const SUPPORTED_KEYS: &str = "plimsoll's TLS library takes RSA keys of 2048 bits or more, \
    P-256, P-384 and Ed25519, but not P-521";
