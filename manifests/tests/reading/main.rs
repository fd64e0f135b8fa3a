//! The reader, through its public interface.

mod dialect;
mod support;
