//! What `==` and `<` on strings call. Rust's own for WebAssembly takes a byte at a time.

#![allow(unsafe_code, reason = "it has the signature of the C function that it replaces")]

/// # Safety
/// Both point to `length` bytes.
#[unsafe(no_mangle)]
unsafe extern "C" fn memcmp(left: *const u8, right: *const u8, length: usize) -> i32 {
    // SAFETY: each read ends within `length`.
    let word =
        |bytes: *const u8, at: usize| unsafe { bytes.add(at).cast::<u64>().read_unaligned() };
    let byte = |bytes: *const u8, at: usize| i32::from(unsafe { bytes.add(at).read() });
    let mut at = 0;
    while at + 8 <= length && word(left, at) == word(right, at) {
        at += 8;
    }
    while at < length && byte(left, at) == byte(right, at) {
        at += 1;
    }
    if at == length { 0 } else { byte(left, at) - byte(right, at) }
}
