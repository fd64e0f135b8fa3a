//! A throwaway repository to run plimsoll in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use super::{Check, Ran, plimsoll, project};

pub struct Repo(TempDir);

pub fn config_map(name: &str) -> String {
    format!("apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {name}\n")
}

impl Repo {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Overlays, a chart, plain manifests and unrelated YAML.
    pub fn of_a_team() -> Self {
        let repo = Self::new();
        repo.copy_team_to("");
        repo
    }

    pub fn copy_team_to(&self, folder: &str) {
        self.copy(&project("tests/data/repository"), folder);
    }

    /// Copies the files below `source` into `folder`, but for dot files and what git ignores.
    pub fn copy(&self, source: &Path, folder: &str) -> &Self {
        for entry in ignore::Walk::new(source).flatten().filter(|entry| entry.path().is_file()) {
            let name = Path::new(folder).join(entry.path().strip_prefix(source).unwrap());
            self.write(name.to_str().unwrap(), fs::read(entry.path()).unwrap());
        }
        self
    }

    /// Each file holds one ConfigMap, named after its stem.
    pub fn with(files: &[&str]) -> Self {
        let repo = Self::new();
        for file in files {
            let stem = Path::new(file).file_stem().unwrap().to_str().unwrap();
            repo.write(file, config_map(stem.trim_start_matches('.')));
        }
        repo
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self) -> Command {
        plimsoll(self.0.path())
    }

    /// Gives a command that will start plimsoll the folder and variables of [`Self::command`].
    pub fn surround<'c>(&self, command: &'c mut Command) -> &'c mut Command {
        for (name, value) in self.command().get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command.current_dir(self.0.path())
    }

    /// Runs git with arguments that are split at spaces, and gives its output.
    #[track_caller]
    pub fn git(&self, arguments: &str) -> String {
        let mut git = Command::new("git");
        git.env("GIT_CONFIG_GLOBAL", "/dev/null");
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.com"]);
        Ran::of(self.surround(&mut git).args(arguments.split(' '))).exits(0).stdout.trim().into()
    }

    /// Commits all, in a new repository if need be, and gives the commit.
    pub fn commit(&self) -> String {
        for arguments in ["init --initial-branch=main", "add --all", "commit --allow-empty -m test"]
        {
            self.git(arguments);
        }
        self.git("rev-parse HEAD")
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        Ran::of(self.command().args(arguments))
    }

    pub fn check(&self, arguments: &[&str]) -> Check {
        Check::of(&mut self.command(), arguments, "")
    }

    /// The objects that `plimsoll normalize` prints.
    pub fn objects(&self, arguments: &[&str]) -> Vec<Value> {
        let output = self.command().arg("normalize").args(arguments).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }
}
