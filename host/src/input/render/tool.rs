//! Runs a renderer within the limits of a run, and words its failure.

use std::process::Command;

use plimsoll_engine::config::remedy;
use plimsoll_manifests::redact::RenderInput;

use crate::input::path::working_folder;
use crate::input::reader::Reader;
use crate::process;
pub use crate::process::command;

const MOST_MESSAGE_CHARACTERS: usize = 1500;

/// More than this is cut before it is masked.
const MOST_MASKED_CHARACTERS: usize = 20_000;

pub enum Failure {
    NotInstalled,
    /// What the tool wrote to standard error. Show it only through [`tidy`].
    Refused(String),
    Other(String),
}

impl Failure {
    pub fn reworded(self, change: impl FnOnce(&str) -> String) -> Self {
        match self {
            Self::Refused(said) => Self::Refused(change(&said)),
            other => other,
        }
    }
}

/// The command's standard output.
pub fn run(command: &mut Command, reader: &Reader) -> Result<Vec<u8>, Failure> {
    let timeout = reader.render_timeout;
    process::run(command, timeout, reader.limits.file_size).map_err(|failure| match failure {
        process::Failure::NotInstalled => Failure::NotInstalled,
        process::Failure::Refused(message) => Failure::Refused(message),
        process::Failure::Other(cause) => Failure::Other(cause),
        process::Failure::TooMuchOutput => {
            Failure::Other(format!("its output {}", reader.too_large()))
        }
        process::Failure::TimedOut => {
            Failure::Other(format!("it timed out after {timeout:?}; {}", remedy("render-timeout")))
        }
    })
}

/// For `--offline`, in case the tool finds something to fetch that plimsoll did not see.
pub fn forbid_network(command: &mut Command) {
    for proxy in ["HTTP_PROXY", "HTTPS_PROXY"] {
        // Nothing can listen on port 0.
        command.env(proxy, "http://127.0.0.1:0").env_remove(proxy.to_lowercase());
    }
    command.env_remove("NO_PROXY").env_remove("no_proxy").env("GIT_ALLOW_PROTOCOL", "file");
}

/// A tool's message as one line, without warnings, the working folder, and what it quotes of `input`.
pub fn tidy(message: &str, input: &RenderInput) -> String {
    shortened(
        &input.mask(&shortened(&one_line(message), MOST_MASKED_CHARACTERS)),
        MOST_MESSAGE_CHARACTERS,
    )
}

/// As [`tidy`], for a message that the tool wrote before it looked at any value.
pub fn tidy_unmasked(message: &str) -> String {
    shortened(&one_line(message), MOST_MESSAGE_CHARACTERS)
}

/// How to see a message in full. `words` are the program and its arguments.
pub fn full_message_hint<'w>(words: impl IntoIterator<Item = &'w str>) -> String {
    let line = shlex::try_join(words).unwrap_or_default();
    format!("for the full message, which may show secrets, run: {line}")
}

fn one_line(message: &str) -> String {
    let start = message.find("\nError: ").or(message.find("\nerror: ")).unwrap_or(0);
    let lines = message[start..].lines().filter(|line| !line.starts_with("Use --debug flag"));
    let mut line = lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
    if working_folder().parent().is_some() {
        line = line.replace(&format!("{}/", working_folder().display()), "");
    }
    let line = line.trim_start_matches("Error: ").trim_start_matches("error: ");
    line.trim_end_matches('.').into()
}

/// Go wraps errors from the outside in, so the cause is at the end, and the middle is cut.
fn shortened(line: &str, most_characters: usize) -> String {
    let (length, half) = (line.chars().count(), most_characters / 2);
    if length <= most_characters {
        return line.into();
    }
    line.chars().take(half).chain(" … ".chars()).chain(line.chars().skip(length - half)).collect()
}
