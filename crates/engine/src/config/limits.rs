//! What a module may take, and the units that limits are written in.

use std::fmt;
use std::time::Duration;

use schemars::JsonSchema;
use serde::Deserialize;

/// Each field has a key under `[limits]`, such as `module-size` for `size`.
#[derive(Clone, Copy)]
pub struct ModuleLimits {
    pub size: Size,
    pub memory: Size,
    pub stack: Size,
    pub output: Size,
    pub fuel: u64,
    pub fuel_per_byte: u64,
    pub timeout: Timeout,
}

impl Default for ModuleLimits {
    fn default() -> Self {
        Self {
            size: Size(32 << 20),
            memory: Size(512 << 20),
            stack: Size(512 << 10),
            output: Size(64 << 20),
            fuel: 2_000_000_000,
            fuel_per_byte: 2_000,
            timeout: Timeout(Duration::from_secs(120)),
        }
    }
}

/// For the message about a limit that was reached.
pub fn remedy(key: &str) -> String {
    format!("to allow more, raise `{key}` under [limits] in plimsoll.toml")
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
