//! Looks up what an object refers to, and words what is missing.

pub mod autoscalers;
pub mod backends;
pub mod certainty;
pub mod host_names;
pub mod rivals;
pub mod selections;
pub mod services;
pub mod wording;
