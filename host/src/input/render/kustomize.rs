//! Renders a Kustomization with `kustomize build`, or else `kubectl kustomize`.

mod catalog;
mod edited;
mod edits;
mod failure;
mod inventory;
mod keys;
mod kustomization;
mod quotable;
mod stage;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

pub use catalog::Catalog;
pub use edited::{Built, EditedOverlay};
pub use edits::Edits;
pub use failure::Remedy;
pub use inventory::Inventory;
pub use kustomization::{Kustomization, PATCH_KEYS, RESOURCE_KEYS};
use plimsoll_manifests::provenance::Trace;
use plimsoll_manifests::{Found, Object};
use stage::Stage;

use super::options::RenderOptions;
use super::renderer::Renderer;
use super::tool::{self, Failure};
use crate::input::contents::Contents;
use crate::input::path::SourcePath;
use crate::input::reader::Reader;
use crate::input::recipe::{Recipe, Source};
use crate::input::remote::GIT_PROTOCOLS;
use crate::input::unevaluated::{Obstacle, Unevaluated};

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

    fn recipe(&self, options: &RenderOptions) -> Recipe {
        let RenderOptions { load_restrictor, enable_helm, remote, source, .. } = options;
        let for_helm = enable_helm.then_some(options);
        let sources = vec![Source::Kustomization(self.folder.clone())];
        Recipe::new(sources, (load_restrictor, remote, source, for_helm))
    }

    fn render(&self, options: &RenderOptions, reader: &Reader) -> Contents {
        let Self { folder, catalog } = self;
        let included = catalog.closure(folder);
        let Some(root) = included.first() else { return Contents::default() };
        let files = included.iter().flat_map(|each| each.files.iter().chain([&each.file]));
        files.clone().for_each(|file| crate::files_read::note(&file.real));
        let stage = match self.stage(&included, options, reader) {
            Ok(stage) => stage,
            Err(obstacle) => {
                let at = Trace { file: root.file.name.clone(), line: None, column: None };
                let subject = format!("Kustomization {}", folder.name);
                let unevaluated =
                    vec![Unevaluated::new(at, subject, obstacle, options.remote.skips)];
                return Contents { unevaluated, ..Contents::default() };
            }
        };
        let path = stage.as_ref().map_or_else(|| folder.real.clone(), |it| it.path_of(folder));
        let unevaluated = stage.as_ref().map(|it| it.left_out.clone()).unwrap_or_default();
        // kustomize refuses a Kustomization that lists nothing, and Flux does not.
        let is_for_flux = options.source.is_some();
        let built = if is_for_flux && root.is_empty() {
            Ok(Vec::new())
        } else {
            build(&path, options, reader)
        };
        let output = match built {
            Ok(output) => output,
            // A patch may be for what was left out.
            Err(_) if !unevaluated.is_empty() => {
                return Contents { unevaluated, ..Contents::default() };
            }
            Err(failure) => {
                let failure = failure
                    .reworded(|said| stage.as_ref().map_or(said.into(), |it| it.unstaged(said)));
                let errors = failure::explain(failure, &included, options, reader);
                return Contents { errors, ..Contents::default() };
            }
        };

        let mut contents =
            Contents { unevaluated, ..reader.parse(&root.file.name, output, Found::Named) };
        contents.mark_rendered_from(folder);
        let inventory = Inventory::take(root, catalog, reader);
        for object in &mut contents.objects {
            object.set_provenance(inventory.provenance(object));
        }
        contents.mark_lines_as_rendered();
        if contents.objects.is_empty() && !contents.has_gaps() {
            contents.notices.push(root.file.problem("this Kustomization renders no object"));
        }
        contents.files =
            Vec::from_iter(files.map(|file| file.name.clone()).collect::<BTreeSet<_>>());
        contents
    }
}

impl Overlay {
    /// A copy to build in place of the checkout, where kustomize could not be left to itself.
    fn stage(
        &self,
        included: &[&Kustomization],
        options: &RenderOptions,
        reader: &Reader,
    ) -> Result<Option<Stage>, Obstacle> {
        let remote = &options.remote;
        if let Some(address) =
            remote.offline.then(|| failure::remote_schema(included, reader)).flatten()
        {
            return Err(Obstacle::new(
                format!("--offline forbids fetching {address}"),
                "run without --offline",
            ));
        }
        let tree = options
            .source
            .as_ref()
            .filter(|_| included.iter().any(|each| each.reads_outside_its_folder()));
        let pulls_chart =
            |each: &&Kustomization| each.charts.iter().any(|chart| chart.folder.is_none());
        let is_needed = tree.is_some()
            || options.enable_helm && included.iter().any(pulls_chart)
            || remote.forbids_network() && included.iter().any(|each| !each.remotes.is_empty());
        is_needed.then(|| Stage::new(included, tree, options)).transpose()
    }
}

fn build(folder: &Path, options: &RenderOptions, reader: &Reader) -> Result<Vec<u8>, Failure> {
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
        if options.remote.forbids_network() {
            tool::forbid_network(&mut command);
        }
        if options.source.is_some() {
            // A `file://` base would be a way out of the source.
            let protocols = if options.remote.forbids_network() {
                String::new()
            } else {
                GIT_PROTOCOLS.join(":")
            };
            command.env("GIT_ALLOW_PROTOCOL", protocols);
        }
        tool::run(command.arg(subcommand).args(&flags).arg(folder), reader)
    };
    match run("kustomize", "build") {
        Err(Failure::NotInstalled) => run("kubectl", "kustomize"),
        result => result,
    }
}
