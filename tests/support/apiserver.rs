//! A real kube-apiserver and etcd on loopback, from scripts/apiserver.
//!
//! A start takes several seconds, so let the scenarios of a test share one server.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../scripts/apiserver");

/// An empty cluster with RBAC, and no controllers or nodes. It stops when dropped.
pub struct ApiServer {
    folder: TempDir,
}

impl ApiServer {
    pub fn start() -> Self {
        Self::start_with(&[])
    }

    /// With more flags for kube-apiserver.
    pub fn start_with(flags: &[&str]) -> Self {
        let server = Self { folder: TempDir::new().unwrap() };
        let output = server.script("start").args(flags).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        server
    }

    /// Kills it, as a crash would.
    pub fn stop(&self) {
        _ = self.script("stop").status();
    }

    /// The path of a user's kubeconfig: `admin`, `viewer`, or one from [`Self::add_user`].
    pub fn kubeconfig(&self, user: &str) -> String {
        self.path(&format!("{user}.kubeconfig")).display().to_string()
    }

    /// Writes a kubeconfig like the admin's, with the changes that `edit` makes to its JSON.
    pub fn add_user(&self, user: &str, edit: impl FnOnce(&mut Value)) {
        let mut config = serde_json::from_str(&self.kubectl("config view --raw -o json")).unwrap();
        edit(&mut config);
        fs::write(self.kubeconfig(user), config.to_string()).unwrap();
    }

    /// Runs kubectl as the admin, with arguments split at spaces, and returns what it printed.
    pub fn kubectl(&self, arguments: &str) -> String {
        let output = self.try_kubectl(arguments, "");
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "kubectl {arguments}: {said}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// A client-side `kubectl apply`. Without `---`, it would try a document in braces as JSON.
    pub fn apply(&self, manifests: &str) {
        let output = self.try_kubectl("apply --validate=false -f -", &format!("---\n{manifests}"));
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }

    /// As [`Self::kubectl`], with standard input, and free to fail.
    pub fn try_kubectl(&self, arguments: &str, input: &str) -> Output {
        let mut command = self.kubectl_command();
        command.args(arguments.split_whitespace());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().expect("kubectl is on PATH");
        let mut stdin = child.stdin.take().unwrap();
        std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input.as_bytes()));
            child.wait_with_output().unwrap()
        })
    }

    pub fn kubectl_command(&self) -> Command {
        let mut command = Command::new("kubectl");
        command.args(["--kubeconfig", &self.kubeconfig("admin"), "--cache-dir"]);
        command.arg(self.path("kubectl-cache"));
        command
    }

    /// The throwaway key that this server signs its tokens with, as PKCS #8.
    pub fn token_signing_key(&self) -> Vec<u8> {
        let mut openssl = Command::new("openssl");
        openssl.args(["pkcs8", "-topk8", "-nocrypt", "-outform", "DER", "-in"]);
        openssl.arg(self.path("apiserver-state/sa.key")).output().unwrap().stdout
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn script(&self, action: &str) -> Command {
        let mut command = Command::new(SCRIPT);
        command.arg(action).arg(self.folder.path());
        command
    }
}

impl Drop for ApiServer {
    fn drop(&mut self) {
        self.stop();
    }
}
