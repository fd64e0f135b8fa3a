//! What the end-to-end tests share.

pub mod apiserver;
pub mod certificates;
mod check;
pub mod front;
mod module;
mod registry;
mod repo;
mod transcript;

use std::path::{Path, PathBuf};
use std::process::Command;

pub use check::Check;
pub use module::Module;
pub use registry::Registry;
pub use repo::{Repo, config_map};
pub use transcript::{follow, path_with_plimsoll};

/// A path in the checkout.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().join(path)
}

/// A path in the folder of third-party material beside the checkout.
pub fn shared(path: &str) -> PathBuf {
    project("../shared").join(path).canonicalize().expect("../shared has it")
}

/// The binary, with the tests' own cache and no way to find a cluster.
pub fn plimsoll(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_plimsoll"));
    command.current_dir(folder);
    command.env("PLIMSOLL_CACHE_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
    command.env("KUBECONFIG", folder.join("kubeconfig")).env_remove("KUBERNETES_SERVICE_HOST");
    command.env_remove("CLICOLOR_FORCE");
    for proxy in ["HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"] {
        command.env_remove(proxy).env_remove(proxy.to_lowercase());
    }
    command
}

/// A command that has ended.
#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            status: output.status.code().expect("no signal ends it"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}\n{}", self.stdout, self.stderr);
        self
    }
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}
