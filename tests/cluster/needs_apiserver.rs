//! Against a real kube-apiserver. Each test starts one, and runs its scenarios on it in turn.

mod access;
mod checking;
mod faults;
mod kubeconfigs;
mod listing;
mod needs_renderers;
mod relay;

use std::process::{Child, Command};
use std::time::{Duration, Instant};

use serde_json::Value;

use super::words;
use crate::support::apiserver::ApiServer;
use crate::support::{Check, Ran, Repo};

const SHOP: &str = include_str!("../data/cluster/shop.yaml");

/// A process that ends with the test.
struct Background(Child);

impl Background {
    fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")))
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// One user of a cluster.
struct Visit {
    repo: Repo,
    connection: String,
}

impl Visit {
    fn new(server: &ApiServer, user: &str) -> Self {
        Self { repo: Repo::new(), connection: format!("--kubeconfig {}", server.kubeconfig(user)) }
    }

    fn check(&self, arguments: &str) -> Check {
        self.repo.check(&words(&format!("--cluster {} {arguments}", self.connection)))
    }

    /// Writes `snapshot.json`.
    fn try_snapshot(&self, arguments: &str) -> Ran {
        self.repo.run(&words(&format!("snapshot -o snapshot.json {} {arguments}", self.connection)))
    }

    fn snapshot(&self, arguments: &str) -> Value {
        self.try_snapshot(arguments).exits(0);
        serde_json::from_str(&self.repo.read("snapshot.json")).unwrap()
    }

    /// Checks a release, or audits if `release` is empty, and asserts that the last snapshot
    /// gives the same verdicts.
    #[track_caller]
    fn check_both_ways(&self, release: &str, flags: &str) -> Check {
        let live = self.check(&format!("{release} {flags}"));
        let onto = if release.is_empty() { "" } else { "--onto" };
        let saved = self.repo.check(&words(&format!("{release} {onto} snapshot.json {flags}")));
        assert_eq!(
            (saved.status, saved.found(), saved.errors(), saved.notices()),
            (live.status, live.found(), live.errors(), live.notices())
        );
        live
    }
}

/// The objects of one kind in a snapshot.
fn of_kind<'a>(snapshot: &'a Value, kind: &str) -> Vec<&'a Value> {
    snapshot["objects"].as_array().unwrap().iter().filter(|it| it["kind"] == kind).collect()
}

/// A namespace with the account that a controller would add.
fn add_namespace(server: &ApiServer, name: &str) {
    server.kubectl(&format!("create namespace {name}"));
    server.kubectl(&format!("create serviceaccount default -n {name}"));
}

#[track_caller]
fn wait_until(mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(180);
    while !holds() {
        assert!(Instant::now() < deadline, "the cluster never reached the expected state");
        std::thread::sleep(Duration::from_millis(300));
    }
}
