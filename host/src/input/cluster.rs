//! Reads the cluster of a check: a live one, a snapshot, or files that describe one.
//!
//! A server and a snapshot both give an `inventory`. The rules' `demand` picks a `view` of it, and
//! `gaps` says what that view lacks.

mod bootstrap;
mod copies;
mod demand;
mod gaps;
mod helm;
mod inventory;
mod live;
mod save;
mod snapshot;
mod source;
mod view;

pub use live::Connection;
pub use save::save_snapshot;
pub use source::{ClusterReading, ClusterRequest, ClusterSource};
