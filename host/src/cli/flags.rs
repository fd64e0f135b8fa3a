//! Groups of flags that subcommands share, and the requests that they stand for.

mod cluster;
mod input;
mod policies;
mod reporting;

pub use cluster::{ClusterFlags, ConnectionFlags};
pub use input::InputFlags;
pub use policies::{NetworkFlags, PolicyFlags, RuleFlags};
pub use reporting::Reporting;
