//! Finds the fields that several rules judge.

pub mod astray;
pub mod images;
pub mod label_maps;
pub mod names;
pub mod probes;
pub mod refusal;
pub mod resource_defaults;
pub mod unfinished;
