//! GET requests, with a timeout and retries. Nothing else is ever sent.

use std::error::Error;
use std::fmt;
use std::time::Duration;

use http::StatusCode;
use http::header::{ACCEPT, AUTHORIZATION, RETRY_AFTER};
use http_body_util::BodyExt;
use kube::client::{AuthError, Body};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::time::{self, sleep};

use super::client::USE_KUBECTL_PROXY;
use super::plugin::Plugin;
use crate::network::trust::{SUPPORTED_KEYS, is_unsupported_key};

pub const JSON: &str = "application/json";
pub const REQUESTS_AT_ONCE: usize = 6;

/// The pauses between tries, when the server names none.
const BACKOFF: [Duration; 3] =
    [Duration::from_millis(200), Duration::from_millis(500), Duration::from_secs(1)];

/// How often a `Retry-After` is followed, as in kubectl.
const MAX_RETRY_AFTERS: usize = 10;

pub struct Api {
    pub client: kube::Client,
    pub plugin: Option<Plugin>,
    /// How long the server may stay silent, and how long the retries of one request may wait in all.
    pub timeout: Duration,
}

#[derive(Debug)]
pub enum Failure {
    Credentials(String),
    Refused { status: StatusCode, message: Option<String>, retry_after: Option<Duration> },
    Disconnected(String),
    TimedOut(Duration),
    Unreadable(String),
}

impl Api {
    pub async fn get(&self, path: &str, accept: &str) -> Result<Vec<u8>, Failure> {
        let (mut tries, mut waited) = (0, Duration::ZERO);
        loop {
            let failure = match self.get_once(path, accept).await {
                Ok(body) => return Ok(body),
                Err(failure) => failure,
            };
            let pause = match &failure {
                Failure::Refused { retry_after: Some(pause), .. } => {
                    Some(*pause).filter(|_| tries < MAX_RETRY_AFTERS)
                }
                _ => BACKOFF.get(tries).copied(),
            };
            let can_retry_after =
                |pause: &Duration| failure.is_transient() && *pause <= self.timeout - waited;
            let Some(pause) = pause.filter(can_retry_after) else { return Err(failure) };
            sleep(pause).await;
            (tries, waited) = (tries + 1, waited + pause);
        }
    }

    pub async fn get_json<T: DeserializeOwned>(
        &self,
        path: &str,
        accept: &str,
    ) -> Result<T, Failure> {
        serde_json::from_slice(&self.get(path, accept).await?).map_err(Failure::not_kubernetes)
    }

    /// `Ok` if the failure concerns only one kind or group, and `Err` if the whole server no longer
    /// answers. A listing that was cut off must not look like a cluster with a few kinds missing.
    pub async fn unless_server_is_lost(&self, failure: Failure) -> Result<Failure, Failure> {
        let is_lost = failure.may_affect_all_requests()
            && self
                .get_once("/readyz", "*/*")
                .await
                .is_err_and(|probe| probe.may_affect_all_requests());
        if is_lost { Err(failure) } else { Ok(failure) }
    }

    async fn get_once(&self, path: &str, accept: &str) -> Result<Vec<u8>, Failure> {
        let mut request = http::Request::get(path).header(ACCEPT, accept);
        let token = self.plugin.as_ref().map_or(Ok(None), Plugin::token);
        if let Some(token) = token.map_err(|error| Failure::Credentials(error.to_string()))? {
            request = request.header(AUTHORIZATION, format!("Bearer {token}"));
        }
        let request =
            request.body(Body::empty()).map_err(|error| Failure::Unreadable(error.to_string()))?;
        let timed_out = |_| Failure::TimedOut(self.timeout);
        let response = time::timeout(self.timeout, self.client.send(request)).await;
        let (head, mut body) = response.map_err(timed_out)??.into_parts();
        let mut bytes = Vec::new();
        while let Some(frame) =
            time::timeout(self.timeout, body.frame()).await.map_err(timed_out)?
        {
            if let Some(data) = frame?.data_ref() {
                bytes.extend_from_slice(data);
            }
        }
        match head.status {
            StatusCode::OK => Ok(bytes),
            StatusCode::UNAUTHORIZED => Err(Failure::Credentials(
                "it refused the credentials (401 Unauthorized), which may have expired".into(),
            )),
            status => Err(Failure::Refused {
                status,
                // A proxy or the aggregator answers in plain text.
                message: serde_json::from_slice::<Status>(&bytes).ok().map(|it| it.message),
                retry_after: (head.headers.get(RETRY_AFTER))
                    .and_then(|seconds| seconds.to_str().ok()?.parse().ok())
                    .map(Duration::from_secs),
            }),
        }
    }
}

#[derive(Deserialize)]
struct Status {
    message: String,
}

impl Failure {
    /// serde's message may quote the reply, so it is dropped.
    pub fn not_kubernetes(_: serde_json::Error) -> Self {
        Self::Unreadable("the reply is not that of a Kubernetes API server".into())
    }

    pub fn is(&self, wanted: StatusCode) -> bool {
        matches!(self, Self::Refused { status, .. } if *status == wanted)
    }

    /// Such a failure may also come from one aggregated API server alone, so it proves nothing yet.
    fn may_affect_all_requests(&self) -> bool {
        self.is_transient() || matches!(self, Self::TimedOut(_) | Self::Credentials(_))
    }

    fn is_transient(&self) -> bool {
        match self {
            Self::Refused { status, .. } => {
                status.is_server_error() || *status == StatusCode::TOO_MANY_REQUESTS
            }
            Self::Disconnected(_) => true,
            Self::Credentials(_) | Self::TimedOut(_) | Self::Unreadable(_) => false,
        }
    }
}

impl From<kube::Error> for Failure {
    fn from(error: kube::Error) -> Self {
        // An `io::Error` does not give the error that it wraps as its source.
        let causes = || {
            std::iter::successors(Some(&error as &(dyn Error + 'static)), |&cause| {
                match cause.downcast_ref::<std::io::Error>().and_then(|it| it.get_ref()) {
                    Some(wrapped) => Some(wrapped as &(dyn Error + 'static)),
                    None => cause.source(),
                }
            })
        };
        let root = causes().last().unwrap_or(&error);
        if causes().any(|cause| cause.is::<AuthError>()) {
            // Its message may quote a token.
            return Self::Credentials("the kubeconfig's credentials cannot be used".into());
        }
        if root.downcast_ref().is_some_and(is_unsupported_key) {
            return Self::Unreadable(format!(
                "the TLS handshake failed, perhaps for the key of the server or of its CA: \
                 {SUPPORTED_KEYS}. If so, {USE_KUBECTL_PROXY}"
            ));
        }
        Self::Disconnected(root.to_string())
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Credentials(cause) | Self::Disconnected(cause) | Self::Unreadable(cause) => {
                formatter.write_str(cause)
            }
            Self::Refused { status, message: None, .. } => write!(formatter, "{status}"),
            Self::Refused { status, message: Some(message), .. } => {
                write!(formatter, "{status}: {message}")
            }
            Self::TimedOut(timeout) => write!(
                formatter,
                "no answer in {timeout:?}; to wait longer, raise `cluster-timeout` under [limits]"
            ),
        }
    }
}

impl Error for Failure {}
