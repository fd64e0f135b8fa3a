//! A folder that is built as Flux or Argo CD builds it: with their edits, and within its source.

use plimsoll_manifests::provenance::Passage;

use super::catalog::Catalog;
use super::edits::Edits;
use super::inventory::Inventory;
use super::kustomization::Kustomization;
use super::stage::Stage;
use super::{build, failure};
use crate::input::path::SourcePath;
use crate::input::reader::Reader;
use crate::input::render::options::RenderOptions;
use crate::input::tree::Tree;
use crate::input::unevaluated::{Obstacle, Unevaluated};

pub struct EditedOverlay {
    folder: SourcePath,
    /// Has the edited Kustomization in place of the folder's own.
    catalog: Catalog,
    /// The items of that one's lists, where they are written.
    items: Vec<(String, Passage)>,
}

#[derive(Default)]
pub struct Built {
    /// kustomize's output, with the values of Secrets.
    pub text: String,
    pub left_out: Vec<Unevaluated>,
}

impl EditedOverlay {
    pub fn new(
        folder: &SourcePath,
        edits: &Edits,
        known: &Catalog,
        reader: &Reader,
    ) -> Result<Self, Obstacle> {
        let own = Kustomization::load(folder, reader);
        if let Some(Err(error)) = own.as_ref().map(|own| reader.documents(&own.file)) {
            return Err(Obstacle::fault(error.to_string(), "mend it"));
        }
        let mut items = Vec::new();
        if let Some(passage) = own.as_ref().and_then(Kustomization::passage) {
            for (key, _) in passage.json().map().iter() {
                items.extend(passage.items(&format!("/{key}")).map(|item| (key.to_owned(), item)));
            }
        }
        items.extend(edits.items.iter().map(|(key, item)| (key.to_string(), item.clone())));
        let catalog = Catalog::of(edits.apply(own.as_ref(), folder, reader)?, known, reader);
        Ok(Self { folder: folder.clone(), catalog, items })
    }

    /// Its own, and those of the Kustomizations that it includes.
    pub fn folders(&self) -> impl Iterator<Item = &SourcePath> {
        self.catalog.closure(&self.folder).into_iter().map(|each| &each.folder)
    }

    /// Every file that the build reads.
    pub fn files(&self) -> impl Iterator<Item = &SourcePath> {
        let included = self.catalog.closure(&self.folder).into_iter();
        included
            .flat_map(|each| each.files.iter().chain([&each.file]))
            .filter(|it| it.real.exists())
    }

    pub fn build(
        &self,
        tree: &Tree,
        options: &RenderOptions,
        reader: &Reader,
    ) -> Result<Built, Obstacle> {
        let included = self.catalog.closure(&self.folder);
        let stage = Stage::new(&included, Some(tree), options)?;
        let options =
            RenderOptions { load_restrictor: None, source: Some(tree.clone()), ..options.clone() };
        let output = match included[0].is_empty() {
            true => Ok(Vec::new()),
            false => build(&stage.path_of(&self.folder), &options, reader),
        };
        match output {
            Ok(output) => Ok(Built {
                text: String::from_utf8_lossy(&output).into_owned(),
                left_out: stage.left_out,
            }),
            // A patch may be for what was left out.
            Err(_) if !stage.left_out.is_empty() => Err(Obstacle::Skipped),
            Err(failure) => Err(failure::as_obstacle(
                failure.reworded(|it| stage.unstaged(it)),
                &included,
                reader,
            )),
        }
    }

    pub fn inventory(&self, tree: &Tree, reader: &Reader) -> Inventory {
        let root = self.catalog.get(&self.folder).expect("was added");
        Inventory::of_edited(root, &self.items, tree, &self.catalog, reader)
    }
}
