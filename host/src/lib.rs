//! The `plimsoll` command. Data moves one way: read, normalize, evaluate, judge, report.
//!
//! The stable interfaces are the command line, its reports and its files. Policies are written
//! with the `plimsoll-sdk` crate.

#![deny(unsafe_code)]

mod atomic_file;
mod authoring;
mod bundle;
mod cache;
mod check;
mod cli;
mod config;
mod enforce;
mod input;
mod kube_version;
mod manual;
mod policies;
mod report;
mod sandbox;
mod selection;
mod severity;
mod terminal;
mod verdict;

pub use cli::main;

/// Skips freeing what a run has read or found, which the process's end does far sooner.
fn leave_to_exit<T>(value: T) {
    std::mem::forget(value);
}
