//! The built-in rules, as the binary runs them.

mod incidents;
mod lifecycle;
