//! Writes a call's input straight into the module's memory. A plain `&[u8]` would have to be put
//! together first, and the copy would be as large as the set.

#![expect(unsafe_code, reason = "wasmtime trusts a type to keep to the canonical ABI")]

use std::mem::MaybeUninit;

use plimsoll_release::Input;
use wasmtime::ValRaw;
use wasmtime::component::__internal::{
    CanonicalAbiInfo, InstanceType, InterfaceType, LowerContext,
};
use wasmtime::component::{ComponentType, Lower};

/// To a module, this is a `list<u8>`.
pub struct Lowered<'a>(pub &'a Input<'a>);

impl Lowered<'_> {
    /// Gives its address and its length.
    fn write<T>(&self, context: &mut LowerContext<'_, T>) -> wasmtime::Result<[usize; 2]> {
        let size = self.0.size();
        let address = context.realloc(0, 0, 1, size)?;
        let room = &mut context.as_slice_mut()[address..][..size];
        #[cfg(target_os = "linux")]
        prefer_huge_pages(room);
        self.0.write_to(room);
        Ok([address, size])
    }
}

// SAFETY: the layout and the check of the type are those of `[u8]`.
unsafe impl ComponentType for Lowered<'_> {
    type Lower = [ValRaw; 2];

    const ABI: CanonicalAbiInfo = <[u8]>::ABI;

    fn typecheck(expected: &InterfaceType, types: &InstanceType<'_>) -> wasmtime::Result<()> {
        <[u8]>::typecheck(expected, types)
    }
}

// SAFETY: both values of `Lower` are written.
unsafe impl Lower for Lowered<'_> {
    fn linear_lower_to_flat<T>(
        &self,
        context: &mut LowerContext<'_, T>,
        _: InterfaceType,
        place: &mut MaybeUninit<Self::Lower>,
    ) -> wasmtime::Result<()> {
        place.write(self.write(context)?.map(|number| ValRaw::u64(number as u64)));
        Ok(())
    }

    fn linear_lower_to_memory<T>(
        &self,
        _: &mut LowerContext<'_, T>,
        _: InterfaceType,
        _: usize,
    ) -> wasmtime::Result<()> {
        wasmtime::bail!("a function's only parameter is never passed in memory")
    }
}

/// Faults on small pages would take longer than the copy.
#[cfg(target_os = "linux")]
fn prefer_huge_pages(room: &mut [u8]) {
    const HUGE_PAGE: usize = 2 << 20;
    let skipped = room.as_ptr().align_offset(HUGE_PAGE);
    if let Some(rest) = room.get_mut(skipped..).filter(|rest| rest.len() >= HUGE_PAGE) {
        let advice = rustix::mm::Advice::LinuxHugepage;
        // SAFETY: this advice changes no content.
        _ = unsafe { rustix::mm::madvise(rest.as_mut_ptr().cast(), rest.len(), advice) };
    }
}
