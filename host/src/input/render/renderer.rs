//! What the queue asks of a chart, a Kustomization and the like.

use super::options::RenderOptions;
use crate::input::contents::Contents;
use crate::input::path::SourcePath;
use crate::input::reader::Reader;
use crate::input::recipe::Recipe;

pub trait Renderer: Send + Sync {
    fn folder(&self) -> &SourcePath;

    fn recipe(&self, options: &RenderOptions) -> Recipe;

    /// Each object has its provenance. A failure is among the errors of the result.
    fn render(&self, options: &RenderOptions, reader: &Reader) -> Contents;
}
