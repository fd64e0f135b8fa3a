//! The component model's canonical ABI for the world in `policy.wit`.
//!
//! Three functions on strings are little enough to write out, which spares every policy the build
//! of a bindings generator. An instance serves one call, so nothing is freed.

#![allow(unsafe_code, reason = "the host passes memory as addresses")]

use std::alloc::{self, Layout};

use plimsoll_abi::indexed::Json;

use crate::module::{LOOKING_AT, Module, RUNNING};

/// Makes the crate a module with these rules, named and versioned as in its `Cargo.toml`.
///
/// ```
/// # use plimsoll_sdk::prelude::*;
/// # /// One.
/// # #[rule(severity = "note")] fn no_team_label(_: Workload, _: &mut Report) {}
/// # mod images { use plimsoll_sdk::prelude::*;
/// # /// Two.
/// # #[rule(severity = "note")] pub fn untagged(_: Container, _: &mut Report) {} }
/// policy!(no_team_label, images::untagged);
/// ```
#[macro_export]
macro_rules! policy {
    (name = $name:expr; $($rule:path),+ $(,)?) => {
        const _: () = {
            use $crate::__private as sdk;

            static MODULE: sdk::Module = sdk::Module {
                name: $name,
                version: ::std::env!("CARGO_PKG_VERSION"),
                rules: &[$($rule),+],
            };

            #[cfg_attr(target_arch = "wasm32", unsafe(export_name = "plimsoll:policy/checker@1.0.0#describe"))]
            #[allow(dead_code)]
            extern "C" fn describe() -> *const [usize; 2] {
                sdk::describe(&MODULE)
            }

            #[cfg_attr(target_arch = "wasm32", unsafe(export_name = "plimsoll:policy/checker@1.0.0#check"))]
            #[allow(dead_code)]
            unsafe extern "C" fn check(input: *const u8, length: usize) -> *const [usize; 2] {
                unsafe { sdk::check(&MODULE, input, length) }
            }
        };
    };
    ($($rule:path),+ $(,)?) => {
        $crate::policy!(name = ::std::env!("CARGO_PKG_NAME"); $($rule),+);
    };
}

pub fn describe(module: &Module) -> *const [usize; 2] {
    answer(|| module.describe())
}

/// # Safety
/// `input` points to the `length` bytes that the host wrote, which are never freed or changed.
pub unsafe fn check(module: &Module, input: *const u8, length: usize) -> *const [usize; 2] {
    answer(|| module.check(unsafe { Json::from_host(std::slice::from_raw_parts(input, length)) }))
}

fn answer(compute: impl FnOnce() -> String) -> *const [usize; 2] {
    // A trapped instance cannot be asked anything, so the message has to leave first.
    std::panic::set_hook(Box::new(|panic| {
        let rule = RUNNING.get().map_or_else(String::new, |id| format!("rule `{id}` "));
        let place = panic.location().map_or_else(String::new, |place| format!(" at {place}"));
        let object = LOOKING_AT.get().map_or_else(String::new, |object| format!(" on {object}"));
        let message = panic.payload_as_str().unwrap_or("no message");
        log(&format!("{rule}panicked{object}{place}: {message}"));
    }));
    let text = compute().leak();
    Box::into_raw(Box::new([text.as_ptr().expose_provenance(), text.len()]))
}

/// Gives the host room for the input, which is all that it allocates here.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
pub extern "C" fn cabi_realloc(_: *mut u8, _: usize, align: usize, size: usize) -> *mut u8 {
    let layout = Layout::from_size_align(size.max(1), align).expect("the host asks for a layout");
    // SAFETY: the size is not zero.
    let memory = unsafe { alloc::alloc(layout) };
    if memory.is_null() {
        alloc::handle_alloc_error(layout);
    }
    memory
}

/// Replaces the compiler's own, which compares a byte at a time.
#[cfg(target_arch = "wasm32")]
#[unsafe(no_mangle)]
unsafe extern "C" fn memcmp(left: *const u8, right: *const u8, length: usize) -> i32 {
    // SAFETY: the caller has `length` bytes at each address.
    let [left, right] = [left, right].map(|it| unsafe { std::slice::from_raw_parts(it, length) });
    if plimsoll_abi::bytes::is_same(left, right) {
        return 0;
    }
    let mut pairs = left.iter().zip(right);
    pairs.find(|(a, b)| a != b).map_or(0, |(a, b)| i32::from(*a) - i32::from(*b))
}

#[cfg(target_arch = "wasm32")]
pub fn log(message: &str) {
    #[link(wasm_import_module = "plimsoll:policy/host@1.0.0")]
    unsafe extern "C" {
        #[link_name = "log"]
        fn host_log(text: *const u8, length: usize);
    }
    // SAFETY: the host only reads these bytes.
    unsafe { host_log(message.as_ptr(), message.len()) }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn log(message: &str) {
    eprintln!("{message}");
}
