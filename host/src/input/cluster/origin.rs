//! Where the cluster of a check comes from.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use plimsoll_manifests::{Found, Limits, Problem};
use plimsoll_release::Cluster;

use super::demand::{Demand, Reach};
use super::inventory::Inventory;
use super::live::Server;
use super::{Options, gaps, snapshot, view};
use crate::config::{self, Config, Workload};
use crate::input::{self, Set};
use crate::selection::EnabledRule;

/// A cluster is opened before the manifests are rendered, which needs its namespace and version,
/// and read after, when it is known what to ask of it.
pub struct Origin {
    opened: Opened,
    is_audit: bool,
    allow_partial: bool,
    /// From `--namespace`, or that of a snapshot of one namespace.
    namespace: Option<String>,
}

enum Opened {
    Live(Box<Server>),
    Snapshot(Inventory),
    /// Files that describe a cluster, or the reason why there is none.
    Read(Reading),
}

#[derive(Default)]
pub struct Reading {
    /// `None` if it could not be read at all.
    pub cluster: Option<Cluster>,
    pub errors: Vec<Problem>,
    pub notices: Vec<Problem>,
}

impl Origin {
    /// `None` when no cluster was asked for, and `Err` only for a wrong call.
    pub fn open(
        options: &Options,
        paths: &[PathBuf],
        targets: &[String],
        namespace: Option<&str>,
        config: &Config,
    ) -> Result<Option<Self>> {
        let Options { onto, cluster, connection, allow_partial } = options;
        ensure!(
            *cluster || (connection.context.is_none() && connection.kubeconfig.is_none()),
            "--context and --kubeconfig need --cluster"
        );
        let audited = paths.iter().find(|path| snapshot::is_snapshot_file(path));
        if let Some(path) = audited
            && (paths.len() > 1 || !targets.is_empty() || *cluster || onto.is_some())
        {
            let path = path.display();
            bail!("{path} is a snapshot: audit it alone, or give it to --onto");
        }
        let opened = match audited.or(onto.as_ref()) {
            Some(path) => open_path(path, &config.limits.for_reading()),
            None if *cluster => {
                super::check_namespace(namespace)?;
                (Server::connect(connection, config.limits.cluster_timeout.0))
                    .map(|server| Opened::Live(server.into()))
                    .map_err(problem)
            }
            None => return Ok(None),
        };
        let opened = opened.unwrap_or_else(|problem| Opened::Read(Reading::failed(problem)));
        let recorded = match &opened {
            Opened::Snapshot(inventory) => inventory.record.namespace.as_deref(),
            Opened::Live(_) | Opened::Read(_) => None,
        };
        Ok(Some(Self {
            is_audit: audited.is_some() || (*cluster && paths.is_empty() && targets.is_empty()),
            allow_partial: *allow_partial,
            namespace: namespace.or(recorded).map(String::from),
            opened,
        }))
    }

    /// Whether the cluster itself is checked, with no manifests.
    pub fn is_audit(&self) -> bool {
        self.is_audit
    }

    /// The namespace of objects that nothing else gives one.
    pub fn default_namespace(&self) -> Option<&str> {
        match &self.opened {
            Opened::Live(server) => Some(&server.namespace),
            Opened::Snapshot(inventory) => inventory.record.namespace.as_deref(),
            Opened::Read(_) => None,
        }
    }

    /// As in `1.34`.
    pub fn kube_version(&self) -> Option<&str> {
        match &self.opened {
            Opened::Live(server) => server.version(),
            Opened::Snapshot(inventory) => inventory.record.kubernetes_version.as_deref(),
            Opened::Read(_) => None,
        }
    }

    /// Reads what `rules` need in order to check `sets`, or to audit.
    pub fn read<'a>(
        self,
        rules: impl Iterator<Item = &'a EnabledRule<'a>>,
        sets: &[&'a Set],
        workloads: &'a [Workload],
        limits: &config::Limits,
    ) -> Reading {
        let manifests = sets.iter().flat_map(|set| &set.manifests);
        let demand = Demand::new(rules.map(|it| it.rule), workloads, manifests);
        let reach = match self.namespace.clone() {
            None => Reach::Cluster,
            Some(name) if self.is_audit => Reach::Only(name),
            Some(_) => Reach::of_release(sets),
        };
        let inventory = match self.opened {
            Opened::Read(reading) => return reading,
            Opened::Snapshot(inventory) => Ok(inventory),
            Opened::Live(server) => {
                let wants = |group: &str, kind: &str| demand.wants(group, kind);
                server.inventory(wants, &reach, &limits.for_reading())
            }
        };
        let inventory = inventory.and_then(|inventory| {
            if self.is_audit {
                inventory.require_something(self.namespace.as_deref())?;
            }
            Ok(inventory)
        });
        let inventory = match inventory {
            Ok(inventory) => inventory,
            Err(error) => return Reading::failed(problem(error)),
        };

        let mut reading = Reading::default();
        for gap in gaps::find(&inventory.record, &demand, &reach) {
            if gap.is_serious && !self.allow_partial {
                reading.errors.push(gap.problem);
            } else {
                reading.notices.push(gap.problem);
            }
        }
        if !reading.errors.is_empty() {
            reading.notices.push(Problem::new(match reach {
                Reach::Cluster => {
                    "--allow-partial accepts kinds that could not be listed, and --namespace \
                     suits an account that is confined to one"
                }
                _ => "--allow-partial accepts kinds that could not be listed",
            }));
        }
        Reading { cluster: Some(view::of(inventory, &demand, &reach)), ..reading }
    }
}

impl Reading {
    fn failed(problem: Problem) -> Self {
        Self { errors: vec![problem], ..Self::default() }
    }
}

/// A file is read once, since it may be a pipe, and told by its content.
fn open_path(path: &Path, limits: &Limits) -> Result<Opened, Problem> {
    let name = path.display().to_string();
    let refuse = |message: String| Problem::new(message).in_file(&name);
    let (objects, errors, notices) = if path.is_dir() {
        let loaded = input::read_plain(path, limits);
        let objects: Vec<_> = loaded.sets.into_iter().flat_map(|set| set.manifests).collect();
        if objects.is_empty() && loaded.errors.is_empty() {
            return Err(refuse("this folder holds no object; name a snapshot itself".into()));
        }
        (objects, loaded.errors, loaded.notices)
    } else {
        let mut bytes = Vec::new();
        (File::open(path)
            .and_then(|file| file.take(snapshot::MAX_SIZE + 1).read_to_end(&mut bytes)))
        .map_err(|error| refuse(format!("cannot read it: {error}")))?;
        if snapshot::is_snapshot(&bytes) {
            return snapshot::decode(&name, &bytes, limits).map(Opened::Snapshot);
        }
        // What a failed `kubectl get > FILE` leaves. An empty cluster would be an empty list.
        if bytes.trim_ascii().is_empty() {
            return Err(refuse("this file is empty, so it describes no cluster".into()));
        }
        let reading = plimsoll_manifests::read(&name, bytes, Found::Named, limits);
        (reading.objects, reading.errors, reading.notices)
    };
    let cluster = Some(Cluster { objects, ..Cluster::default() });
    Ok(Opened::Read(Reading { cluster, errors, notices }))
}

fn problem(error: anyhow::Error) -> Problem {
    Problem::new(format!("{error:#}"))
}
