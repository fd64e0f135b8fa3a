//! HTTP with timeouts, retries and a cap on every answer. Decides where a request, and its credentials, may go.

use std::io::{self, ErrorKind, Read};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use http::{HeaderMap, Method, StatusCode, header};
use indicatif::ProgressBar;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Proxy, SendBody};

use super::url::Url;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const STALL_TIMEOUT: Duration = Duration::from_secs(15);
const REQUEST_TIMEOUT: Duration = Duration::from_secs(600);
const PAUSES: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(1)];
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
const MAX_REDIRECTS: usize = 5;
/// Of an answer whose content is not asked for, such as an error.
const MAX_INCIDENTAL_SIZE: u64 = 64 << 10;

#[derive(Clone)]
pub struct Request<'a> {
    pub method: Method,
    pub url: Url,
    pub accept: &'a str,
    /// A media type and content.
    pub body: Option<(&'a str, &'a [u8])>,
    /// The most that a successful answer may hold.
    pub limit: u64,
    pub progress: Option<&'a ProgressBar>,
}

impl Request<'_> {
    pub fn new(method: Method, url: Url) -> Self {
        Self { method, url, accept: "*/*", body: None, limit: MAX_INCIDENTAL_SIZE, progress: None }
    }
}

pub struct Response {
    /// Who answered, after any redirects.
    pub url: Url,
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Response {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok()
    }
}

/// The value of an `Authorization` header, and the only origin that is sent it.
pub struct Authorization {
    pub origin: Url,
    pub value: String,
}

pub struct Transport {
    direct: Agent,
    proxied: Agent,
    plain_http: PlainHttp,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PlainHttp {
    Nowhere,
    OnLoopback,
    Anywhere,
}

impl PlainHttp {
    fn allows(self, url: &Url) -> bool {
        url.is_https() || self == Self::Anywhere || (self == Self::OnLoopback && url.is_loopback())
    }
}

impl Transport {
    pub fn new(plain_http: PlainHttp) -> Self {
        Self {
            direct: agent(None, STALL_TIMEOUT),
            proxied: agent(Proxy::try_from_env(), STALL_TIMEOUT),
            plain_http,
        }
    }

    pub fn send(
        &self,
        request: &Request,
        authorization: Option<&Authorization>,
    ) -> Result<Response> {
        let mut request = request.clone();
        let first = request.url.clone();
        for _ in 0..=MAX_REDIRECTS {
            let url = &request.url;
            ensure!(
                self.plain_http.allows(url),
                "refused to use plain HTTP with {url}; --plain-http allows it"
            );
            let value = authorization
                .filter(|it| url.has_origin_of(&it.origin))
                .map(|it| it.value.as_str());
            let response = self.send_with_retries(&request, value)?;
            let Some(location) =
                response.header("location").filter(|_| response.status.is_redirection())
            else {
                return Ok(response);
            };
            request.url = url.join(location)?;
            // The body of a POST may be an identity token.
            let carries_token = request.method == Method::POST && request.body.is_some();
            ensure!(
                !carries_token || request.url.has_origin_of(&first),
                "{first} redirected a login to another host"
            );
        }
        bail!("{first} redirected more than {MAX_REDIRECTS} times")
    }

    fn send_with_retries(
        &self,
        request: &Request,
        authorization: Option<&str>,
    ) -> Result<Response> {
        let start = request.progress.map(|bar| (bar, bar.position()));
        let mut pauses = PAUSES.into_iter();
        loop {
            let outcome = self.send_once(request, authorization);
            let asked_pause = match &outcome {
                Ok(response) if matches!(response.status.as_u16(), 408 | 429 | 500 | 502..=504) => {
                    Some(Duration::from_secs(
                        response.header("retry-after").and_then(|it| it.parse().ok()).unwrap_or(0),
                    ))
                }
                Err(error) if is_passing(error) => Some(Duration::ZERO),
                _ => None,
            };
            if let Some((bar, position)) = start
                && !outcome.as_ref().is_ok_and(|response| response.status.is_success())
            {
                bar.set_position(position);
            }
            match asked_pause.zip(pauses.next()) {
                Some((asked, pause)) => std::thread::sleep(asked.clamp(pause, LONGEST_PAUSE)),
                None => {
                    return outcome
                        .map_err(explain)
                        .with_context(|| format!("no usable answer from {}", request.url));
                }
            }
        }
    }

    fn send_once(
        &self,
        request: &Request,
        authorization: Option<&str>,
    ) -> Result<Response, ureq::Error> {
        let agent = if request.url.is_loopback() { &self.direct } else { &self.proxied };
        let hidden = ProgressBar::hidden();
        let progress = request.progress.unwrap_or(&hidden);
        let mut head = http::Request::builder().method(&request.method).uri(request.url.uri());
        head = head.header(header::ACCEPT, request.accept);
        if let Some(value) = authorization {
            head = head.header(header::AUTHORIZATION, value);
        }
        let response = match request.body {
            Some((media_type, content)) => {
                let head = head
                    .header(header::CONTENT_TYPE, media_type)
                    .header(header::CONTENT_LENGTH, content.len());
                agent.run(head.body(SendBody::from_reader(&mut progress.wrap_read(content)))?)?
            }
            None if request.method == Method::POST => agent.run(head.body("")?)?,
            None => agent.run(head.body(())?)?,
        };

        let (head, content) = response.into_parts();
        let mut body = Vec::new();
        if !head.status.is_success() {
            // The status says enough, even if the explanation breaks off.
            _ = content.into_reader().take(MAX_INCIDENTAL_SIZE).read_to_end(&mut body);
        } else if request.method != Method::HEAD {
            let too_large = ureq::Error::BodyExceedsLimit(request.limit);
            if content.content_length().is_some_and(|length| length > request.limit)
                || progress
                    .wrap_read(content.into_reader())
                    .take(request.limit + 1)
                    .read_to_end(&mut body)? as u64
                    > request.limit
            {
                return Err(too_large);
            }
        }
        Ok(Response { url: request.url.clone(), status: head.status, headers: head.headers, body })
    }
}

fn agent(proxy: Option<Proxy>, stall_timeout: Duration) -> Agent {
    #[expect(deprecated, reason = "the only way to use ring, which the rest of the host uses too")]
    let provider = rustls::crypto::ring::default_provider();
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(provider));
    let config = Agent::config_builder()
        .tls_config(tls.build())
        .proxy(proxy)
        .user_agent(concat!("plimsoll/", env!("CARGO_PKG_VERSION")))
        .http_status_as_error(false)
        .max_redirects(0)
        .timeout_resolve(Some(CONNECT_TIMEOUT))
        .timeout_connect(Some(CONNECT_TIMEOUT))
        .timeout_per_read(Some(stall_timeout))
        .timeout_per_write(Some(stall_timeout))
        .timeout_global(Some(REQUEST_TIMEOUT));
    config.build().into()
}

fn tls_error(error: &io::Error) -> Option<&rustls::Error> {
    error.get_ref()?.downcast_ref()
}

fn is_passing(error: &ureq::Error) -> bool {
    match error {
        ureq::Error::Io(error) => tls_error(error).is_none(),
        ureq::Error::Timeout(ureq::Timeout::Global) => false,
        ureq::Error::Timeout(_) | ureq::Error::ConnectionFailed | ureq::Error::HostNotFound => true,
        _ => false,
    }
}

fn explain(error: ureq::Error) -> anyhow::Error {
    match error {
        ureq::Error::Timeout(_) => anyhow!("it timed out"),
        ureq::Error::BodyExceedsLimit(limit) => {
            anyhow!("it is larger than the {limit} bytes allowed for it")
        }
        ureq::Error::Io(error) => match tls_error(&error) {
            Some(rustls::Error::InvalidMessage(_)) => {
                anyhow!("it does not speak HTTPS; --plain-http allows plain HTTP")
            }
            None if error.kind() == ErrorKind::UnexpectedEof => {
                anyhow!("the download was truncated")
            }
            _ => error.into(),
        },
        other => other.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_http_is_for_loopback_unless_asked() {
        let allowed = |policy: PlainHttp| {
            ["https://r.example/", "http://127.0.0.1:1/", "http://r.example/"]
                .map(|url| policy.allows(&Url::parse(url).unwrap()))
        };
        assert_eq!(allowed(PlainHttp::Nowhere), [true, false, false]);
        assert_eq!(allowed(PlainHttp::OnLoopback), [true, true, false]);
        assert_eq!(allowed(PlainHttp::Anywhere), [true, true, true]);
    }

    #[test]
    fn a_silent_server_times_out() {
        let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let impatient = agent(None, Duration::from_millis(50));
        let transport = Transport {
            direct: impatient.clone(),
            proxied: impatient,
            plain_http: PlainHttp::OnLoopback,
        };
        let url = Url::parse(&format!("http://{}/v2/", silent.local_addr().unwrap())).unwrap();
        let error = transport.send(&Request::new(Method::GET, url.clone()), None).err().unwrap();
        assert_eq!(format!("{error:#}"), format!("no usable answer from {url}: it timed out"));
    }
}
