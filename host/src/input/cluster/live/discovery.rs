//! Asks a server for its version, and for the kinds that it can list.

use std::collections::{BTreeMap, BTreeSet};

use futures_util::future::try_join3;
use futures_util::{StreamExt, stream};
use serde::Deserialize;

use super::api::{Api, Failure, JSON, REQUESTS_AT_ONCE};
use crate::kube_version::KubeVersion;

/// Asks for all kinds in one answer. A server before 1.30 answers with plain JSON instead, and must
/// then be asked about each group.
const AGGREGATED: &str =
    "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,application/json";

#[derive(Default)]
pub struct Discovery {
    pub version: Option<KubeVersion>,
    /// By group and kind.
    pub resources: BTreeMap<(String, String), Resource>,
    /// All that it serves, as `group/version` and `group/version/Kind`.
    pub api_versions: BTreeSet<String>,
    pub unavailable_groups: BTreeSet<String>,
}

#[derive(Clone)]
pub struct Resource {
    pub group: String,
    pub version: String,
    pub kind: String,
    pub plural: String,
    pub namespaced: bool,
}

impl Resource {
    pub fn api_version(&self) -> String {
        format!("{}/{}", self.group, self.version).trim_start_matches('/').into()
    }

    pub fn path(&self, namespace: Option<&str>) -> String {
        let root = root_path(&self.group, &self.version);
        match namespace {
            Some(namespace) => format!("{root}/namespaces/{namespace}/{}", self.plural),
            None => format!("{root}/{}", self.plural),
        }
    }
}

fn root_path(group: &str, version: &str) -> String {
    if group.is_empty() { format!("/api/{version}") } else { format!("/apis/{group}/{version}") }
}

pub async fn discover(api: &Api) -> Result<Discovery, Failure> {
    let index = |path| api.get_json::<Index>(path, AGGREGATED);
    let (version, core, others) = try_join3(version(api), index("/api"), index("/apis")).await?;
    let mut discovery = Discovery { version, ..Discovery::default() };
    for index in [core, others] {
        match index {
            Index::Aggregated { items } => discovery.add_aggregated(items),
            Index::Core { versions } => {
                let versions = versions.into_iter().map(|version| (String::new(), version));
                discovery.add_one_by_one(api, versions.collect()).await?;
            }
            Index::Groups { groups } => {
                let versions = groups.into_iter().flat_map(Group::versions_by_preference);
                discovery.add_one_by_one(api, versions.collect()).await?;
            }
        }
    }
    if !discovery.resources.keys().any(|(group, _)| group.is_empty()) {
        return Err(Failure::Unreadable("it does not say which core kinds it serves".into()));
    }
    Ok(discovery)
}

async fn version(api: &Api) -> Result<Option<KubeVersion>, Failure> {
    match api.get_json::<Version>("/version", JSON).await {
        Ok(Version { git_version, emulation_major: Some(major), emulation_minor: Some(minor) })
            if !git_version.starts_with(&format!("v{major}.{minor}."))
                && let Ok(emulated) = format!("{major}.{minor}").parse() =>
        {
            Ok(Some(emulated))
        }
        Ok(Version { git_version, .. }) => Ok(git_version.parse().ok()),
        Err(Failure::Refused { .. }) => Ok(None),
        Err(failure) => Err(failure),
    }
}

impl Discovery {
    /// Versions are added in order of preference, and each kind keeps the first that serves it,
    /// since a group's preferred version may lack some of its kinds.
    fn add(&mut self, resource: Resource, verbs: Option<Vec<String>>) {
        let api_version = resource.api_version();
        self.api_versions.extend([format!("{api_version}/{}", resource.kind), api_version]);
        if verbs.iter().flatten().any(|verb| verb == "list") && !resource.plural.contains('/') {
            let key = (resource.group.clone(), resource.kind.clone());
            self.resources.entry(key).or_insert(resource);
        }
    }

    fn add_aggregated(&mut self, groups: Vec<AggregatedGroup>) {
        for AggregatedGroup { metadata: Name { name: group }, versions } in groups {
            for AggregatedVersion { version, resources, freshness } in versions {
                if freshness.as_deref() == Some("Stale") {
                    self.unavailable_groups.insert(group.clone());
                }
                for listed in resources {
                    let Some(ResponseKind { kind }) = listed.response_kind else { continue };
                    let (group, version) = (group.clone(), version.clone());
                    let (plural, namespaced) = (listed.resource, listed.scope == "Namespaced");
                    self.add(Resource { group, version, kind, plural, namespaced }, listed.verbs);
                }
            }
        }
    }

    async fn add_one_by_one(
        &mut self,
        api: &Api,
        versions: Vec<(String, String)>,
    ) -> Result<(), Failure> {
        let ask = async |(group, version): (String, String)| {
            let reply = api.get_json::<ResourceList>(&root_path(&group, &version), JSON).await;
            (group, version, reply)
        };
        let mut replies = stream::iter(versions).map(ask).buffered(REQUESTS_AT_ONCE);
        while let Some((group, version, reply)) = replies.next().await {
            match reply {
                Ok(ResourceList { resources }) => {
                    for ApiResource { name: plural, kind, namespaced, verbs } in resources {
                        let (group, version) = (group.clone(), version.clone());
                        self.add(Resource { group, version, kind, plural, namespaced }, verbs);
                    }
                }
                Err(failure) => {
                    api.unless_server_is_lost(failure).await?;
                    self.unavailable_groups.insert(group);
                }
            }
        }
        Ok(())
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Version {
    git_version: String,
    /// A server can be told to serve the APIs of an older release.
    emulation_major: Option<String>,
    emulation_minor: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Index {
    Aggregated { items: Vec<AggregatedGroup> },
    Core { versions: Vec<String> },
    Groups { groups: Vec<Group> },
}

#[derive(Deserialize)]
struct AggregatedGroup {
    #[serde(default)]
    metadata: Name,
    #[serde(default)]
    versions: Vec<AggregatedVersion>,
}

#[derive(Default, Deserialize)]
struct Name {
    /// The core group has none.
    #[serde(default)]
    name: String,
}

#[derive(Deserialize)]
struct AggregatedVersion {
    version: String,
    #[serde(default)]
    resources: Vec<AggregatedResource>,
    freshness: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct AggregatedResource {
    resource: String,
    response_kind: Option<ResponseKind>,
    scope: String,
    verbs: Option<Vec<String>>,
}

/// Its `group` and `version` may be empty, so those of the enclosing group and version are used.
#[derive(Deserialize)]
struct ResponseKind {
    kind: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Group {
    name: String,
    versions: Vec<GroupVersion>,
    preferred_version: Option<GroupVersion>,
}

#[derive(Deserialize, PartialEq)]
struct GroupVersion {
    version: String,
}

impl Group {
    fn versions_by_preference(mut self) -> impl Iterator<Item = (String, String)> {
        self.versions.sort_by_key(|version| Some(version) != self.preferred_version.as_ref());
        self.versions.into_iter().map(move |it| (self.name.clone(), it.version))
    }
}

#[derive(Deserialize)]
struct ResourceList {
    resources: Vec<ApiResource>,
}

#[derive(Deserialize)]
struct ApiResource {
    name: String,
    kind: String,
    namespaced: bool,
    verbs: Option<Vec<String>>,
}
