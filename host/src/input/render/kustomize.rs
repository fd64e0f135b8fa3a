//! Renders a Kustomization with `kustomize build`, or else `kubectl kustomize`.

mod catalog;
mod failure;
mod inventory;
mod keys;
mod kustomization;
mod quotable;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use catalog::Catalog;
pub use failure::Remedy;
use inventory::Inventory;
pub use kustomization::{Kustomization, PATCH_KEYS, RESOURCE_KEYS};
use plimsoll_manifests::{Found, Object};

use super::options::RenderOptions;
use super::renderer::Renderer;
use super::tool::{self, Failure};
use crate::input::contents::Contents;
use crate::input::path::SourcePath;
use crate::input::reader::Reader;

/// Whether an object only tells kustomize what to do, and never reaches a cluster.
pub fn is_configuration(object: &Object) -> bool {
    object.group() == kustomization::GROUP || object.api_version() == "builtin"
}

/// The Kustomization of a folder, with all that it includes.
pub struct Overlay {
    pub folder: SourcePath,
    pub catalog: Arc<Catalog>,
}

impl Renderer for Overlay {
    fn folder(&self) -> &SourcePath {
        &self.folder
    }

    fn render(&self, options: &RenderOptions, reader: &Reader) -> Contents {
        let Self { folder, catalog } = self;
        let included = catalog.closure(folder);
        let Some(root) = included.first() else { return Contents::default() };
        let files = included.iter().flat_map(|each| each.files.iter().chain([&each.file]));
        files.clone().for_each(|file| crate::files_read::note(&file.real));
        let output =
            match options.offline.then(|| failure::needed_network(&included, reader)).flatten() {
                Some(needed) => Err(Failure::Other(format!("--offline forbids fetching {needed}"))),
                None => build(folder, options, reader),
            };
        let output = match output {
            Ok(output) => output,
            Err(failure) => {
                let errors = failure::explain(failure, &included, options, reader);
                return Contents { errors, ..Contents::default() };
            }
        };

        let mut contents = reader.parse(&root.file.name, output, Found::Named);
        contents.mark_rendered_from(folder);
        let inventory = Inventory::take(root, catalog, reader);
        for object in &mut contents.objects {
            object.set_provenance(inventory.provenance(object));
        }
        contents.mark_lines_as_rendered();
        if contents.objects.is_empty() && contents.errors.is_empty() {
            contents.notices.push(root.file.problem("this Kustomization renders no object"));
        }
        contents.files =
            Vec::from_iter(files.map(|file| file.name.clone()).collect::<BTreeSet<_>>());
        contents
    }
}

fn build(
    folder: &SourcePath,
    options: &RenderOptions,
    reader: &Reader,
) -> Result<Vec<u8>, Failure> {
    let mut flags = Vec::new();
    flags.extend(options.load_restrictor.iter().map(|value| format!("--load-restrictor={value}")));
    if options.enable_helm {
        flags.push("--enable-helm".into());
        flags.extend(
            options.kube_version.iter().map(|version| format!("--helm-kube-version={version}")),
        );
        let apis = options.api_versions.iter().chain(&options.cluster_apis);
        flags.extend(apis.map(|version| format!("--helm-api-versions={version}")));
    }
    // An absolute path is neither an option nor a URL.
    let run = |program, subcommand| {
        let mut command = tool::command(program);
        if options.offline {
            tool::forbid_network(&mut command);
        }
        tool::run(command.arg(subcommand).args(&flags).arg(&folder.real), reader)
    };
    match run("kustomize", "build") {
        Err(Failure::NotInstalled) => run("kubectl", "kustomize"),
        result => result,
    }
}
