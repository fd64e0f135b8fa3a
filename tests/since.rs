//! `--since`: only what a change breaks fails it.
#![cfg(unix)]

mod needs_linters;
