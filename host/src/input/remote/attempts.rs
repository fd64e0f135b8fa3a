//! Runs a tool against a host: tries again after a passing fault, and says what went wrong.

use std::collections::HashMap;
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;

use plimsoll_engine::config::remedy;

use super::address;
use crate::input::unevaluated::Obstacle;
use crate::process::{self, Failure};

const MOST_OUTPUT: u64 = 64 << 20;
const MOST_MESSAGE_CHARACTERS: usize = 400;
const PAUSES: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(1)];

const UNREACHABLE: [&str; 12] = [
    "connection refused",
    "connection reset",
    "could not connect",
    "couldn't connect",
    "could not resolve",
    "dial tcp",
    "failed to connect",
    "network is unreachable",
    "deadline exceeded",
    "i/o timeout",
    "handshake timeout",
    "timed out",
];
const BUSY: [&str; 5] = ["429", "500", "502", "503", "504"];
const DENIED: [&str; 8] = [
    "authentication failed",
    "could not read username",
    "credential not found",
    "authorization failed",
    "denied",
    "forbidden",
    "no basic auth",
    "unauthorized",
];

type Progress = Box<dyn Fn(&str) + Send + Sync>;

#[derive(Default)]
pub struct Hosts {
    progress: Option<Progress>,
    /// A host that is down is not waited for again in this run.
    down: Mutex<HashMap<String, Obstacle>>,
}

impl Hosts {
    pub fn new(progress: Progress) -> Self {
        Self { progress: Some(progress), ..Self::default() }
    }
}

pub struct Attempts<'a> {
    pub hosts: &'a Hosts,
    pub timeout: Duration,
}

impl Attempts<'_> {
    /// The output of a command that uses no network.
    pub fn local(&self, command: &mut Command) -> Result<String, Failure> {
        let output = process::run(command, self.timeout, MOST_OUTPUT)?;
        Ok(String::from_utf8_lossy(&output).into_owned())
    }

    /// The output of a command that fetches `what` from `url`. `login` says how to log in there.
    pub fn fetch(
        &self,
        command: &mut Command,
        what: &str,
        url: &str,
        login: &str,
    ) -> Result<String, Obstacle> {
        let host = address::host(url);
        let down = || self.hosts.down.lock().expect("no holder panics");
        let give_up = |reason: &str, remedy: &str| {
            let obstacle =
                Obstacle::new(format!("{host} gave no usable answer ({reason})"), remedy);
            Err(down().entry(host.into()).or_insert(obstacle).clone())
        };
        let mut pauses = PAUSES.into_iter();
        loop {
            if let Some(obstacle) = down().get(host) {
                return Err(obstacle.clone());
            }
            self.hosts.progress.iter().for_each(|say| say(&format!("fetching {what}")));
            let said = match self.local(command) {
                Ok(output) => return Ok(output),
                Err(Failure::NotInstalled) => {
                    let program = command.get_program().display();
                    let cause = format!("fetching needs {program}, which is not on PATH");
                    return Err(Obstacle::new(cause, "install it"));
                }
                Err(Failure::TimedOut) => {
                    return give_up(
                        &format!("timed out after {:?}", self.timeout),
                        &remedy("render-timeout"),
                    );
                }
                Err(failure) => describe(failure).replace(url, &address::without_login(url)),
            };
            let lower = said.to_lowercase();
            let has_status = |codes: &[&str]| {
                lower.split_whitespace().any(|word| codes.contains(&word.trim_matches([':', ','])))
            };
            if sounds_unreachable(&said) || has_status(&BUSY) {
                if let Some(pause) = pauses.next() {
                    std::thread::sleep(pause);
                    continue;
                }
                let reason = said.rsplit(": ").next().unwrap_or_default();
                return give_up(reason, "try again, use what is cached with --offline");
            }
            return Err(
                if DENIED.iter().any(|it| lower.contains(it)) || has_status(&["401", "403"]) {
                    Obstacle::new(format!("{host} refused access"), format!("log in with {login}"))
                } else {
                    Obstacle::new(
                        format!("{what} cannot be fetched: {said}"),
                        "correct the reference",
                    )
                },
            );
        }
    }
}

/// Whether a tool's message says that it could not reach a host.
pub fn sounds_unreachable(message: &str) -> bool {
    let message = message.to_lowercase();
    UNREACHABLE.iter().any(|sign| message.contains(sign))
}

/// A tool's failure as one line. These tools were given no value, so they can quote none.
pub fn describe(failure: Failure) -> String {
    match failure {
        Failure::NotInstalled => "the tool is not on PATH".into(),
        Failure::TimedOut => "it timed out".into(),
        Failure::TooMuchOutput => "its answer is too large".into(),
        Failure::Refused(said) | Failure::Other(said) => {
            let line = Vec::from_iter(said.split_whitespace()).join(" ");
            let line = line.rsplit("Error: ").next().unwrap_or_default();
            line.chars().take(MOST_MESSAGE_CHARACTERS).collect()
        }
    }
}
