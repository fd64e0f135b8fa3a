//! Runs the tools that turn templates into manifests. Each is a [`Renderer`], fed from the `queue`.

pub mod helm;
pub mod kustomize;
mod options;
pub mod queue;
mod renderer;
pub mod tool;

pub use options::RenderOptions;
pub use renderer::Renderer;
