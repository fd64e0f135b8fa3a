//! How much one file may ask of the reader.

/// Each field has a key of the same name in the `[limits]` table of plimsoll.toml.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Bytes in one file.
    pub file_size: u64,
    /// Mappings and lists inside one another.
    pub nesting: usize,
    /// Bytes that the aliases of one file add to it.
    pub alias_expansion: u64,
    /// Objects, or documents, in one file.
    pub objects: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { file_size: 128 << 20, nesting: 256, alias_expansion: 64 << 20, objects: 500_000 }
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
