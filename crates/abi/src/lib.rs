//! What the plimsoll host and a policy module must agree on.
//!
//! This crate is internal: `plimsoll` and `plimsoll-sdk` pin its exact version, and its Rust API
//! may change in any release. The bytes that it reads and writes are frozen.

#![deny(unsafe_code)]

pub mod bytes;
pub mod glob;
pub mod indexed;
pub mod kinds;
pub mod placeholder;
pub mod pointer;

/// The module interface.
pub const WIT: &str = include_str!("../policy.wit");
