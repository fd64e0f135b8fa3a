//! Renders Kustomizations and HelmReleases as Flux's controllers do.

pub mod helm_release;
pub mod kustomization;
mod post_render;
mod scan;
mod sources;
mod substitution;
mod variables;

use std::path::Path;

use crate::input::plan::Planning;
use crate::input::reader::Reader;
use crate::input::tree::{Owner, Tree, git_root};

/// In a repository with Flux Kustomizations, overlays are written for Flux, which lets them read any
/// file of their source. Outside Git, that source is taken to be `top`.
pub fn build_overlays_as_flux(planning: &mut Planning, top: &Path, reader: &Reader) {
    let Planning { plans, catalog, .. } = planning;
    let is_for_flux = || {
        let plain = plans.iter().flat_map(|plan| &plan.files).map(|file| &file.path);
        let mut files = plain.chain(catalog.all().flat_map(|each| &each.files));
        files.any(|file| reader.text(file).contains("kustomize.toolkit.fluxcd.io/v1"))
    };
    if catalog.all().any(|each| each.reads_outside_its_folder()) && is_for_flux() {
        for plan in plans.iter_mut().filter(|plan| plan.options.render.load_restrictor.is_none()) {
            let root = plan.kustomizations.first().map(|it| git_root(&it.real).unwrap_or(top));
            plan.options.render.source = root.map(|root| Tree::new(root, Owner::WorkingTree));
        }
    }
}
