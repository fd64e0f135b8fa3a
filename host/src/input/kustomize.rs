//! Renders a Kustomization with `kustomize build`, or else `kubectl kustomize`.

mod catalog;
mod definition;
mod failure;
mod inventory;

use std::collections::BTreeSet;

use plimsoll_manifests::{Found, Object};

use super::options::Options;
use super::origin::unpin_from_rendered_line;
use super::path::SourcePath;
use super::reader::{Contents, Reader};
use super::tool::{self, Failure};
pub use catalog::{Catalog, PATCH_KEYS, RESOURCE_KEYS};
pub use definition::Definition;
pub use failure::Remedy;
use inventory::Inventory;

pub const FILE_NAMES: [&str; 3] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
const GROUP: &str = "kustomize.config.k8s.io";

/// Whether an object only tells kustomize what to do, and never reaches a cluster.
pub fn is_configuration(object: &Object) -> bool {
    object.group() == GROUP || object.api_version() == "builtin"
}

pub fn render(
    folder: &SourcePath,
    catalog: &Catalog,
    options: &Options,
    reader: &Reader,
) -> Contents {
    let included = catalog.closure(folder);
    let Some(root) = included.first().filter(|_| reader.overflow().is_none()) else {
        return Contents::default();
    };
    let output = match failure::needed_network(&included).filter(|_| options.offline) {
        Some(needed) => Err(Failure::Other(format!("--offline forbids fetching {needed}"))),
        None => build(folder, options, reader),
    };
    let output = match output {
        Ok(output) => output,
        Err(failure) => {
            let errors = failure::explain(failure, &included, reader);
            return Contents {
                errors,
                unrendered: vec![folder.real.clone()],
                ..Contents::default()
            };
        }
    };

    let mut contents = reader.parse(&root.file.name, output, Found::Named);
    contents.mark_rendered_from(folder);
    let inventory = Inventory::take(root, catalog, reader);
    for object in &mut contents.objects {
        contents.origins.record(object, inventory.origin(object));
    }
    contents.errors.iter_mut().chain(&mut contents.notices).for_each(unpin_from_rendered_line);
    if contents.objects.is_empty() && contents.errors.is_empty() {
        contents.notices.push(root.file.problem("this Kustomization renders no object"));
    }
    let files = included.iter().flat_map(|each| each.files.iter().chain([&each.file]));
    contents.files = Vec::from_iter(files.map(|file| file.name.clone()).collect::<BTreeSet<_>>());
    contents
}

fn build(folder: &SourcePath, options: &Options, reader: &Reader) -> Result<Vec<u8>, Failure> {
    let mut flags = Vec::new();
    flags.extend(options.load_restrictor.iter().map(|value| format!("--load-restrictor={value}")));
    if options.enable_helm {
        flags.push("--enable-helm".into());
        flags.extend(
            options.kube_version.iter().map(|version| format!("--helm-kube-version={version}")),
        );
        flags.extend(
            options.api_versions.iter().map(|version| format!("--helm-api-versions={version}")),
        );
    }
    // An absolute path is neither an option nor a URL.
    let run = |program, subcommand| {
        tool::run(tool::command(program).arg(subcommand).args(&flags).arg(&folder.real), reader)
    };
    match run("kustomize", "build") {
        Err(Failure::NotInstalled) => run("kubectl", "kustomize"),
        result => result,
    }
}
