//! HTTP with timeouts, retries and a cap on every answer. Decides where a request, and its credentials, may go.

use std::io::{self, ErrorKind, Read};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use http::{HeaderMap, Method, StatusCode, header};
use indicatif::ProgressBar;
use ureq::unversioned::resolver::DefaultResolver;
use ureq::unversioned::transport::{
    ConnectProxyConnector, Connector, SocksConnector, TcpConnector,
};
use ureq::{Agent, AsSendBody, Proxy, SendBody};
use url::Url;

use super::tls::TlsConnector;
use crate::network::trust::{SUPPORTED_KEYS, is_unsupported_key};
use crate::network::{host_of, is_loopback, proxy};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const STALL_TIMEOUT: Duration = Duration::from_secs(15);
const REQUEST_TIMEOUT: Duration = Duration::from_secs(600);
const PAUSES: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(1)];
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
const MAX_REDIRECTS: usize = 5;
/// The limit for an answer that is not a download, such as an error.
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
    pub origin: url::Origin,
    pub value: String,
}

pub struct Transport {
    agent: Agent,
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
        url.scheme() == "https"
            || self == Self::Anywhere
            || (self == Self::OnLoopback && is_loopback(url))
    }
}

impl Transport {
    pub fn new(plain_http: PlainHttp) -> Self {
        Self { agent: agent(STALL_TIMEOUT), plain_http }
    }

    /// A port on loopback may speak HTTP or HTTPS. A server with TLS answers plain HTTP with 400, or
    /// closes the connection.
    pub fn needs_https(&self, plain: &Url, secure: &Url) -> bool {
        let ask = |url: &Url| {
            let proxy = proxy_for(url).ok().flatten();
            self.send_once(&Request::new(Method::GET, url.clone()), None, proxy)
        };
        let is_refused = match ask(plain) {
            Ok(response) => response.status == StatusCode::BAD_REQUEST,
            Err(error) => !matches!(error, ureq::Error::Timeout(_)),
        };
        is_refused
            && match ask(secure) {
                Err(ureq::Error::Io(error)) => tls_error(&error)
                    .is_some_and(|error| !matches!(error, rustls::Error::InvalidMessage(_))),
                outcome => outcome.is_ok(),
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
                matches!(url.scheme(), "http" | "https") && !url.authority().contains('@'),
                "the registry named an address that is not a plain HTTP or HTTPS one"
            );
            ensure!(
                self.plain_http.allows(url),
                "refused to use plain HTTP with {}; --plain-http allows it",
                host_of(url)
            );
            let value =
                authorization.filter(|it| url.origin() == it.origin).map(|it| it.value.as_str());
            let response = self.send_with_retries(&request, value)?;
            let Some(location) =
                response.header("location").filter(|_| response.status.is_redirection())
            else {
                return Ok(response);
            };
            request.url = url.join(location).context("the registry redirected to no address")?;
            // The body of a POST may be an identity token.
            let carries_token = request.method == Method::POST && request.body.is_some();
            ensure!(
                !carries_token || request.url.origin() == first.origin(),
                "{} redirected a login to another host",
                host_of(&first)
            );
        }
        bail!("{} redirected more than {MAX_REDIRECTS} times", host_of(&first))
    }

    fn send_with_retries(
        &self,
        request: &Request,
        authorization: Option<&str>,
    ) -> Result<Response> {
        let start = request.progress.map(|bar| (bar, bar.position()));
        let proxy = proxy_for(&request.url)?;
        let mut pauses = PAUSES.into_iter();
        loop {
            let outcome = self.send_once(request, authorization, proxy.clone());
            let asked_pause = match &outcome {
                Ok(response) if matches!(response.status.as_u16(), 408 | 429 | 500 | 502..=504) => {
                    Some(Duration::from_secs(
                        response.header("retry-after").and_then(|it| it.parse().ok()).unwrap_or(0),
                    ))
                }
                Err(error) if is_transient(error) => Some(Duration::ZERO),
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
                    let host = host_of(&request.url);
                    let through = proxy.map(|it| format!(" through the proxy {}", it.host()));
                    return outcome.map_err(explain).with_context(|| {
                        format!("no usable answer from {host}{}", through.unwrap_or_default())
                    });
                }
            }
        }
    }

    fn send_once(
        &self,
        request: &Request,
        authorization: Option<&str>,
        proxy: Option<Proxy>,
    ) -> Result<Response, ureq::Error> {
        let hidden = ProgressBar::hidden();
        let progress = request.progress.unwrap_or(&hidden);
        let mut head = http::Request::builder().method(&request.method).uri(request.url.as_str());
        head = head.header(header::ACCEPT, request.accept);
        if let Some(value) = authorization {
            head = head.header(header::AUTHORIZATION, value);
        }
        let response = match request.body {
            Some((media_type, content)) => {
                let head = head
                    .header(header::CONTENT_TYPE, media_type)
                    .header(header::CONTENT_LENGTH, content.len());
                self.run(
                    head.body(SendBody::from_reader(&mut progress.wrap_read(content)))?,
                    proxy,
                )?
            }
            None if request.method == Method::POST => self.run(head.body("")?, proxy)?,
            None => self.run(head.body(())?, proxy)?,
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

    fn run(
        &self,
        request: http::Request<impl AsSendBody>,
        proxy: Option<Proxy>,
    ) -> Result<http::Response<ureq::Body>, ureq::Error> {
        self.agent.run(self.agent.configure_request(request).proxy(proxy).build())
    }
}

fn proxy_for(url: &Url) -> Result<Option<Proxy>> {
    let proxy = proxy::from_environment(url)?;
    Ok(proxy.map(|proxy| Proxy::new(proxy.as_str())).transpose()?)
}

fn agent(stall_timeout: Duration) -> Agent {
    let config = Agent::config_builder()
        .proxy(None)
        .user_agent(concat!("plimsoll/", env!("CARGO_PKG_VERSION")))
        .http_status_as_error(false)
        .max_redirects(0)
        .timeout_resolve(Some(CONNECT_TIMEOUT))
        .timeout_connect(Some(CONNECT_TIMEOUT))
        .timeout_per_read(Some(stall_timeout))
        .timeout_per_write(Some(stall_timeout))
        .timeout_global(Some(REQUEST_TIMEOUT));
    let connector = (().chain(SocksConnector::default()).chain(ConnectProxyConnector::default()))
        .chain(TcpConnector::default())
        .chain(TlsConnector);
    Agent::with_parts(config.build(), connector, DefaultResolver::default())
}

fn tls_error(error: &io::Error) -> Option<&rustls::Error> {
    error.get_ref()?.downcast_ref()
}

fn is_transient(error: &ureq::Error) -> bool {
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
            Some(rustls::Error::InvalidCertificate(rustls::CertificateError::UnknownIssuer)) => {
                anyhow!(
                    "its certificate is not trusted; name a file with that certificate, or its CA's, in SSL_CERT_FILE"
                )
            }
            Some(cause) if is_unsupported_key(cause) => anyhow!(
                "the TLS handshake failed, perhaps for the key of the server or of its CA: {SUPPORTED_KEYS}. \
                 If so, copy the bundle with `oras cp -r --to-oci-layout`, and pack that folder with tar"
            ),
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
        let agent = agent(Duration::from_millis(50));
        let transport = Transport { agent, plain_http: PlainHttp::OnLoopback };
        let url = Url::parse(&format!("http://{}/v2/", silent.local_addr().unwrap())).unwrap();
        let error = transport.send(&Request::new(Method::GET, url.clone()), None).err().unwrap();
        assert_eq!(
            format!("{error:#}"),
            format!("no usable answer from {}: it timed out", host_of(&url))
        );
    }

    #[test]
    fn only_http_addresses_without_a_login_are_followed() {
        for url in ["file:///b", "https://r.example:5000@127.0.0.1:1/"] {
            let request = Request::new(Method::GET, url.parse().unwrap());
            let error = Transport::new(PlainHttp::Anywhere).send(&request, None).err().unwrap();
            assert!(error.to_string().contains("not a plain HTTP or HTTPS one"));
        }
    }
}
