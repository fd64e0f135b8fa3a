//! The ways to get plimsoll without building it.
#![cfg(unix)]

mod needs_installers;
