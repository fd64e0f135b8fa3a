//! One repository's manifests and blobs, by the OCI distribution API.

use anyhow::{Context, Result, anyhow, bail};
use http::{Method, StatusCode};
use indicatif::ProgressBar;
use serde_json::Value;

use super::credentials::{self, Credentials};
use super::login;
use super::transport::{Authorization, PlainHttp, Request, Response, Transport};
use super::url::Url;
use crate::bundle::format::Digest;
use crate::bundle::format::oci::{self, Descriptor, Index};
use crate::bundle::reference::{DOCKER_HUB, Reference};

/// Docker's types too, so that an image is reported as an image and not as missing.
const MANIFEST_TYPES: &str = "application/vnd.oci.image.manifest.v1+json, application/vnd.oci.image.index.v1+json, \
    application/vnd.docker.distribution.manifest.v2+json, application/vnd.docker.distribution.manifest.list.v2+json";
const MAX_REFERRER_PAGES: usize = 20;

pub struct Repository {
    transport: Transport,
    registry: String,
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
        let plain = Url::parse(&format!("http://{host}/v2/{repository}/"))?;
        let (policy, base) = match plain_http {
            true => (PlainHttp::Anywhere, plain),
            false if plain.is_loopback() => (PlainHttp::OnLoopback, plain),
            false => (PlainHttp::Nowhere, plain.with_https()?),
        };
        Ok(Self {
            transport: Transport::new(policy),
            registry: registry.clone(),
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
        let url = upload.url.join(location)?.with_query(&[("digest", &blob.digest.to_string())])?;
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
    fn send(&mut self, mut request: Request) -> Result<Response> {
        let mut response = self.transport.send(&request, self.authorization.as_ref())?;
        if !self.base.is_https()
            && request.url.has_origin_of(&self.base)
            && asks_for_https(&response)
        {
            self.base = self.base.with_https()?;
            request.url = request.url.with_https()?;
            response = self.transport.send(&request, None)?;
        }
        if response.status != StatusCode::UNAUTHORIZED || !response.url.has_origin_of(&self.base) {
            return Ok(response);
        }
        let credentials =
            self.credentials.get_or_insert_with(|| match credentials::docker_config_path() {
                Some(path) => credentials::find(&path, &self.registry),
                None => Ok(None),
            });
        let credentials = credentials.as_ref().ok().and_then(Option::as_ref);
        let Some(value) = login::answer(&self.transport, &response, credentials, &self.scope)?
        else {
            return Ok(response);
        };
        self.authorization = Some(Authorization { origin: self.base.clone(), value });
        self.transport.send(&request, self.authorization.as_ref())
    }

    fn accepted(&self, response: Response) -> Result<Response> {
        let (status, registry) = (response.status, &self.registry);
        if status.is_success() {
            return Ok(response);
        }
        if !matches!(status.as_u16(), 401 | 403) || !response.url.has_origin_of(&self.base) {
            bail!("{} answered {status}{}", response.url, self.explanation(&response));
        }
        let remedy = format!("log in with `docker login {registry}`");
        Err(match &self.credentials {
            Some(Ok(Some(_))) if status == StatusCode::UNAUTHORIZED => anyhow!(
                "{registry} rejected the credentials ({status}): the password or token is wrong or has expired, \
                 or gives no access to this repository; {remedy}"
            ),
            Some(Ok(None)) => anyhow!(
                "{registry} requires a login ({status}), and Docker has no credentials for it; {remedy}"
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
        let Some(message) = body["errors"][0]["message"].as_str() else { return String::new() };
        let sent = self
            .authorization
            .as_ref()
            .and_then(|it| it.value.split_once(' '))
            .map(|(_, secret)| secret);
        let stored = self.credentials.iter().flatten().flatten().map(Credentials::secret);
        let secrets = sent.into_iter().chain(stored).filter(|secret| !secret.is_empty());
        let message = secrets
            .fold(message.to_owned(), |message, secret| message.replace(secret, "<redacted>"));
        format!(": {:?}", message.chars().take(300).collect::<String>())
    }
}

/// What Go and nginx answer to plain HTTP on a port that has TLS.
fn asks_for_https(response: &Response) -> bool {
    response.status == StatusCode::BAD_REQUEST
        && String::from_utf8_lossy(&response.body).contains("HTTPS")
}
