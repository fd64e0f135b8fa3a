//! Loads a module: checks it, compiles it or finds it compiled, and asks what its rules are.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use plimsoll_manifests::Problem;
use ring::digest::{SHA256, digest};
use wasmtime::component::Component;

use super::attached;
use super::call::Call;
use super::code_cache::CodeCache;
use super::compilers::{Compilers, Tier};
use super::interface::{self, Linked};
use super::module::{Binary, Code, Module};
use crate::config::{ModuleLimits, remedy};
use crate::description::Description;

const LONGEST_DESCRIPTION: usize = 8 << 20;

pub struct Loader {
    pub limits: ModuleLimits,
    compilers: Compilers,
    cache: CodeCache,
}

impl Loader {
    /// At most `threads` calls of modules run at once.
    pub fn new(limits: ModuleLimits, cache: Option<PathBuf>, threads: usize) -> Self {
        Self { limits, compilers: Compilers::new(&limits, threads), cache: CodeCache::new(cache) }
    }

    pub fn load(&self, binary: Binary) -> Result<Module, Problem> {
        let hex = binary.digest.map_or_else(|| sha256_hex(&binary.bytes), String::from);
        let stem = format!("{hex}-{}", env!("CARGO_PKG_VERSION"));
        let code =
            Code { binary, stem, tiers: Default::default(), precompiled: Default::default() };
        match self.describe(&code) {
            Ok(description) => Ok(Module { description, code }),
            Err(cause) => {
                let source = code.binary.source.unwrap_or_else(|| "built-in".into());
                let problem = Problem::new(format!("cannot load this module: {cause:#}"));
                Err(problem.in_file(&source).in_policy(source))
            }
        }
    }

    /// The first caller compiles, and the others wait for it.
    pub fn linked<'c>(&self, code: &'c Code, tier: Tier) -> Result<&'c Linked> {
        let load = || {
            let component = code.binary.precompiled?.load(self.compilers.for_precompiled()?)?;
            interface::link(&component).ok()
        };
        if let Some(linked) = code.precompiled.get_or_init(load) {
            return Ok(linked);
        }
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

    fn describe(&self, code: &Code) -> Result<Description> {
        let limit = self.limits.size;
        ensure!(
            code.binary.bytes.len() <= limit.bytes(),
            "it is over {limit}; {}",
            remedy("module-size")
        );
        interface::require_component(&code.binary.bytes)?;

        if let Some(json) = attached::description(&code.binary.bytes) {
            ensure!(json.len() <= LONGEST_DESCRIPTION, "its description is over 8 MiB");
            return Description::parse(json);
        }
        let name = &code.stem;
        if let Some(json) = self.cache.description(name) {
            return Description::parse(&json);
        }
        Call::describe(self.linked(code, Tier::Quick)?, &self.limits).answer(|json| {
            ensure!(json.len() <= LONGEST_DESCRIPTION, "its description is over 8 MiB");
            let description = Description::parse(json.as_bytes())?;
            self.cache.put_description(name, json.as_bytes());
            Ok(description)
        })
    }

    /// The module's bytes with its description attached, so that loading it needs no compiler.
    pub fn attach_description(&self, module: &Module) -> Result<Vec<u8>> {
        Call::describe(self.linked(&module.code, Tier::Quick)?, &self.limits)
            .answer(|json| Ok(attached::attach(&module.code.binary.bytes, json.as_bytes())))
    }

    fn compiled(&self, code: &Code, tier: Tier) -> Result<Component> {
        let runtime = self.compilers.runtime(tier)?;
        let mut settings = DefaultHasher::new();
        (tier, runtime.precompile_compatibility_hash()).hash(&mut settings);
        let name = format!("{}-{:016x}", code.stem, settings.finish());

        if let Some(component) = self.cache.component(&name, runtime) {
            return Ok(component);
        }
        let component = self.compilers.compile(runtime, &code.binary.bytes)?;
        self.cache.put_component(&name, &component);
        Ok(component)
    }
}

fn sha256_hex(bytes: &[u8]) -> String {
    digest(&SHA256, bytes).as_ref().iter().map(|byte| format!("{byte:02x}")).collect()
}
