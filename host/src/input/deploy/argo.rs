//! Renders Applications and ApplicationSets as Argo CD does.

pub mod application;
pub mod application_set;
mod chart;
pub mod clusters;
mod directory;
mod generators;
mod git_generator;
mod overlay;
mod parameters;
mod source;
mod templates;
