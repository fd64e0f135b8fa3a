//! Reads a running cluster.

mod api;
mod client;
mod context;
mod discovery;
mod kubeconfig;
mod list;
mod plugin;

use std::cell::Cell;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use api::{Api, Failure, JSON, REQUESTS_AT_ONCE};
use discovery::{Discovery, Resource};
use futures_util::{StreamExt, TryStreamExt, stream};
use http::StatusCode;
pub use kubeconfig::Connection;
use list::Lister;
use plimsoll_manifests::{Limits, Object};
use plugin::Plugin;
use tokio::runtime::Runtime;

use super::demand::Reach;
use super::inventory::{Inventory, List, Record, ServedKind, check_count, is_namespace};
use crate::kube_version::KubeVersion;
use crate::network::host_of;

const FORBIDDEN: &str = "forbidden";

/// A connected API server, and the kinds that it serves.
pub struct Server {
    api: Api,
    discovery: Discovery,
    /// The namespace of the kubeconfig's context.
    pub namespace: String,
    address: String,
    runtime: Runtime,
}

impl Server {
    pub fn connect(
        connection: &Connection,
        timeout: Duration,
        progress: &dyn Fn(&str),
    ) -> Result<Self> {
        let context::Context { config, server, proxy, identity, plugin } = connection.find()?;
        let (namespace, address) = (config.default_namespace.clone(), host_of(&server).to_owned());
        // A credential plugin may prompt, so no progress shows until it is done.
        let plugin = plugin.map(Plugin::run).transpose()?;
        let identity = identity.or_else(|| plugin.as_ref()?.identity());

        let runtime = (tokio::runtime::Builder::new_current_thread().enable_all().build())
            .context("cannot start the network runtime")?;
        let client = runtime
            .block_on(async { client::build(config, identity.as_deref(), proxy.as_ref()) })?;
        let api = Api { client, plugin, timeout };
        progress(&format!("connecting to {address}"));
        let discovery = (runtime.block_on(discovery::discover(&api)))
            .with_context(|| format!("cannot read the cluster at {address}"))?;
        Ok(Self { api, discovery, namespace, address, runtime })
    }

    pub fn version(&self) -> Option<&KubeVersion> {
        self.discovery.version.as_ref()
    }

    pub fn api_versions(&self) -> Vec<String> {
        self.discovery.api_versions.iter().cloned().collect()
    }

    /// Lists the kinds that `wants` picks by group and kind.
    pub fn inventory(
        &self,
        wants: impl Fn(&str, &str) -> bool,
        reach: &Reach,
        limits: &Limits,
        progress: &dyn Fn(&str),
    ) -> Result<Inventory> {
        // Each list of these makes the server probe its own components.
        let is_wanted = |it: &Resource| it.kind != "ComponentStatus" && wants(&it.group, &it.kind);
        let resources = self.discovery.resources.values();
        let listing = Listing {
            api: &self.api,
            reach,
            max_objects: limits.objects,
            received: Cell::new(0),
            kinds_left: Cell::new(resources.clone().filter(|it| is_wanted(it)).count()),
            progress,
        };
        listing.show_progress();
        let read = async |resource: &Resource| {
            let (group, kind) = (resource.group.clone(), resource.kind.clone());
            let (lists, objects) =
                if is_wanted(resource) { listing.kind(resource).await? } else { (vec![], vec![]) };
            Ok((ServedKind { group, kind, namespaced: resource.namespaced, lists }, objects))
        };
        let all =
            stream::iter(resources).map(read).buffer_unordered(REQUESTS_AT_ONCE).try_collect();
        let mut found: Vec<(ServedKind, Vec<Object>)> =
            self.runtime.block_on(all).map_err(|failure: Failure| {
                anyhow!("lost the cluster at {} while listing it: {failure}", self.address)
            })?;
        check_count(listing.received.get(), limits).map_err(anyhow::Error::msg)?;

        found.sort_by(|(a, _), (b, _)| (&a.group, &a.kind).cmp(&(&b.group, &b.kind)));
        let (kinds, objects): (Vec<_>, Vec<_>) = found.into_iter().unzip();
        let record = Record {
            kubernetes_version: self.version().map(|it| it.as_str().into()),
            git_version: self.version().map(|it| it.full().into()),
            api_versions: self.api_versions(),
            namespace: if let Reach::Only(name) = reach { Some(name.clone()) } else { None },
            unavailable_groups: self.discovery.unavailable_groups.iter().cloned().collect(),
            kinds,
        };
        Ok(Inventory { record, objects: objects.into_iter().flatten().collect() })
    }
}

/// Lists the wanted kinds of a cluster. An `Err` from its methods means that the server is lost.
struct Listing<'a> {
    api: &'a Api,
    reach: &'a Reach,
    max_objects: usize,
    received: Cell<usize>,
    kinds_left: Cell<usize>,
    progress: &'a dyn Fn(&str),
}

impl Listing<'_> {
    async fn kind(&self, resource: &Resource) -> Result<(Vec<List>, Vec<Object>), Failure> {
        let mut objects = Vec::new();
        let first = match self.reach {
            Reach::Only(name) if resource.namespaced => Some(name.as_str()),
            _ => None,
        };
        let mut lists = vec![self.list(resource, first, &mut objects).await?];
        if first.is_none() && lists[0].failure.as_deref() == Some(FORBIDDEN) {
            for name in self.reach.namespaces() {
                if resource.namespaced {
                    lists.push(self.list(resource, Some(name), &mut objects).await?);
                } else if is_namespace(&resource.group, &resource.kind) {
                    objects.extend(self.namespace(resource, name).await?);
                }
            }
        }
        self.kinds_left.update(|left| left - 1);
        self.show_progress();
        Ok((lists, objects))
    }

    async fn list(
        &self,
        resource: &Resource,
        namespace: Option<&str>,
        objects: &mut Vec<Object>,
    ) -> Result<List, Failure> {
        let Self { api, received, max_objects, .. } = self;
        let on_page = &|| self.show_progress();
        let lister =
            Lister { api, resource, namespace, received, max_objects: *max_objects, on_page };
        let failure = match lister.list().await {
            Ok(listed) => {
                objects.extend(listed);
                None
            }
            Err(failure) if failure.is(StatusCode::FORBIDDEN) => Some(FORBIDDEN.into()),
            Err(failure) => Some(api.unless_server_is_lost(failure).await?.to_string()),
        };
        Ok(List { namespace: namespace.map(String::from), failure })
    }

    /// A role in a namespace can grant `get` on the Namespace itself, whose labels rules need.
    async fn namespace(&self, resource: &Resource, name: &str) -> Result<Option<Object>, Failure> {
        match self.api.get_json(&format!("{}/{name}", resource.path(None)), JSON).await {
            Ok(json) => Ok(Object::from_json(&json).ok()),
            Err(failure) => self.api.unless_server_is_lost(failure).await.map(|_| None),
        }
    }

    fn show_progress(&self) {
        let (objects, kinds) = (self.received.get(), self.kinds_left.get());
        (self.progress)(&format!("listing the cluster: {objects} objects, {kinds} kinds to go"));
    }
}
