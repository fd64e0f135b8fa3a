//! With a real registry, oras and cosign.

mod faults;
mod locking;
mod logins;
mod manual;
mod reaching;
mod signing;

use std::fs::File;
use std::process::{Child, Command};
use std::time::Duration;

use super::pack;
use crate::support::{Ran, Repo};

/// A repository of one manifest, with a cache, a Docker configuration and a registry of its own.
struct World {
    repo: Repo,
    registry: Child,
    address: String,
    /// For every command.
    variables: Vec<(&'static str, String)>,
}

impl World {
    fn new() -> Self {
        let repo = Repo::with(&["app.yaml"]);
        let mut crane = Command::new("crane");
        crane.args(["registry", "serve", "--address=127.0.0.1:0"]);
        let registry = crane.stderr(File::create(repo.path(".log")).unwrap()).spawn().unwrap();
        let mut world = Self { repo, registry, address: String::new(), variables: Vec::new() };
        let port = (0..600).find_map(|_| {
            std::thread::sleep(Duration::from_millis(50));
            let log = world.repo.read(".log");
            Some(log.split_once("serving on port ")?.1.split_once('\n')?.0.to_owned())
        });
        world.address = format!("127.0.0.1:{}", port.expect("the registry starts"));
        world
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

    fn stop_registry(&mut self) {
        _ = self.registry.kill();
        _ = self.registry.wait();
    }
}

impl Drop for World {
    fn drop(&mut self) {
        self.stop_registry();
    }
}
