//! Follows Flux and Argo CD: renders what their objects deploy, and makes one set of each cluster.
//!
//! A *deployer* is a Flux Kustomization or HelmRelease, or an Argo CD Application or ApplicationSet.
//! Those that were read or rendered bare are *seeds*. `roots` sorts seeds into clusters, `following`
//! runs a `job` for each seed that no other deploys and for all that comes of it, and `assembly` puts
//! the results in place of the bare files, charts and overlays that they came from.

mod argo;
mod assembly;
mod checkout;
mod deployer;
mod flux;
mod following;
mod helm;
mod job;
mod known;
mod kustomize;
mod roots;
mod seeds;
mod source;
mod variants;

use std::collections::HashSet;

pub use checkout::Surroundings;
pub use deployer::{identity, is_deployer};
pub use flux::build_overlays_as_flux;
use following::Following;
use plimsoll_manifests::Object;
use rayon::prelude::*;

use super::contents::Contents;
use super::plan::Planning;
use super::reader::Reader;
use super::walk::Walker;

/// Helm releases, each with its namespace.
pub type Releases = HashSet<(String, Option<String>)>;

/// The Helm release that gave an object, with its namespace. `namespace` is that of the object's set.
pub fn release_of<'a>(
    object: &'a Object,
    namespace: Option<&'a str>,
) -> Option<(&'a str, Option<&'a str>)> {
    let of_deployer = object.delivery().and_then(|it| it.default_namespace.as_deref());
    Some((object.release.as_deref()?, of_deployer.or(namespace)))
}

/// What following needs besides the sets.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub surroundings: Surroundings<'a>,
    pub walker: &'a Walker,
    /// Flux upgrades these, and installs all others.
    pub installed: &'a Releases,
    pub reader: &'a Reader,
}

/// Plans keep their places: one that turns out to be deployed is emptied, and new ones are added.
pub fn follow(planning: &mut Planning, contents: &mut Vec<Contents>, setting: Setting) {
    variants::add(planning, contents, setting.reader);
    if !contents.par_iter().flat_map(|each| &each.objects).any(is_deployer) {
        return;
    }
    let mut checkouts = seeds::Checkouts::find(contents, setting.surroundings);
    roots::divide(planning, contents, &checkouts);
    let followed = Following::run(planning, contents, &mut checkouts, setting);
    assembly::assemble(followed, planning, contents, &checkouts);
}
