//! One call of a module, in a fresh instance and within the limits.

use std::time::Instant;

use anyhow::{Result, anyhow};
use plimsoll_release::Input;
use wasmtime::{Store, Trap};

use super::compilers::TICK;
use super::guest::Guest;
use super::interface::Linked;
use super::lowering::Lowered;
use crate::config::{ModuleLimits, remedy};

pub struct Call<'a> {
    code: &'a Linked,
    limits: &'a ModuleLimits,
    store: Store<Guest>,
    input: Option<&'a Input<'a>>,
    pub has_timed_out: bool,
}

impl<'a> Call<'a> {
    pub fn describe(code: &'a Linked, limits: &'a ModuleLimits) -> Self {
        Self::new(code, limits, None)
    }

    pub fn check(code: &'a Linked, limits: &'a ModuleLimits, input: &'a Input<'a>) -> Self {
        Self::new(code, limits, Some(input))
    }

    fn new(code: &'a Linked, limits: &'a ModuleLimits, input: Option<&'a Input<'a>>) -> Self {
        let memory = limits.memory.bytes().saturating_add(input.map_or(0, Input::size));
        Self {
            code,
            limits,
            store: Store::new(code.template.engine(), Guest::new(memory)),
            input,
            has_timed_out: false,
        }
    }

    /// Makes the call, and has `read` make sense of the answer.
    pub fn answer<T>(&mut self, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        let answer = self.run().map_err(|error| {
            self.has_timed_out = error.downcast_ref() == Some(&Trap::Interrupt);
            self.explain(&error)
        });
        read(&answer?)
    }

    pub fn fuel_used(&self) -> u64 {
        self.fuel_allowed() - self.store.get_fuel().expect("the engine counts fuel")
    }

    pub fn into_log(self) -> Vec<String> {
        self.store.into_data().log.into_lines()
    }

    fn fuel_allowed(&self) -> u64 {
        let bytes = self.input.map_or(0, Input::size) as u64;
        let for_input = self.limits.fuel_per_byte.saturating_mul(bytes);
        self.limits.fuel.saturating_add(for_input)
    }

    /// The answer is a copy: a module may free its own in `post-return`, before the call ends.
    fn run(&mut self) -> wasmtime::Result<String> {
        self.store.set_fuel(self.fuel_allowed())?;
        let Self { code, limits, store, input, .. } = self;
        // The first tick may come at once.
        let ticks = limits.timeout.0.div_duration_f64(TICK).ceil() as u32;
        store.set_epoch_deadline(u64::from(ticks) + 1);
        store.set_hostcall_fuel(usize::MAX);
        store.limiter(|guest| guest);

        let start = Instant::now();
        let instance = code.template.instantiate(&mut *store)?;
        let (answer,) = match *input {
            None => instance.get_typed_func(&mut *store, code.describe)?.call(store, ())?,
            Some(input) => {
                instance.get_typed_func(&mut *store, code.check)?.call(store, (Lowered(input),))?
            }
        };
        // Precompiled code never looks at the clock. Only fuel stops it early.
        if start.elapsed() > limits.timeout.0 { Err(Trap::Interrupt.into()) } else { Ok(answer) }
    }

    fn explain(&self, error: &wasmtime::Error) -> anyhow::Error {
        let (guest, limits) = (self.store.data(), self.limits);
        let doing = guest.log.last().map(|line| format!(", after it logged \"{line}\""));
        let doing = doing.unwrap_or_default();
        let over = |what: String, key: &str| anyhow!("{what}{doing}; {}", remedy(key));
        match error.downcast_ref::<Trap>() {
            _ if guest.is_out_of_memory => {
                over(format!("it ran out of memory ({})", limits.memory), "module-memory")
            }
            Some(Trap::OutOfFuel) => {
                over("it ran out of fuel, as an endless loop does".into(), "module-fuel")
            }
            Some(Trap::Interrupt) => {
                over(format!("it timed out after {:?}", limits.timeout.0), "module-timeout")
            }
            Some(Trap::StackOverflow) => {
                over(format!("it overflowed its stack ({})", limits.stack), "module-stack")
            }
            // Rust keeps part of its stack at the bottom of the module's own memory.
            Some(Trap::MemoryOutOfBounds) => {
                anyhow!("it reached outside its memory, as it does when its stack overflows")
            }
            Some(trap) => match guest.log.last() {
                Some(line) if *trap == Trap::UnreachableCodeReached => {
                    anyhow!("it stopped: {line}")
                }
                _ => anyhow!("it stopped: {trap}"),
            },
            None if error.is::<std::str::Utf8Error>() => anyhow!("its answer is not valid text"),
            None => anyhow!("{error:#}"),
        }
    }
}
