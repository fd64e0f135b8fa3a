//! The reader's only ways into the bytes. A module leaves out the checks, since the host wrote its input.

#[cfg(not(target_arch = "wasm32"))]
pub use checked::*;
#[cfg(target_arch = "wasm32")]
pub use trusted::*;

#[cfg(not(target_arch = "wasm32"))]
mod checked {
    #[inline]
    pub fn number_at(bytes: &[u8], at: usize) -> usize {
        let number = bytes.get(at..).and_then(<[u8]>::first_chunk);
        number.map_or(0, |number| u32::from_le_bytes(*number) as usize)
    }

    #[inline]
    pub fn part(bytes: &[u8], start: usize, end: usize) -> &[u8] {
        bytes.get(start..end).unwrap_or_default()
    }

    #[inline]
    pub fn text(bytes: &[u8]) -> Option<&str> {
        str::from_utf8(bytes).ok()
    }
}

// SAFETY: in a module, every `Json` is part of what `Json::from_host` was given. So its lengths are
// right, and its strings are UTF-8.
#[cfg(target_arch = "wasm32")]
#[expect(unsafe_code, reason = "the checks would be half of a rule's time")]
mod trusted {
    #[inline(always)]
    pub fn number_at(bytes: &[u8], at: usize) -> usize {
        unsafe { bytes.as_ptr().add(at).cast::<u32>().read_unaligned() as usize }
    }

    #[inline(always)]
    pub fn part(bytes: &[u8], start: usize, end: usize) -> &[u8] {
        unsafe { bytes.get_unchecked(start..end) }
    }

    #[inline(always)]
    pub fn text(bytes: &[u8]) -> Option<&str> {
        Some(unsafe { str::from_utf8_unchecked(bytes) })
    }
}
