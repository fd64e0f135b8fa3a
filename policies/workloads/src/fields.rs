//! Finds the fields that several rules judge.

pub mod astray;
pub mod claims;
pub mod images;
pub mod label_maps;
pub mod names;
pub mod placement;
pub mod probes;
pub mod refusal;
pub mod resource_defaults;
pub mod unfinished;
