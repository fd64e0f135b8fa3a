//! Where the cluster of a check comes from.

use std::cell::LazyCell;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use plimsoll_engine::Selection;
use plimsoll_manifests::{Found, Limits, Problem};
use plimsoll_release::{Cluster, Release};

use super::demand::{Demand, Reach, require_namespace_name};
use super::inventory::Inventory;
use super::live::{Connection, Server};
use super::{gaps, helm, snapshot, view};
use crate::config;
use crate::input::load::load_plain;
use crate::input::request::{ClusterFacts, Request};
use crate::input::sets::Loaded;

/// Which cluster to check against, if any.
#[derive(Default)]
pub struct ClusterRequest {
    /// A snapshot, or files that describe a cluster.
    pub onto: Option<PathBuf>,
    pub live: Option<Connection>,
    /// Accept a cluster that could not be listed in full.
    pub allow_partial: bool,
}

impl ClusterRequest {
    pub fn is_asked_for(&self) -> bool {
        self.onto.is_some() || self.live.is_some()
    }
}

/// A cluster is opened before the manifests are rendered, which needs its namespace and version,
/// and read after, when it is known what to ask of it.
pub struct ClusterSource {
    opened: Opened,
    is_audit: bool,
    allow_partial: bool,
    /// From `--namespace`, or that of a snapshot of one namespace.
    namespace: Option<String>,
}

enum Opened {
    Live(Box<Server>),
    Snapshot(Inventory),
    /// Files that describe a cluster, or no cluster, or the reason why it could not be opened.
    Read(ClusterReading),
}

#[derive(Default)]
pub struct ClusterReading {
    /// `None` if there is none, or it could not be read at all.
    pub cluster: Option<Cluster>,
    pub errors: Vec<Problem>,
    pub notices: Vec<Problem>,
}

impl ClusterSource {
    /// Fails only for a wrong call.
    pub fn open(
        cluster: &ClusterRequest,
        request: &Request,
        progress: &dyn Fn(&str),
    ) -> Result<Self> {
        let ClusterRequest { onto, live, allow_partial } = cluster;
        let Request { paths, targets, namespace, config, .. } = *request;
        let audited = paths.iter().find(|path| snapshot::is_snapshot_file(path));
        if let Some(path) = audited
            && (paths.len() > 1 || !targets.is_empty() || live.is_some() || onto.is_some())
        {
            let path = path.display();
            bail!("{path} is a snapshot: audit it alone, or give it to --onto");
        }
        let opened = match (audited.or(onto.as_ref()), live) {
            (Some(path), _) => open_path(path, &config.limits),
            (None, Some(connection)) => {
                require_namespace_name(namespace)?;
                (Server::connect(connection, config.limits.cluster_timeout.0, progress))
                    .map(|server| Opened::Live(server.into()))
                    .map_err(problem)
            }
            (None, None) => Ok(Opened::Read(ClusterReading::default())),
        };
        let opened = opened.unwrap_or_else(|problem| Opened::Read(ClusterReading::failed(problem)));
        let recorded = match &opened {
            Opened::Snapshot(inventory) => inventory.record.namespace.as_deref(),
            Opened::Live(_) | Opened::Read(_) => None,
        };
        Ok(Self {
            is_audit: audited.is_some()
                || (live.is_some() && paths.is_empty() && targets.is_empty()),
            allow_partial: *allow_partial,
            namespace: namespace.or(recorded).map(String::from),
            opened,
        })
    }

    pub fn facts(&self) -> ClusterFacts {
        let (default_namespace, kube_version, api_versions) = match &self.opened {
            Opened::Live(server) => {
                (Some(server.namespace.clone()), server.version().cloned(), server.api_versions())
            }
            Opened::Snapshot(Inventory { record, objects }) => {
                let version = record.git_version.as_ref().or(record.kubernetes_version.as_ref());
                let apis = [record.api_versions.clone(), helm::apis_defined_by(objects)].concat();
                (record.namespace.clone(), version.and_then(|it| it.parse().ok()), apis)
            }
            Opened::Read(ClusterReading { cluster, .. }) => (
                None,
                None,
                cluster.as_ref().map_or(Vec::new(), |it| helm::apis_defined_by(&it.objects)),
            ),
        };
        ClusterFacts { is_audit: self.is_audit, default_namespace, kube_version, api_versions }
    }

    /// Reads what the rules of `selections` need in order to check `inputs`, or to audit.
    pub fn read(
        self,
        selections: &[&Selection],
        inputs: &[&Loaded],
        limits: &Limits,
        progress: &dyn Fn(&str),
    ) -> ClusterReading {
        let rules = selections.iter().flat_map(|it| &it.rules).map(|it| it.rule);
        let sets: Vec<_> = inputs.iter().flat_map(|it| &it.sets).collect();
        let workloads = inputs.iter().flat_map(|it| &it.workloads).map(|(kind, _)| kind.as_str());
        let manifests = sets.iter().flat_map(|set| &set.manifests);
        let demand = LazyCell::new(|| Demand::new(rules, workloads.collect(), manifests));
        let reach = match self.namespace.clone() {
            None => Reach::Cluster,
            Some(name) if self.is_audit => Reach::Only(name),
            Some(_) => Reach::of_release(&sets),
        };
        let inventory = match self.opened {
            Opened::Read(reading) => return reading,
            Opened::Snapshot(inventory) => Ok(inventory),
            Opened::Live(server) => {
                let wants = |group: &str, kind: &str| demand.wants(group, kind);
                server.inventory(wants, &reach, limits, progress)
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
            Err(error) => return ClusterReading::failed(problem(error)),
        };

        let mut reading = ClusterReading::default();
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
        ClusterReading { cluster: Some(view::of(inventory, &demand, &reach)), ..reading }
    }
}

impl ClusterReading {
    /// The Helm releases of `loaded` that this cluster has already, with the namespaces of their sets.
    pub fn installed_releases(&self, loaded: &Loaded) -> Vec<(String, Option<String>)> {
        self.cluster
            .as_ref()
            .map_or(Vec::new(), |it| helm::installed_releases(&it.objects, &loaded.sets))
    }

    /// The sets of `loaded` on their way to this cluster.
    pub fn release<'a>(&'a self, loaded: &'a Loaded) -> Release<'a> {
        let mut appliers =
            loaded.sets.iter().flat_map(|set| &set.manifests).filter_map(|it| it.applied_by());
        Release {
            sets: &loaded.sets,
            cluster: self.cluster.as_ref(),
            audit: loaded.audit,
            workloads: loaded.workloads.clone(),
            schemas: &loaded.schemas,
            kube_version: loaded.kube_version.as_deref(),
            enforced: false,
            follows_flux: appliers.any(|it| it.kind == "Kustomization"),
            counts: loaded.counts,
            errors: [&loaded.errors[..], &self.errors].concat(),
            notices: [&loaded.notices[..], &self.notices].concat(),
        }
    }

    fn failed(problem: Problem) -> Self {
        Self { errors: vec![problem], ..Self::default() }
    }
}

/// A file is read once, since it may be a pipe, and told by its content.
fn open_path(path: &Path, limits: &config::Limits) -> Result<Opened, Problem> {
    let name = path.display().to_string();
    let refuse = |message: String| Problem::new(message).in_file(&name);
    let (objects, errors, notices) = if path.is_dir() {
        let loaded = load_plain(path, limits);
        let objects: Vec<_> = loaded.sets.into_iter().flat_map(|set| set.manifests).collect();
        if objects.is_empty() && loaded.errors.is_empty() {
            return Err(refuse("this folder holds no object; name a snapshot itself".into()));
        }
        (objects, loaded.errors, loaded.notices)
    } else {
        crate::files_read::note(path);
        let (mut bytes, limits) = (Vec::new(), &limits.for_reading());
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
    Ok(Opened::Read(ClusterReading { cluster, errors, notices }))
}

fn problem(error: anyhow::Error) -> Problem {
    Problem::new(format!("{error:#}"))
}
