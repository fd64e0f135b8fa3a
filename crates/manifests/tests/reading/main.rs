//! The reader, through its public interface.

mod dialect;
mod encodings;
mod errors;
mod excerpts;
mod limits;
mod needs_shared;
mod normalizing;
mod positions;
mod reported;
mod secrets;
mod support;
mod walking;
