//! Loads a module: checks it, compiles it or finds it compiled, and asks what its rules are.

use std::borrow::Cow;
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::OnceLock;

use anyhow::{Result, anyhow, ensure};
use plimsoll_manifests::Problem;
use rayon::prelude::*;
use wasmtime::Engine;
use wasmtime::component::Component;

use super::call::Call;
use super::engine::Tier;
use super::interface::{self, Linked};
use super::{Description, Sandbox, code_cache, remedy};
use crate::bundle::Digest;

const LONGEST_DESCRIPTION: usize = 8 << 20;

/// What may be a module.
pub struct Binary {
    pub bytes: Cow<'static, [u8]>,
    /// Its file, or its bundle and its name there. `None` for a built-in module.
    pub source: Option<String>,
    /// Its SHA-256 in hexadecimal, if that is known without reading it.
    pub digest: Option<&'static str>,
}

impl Binary {
    pub fn new(bytes: Vec<u8>, source: String) -> Self {
        Self { bytes: bytes.into(), source: Some(source), digest: None }
    }
}

pub struct Module {
    pub description: Description,
    code: Code,
}

struct Code {
    binary: Binary,
    /// Where the names of its cache entries start.
    stem: String,
    tiers: [OnceLock<Result<Linked, String>>; 2],
}

impl Module {
    pub fn source(&self) -> Option<&str> {
        self.code.binary.source.as_deref()
    }

    pub(super) fn failure(&self, cause: &anyhow::Error) -> Problem {
        let name = &self.description.name;
        let problem = Problem::new(format!("the module `{name}` failed: {cause:#}"));
        Problem { file: self.source().map(String::from), ..problem.in_policy(name) }
    }
}

impl Sandbox {
    /// One result for each binary, in their order.
    pub fn load(&self, binaries: Vec<Binary>) -> Vec<Result<Module, Problem>> {
        let load = |binary: Binary| {
            let hash = || Digest::of(&binary.bytes).hex().to_owned();
            let hex = binary.digest.map_or_else(hash, String::from);
            let stem = format!("{hex}-{}", env!("CARGO_PKG_VERSION"));
            let code = Code { binary, stem, tiers: Default::default() };
            match self.describe(&code) {
                Ok(description) => Ok(Module { description, code }),
                Err(cause) => {
                    let source = code.binary.source.unwrap_or_else(|| "built-in".into());
                    let problem = Problem::new(format!("cannot load this module: {cause:#}"));
                    Err(problem.in_file(&source).in_policy(source))
                }
            }
        };
        self.threads.install(|| binaries.into_par_iter().with_max_len(1).map(load).collect())
    }

    /// Compiling uses all threads, so no two tasks may ask for one module until this has returned:
    /// a thread could pick up the second task while it holds the first, and wait for itself.
    pub(super) fn code<'m>(&self, module: &'m Module, tier: Tier) -> Result<&'m Linked> {
        self.linked(&module.code, tier)
    }

    fn describe(&self, code: &Code) -> Result<Description> {
        let limit = self.limits.module_size;
        ensure!(
            code.binary.bytes.len() <= limit.bytes(),
            "it is over {limit}; {}",
            remedy("module-size")
        );
        interface::require_component(&code.binary.bytes)?;

        let name = format!("{}.description", code.stem);
        if let Some(json) = self.cache.get(&name).as_ref().and_then(code_cache::read) {
            return Description::parse(&json);
        }
        Call::describe(self.linked(code, Tier::Quick)?, &self.limits).answer(|json| {
            ensure!(json.len() <= LONGEST_DESCRIPTION, "its description is over 8 MiB");
            let description = Description::parse(json.as_bytes())?;
            self.cache.put(&name, json.as_bytes());
            Ok(description)
        })
    }

    fn linked<'c>(&self, code: &'c Code, tier: Tier) -> Result<&'c Linked> {
        let link = || {
            let [preferred, other] = tier.and_other();
            let component =
                self.compiled(code, preferred).or_else(|_| self.compiled(code, other))?;
            interface::link(&component)
        };
        let linked =
            code.tiers[tier as usize].get_or_init(|| link().map_err(|it| format!("{it:#}")));
        linked.as_ref().map_err(|cause| anyhow!("{cause}"))
    }

    fn compiled(&self, code: &Code, tier: Tier) -> Result<Component> {
        let engine = self.engines.get(tier)?;
        let mut settings = DefaultHasher::new();
        (tier, engine.precompile_compatibility_hash()).hash(&mut settings);
        let name = format!("{}-{:016x}.code", code.stem, settings.finish());

        if let Some(component) = self.cache.get(&name).and_then(|entry| revive(engine, &entry)) {
            return Ok(component);
        }
        let component = Component::from_binary(engine, &code.binary.bytes)
            .map_err(|error| anyhow!("it is not a valid WebAssembly component: {error:#}"))?;
        if let Ok(bytes) = component.serialize() {
            self.cache.put(&name, &bytes);
        }
        Ok(component)
    }
}

/// Mapping touches only the code that runs. A file system that forbids it can still be read.
#[expect(unsafe_code, reason = "native code cannot be validated, only trusted")]
fn revive(engine: &Engine, entry: &File) -> Option<Component> {
    // SAFETY: the cache gives back only what this machine serialized, and replaces entries whole.
    let map = |path: String| unsafe { Component::deserialize_file(engine, path) }.ok();
    let copy = |bytes: Vec<u8>| unsafe { Component::deserialize(engine, bytes) }.ok();
    code_cache::own_path(entry).and_then(map).or_else(|| code_cache::read(entry).and_then(copy))
}
