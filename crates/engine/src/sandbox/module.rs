//! A module, before and after it is loaded.

use std::borrow::Cow;
use std::sync::OnceLock;

use plimsoll_manifests::Problem;

use super::interface::Linked;
use super::precompiled::Precompiled;
use crate::description::Description;

/// Bytes that have yet to prove to be a module.
pub struct Binary {
    pub bytes: Cow<'static, [u8]>,
    /// Its file, or its bundle and its name there. `None` for a built-in module.
    pub source: Option<String>,
    /// Its SHA-256 in hexadecimal, if that is known without reading it.
    pub digest: Option<&'static str>,
    pub precompiled: Option<Precompiled>,
}

impl Binary {
    pub fn new(bytes: Vec<u8>, source: String) -> Self {
        Self { bytes: bytes.into(), source: Some(source), digest: None, precompiled: None }
    }
}

pub struct Module {
    pub description: Description,
    pub(super) code: Code,
}

pub(super) struct Code {
    pub binary: Binary,
    /// Where the names of its cache entries start.
    pub stem: String,
    /// By [`Tier`](super::compilers::Tier), each compiled when it is first needed.
    pub tiers: [OnceLock<Result<Linked, String>>; 2],
    /// `None` inside if there is none that fits.
    pub precompiled: OnceLock<Option<Linked>>,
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
