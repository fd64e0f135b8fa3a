//! What several modules know: what a pod needs, who writes a Secret, what the server fills in.

pub mod certainty;
pub mod command_line;
pub mod cvo;
pub mod defaults;
pub mod definitions;
pub mod deployers;
pub mod destination;
pub mod images;
pub mod links;
pub mod monitors;
pub mod name_syntax;
pub mod nearest;
pub mod pattern;
pub mod pod_needs;
pub mod ports;
pub mod rbac;
pub mod removals;
pub mod samples;
pub mod secret_writers;
pub mod selected_pods;
pub mod spelling;
pub mod text;
pub mod wording;

/// The API server gives every Namespace this label, with its name as the value.
pub const NAMESPACE_NAME_LABEL: &str = "kubernetes.io/metadata.name";
