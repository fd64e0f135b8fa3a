//! Builds a folder with kustomize for a deployer.

use std::sync::Arc;

use plimsoll_abi::indexed::Json;
use plimsoll_manifests::provenance::{Alteration, Provenance};
use plimsoll_manifests::{Found, Object};
use serde_json::{Value, json};

use super::deployer::{items, subject};
use super::job::{Job, Stop};
use crate::input::contents::Contents;
use crate::input::path::SourcePath;
use crate::input::recipe::Source;
use crate::input::render::RenderOptions;
use crate::input::render::kustomize::{Built, EditedOverlay, Edits, Inventory};
use crate::input::tree::{Owner, Tree};
use crate::input::unevaluated::Obstacle;

pub struct Build {
    /// With the values of Secrets.
    pub text: String,
    folder: Arc<str>,
    origin: Origin,
    is_third_party: bool,
}

enum Origin {
    Files(Inventory),
    /// Its files are not in the working tree, or it has no object to trace.
    Deployer(Arc<Provenance>),
}

impl Build {
    pub fn run(
        tree: &Tree,
        folder: &SourcePath,
        edits: &Edits,
        enable_helm: bool,
        job: &mut Job,
    ) -> Result<Self, Stop> {
        let reader = job.setting.reader;
        let overlay = EditedOverlay::new(folder, edits, job.catalog, reader)?;
        let options = RenderOptions { enable_helm, ..job.options.render.clone() };
        let built = match job.is_dry_run {
            true => Ok(Built::default()),
            false => overlay.build(tree, &options, reader),
        };
        let read = Vec::from_iter(overlay.files());
        let folders = overlay.folders().filter(|_| tree.is_working_tree());
        job.outcome.sources.extend(folders.map(|it| Source::Kustomization(tree.shown(it))));
        // What is only out of reach leaves the folder to be checked bare, as far as that goes.
        if matches!(built, Ok(_) | Err(Obstacle::Fault { .. })) {
            read.iter().for_each(|file| job.uses(tree, file));
        }
        if let (Err(Obstacle::Fault { cause, .. }), true) = (&built, tree.is_working_tree()) {
            // kustomize counts lines from the start of a document, if at all.
            let blamed = read
                .iter()
                .filter(|file| cause.contains(file.file_name()) && cause.contains("yaml: "));
            job.outcome
                .contents
                .errors
                .extend(blamed.filter_map(|file| reader.documents(&tree.shown(file)).err()));
        }
        if matches!(built, Err(Obstacle::OutOfReach { .. })) {
            job.outcome.for_plugins.push(folder.real.clone());
        }
        let built = built?;
        job.outcome.contents.unevaluated.extend(built.left_out);
        let is_third_party = tree.owner == Owner::ThirdParty;
        if !tree.is_working_tree() {
            let inner = Arc::new(Provenance::Reference(job.place()));
            let altered = Alteration {
                inner,
                before: None,
                patches: edits.amendments(reader),
                variables: Vec::new(),
            };
            let origin = Origin::Deployer(Arc::new(Provenance::Altered(altered)));
            return Ok(Self {
                text: built.text,
                folder: subject(job.deployer).into(),
                origin,
                is_third_party,
            });
        }
        let files = Vec::from_iter(read.iter().map(|file| tree.shown(file)));
        let own =
            files.iter().zip(&read).find(|(_, file)| file.real.parent() == Some(&folder.real));
        let shown = own.map_or_else(|| folder.clone(), |(shown, _)| shown.folder());
        job.outcome.contents.files.extend(files.iter().map(|file| file.name.clone()));
        job.outcome.contents.rendered.push(shown.clone());
        let origin = match built.text.is_empty() {
            true => Origin::Deployer(Arc::new(Provenance::Reference(job.place()))),
            false => Origin::Files(overlay.inventory(tree, reader)),
        };
        Ok(Self { text: built.text, folder: shown.name.into(), origin, is_third_party })
    }

    /// The objects of some of the text, which as yet have no provenance.
    pub fn parse(&self, text: &str, job: &Job) -> Contents {
        let mut contents = job.setting.reader.parse(&job.place().file, text.into(), Found::Named);
        contents.files.clear();
        for object in &mut contents.objects {
            object.rendered_from = Some(self.folder.clone());
            object.delivery_mut().is_third_party = self.is_third_party;
        }
        contents.mark_lines_as_rendered();
        contents
    }

    pub fn provenance(&self, object: &Object) -> Arc<Provenance> {
        match &self.origin {
            Origin::Files(inventory) => inventory.provenance(object),
            Origin::Deployer(provenance) => provenance.clone(),
        }
    }

    pub fn into_contents(self, job: &Job) -> Contents {
        let mut contents = self.parse(&self.text, job);
        contents
            .objects
            .iter_mut()
            .for_each(|object| object.set_provenance(self.provenance(object)));
        contents
    }
}

/// A mapping of the deployer that has some of a Kustomization's keys, and its JSON pointer.
pub type Section<'a> = (Json<'a>, &'a str);

pub fn add_items(edits: &mut Edits, key: &'static str, (section, at): Section, job: &Job) {
    for (pointer, item) in items(section, &format!("/{key}")) {
        let pointer = format!("{at}{pointer}");
        let field = ["patch", "digest", "newTag"].into_iter().find(|it| !item.get(it).is_null());
        let at = job
            .deployer
            .trace(&field.map_or(pointer.clone(), |field| format!("{pointer}/{field}")));
        let mut item = json!(item);
        if let Value::Object(fields) = &mut item {
            fields.retain(|_, value| !value.is_null() && value != "");
        }
        edits.add(key, item, at, job.setting.reader);
    }
}

/// Components are relative to `folder`.
pub fn add_components(
    edits: &mut Edits,
    (section, at): Section,
    (tree, folder): (&Tree, &SourcePath),
    job: &mut Job,
) -> Result<(), Stop> {
    for (pointer, item) in items(section, "/components") {
        let (pointer, path) = (format!("{at}{pointer}"), item.as_str().unwrap_or_default());
        if section.get("ignoreMissingComponents").is_true() && !folder.join(path).real.exists() {
            continue;
        }
        // Leaving out a Component would change the other objects, so `exclude` has no say.
        if !path.contains("://") && !tree.resolve(folder, path)?.real.exists() {
            job.locate(tree, folder, path, &pointer)?;
        }
        edits.add("components", path.into(), job.deployer.trace(&pointer), job.setting.reader);
    }
    Ok(())
}
