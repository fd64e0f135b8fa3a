//! How one set is rendered and judged: flags over its target, over the top of the configuration.

use serde_json::Value;

use crate::config::{HelmSet, Target};
use crate::input::path::SourcePath;
use crate::input::render::RenderOptions;
use crate::input::request::Request;

/// What `helm template` calls a release that has no name.
const DEFAULT_RELEASE: &str = "release-name";

#[derive(Clone, Default)]
pub struct SetOptions {
    pub complete: bool,
    pub external: Vec<String>,
    /// As the rules are told it.
    pub kube_version: Option<String>,
    pub render: RenderOptions,
}

impl SetOptions {
    /// `variant` is one of the files of `each-values`.
    pub fn new(request: &Request, target: &Target, variant: Option<SourcePath>) -> Self {
        let config = request.config;
        let values = (target.values.iter().map(|file| SourcePath::new(&config.root().join(file))))
            .chain(variant)
            .chain(request.values.iter().map(|file| SourcePath::new(file)));
        let namespace = (request.namespace)
            .or(target.namespace.as_deref())
            .or(config.namespace.as_deref())
            .or(request.cluster.default_namespace.as_deref());
        let release_name =
            request.release_name.or(target.release_name.as_deref()).unwrap_or(DEFAULT_RELEASE);
        let (mut set, mut set_json) = (Vec::new(), Vec::new());
        match &target.set {
            HelmSet::Assignments(assignments) => set.clone_from(assignments),
            HelmSet::Table(table) => {
                table.iter().for_each(|(key, value)| assign(key, value, &mut set_json));
            }
        }
        let kube_version = request
            .kube_version
            .or(target.kube_version.as_ref())
            .or(request.effective_kube_version());
        let render = RenderOptions {
            namespace: namespace.map(String::from),
            kube_version: kube_version.map(|version| version.full().into()),
            cluster_apis: request.cluster.api_versions.clone(),
            is_upgrade: request
                .installed_releases
                .contains(&(release_name.into(), namespace.map(String::from))),
            remote: request.remote(),
            source: None,
            keeps_test_hooks: request.keeps_test_hooks,
            values: values.collect(),
            release_name: release_name.into(),
            set,
            set_json,
            api_versions: target.api_versions.clone(),
            build_dependencies: target.build_dependencies,
            load_restrictor: target
                .load_restrictor
                .clone()
                .or_else(|| config.load_restrictor.clone()),
            enable_helm: target.enable_helm.unwrap_or(config.enable_helm),
        };
        Self {
            complete: request.complete || target.complete || config.complete,
            external: [config.external.as_slice(), &target.external].concat(),
            kube_version: kube_version.map(|version| version.as_str().into()),
            render,
        }
    }
}

/// Assigns each leaf on its own. Assigning a whole table would replace what values files put there.
fn assign(path: &str, value: &Value, assignments: &mut Vec<String>) {
    match value {
        Value::Object(table) if !table.is_empty() => {
            for (key, value) in table {
                assign(&format!("{path}.{}", key.replace('.', "\\.")), value, assignments);
            }
        }
        leaf => assignments.push(format!("{path}={leaf}")),
    }
}
