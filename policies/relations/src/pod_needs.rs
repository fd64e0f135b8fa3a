//! The ConfigMaps, Secrets and claims that a pod names.

use plimsoll_sdk::prelude::*;

pub const CONFIG_MAP: &str = "ConfigMap";
pub const SECRET: &str = "Secret";
pub const CLAIM: &str = "PersistentVolumeClaim";

/// One place where a pod names an object in its own namespace.
#[derive(Clone, Copy)]
pub struct Need {
    /// [`CONFIG_MAP`], [`SECRET`] or [`CLAIM`].
    pub kind: &'static str,
    /// The field that holds the name.
    pub field: Node,
    pub name: &'static str,
    /// The pod starts without it.
    pub is_optional: bool,
    /// The item of `volumes` that names it, if one does.
    pub volume: Option<Node>,
    /// The mapping around `field`.
    source: Node,
}

impl Need {
    /// The fields that each name one key of the object.
    pub fn keys(&self) -> impl Iterator<Item = Node> + use<> {
        let holders = self.source.get("items").items().chain([self.source]);
        holders.map(|holder| holder.get("key")).filter(|key| key.text().is_some())
    }
}

/// What a workload names in `volumes`, then in each container's `envFrom` and `env`, then in
/// `imagePullSecrets`, which are optional: the pull is tried without them.
pub fn pod_needs(workload: Workload) -> Vec<Need> {
    let mut needs = Vec::new();
    let mut add = |kind, source: Node, name_key, volume| {
        let field = source.get(name_key);
        if let Some(name) = field.text() {
            let is_optional = source.get("optional").is_true();
            needs.push(Need { kind, field, name, is_optional, volume, source });
        }
    };
    for volume in workload.pod_spec().get("volumes").items() {
        let mut add = |kind, source, name_key| add(kind, source, name_key, Some(volume));
        for (key, source) in volume.entries() {
            match key {
                "configMap" => add(CONFIG_MAP, source, "name"),
                "secret" => add(SECRET, source, "secretName"),
                "persistentVolumeClaim" => add(CLAIM, source, "claimName"),
                "csi" => add(SECRET, source.get("nodePublishSecretRef"), "name"),
                "projected" => source.get("sources").items().for_each(|source| {
                    add(CONFIG_MAP, source.get("configMap"), "name");
                    add(SECRET, source.get("secret"), "name");
                }),
                "azureFile" => add(SECRET, source, "secretName"),
                _ => add(SECRET, source.get("secretRef"), "name"),
            }
        }
    }
    for container in workload.containers() {
        for source in container.get("envFrom").items() {
            add(CONFIG_MAP, source.get("configMapRef"), "name", None);
            add(SECRET, source.get("secretRef"), "name", None);
        }
        let sources = container.get("env").items().map(|variable| variable.get("valueFrom"));
        for source in sources.filter(|source| source.exists()) {
            add(CONFIG_MAP, source.get("configMapKeyRef"), "name", None);
            add(SECRET, source.get("secretKeyRef"), "name", None);
        }
    }
    for source in workload.pod_spec().get("imagePullSecrets").items() {
        let field = source.get("name");
        let need =
            |name| Need { kind: SECRET, field, name, is_optional: true, volume: None, source };
        needs.extend(field.text().map(need));
    }
    drop_replaced_volumes(workload, &mut needs);
    needs
}

/// A StatefulSet's claim template takes the place of the volume with its name.
fn drop_replaced_volumes(workload: Workload, needs: &mut Vec<Need>) {
    let templates = workload.get("spec").get("volumeClaimTemplates").items();
    let mut replaced: Vec<_> = templates.filter_map(|it| it.at("/metadata/name").text()).collect();
    replaced.sort_unstable();
    needs.retain(|need| {
        let volume = need.volume.and_then(|volume| volume.get("name").text());
        volume.is_none_or(|name| replaced.binary_search(&name).is_err())
    });
}
