//! The `list<u8>` that `check` is called with, copied piece by piece into the module's memory.
//!
//! Joining the pieces first would hold each whole-set input twice. The items used here are those of
//! wasmtime's own derive macros, so look at this file when its major version changes.

#![expect(unsafe_code, reason = "wasmtime trusts these traits to describe the type")]

use std::mem::MaybeUninit;

use plimsoll_release::Input;
use wasmtime::component::__internal::{
    CanonicalAbiInfo, InstanceType, InterfaceType, LowerContext,
};
use wasmtime::component::{ComponentType, Lower};
use wasmtime::{Result, ValRaw, bail};

#[derive(Clone, Copy)]
pub enum Argument<'a> {
    Indexed(&'a Input<'a>),
    Text(&'a [u8]),
}

impl Argument<'_> {
    pub fn size(self) -> usize {
        match self {
            Self::Indexed(input) => input.size(),
            Self::Text(text) => text.len(),
        }
    }
}

// SAFETY: these are the type and the layout of `[u8]`.
unsafe impl ComponentType for Argument<'_> {
    type Lower = [ValRaw; 2];

    const ABI: CanonicalAbiInfo = <[u8]>::ABI;

    fn typecheck(ty: &InterfaceType, types: &InstanceType<'_>) -> Result<()> {
        <[u8]>::typecheck(ty, types)
    }
}

// SAFETY: on success, `flat` has been given the list's address and length.
unsafe impl Lower for Argument<'_> {
    fn linear_lower_to_flat<T>(
        &self,
        context: &mut LowerContext<'_, T>,
        ty: InterfaceType,
        flat: &mut MaybeUninit<Self::Lower>,
    ) -> Result<()> {
        let input = match self {
            Self::Indexed(input) => input,
            Self::Text(text) => return text.linear_lower_to_flat(context, ty, flat),
        };
        // This fails unless the module gives room within its memory.
        let address = context.realloc(0, 0, 1, input.size())?;
        let room = &mut context.as_slice_mut()[address..][..input.size()];
        input.pieces().fold(room, |room, piece| {
            let (here, rest) = room.split_at_mut(piece.len());
            here.copy_from_slice(piece);
            rest
        });
        flat.write([address, input.size()].map(|number| ValRaw::u64(number as u64)));
        Ok(())
    }

    fn linear_lower_to_memory<T>(
        &self,
        _: &mut LowerContext<'_, T>,
        _: InterfaceType,
        _: usize,
    ) -> Result<()> {
        bail!("a function's only argument is never passed in memory")
    }
}
