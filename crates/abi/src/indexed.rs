//! JSON laid out with lengths, so that a module reads it in place.
//!
//! A value is a tag byte and a payload that runs to the end of the value's bytes. Numbers are
//! little-endian. An array or object holds a `u32` count, then a `u32` for each member that says
//! where it ends, counted from the end of that table, then the members. An object's member is a
//! `u32` key length, the key and the value, and keys are unique and sorted by their bytes. So a
//! key, an index or a position is found by binary search, and a value can be copied anywhere.

mod access;
mod reader;
#[cfg(feature = "serde")]
mod serde_bridge;
mod writer;

pub use reader::{Array, Json, Map, Value};
#[cfg(feature = "serde")]
pub use serde_bridge::encode;
pub use writer::Writer;

const NULL: u8 = 0;
const FALSE: u8 = 1;
const TRUE: u8 = 2;
const INT: u8 = 3;
const FLOAT: u8 = 4;
const STRING: u8 = 5;
const ARRAY: u8 = 6;
const OBJECT: u8 = 7;
