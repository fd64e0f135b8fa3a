//! A value in the indexed form, with the position of each of its fields.

use std::fmt;
use std::sync::Arc;

use plimsoll_abi::indexed::Json;
use plimsoll_abi::pointer;

use crate::{Place, Source};

/// One document of any YAML or JSON file, as written: neither normalized nor redacted.
pub struct Document {
    pub(crate) encoded: Encoded,
    pub(crate) source: Arc<Source>,
}

impl Document {
    pub fn json(&self) -> Json<'_> {
        self.encoded.json()
    }

    pub fn source(&self) -> &Arc<Source> {
        &self.source
    }

    /// A field is at its key, an item at its start, and an absent field at its nearest ancestor.
    pub fn locate(&self, pointer: &str) -> Place {
        self.encoded.locate(&self.source, pointer)
    }
}

impl fmt::Debug for Document {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Document").field("source", &self.source).finish_non_exhaustive()
    }
}

#[derive(PartialEq, Eq)]
pub(crate) struct Encoded {
    pub bytes: Box<[u8]>,
    /// One for each value, in the order of `bytes`.
    pub positions: Box<[Position]>,
}

/// Ties a value in the indexed form to its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    /// Where the value starts in the indexed form.
    pub encoded_at: u32,
    /// Where its key starts in the text or, for an item, the item.
    pub at: u32,
    pub value_start: u32,
    pub value_end: u32,
}

impl Encoded {
    pub fn json(&self) -> Json<'_> {
        Json::new(&self.bytes)
    }

    /// A copy of a value that was read out of this one, with its positions.
    pub fn part(&self, json: Json) -> Self {
        let start = (json.bytes().as_ptr().addr() - self.bytes.as_ptr().addr()) as u32;
        let index = |offset| self.positions.partition_point(|it| it.encoded_at < offset);
        let positions = &self.positions[index(start)..index(start + json.bytes().len() as u32)];
        let moved = |it: &Position| Position { encoded_at: it.encoded_at - start, ..*it };
        Self { bytes: json.bytes().into(), positions: positions.iter().map(moved).collect() }
    }

    pub fn locate(&self, source: &Source, pointer: &str) -> Place {
        let mut json = self.json();
        for token in pointer::tokens(pointer) {
            let Some(member) = json.member(&token) else { break };
            json = member;
        }
        let offset = json.bytes().as_ptr().addr() - self.bytes.as_ptr().addr();
        let index = self.positions.partition_point(|entry| (entry.encoded_at as usize) < offset);
        let Position { at, value_start, value_end, .. } = self.positions[index];
        source.place(at as usize, value_start as usize..value_end as usize)
    }
}
