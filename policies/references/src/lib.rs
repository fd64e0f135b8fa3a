//! The references module.
