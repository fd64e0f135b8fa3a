//! The plimsoll host. Data moves one way: read, normalize, evaluate, judge, report.

mod atomic_file;
mod bundle;
mod cache;
mod cluster;
mod config;
mod kube_version;
mod sandbox;
mod selection;
mod severity;
mod source;
mod terminal;
