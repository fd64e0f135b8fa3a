//! GET requests, with a timeout and retries. Nothing else is ever sent.

use std::error::Error;
use std::fmt;
use std::time::Duration;

use http::StatusCode;
use http::header::{ACCEPT, RETRY_AFTER};
use http_body_util::BodyExt;
use kube::client::{AuthError, Body};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::time::{sleep, timeout};

use super::connect::explain_auth;

pub const JSON: &str = "application/json";

/// The pauses between tries, when the server names none.
const BACKOFF: [Duration; 3] =
    [Duration::from_millis(200), Duration::from_millis(500), Duration::from_secs(1)];

/// How often a `Retry-After` is followed, as in kubectl.
const MAX_INVITED_RETRIES: usize = 10;

pub struct Api {
    pub client: kube::Client,
    /// The longest silence, and the longest that one request is put off by `Retry-After`.
    pub patience: Duration,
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
                    Some(*pause).filter(|_| tries < MAX_INVITED_RETRIES)
                }
                _ => BACKOFF.get(tries).copied(),
            };
            let is_worth_it =
                |pause: &Duration| failure.may_pass() && *pause <= self.patience - waited;
            let Some(pause) = pause.filter(is_worth_it) else { return Err(failure) };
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

    /// Hands back a failure that concerns one kind or group. It is an `Err` when the server as a
    /// whole is lost, so that half a cluster never passes for one with a few kinds missing.
    pub async fn unless_server_is_lost(&self, failure: Failure) -> Result<Failure, Failure> {
        let is_lost = failure.may_be_general()
            && self.get_once("/readyz", "*/*").await.is_err_and(|probe| probe.may_be_general());
        if is_lost { Err(failure) } else { Ok(failure) }
    }

    async fn get_once(&self, path: &str, accept: &str) -> Result<Vec<u8>, Failure> {
        let request = (http::Request::get(path).header(ACCEPT, accept).body(Body::empty()))
            .map_err(|error| Failure::Unreadable(error.to_string()))?;
        let timed_out = |_| Failure::TimedOut(self.patience);
        let response = timeout(self.patience, self.client.send(request)).await;
        let (head, mut body) = response.map_err(timed_out)??.into_parts();
        let mut bytes = Vec::new();
        while let Some(frame) = timeout(self.patience, body.frame()).await.map_err(timed_out)? {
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

    /// Whether every request may fail so. It may also come from one aggregated server alone.
    fn may_be_general(&self) -> bool {
        self.may_pass() || matches!(self, Self::TimedOut(_) | Self::Credentials(_))
    }

    fn may_pass(&self) -> bool {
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
        let causes = || std::iter::successors(Some(&error as &dyn Error), |&cause| cause.source());
        match causes().find_map(|cause| cause.downcast_ref::<AuthError>()) {
            Some(error) => Self::Credentials(explain_auth(error)),
            None => Self::Disconnected(causes().last().unwrap_or(&error).to_string()),
        }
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
            Self::TimedOut(patience) => write!(
                formatter,
                "no answer in {patience:?}; to wait longer, raise `cluster-timeout` under [limits]"
            ),
        }
    }
}

impl Error for Failure {}
