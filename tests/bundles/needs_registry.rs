//! With a real registry, oras and cosign.

mod faults;
mod locking;
mod logins;
mod manual;
mod reaching;
mod signing;

use std::process::Command;

use super::pack;
use crate::support::{Ran, Registry, Repo};

/// A repository of one manifest, with a cache, a Docker configuration and a registry of its own.
struct World {
    repo: Repo,
    registry: Registry,
    address: String,
    /// For every command.
    variables: Vec<(&'static str, String)>,
}

impl World {
    fn new() -> Self {
        let registry = Registry::start();
        let address = registry.address.clone();
        Self { repo: Repo::with(&["app.yaml"]), registry, address, variables: Vec::new() }
    }

    fn isolate<'c>(&self, command: &'c mut Command) -> &'c mut Command {
        (self.repo.surround(command))
            .env("PLIMSOLL_CACHE_DIR", self.repo.path(".cache"))
            .env("DOCKER_CONFIG", self.repo.path(".docker"))
            .env("HOME", self.repo.path(".home"))
            .env("COSIGN_PASSWORD", "")
            .env("XDG_CONFIG_HOME", self.repo.path(".config-home"))
            .env("XDG_RUNTIME_DIR", self.repo.path(".run"))
            .env_remove("REGISTRY_AUTH_FILE")
            .envs(self.variables.iter().cloned())
    }

    /// The arguments are split at spaces, and `REGISTRY` stands for the registry's address.
    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        self.isolate(&mut command).args(arguments.replace("REGISTRY", &self.address).split(' '));
        command
    }

    fn plimsoll(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(env!("CARGO_BIN_EXE_plimsoll"), arguments))
    }

    /// The built-in rules would only cost the time to compile them into this world's cache.
    fn check(&self, flags: &str) -> Ran {
        self.plimsoll(format!("check --no-builtin {flags}").trim())
    }

    #[track_caller]
    fn tool(&self, program: &str, arguments: &str) -> String {
        Ran::of(&mut self.command(program, arguments)).exits(0).stdout
    }

    /// Makes the tag `house:1` name a bundle with this rule, and gives its digest.
    fn publish(&self, rule: &str) -> String {
        let digest = pack(&self.repo, rule);
        let pushed = self.plimsoll(&format!("bundle push {rule}.tar oci://REGISTRY/house:1"));
        assert_eq!(pushed.exits(0).stdout.trim(), format!("{}/house@{digest}", self.address));
        digest
    }

    fn configure(&self, address: &str) {
        self.repo
            .write("plimsoll.toml", format!("[[policy]]\nsource = 'oci://{address}/house:1'\n"));
    }

    fn empty_cache(&self) {
        _ = std::fs::remove_dir_all(self.repo.path(".cache"));
    }
}
