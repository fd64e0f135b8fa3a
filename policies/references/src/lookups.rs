//! Looks up what an object refers to.

pub mod autoscalers;
pub mod backends;
pub mod host_names;
pub mod keys;
pub mod rivals;
pub mod selections;
pub mod services;
pub mod short_hosts;
