//! The `[limits]` table.

use std::time::Duration;

use plimsoll_engine::config::{ModuleLimits, Size, Timeout};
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
    /// What YAML aliases may add to all files together.
    alias_expansion: Option<Size>,
    /// The number of objects in a run.
    objects: Option<usize>,
    /// The size of one module.
    pub module_size: Size,
    /// The memory of one call of a module, on top of its input.
    module_memory: Size,
    /// The stack of one call.
    module_stack: Size,
    /// The size of a module's findings on one set, on top of the size of its input.
    module_output: Size,
    /// The fuel that every call gets. A unit is about one WebAssembly instruction.
    module_fuel: u64,
    /// The fuel that a call gets on top, for each byte of its input.
    module_fuel_per_byte: u64,
    /// The time of one call, as in "2m": a backstop for work that fuel counts too low.
    module_timeout: Timeout,
    /// The time of one run of helm, kustomize or git, as in "2m".
    pub render_timeout: Timeout,
    /// How long a cluster may be silent, or put a request off, as in "30s".
    pub cluster_timeout: Timeout,
}

impl Default for Limits {
    fn default() -> Self {
        let module = ModuleLimits::default();
        Self {
            file_size: None,
            nesting: None,
            alias_expansion: None,
            objects: None,
            module_size: module.size,
            module_memory: module.memory,
            module_stack: module.stack,
            module_output: module.output,
            module_fuel: module.fuel,
            module_fuel_per_byte: module.fuel_per_byte,
            module_timeout: module.timeout,
            render_timeout: Timeout(Duration::from_secs(120)),
            cluster_timeout: Timeout(Duration::from_secs(30)),
        }
    }
}

impl Limits {
    pub fn for_modules(&self) -> ModuleLimits {
        ModuleLimits {
            size: self.module_size,
            memory: self.module_memory,
            stack: self.module_stack,
            output: self.module_output,
            fuel: self.module_fuel,
            fuel_per_byte: self.module_fuel_per_byte,
            timeout: self.module_timeout,
        }
    }

    pub fn for_reading(&self) -> plimsoll_manifests::Limits {
        let default = plimsoll_manifests::Limits::default();
        plimsoll_manifests::Limits {
            file_size: self.file_size.map_or(default.file_size, |size| size.0),
            nesting: self.nesting.unwrap_or(default.nesting),
            alias_expansion: self.alias_expansion.map_or(default.alias_expansion, |size| size.0),
            objects: self.objects.unwrap_or(default.objects),
            aliases: default.aliases,
        }
    }
}
