//! The objects that deployers refer to: sources, ConfigMaps, Secrets, projects and APIs.

use std::collections::{BTreeSet, HashMap};

use plimsoll_abi::kinds;
use plimsoll_manifests::Object;

use super::deployer::{ARGO, items, text};

pub const FLUX_SOURCES: &str = "source.toolkit.fluxcd.io";

#[derive(Default)]
pub struct Known {
    by_kind_and_name: HashMap<(String, String), Vec<Object>>,
    /// The Secrets by which Argo CD knows other clusters.
    pub cluster_secrets: Vec<Object>,
    /// What CRDs add and custom resources use, as `group/version` and `group/version/Kind`.
    pub apis: BTreeSet<String>,
}

impl Known {
    pub fn add(&mut self, object: &Object) {
        let json = object.json();
        let mut index = |kind: &str, name: Option<&str>| {
            let key = (kind.to_owned(), name.unwrap_or_default().to_owned());
            self.by_kind_and_name.entry(key).or_default().push(object.clone());
        };
        match (object.group(), object.kind()) {
            (FLUX_SOURCES, kind)
            | ("", kind @ ("ConfigMap" | "Secret"))
            | (ARGO, kind @ "AppProject") => index(kind, object.name()),
            ("source.extensions.fluxcd.io", "ArtifactGenerator") => {
                items(json, "/spec/artifacts")
                    .iter()
                    .for_each(|(_, it)| index("ExternalArtifact", text(*it, "/name")));
            }
            (_, "CustomResourceDefinition") => {
                let [group, kind] = ["/spec/group", "/spec/names/kind"]
                    .map(|it| text(json, it).unwrap_or_default());
                for version in
                    items(json, "/spec/versions").iter().filter_map(|(_, it)| text(*it, "/name"))
                {
                    self.apis.extend([
                        format!("{group}/{version}"),
                        format!("{group}/{version}/{kind}"),
                    ]);
                }
            }
            _ => {}
        }
        if kinds::is_custom_group(object.group()) {
            self.apis.extend([
                object.api_version().into(),
                format!("{}/{}", object.api_version(), object.kind()),
            ]);
        }
        if object.kind() == "Secret"
            && object.labels().get("argocd.argoproj.io/secret-type").as_str() == Some("cluster")
        {
            self.cluster_secrets.retain(|other| other.name() != object.name());
            self.cluster_secrets.push(object.clone());
        }
    }

    /// Of several, one that is deployed, else one that names the namespace, else the nearest to `user`.
    pub fn find(
        &self,
        kind: &str,
        namespace: Option<&str>,
        name: &str,
        user: &Object,
    ) -> Option<&Object> {
        let all = self.by_kind_and_name.get(&(kind.into(), name.into()))?;
        let fitting =
            all.iter().filter(|it| it.namespace().zip(namespace).is_none_or(|(a, b)| a == b));
        let nearness = |object: &Object| {
            let [own, other] =
                [user, object].map(|it| it.file.as_deref().unwrap_or_default().split('/'));
            own.zip(other).take_while(|(a, b)| a == b).count()
        };
        fitting
            .max_by_key(|it| (it.applied_by().is_some(), it.namespace() == namespace, nearness(it)))
    }
}
