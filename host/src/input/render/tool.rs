//! Runs the user's helm, kustomize or kubectl.

use std::io::{self, Read};
use std::process::{Command, Stdio};

use plimsoll_manifests::redact::KnownSecrets;

use crate::input::path::working_folder;
use crate::input::reader::Reader;

const NOWHERE: &str = if cfg!(windows) { "NUL" } else { "/dev/null" };
const MOST_MESSAGE_BYTES: u64 = 1 << 20;
const MOST_MESSAGE_CHARACTERS: usize = 1500;

pub enum Failure {
    NotInstalled,
    /// What the tool wrote to standard error. Show it only through [`tidy`].
    Refused(String),
    Other(String),
}

/// A command that knows no cluster, and asks no questions.
pub fn command(program: &str) -> Command {
    let mut command = Command::new(program);
    command.env("KUBECONFIG", NOWHERE).env("GIT_TERMINAL_PROMPT", "0");
    // Under HELM_DEBUG, helm prints values and what it could not parse.
    for variable in ["HELM_DEBUG", "HELM_KUBEAPISERVER", "HELM_KUBECONTEXT", "HELM_NAMESPACE"] {
        command.env_remove(variable);
    }
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The command's standard output.
pub fn run(command: &mut Command, reader: &Reader) -> Result<Vec<u8>, Failure> {
    let other = |error: io::Error| Failure::Other(error.to_string());
    let mut child = command.spawn().map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Failure::NotInstalled,
        _ => other(error),
    })?;
    let (stdout, mut stderr) = child.stdout.take().zip(child.stderr.take()).expect("are piped");
    let (output, message) = std::thread::scope(|scope| {
        let message = scope.spawn(move || {
            let mut message = Vec::new();
            _ = stderr.by_ref().take(MOST_MESSAGE_BYTES).read_to_end(&mut message);
            _ = io::copy(&mut stderr, &mut io::sink());
            message
        });
        let output = reader.drain(stdout, 0);
        if !matches!(output, Ok(Some(_))) {
            _ = child.kill();
        }
        (output, message.join().unwrap_or_default())
    });
    let status = child.wait().map_err(other)?;
    match output.map_err(other)? {
        None => Err(Failure::Other(format!("its output {}", reader.too_large()))),
        Some(output) if status.success() => Ok(output),
        Some(_) if message.is_empty() => Err(Failure::Other(format!("it ended with {status}"))),
        Some(_) => Err(Failure::Refused(String::from_utf8_lossy(&message).into_owned())),
    }
}

/// A tool's message as one line, without secrets, warnings and the working folder.
pub fn tidy(message: &str, secrets: &KnownSecrets) -> String {
    let start = message.find("\nError: ").or(message.find("\nerror: ")).unwrap_or(0);
    let message = secrets.mask(&message[start..]);
    let lines = message.lines().filter(|line| !line.starts_with("Use --debug flag"));
    let mut line = lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
    if working_folder().parent().is_some() {
        line = line.replace(&format!("{}/", working_folder().display()), "");
    }
    let line = line.trim_start_matches("Error: ").trim_start_matches("error: ");
    let line = line.trim_end_matches('.');
    let length = line.chars().count();
    if length <= MOST_MESSAGE_CHARACTERS {
        return line.into();
    }
    // Go wraps errors from the outside in, so the cause is at the end.
    let half = MOST_MESSAGE_CHARACTERS / 2;
    line.chars().take(half).chain(" … ".chars()).chain(line.chars().skip(length - half)).collect()
}
