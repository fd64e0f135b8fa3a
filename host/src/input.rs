//! Read: the manifests of a run, and the cluster that they go to.
//!
//! `walk` lists what the paths hold, `plan` divides that into sets, `execute` reads the files and
//! has `render` run Helm and Kustomize, `deploy` follows Flux and Argo CD, and `sets` is the result.
//! `remote` fetches what any of them needs. `previous` does the same for
//! `--upgrade-from`. `classify` decides what each file is, `account` lists that, and `load` is
//! these steps in order.

mod account;
pub mod classify;
pub mod cluster;
pub mod contents;
mod deploy;
pub mod environments;
pub mod execute;
pub mod file_names;
mod gate;
mod load;
mod outline;
pub mod path;
pub mod plan;
mod previous;
pub mod reader;
mod recipe;
pub mod remote;
pub mod render;
mod request;
mod schemas;
mod scratch;
mod sets;
mod skaffold;
mod streams;
mod tree;
mod unevaluated;
pub mod walk;

pub use gate::RenderGate;
pub use load::load;
pub use outline::Outline;
pub use previous::succession;
pub use recipe::{Recipe, Source};
pub use request::{ClusterFacts, Request};
pub use sets::Loaded;
pub use streams::Streams;
