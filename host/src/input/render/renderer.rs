//! What the queue asks of a chart, a Kustomization and the like.

use plimsoll_manifests::Problem;

use super::options::RenderOptions;
use crate::input::contents::Contents;
use crate::input::path::SourcePath;
use crate::input::reader::Reader;

pub trait Renderer: Send + Sync {
    fn folder(&self) -> &SourcePath;

    /// Fetches what the folder depends on. The queue calls this once for each folder, while no
    /// render runs.
    fn build_dependencies(&self, _: &RenderOptions, _: &Reader) -> Result<(), Problem> {
        Ok(())
    }

    /// Each object has its provenance. A failure is among the errors of the result.
    fn render(&self, options: &RenderOptions, reader: &Reader) -> Contents;
}
