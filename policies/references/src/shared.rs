//! What several rules of this module need.

pub mod autoscalers;
pub mod backends;
pub mod certainty;
pub mod host_names;
pub mod rivals;
pub mod selections;
pub mod services;
pub mod wording;
