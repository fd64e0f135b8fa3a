//! How much the files of a run may ask of the reader.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

/// Each limit has a key of the same name in the `[limits]` table of plimsoll.toml.
#[derive(Clone, Debug)]
pub struct Limits {
    /// Bytes in one file.
    pub file_size: u64,
    /// Mappings and lists inside one another.
    pub nesting: usize,
    /// Bytes that aliases add, in all files together.
    pub alias_expansion: u64,
    /// Objects, or documents, in one file.
    pub objects: usize,
    /// Shared by all clones.
    pub aliases: Arc<AliasTally>,
}

/// What aliases have added so far.
#[derive(Debug, Default)]
pub struct AliasTally {
    bytes: AtomicU64,
    counted_files: Mutex<HashSet<String>>,
}

impl AliasTally {
    /// A base is read once for each overlay, and must not count that often.
    pub(crate) fn is_first_reading_of(&self, file: &str) -> bool {
        self.counted_files.lock().expect("no holder panics").insert(file.into())
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            file_size: 128 << 20,
            nesting: 256,
            alias_expansion: 64 << 20,
            objects: 500_000,
            aliases: Arc::default(),
        }
    }
}

/// Positions are 32-bit, and decoding can triple the length of damaged text.
const MAX_FILE_SIZE: u64 = 1 << 30;

/// Values are walked recursively, on threads with 2 MiB of stack.
pub(crate) const MAX_NESTING: usize = 512;

impl Limits {
    pub(crate) fn check_file_size(&self, bytes: usize) -> Result<(), String> {
        let limit = self.file_size.min(MAX_FILE_SIZE);
        if bytes as u64 <= limit {
            return Ok(());
        }
        let remedy = remedy("file-size", limit == MAX_FILE_SIZE);
        Err(format!("the file is larger than {}; {remedy}", size(limit)))
    }

    #[inline]
    pub(crate) fn check_nesting(&self, depth: usize) -> Result<(), String> {
        let limit = self.nesting.min(MAX_NESTING);
        if depth <= limit {
            return Ok(());
        }
        let remedy = remedy("nesting", limit == MAX_NESTING);
        Err(format!("values are nested more than {limit} levels deep; {remedy}"))
    }

    pub(crate) fn check_alias_expansion(&self, bytes: u64) -> Result<(), String> {
        if bytes <= self.alias_expansion {
            return Ok(());
        }
        let remedy = remedy("alias-expansion", false);
        Err(format!("aliases expand to more than {}; {remedy}", size(self.alias_expansion)))
    }

    /// Counts what one document's aliases add, and says whether the run is still within the limit.
    pub(crate) fn admit_aliases(&self, bytes: u64) -> bool {
        bytes == 0
            || self.aliases.bytes.fetch_add(bytes, Ordering::Relaxed) + bytes
                <= self.alias_expansion
    }

    pub fn check_aliases_of_run(&self) -> Result<(), String> {
        let bytes = self.aliases.bytes.load(Ordering::Relaxed);
        self.check_alias_expansion(bytes)
            .map_err(|message| format!("in all files together, {message}"))
    }

    pub(crate) fn check_objects(&self, count: usize) -> Result<(), String> {
        if count <= self.objects {
            return Ok(());
        }
        let remedy = remedy("objects", false);
        Err(format!("the file holds more than {} objects; {remedy}", self.objects))
    }
}

fn remedy(key: &str, is_at_maximum: bool) -> String {
    if is_at_maximum {
        format!("`{key}` under [limits] cannot be raised further")
    } else {
        format!("to allow more, raise `{key}` under [limits] in plimsoll.toml")
    }
}

fn size(bytes: u64) -> String {
    match bytes.trailing_zeros() {
        20..64 => format!("{} MiB", bytes >> 20),
        10..20 => format!("{} KiB", bytes >> 10),
        _ => format!("{bytes} bytes"),
    }
}
