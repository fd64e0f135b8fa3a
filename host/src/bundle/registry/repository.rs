//! One repository's manifests and blobs, by the OCI distribution API.

use anyhow::{Context, Result, anyhow, bail};
use http::{Method, StatusCode};
use indicatif::ProgressBar;
use serde_json::Value;
use url::Url;

use super::credentials::{self, Credentials};
use super::login;
use super::transport::{Authorization, PlainHttp, Request, Response, Transport};
use crate::bundle::format::Digest;
use crate::bundle::format::oci::{self, Descriptor, Index};
use crate::bundle::reference::{DOCKER_HUB, Reference};
use crate::network::{host_of, is_loopback};

/// Docker's types too, so that an image is reported as an image and not as missing.
const MANIFEST_TYPES: &str = "application/vnd.oci.image.manifest.v1+json, application/vnd.oci.image.index.v1+json, \
    application/vnd.docker.distribution.manifest.v2+json, application/vnd.docker.distribution.manifest.list.v2+json";
const MAX_REFERRER_PAGES: usize = 20;

pub struct Repository {
    transport: Transport,
    registry: String,
    name: String,
    /// Ends in `/v2/<repository>/`.
    base: Url,
    scope: String,
    authorization: Option<Authorization>,
    /// Looked up when the registry first asks. A broken helper is no reason to give up on a public repository.
    credentials: Option<Result<Option<Credentials>>>,
    pub progress: ProgressBar,
}

impl Repository {
    /// `actions` is what a token must allow: `pull` or `pull,push`.
    pub fn new(
        reference: &Reference,
        actions: &str,
        plain_http: bool,
        progress: ProgressBar,
    ) -> Result<Self> {
        let Reference { registry, repository, .. } = reference;
        let host = if registry == DOCKER_HUB { "registry-1.docker.io" } else { registry };
        let root = |scheme: &str| Url::parse(&format!("{scheme}://{host}/v2/"));
        let (plain, secure) = (root("http")?, root("https")?);
        let policy = match plain_http {
            true => PlainHttp::Anywhere,
            false if is_loopback(&plain) => PlainHttp::OnLoopback,
            false => PlainHttp::Nowhere,
        };
        let transport = Transport::new(policy);
        let uses_https = policy == PlainHttp::Nowhere || transport.needs_https(&plain, &secure);
        let base = (if uses_https { secure } else { plain }).join(&format!("{repository}/"))?;
        Ok(Self {
            transport,
            registry: registry.clone(),
            name: repository.clone(),
            base,
            scope: format!("repository:{repository}:{actions}"),
            authorization: None,
            credentials: None,
            progress,
        })
    }

    /// By tag or digest. `None` if there is no such manifest.
    pub fn manifest(&mut self, name: &str) -> Result<Option<Vec<u8>>> {
        let request = self.request(Method::GET, &format!("manifests/{name}"))?;
        let response = self.send(Request {
            accept: MANIFEST_TYPES,
            limit: oci::MAX_MANIFEST_SIZE,
            ..request
        })?;
        if response.status == StatusCode::NOT_FOUND {
            return Ok(None);
        }
        Ok(Some(self.accepted(response)?.body))
    }

    /// Returns whether the registry itself lists the manifest as a referrer of its subject.
    pub fn put_manifest(&mut self, name: &str, media_type: &str, bytes: &[u8]) -> Result<bool> {
        let request = self.request(Method::PUT, &format!("manifests/{name}"))?;
        let response = self.send(Request { body: Some((media_type, bytes)), ..request })?;
        Ok(self.accepted(response)?.header("oci-subject").is_some())
    }

    pub fn blob(&mut self, blob: &Descriptor) -> Result<Vec<u8>> {
        let request = self.request(Method::GET, &format!("blobs/{}", blob.digest))?;
        let progress = self.progress.clone();
        let response =
            self.send(Request { limit: blob.size, progress: Some(&progress), ..request });
        Ok(response
            .and_then(|it| self.accepted(it))
            .with_context(|| format!("cannot download {}", blob.digest))?
            .body)
    }

    pub fn put_blob(&mut self, blob: &Descriptor, bytes: &[u8]) -> Result<()> {
        let progress = self.progress.clone();
        if self
            .send(self.request(Method::HEAD, &format!("blobs/{}", blob.digest))?)?
            .status
            .is_success()
        {
            progress.inc(blob.size);
            return Ok(());
        }
        let upload = self.send(self.request(Method::POST, "blobs/uploads/")?)?;
        let upload = self.accepted(upload)?;
        let location =
            upload.header("location").context("the registry did not say where to upload to")?;
        let mut url = upload.url.join(location)?;
        url.query_pairs_mut().append_pair("digest", &blob.digest.to_string());
        let body = Some(("application/octet-stream", bytes));
        let response = self.send(Request {
            body,
            progress: Some(&progress),
            ..Request::new(Method::PUT, url)
        })?;
        self.accepted(response).map(drop)
    }

    /// What the referrers API lists. Registries without it refuse in many ways, which all count as an empty list.
    pub fn referrers(&mut self, subject: &Digest) -> Result<Vec<Descriptor>> {
        let mut referrers = Vec::new();
        let mut url = self.base.join(&format!("referrers/{subject}"))?;
        for _ in 0..MAX_REFERRER_PAGES {
            let request = Request {
                accept: oci::INDEX,
                limit: oci::MAX_MANIFEST_SIZE,
                ..Request::new(Method::GET, url)
            };
            let response = self.send(request)?;
            if matches!(response.status.as_u16(), 400..=406 | 501) {
                break;
            }
            let response = self.accepted(response)?;
            referrers.extend(Index::read(&response.body).unwrap_or_default());
            let next =
                response.header("link").and_then(|link| link.split_once('<')?.1.split_once('>'));
            let Some((next, _)) = next else { break };
            url = response.url.join(next)?;
        }
        Ok(referrers)
    }

    fn request(&self, method: Method, path: &str) -> Result<Request<'static>> {
        Ok(Request::new(method, self.base.join(path)?))
    }

    /// Logs in when the registry asks, which it does again when a token expires.
    fn send(&mut self, request: Request) -> Result<Response> {
        let response = self.transport.send(&request, self.authorization.as_ref())?;
        if response.status != StatusCode::UNAUTHORIZED
            || response.url.origin() != self.base.origin()
        {
            return Ok(response);
        }
        let credentials =
            self.credentials.get_or_insert_with(|| credentials::find(&self.registry, &self.name));
        let credentials = credentials.as_ref().ok().and_then(Option::as_ref);
        let Some(value) = login::answer(&self.transport, &response, credentials, &self.scope)?
        else {
            return Ok(response);
        };
        self.authorization = Some(Authorization { origin: self.base.origin(), value });
        self.transport.send(&request, self.authorization.as_ref())
    }

    fn accepted(&self, response: Response) -> Result<Response> {
        let (status, registry) = (response.status, &self.registry);
        if status.is_success() {
            return Ok(response);
        }
        if !matches!(status.as_u16(), 401 | 403) || response.url.origin() != self.base.origin() {
            bail!("{} answered {status}{}", host_of(&response.url), self.explanation(&response));
        }
        let remedy = format!("log in with `docker login {registry}`");
        Err(match &self.credentials {
            Some(Ok(Some(_))) if status == StatusCode::UNAUTHORIZED => anyhow!(
                "{registry} rejected the credentials ({status}): the password or token is wrong or has expired, \
                 or gives no access to this repository; {remedy}"
            ),
            Some(Ok(None)) => anyhow!(
                "{registry} requires a login ({status}), and neither Docker nor Podman has credentials for it; {remedy}"
            ),
            Some(Err(error)) => anyhow!("{registry} requires a login ({status}): {error:#}"),
            _ => anyhow!(
                "{registry} denied access to this repository ({status}){}",
                self.explanation(&response)
            ),
        })
    }

    /// The registry's own words for a failure, less any credentials that it repeats.
    fn explanation(&self, response: &Response) -> String {
        let body: Value = serde_json::from_slice(&response.body).unwrap_or_default();
        let error = &body["errors"][0];
        let parts = ["message", "detail"].into_iter().filter_map(|key| match &error[key] {
            Value::Null => None,
            Value::String(text) => Some(text.clone()),
            other => Some(other.to_string()),
        });
        let message = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": ");
        if message.is_empty() {
            return message;
        }
        let sent = self
            .authorization
            .as_ref()
            .and_then(|it| it.value.split_once(' '))
            .map(|(_, secret)| secret);
        let stored = self.credentials.iter().flatten().flatten().map(Credentials::secret);
        let secrets = sent.into_iter().chain(stored).filter(|secret| !secret.is_empty());
        let message =
            secrets.fold(message, |message, secret| message.replace(secret, "<redacted>"));
        let hint = match message.contains("unknown media type: application/vnd.plimsoll") {
            true => "; an earlier plimsoll packed this bundle, so pack it again",
            false => "",
        };
        format!(": {:?}{hint}", message.chars().take(300).collect::<String>())
    }
}
