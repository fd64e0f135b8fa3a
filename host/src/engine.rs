//! Starts the engine with this user's cache.

use anyhow::Result;
use plimsoll_engine::Engine;

use crate::cache;
use crate::config::Limits;

pub fn start(limits: &Limits) -> Result<Engine> {
    Engine::new(limits.for_modules(), cache::folder("modules"))
}
