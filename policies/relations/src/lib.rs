//! How objects relate to each other: what a pod needs, who writes a Secret, what a role grants.

pub mod certainty;
pub mod command_line;
pub mod cvo;
pub mod deployers;
pub mod destination;
pub mod images;
pub mod links;
pub mod monitors;
pub mod name_syntax;
pub mod nearest;
pub mod pod_needs;
pub mod ports;
pub mod rbac;
pub mod removals;
pub mod secret_writers;
pub mod selected_pods;
pub mod spelling;
pub mod wording;
