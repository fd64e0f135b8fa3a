//! What the enforced rules judge.
//!
//! The first view is read as the enforced file alone says, so nothing can be hidden from it. But
//! what is deployed is what the repository's targets and the flags render, so that is a second view.
//! What is in neither joins the first.

use anyhow::Result;

use super::Enforced;
use crate::config::{Config, Target};
use crate::input::{self, Loaded, Request};

pub struct View {
    pub config: Config,
    pub kube_version: Option<String>,
    pub loaded: Loaded,
}

impl View {
    fn read(request: &Request, audit: bool) -> Result<Self> {
        Ok(Self {
            config: request.config.clone(),
            kube_version: request.kube_version.map(String::from),
            loaded: if audit { Loaded::of_audit(request)? } else { input::load(request)? },
        })
    }
}

impl Enforced {
    /// `own` is the request of the repository's check, and `version` that of the cluster.
    pub fn read(&self, own: &Request, version: Option<&str>, audit: bool) -> Result<Vec<View>> {
        let request = strict(Request::new(own.paths, &self.config), own, version);
        let mut views = vec![View::read(&request, audit)?];
        if shapes_objects(own) {
            let config = self.with_shape_of(own.config);
            let shaped =
                Request { config: &config, targets: &[], onto: None, verbose: false, ..*own };
            let second = View::read(&strict(shaped, own, version), audit)?;
            // A chart may have no usable default values.
            views[0].loaded.excuse_what_was_rendered_in(&second.loaded);
            views.push(second);
        }
        // After a failed render the check cannot pass, and its bases would all seem left over.
        if !audit && views.iter().all(|view| view.loaded.errors.is_empty()) {
            let all: Vec<_> = views.iter().map(|view| &view.loaded).collect();
            let Loaded { sets, errors, notices, .. } = input::leftovers::load(&request, &all);
            views.iter_mut().for_each(|view| view.loaded.notices.extend(notices.clone()));
            views[0].loaded.sets.extend(sets);
            views[0].loaded.errors = errors;
        }
        Ok(views)
    }

    /// The enforced file, with what the repository says of how its manifests are deployed.
    fn with_shape_of(&self, own: &Config) -> Config {
        // Without the repository's `external`, its `complete` would raise false alarms.
        let bare =
            |target: &Target| Target { complete: false, external: Vec::new(), ..target.clone() };
        let mut config = own.clone();
        config.file = self.config.file.clone();
        config.file.complete = false;
        config.file.targets = own.targets.iter().map(bare).collect();
        config.file.namespace = own.namespace.clone().or(config.file.namespace);
        config.file.kube_version = own.kube_version.clone().or(config.file.kube_version);
        config.file.workloads.extend(own.workloads.iter().cloned());
        config
    }
}

/// `request`, with what every view has in common.
fn strict<'a>(request: Request<'a>, own: &Request<'a>, version: Option<&'a str>) -> Request<'a> {
    let configured = request.config.kube_version.as_ref().map(|it| it.as_str());
    Request {
        kube_version: request.kube_version.or(configured).or(version),
        upgrade_from: own.upgrade_from,
        offline: own.offline,
        streams: own.streams,
        honour_gitignore: false,
        enforced: true,
        ..request
    }
}

/// Whether the second view can differ from the first.
fn shapes_objects(own: &Request) -> bool {
    let Request { config, namespace, context_namespace, release_name, kube_version, .. } = *own;
    let names =
        [namespace, context_namespace, release_name, kube_version, config.namespace.as_deref()];
    names.iter().any(Option::is_some)
        || own.complete
        || config.kube_version.is_some()
        || !(own.values.is_empty() && config.targets.is_empty() && config.workloads.is_empty())
}
