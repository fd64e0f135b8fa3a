//! Native code that is made when plimsoll is built, and run from where it lies in the binary.

#![expect(unsafe_code, reason = "native code cannot be validated, only trusted")]

use anyhow::{Result, anyhow};
use wasmtime::component::Component;
use wasmtime::{Config, Engine, Strategy};

use super::compilers;

/// For the largest pages of any system.
#[repr(C, align(65536))]
pub struct PageAligned<Bytes: ?Sized>(pub Bytes);

#[derive(Clone, Copy)]
pub struct Precompiled(&'static [u8]);

/// For any processor of `target`, a triple such as `x86_64-unknown-linux-gnu`.
pub fn precompile(component: &[u8], target: &str) -> Result<Vec<u8>> {
    let mut config = compilers::common_config(Strategy::Cranelift);
    let compiled = without_clock(&mut config)
        .target(target)
        .and_then(|it| Engine::new(it)?.precompile_component(component));
    compiled.map_err(|error| anyhow!("{error:#}"))
}

/// Looking at the clock in every loop takes a tenth of a rule's time, and built-in code does not evade fuel.
pub(super) fn without_clock(config: &mut Config) -> &mut Config {
    config.epoch_interruption(false)
}

impl Precompiled {
    /// `None` if `code` is empty.
    ///
    /// # Safety
    /// Otherwise it must be what [`precompile`] gave.
    pub unsafe fn new(code: &'static PageAligned<[u8]>) -> Option<Self> {
        (!code.0.is_empty()).then_some(Self(&code.0))
    }

    /// `None` if it does not fit `runtime`, as under a capped address space.
    pub(super) fn load(self, runtime: &Engine) -> Option<Component> {
        // SAFETY: `new` vouches for the code, and it is static and never written.
        let loaded = match cfg!(target_os = "linux") {
            true => unsafe { Component::deserialize_raw(runtime, self.0.into()) },
            false => unsafe { Component::deserialize(runtime, self.0) },
        };
        loaded.ok()
    }
}

/// Saves copying megabytes of code, most of which never runs. Signed programs on macOS may not do this.
#[cfg(target_os = "linux")]
pub(super) fn run_in_place(config: &mut Config) {
    use rustix::mm::{MprotectFlags, mprotect};

    struct InPlace;

    impl wasmtime::CustomCodeMemory for InPlace {
        fn required_alignment(&self) -> usize {
            1
        }

        fn publish_executable(&self, start: *const u8, length: usize) -> wasmtime::Result<()> {
            // SAFETY: these pages are part of a `Precompiled`, and stay readable.
            Ok(unsafe {
                mprotect(start.cast_mut().cast(), length, MprotectFlags::READ | MprotectFlags::EXEC)
            }?)
        }

        /// Another engine may be running the same code.
        fn unpublish_executable(&self, _: *const u8, _: usize) -> wasmtime::Result<()> {
            Ok(())
        }
    }

    config.with_custom_code_memory(Some(std::sync::Arc::new(InPlace)));
}

#[cfg(not(target_os = "linux"))]
pub(super) fn run_in_place(_: &mut Config) {}
