//! What the enforced rules judge.
//!
//! The first view is read as the enforced file alone says, so nothing can be hidden from it. But
//! what is deployed is what the repository's targets and the flags render, so that is a second view.
//! What is in neither joins the first.

use std::path::Path;

use anyhow::Result;

use super::leftovers;
use crate::config::{Config, Target};
use crate::input::{self, ClusterFacts, Loaded, Request};

/// `own` is the request of the repository's check.
pub fn read(enforced: &Config, own: &Request) -> Result<Vec<Loaded>> {
    let cluster = &ClusterFacts { default_namespace: None, ..own.cluster.clone() };
    let request = unfiltered(Request { cluster, ..Request::new(own.paths, enforced) }, own);
    let mut views = vec![input::load(&request)?];
    if changes_the_render(own) {
        let config = with_targets_of(enforced, own.config);
        let as_deployed = Request { config: &config, targets: &[], verbose: false, ..*own };
        let second = input::load(&unfiltered(as_deployed, own))?;
        // A chart may have no usable default values.
        let Loaded { errors, renders, .. } = &mut views[0];
        errors.retain(|error| !renders.is_resolved_in(&second.renders, error));
        views.push(second);
    }
    // After a failed render the check cannot pass, and its bases would all seem left over.
    if !own.cluster.is_audit && views.iter().all(|view| view.errors.is_empty()) {
        let Loaded { sets, errors, notices, .. } = leftovers::load(&request, &views);
        views.iter_mut().for_each(|view| view.notices.extend(notices.clone()));
        views[0].sets.extend(sets);
        views[0].errors = errors;
    }
    Ok(views)
}

/// The enforced file, with what the repository says of how its manifests are deployed.
fn with_targets_of(enforced: &Config, own: &Config) -> Config {
    // Without the repository's `external`, its `complete` would raise false alarms.
    let bare = |target: &Target| Target { complete: false, external: Vec::new(), ..target.clone() };
    let mut config = own.clone();
    config.file = enforced.file.clone();
    config.file.complete = false;
    config.file.targets = own.targets.iter().map(bare).collect();
    config.file.namespace = own.namespace.clone().or(config.file.namespace);
    config.file.kube_version = own.kube_version.clone().or(config.file.kube_version);
    config.file.load_restrictor = own.load_restrictor.clone().or(config.file.load_restrictor);
    config.file.enable_helm |= own.enable_helm;
    config.file.workloads.extend(own.workloads.iter().cloned());
    config
}

/// `request`, without any of the ways in which a repository could keep a file from being read.
fn unfiltered<'a>(request: Request<'a>, own: &Request<'a>) -> Request<'a> {
    Request {
        upgrade_from: own.upgrade_from,
        offline: own.offline,
        plain_http: own.plain_http,
        remote: own.remote,
        fetches: own.fetches,
        streams: own.streams,
        gate: own.gate,
        honour_gitignore: false,
        exclude_root: Path::new(""),
        walks_other_inputs: true,
        keeps_test_hooks: true,
        is_second_reading: true,
        ..request
    }
}

/// Whether the second view can differ from the first.
fn changes_the_render(own: &Request) -> bool {
    let Request { config, namespace, release_name, kube_version, .. } = *own;
    let context_namespace = own.cluster.default_namespace.as_deref();
    let names = [namespace, context_namespace, release_name, config.namespace.as_deref()];
    names.iter().any(Option::is_some)
        || own.complete
        || config.enable_helm
        || config.load_restrictor.is_some()
        || kube_version.or(config.kube_version.as_ref()).is_some()
        || !(own.values.is_empty() && config.targets.is_empty() && config.workloads.is_empty())
}
