//! Runs the user's helm, kustomize and git: in a clean environment, within limits, and never longer
//! than plimsoll itself.

mod group;

use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use group::ProcessGroup;
pub use group::guard_if_asked;

const NOWHERE: &str = if cfg!(windows) { "NUL" } else { "/dev/null" };
const MOST_MESSAGE_BYTES: u64 = 1 << 20;

/// Git exports these to hooks. A git that fetches a remote base would follow them into the user's
/// repository and change it. `GIT_CONFIG_COUNT` stays, since only the user sets it, often for a login.
const REPOSITORY_VARIABLES: [&str; 17] = [
    "GIT_ALTERNATE_OBJECT_DIRECTORIES",
    "GIT_COMMON_DIR",
    "GIT_CONFIG",
    "GIT_CONFIG_PARAMETERS",
    "GIT_DIR",
    "GIT_GRAFT_FILE",
    "GIT_IMPLICIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_INTERNAL_SUPER_PREFIX",
    "GIT_NAMESPACE",
    "GIT_NO_REPLACE_OBJECTS",
    "GIT_OBJECT_DIRECTORY",
    "GIT_PREFIX",
    "GIT_QUARANTINE_PATH",
    "GIT_REPLACE_REF_BASE",
    "GIT_SHALLOW_FILE",
    "GIT_WORK_TREE",
];

/// These lead to a cluster, or make helm print values.
const CLUSTER_VARIABLES: [&str; 7] = [
    "HELM_DEBUG",
    "HELM_KUBEAPISERVER",
    "HELM_KUBECONTEXT",
    "HELM_KUBETOKEN",
    "HELM_NAMESPACE",
    "KUBERNETES_SERVICE_HOST",
    "KUBERNETES_SERVICE_PORT",
];

pub enum Failure {
    NotInstalled,
    TimedOut,
    TooMuchOutput,
    /// What it wrote to standard error, which may quote secrets.
    Refused(String),
    Other(String),
}

/// A command that knows no repository and no cluster, and asks no questions.
pub fn command(program: &str) -> Command {
    let mut command = Command::new(program);
    for variable in REPOSITORY_VARIABLES.into_iter().chain(CLUSTER_VARIABLES) {
        command.env_remove(variable);
    }
    command.env("KUBECONFIG", NOWHERE).env("GIT_TERMINAL_PROMPT", "0");
    // Outside the terminal's process group, ssh would wait for ever at a prompt.
    command.env("SSH_ASKPASS_REQUIRE", "force");
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The standard output of a [`command`].
pub fn run(command: &mut Command, timeout: Duration, most_bytes: u64) -> Result<Vec<u8>, Failure> {
    let other = |error: io::Error| Failure::Other(error.to_string());
    let mut group = ProcessGroup::start().map_err(other)?;
    let mut child = group.spawn(command).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Failure::NotInstalled,
        _ => other(error),
    })?;
    let (stdout, mut stderr) = child.stdout.take().zip(child.stderr.take()).expect("are piped");
    let (stop, stopped) = mpsc::channel();
    let stop = &stop;
    std::thread::scope(|scope| {
        let is_late = scope.spawn(move || {
            let is_late = stopped.recv_timeout(timeout) == Err(RecvTimeoutError::Timeout);
            drop(group);
            is_late
        });
        let message = scope.spawn(move || {
            let mut message = Vec::new();
            _ = stderr.by_ref().take(MOST_MESSAGE_BYTES).read_to_end(&mut message);
            _ = io::copy(&mut stderr, &mut io::sink());
            String::from_utf8_lossy(&message).into_owned()
        });
        let output = scope.spawn(move || {
            let mut output = Vec::new();
            let size = stdout.take(most_bytes.saturating_add(1)).read_to_end(&mut output);
            match size.map_err(other)? as u64 {
                size if size <= most_bytes => Ok(output),
                _ => {
                    _ = stop.send(());
                    Err(Failure::TooMuchOutput)
                }
            }
        });
        let status = child.wait();
        _ = stop.send(());

        let output = output.join().expect("reading does not panic")?;
        let message = message.join().expect("reading does not panic");
        match status.map_err(other)? {
            status if status.success() => Ok(output),
            _ if is_late.join().expect("waiting does not panic") => Err(Failure::TimedOut),
            status if message.is_empty() => Err(Failure::Other(format!("it ended with {status}"))),
            _ => Err(Failure::Refused(message)),
        }
    })
}
