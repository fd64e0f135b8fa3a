//! The `[limits]` table.

use std::fmt;
use std::time::Duration;

use schemars::JsonSchema;
use serde::Deserialize;

/// What input and modules may take. A run that passes a limit is incomplete.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Limits {
    /// The size of one file, of standard input, or of one render.
    file_size: Option<Size>,
    /// How deep lists and mappings nest.
    nesting: Option<usize>,
    /// What YAML aliases may add to a file.
    alias_expansion: Option<Size>,
    /// The number of objects in a run.
    objects: Option<usize>,
    /// The size of one module.
    pub module_size: Size,
    /// The memory of one call of a module, on top of its input.
    pub module_memory: Size,
    /// The stack of one call.
    pub module_stack: Size,
    /// The size of a module's findings on one set, on top of the size of its input.
    pub module_output: Size,
    /// The fuel that every call gets. A unit is about one WebAssembly instruction.
    pub module_fuel: u64,
    /// The fuel that a call gets on top, for each byte of its input.
    pub module_fuel_per_byte: u64,
    /// The time of one call, as in "2m": a backstop for work that fuel counts too low.
    pub module_timeout: Timeout,
    /// How long a cluster may be silent, or put a request off, as in "30s".
    pub cluster_timeout: Timeout,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            file_size: None,
            nesting: None,
            alias_expansion: None,
            objects: None,
            module_size: Size(32 << 20),
            module_memory: Size(512 << 20),
            module_stack: Size(512 << 10),
            module_output: Size(64 << 20),
            module_fuel: 2_000_000_000,
            module_fuel_per_byte: 2_000,
            module_timeout: Timeout(Duration::from_secs(120)),
            cluster_timeout: Timeout(Duration::from_secs(30)),
        }
    }
}

impl Limits {
    pub fn for_reading(&self) -> plimsoll_manifests::Limits {
        let default = plimsoll_manifests::Limits::default();
        plimsoll_manifests::Limits {
            file_size: self.file_size.map_or(default.file_size, |size| size.0),
            nesting: self.nesting.unwrap_or(default.nesting),
            alias_expansion: self.alias_expansion.map_or(default.alias_expansion, |size| size.0),
            objects: self.objects.unwrap_or(default.objects),
        }
    }
}

/// A number of bytes, or a size with a unit, as in "64MiB".
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(try_from = "WrittenSize")]
pub struct Size(pub u64);

#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
enum WrittenSize {
    Bytes(u64),
    WithUnit(String),
}

impl TryFrom<WrittenSize> for Size {
    type Error = String;

    fn try_from(written: WrittenSize) -> Result<Self, String> {
        match written {
            WrittenSize::Bytes(bytes) => Ok(Self(bytes)),
            WrittenSize::WithUnit(text) => (text.parse::<bytesize::ByteSize>())
                .map(|size| Self(size.as_u64()))
                .map_err(|_| format!("`{text}` is not a size such as \"64MiB\"")),
        }
    }
}

impl Size {
    pub fn bytes(self) -> usize {
        usize::try_from(self.0).unwrap_or(usize::MAX)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        bytesize::ByteSize(self.0).fmt(formatter)
    }
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub struct Timeout(pub Duration);

impl TryFrom<String> for Timeout {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        (text.parse::<jiff::SignedDuration>().and_then(Duration::try_from))
            .map(Self)
            .map_err(|_| format!("`{text}` is not a duration such as \"30s\""))
    }
}
