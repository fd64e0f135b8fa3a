//! The `plimsoll` command. Data moves one way: read, normalize, evaluate, judge, report.
//!
//! The stable interfaces are the command line, its reports and its files. Policies are written
//! with the `plimsoll-sdk` crate.

#![deny(unsafe_code)]

#[cfg(unix)]
mod address_space;
mod atomic_file;
mod authoring;
mod baseline_file;
mod bundle;
mod cache;
mod cause;
mod check;
mod cli;
mod config;
mod enforce;
mod engine;
mod files_read;
mod init;
mod input;
mod kube_version;
mod manual;
mod network;
mod policies;
mod process;
mod report;
mod signals;
mod since;
mod terminal;
mod wording;

pub use cli::main;
