//! Where a field is, or would be. It lets most reads of an absent key end without a search.

use plimsoll_abi::bytes::is_same;
use plimsoll_abi::indexed::Json;

#[derive(Clone, Copy)]
pub(crate) struct Place {
    /// The value, or the nearest ancestor of one that is not there.
    pub nearest: Json<'static>,
    /// The [`bit`] of every key that it may have. Zero if it is not there.
    keys: u32,
}

/// For a literal key, the compiler works this out.
#[inline(always)]
fn bit(key: &str) -> u32 {
    let first = key.as_bytes().first().copied().unwrap_or_default();
    1_u32.rotate_left(key.len() as u32 + u32::from(first))
}

/// Against a literal, this is a comparison or two.
#[inline(always)]
pub(crate) fn is(left: &str, right: &str) -> bool {
    is_same(left.as_bytes(), right.as_bytes())
}

impl Place {
    #[inline(always)]
    pub fn new(json: Json<'static>) -> Self {
        Self { nearest: json, keys: u32::MAX }
    }

    /// Notes which keys a mapping has, and shows each entry to `visit`.
    #[inline(always)]
    pub fn survey(self, mut visit: impl FnMut(&'static str, Json<'static>)) -> Self {
        let mut keys = u32::from(self.is_there());
        for (key, value) in self.json().map().iter() {
            keys |= bit(key);
            visit(key, value);
        }
        Self { keys, ..self }
    }

    /// For a mapping that many rules read.
    pub fn surveyed(self) -> Self {
        self.survey(|_, _| {})
    }

    #[inline(always)]
    pub fn is_there(self) -> bool {
        self.keys != 0
    }

    #[inline(always)]
    pub fn json(self) -> Json<'static> {
        if self.is_there() { self.nearest } else { Json::NULL }
    }

    #[inline(always)]
    pub fn child(self, child: Option<Json<'static>>) -> Self {
        child.map_or(Self { keys: 0, ..self }, Self::new)
    }

    #[inline(always)]
    pub fn get(self, key: &str) -> Self {
        // A call is dear in the sandbox.
        if self.keys & bit(key) == 0 { self.child(None) } else { find(self.nearest, key) }
    }

    #[inline(always)]
    pub fn at(self, pointer: &str) -> Self {
        if self.is_there() && !pointer.is_empty() { follow(self.nearest, pointer) } else { self }
    }
}

#[inline(never)]
fn find(json: Json<'static>, key: &str) -> Place {
    Place::new(json).child(json.map().find(key))
}

#[inline(never)]
fn follow(json: Json<'static>, pointer: &str) -> Place {
    json.follow(pointer).map_or_else(|nearest| Place { nearest, keys: 0 }, Place::new)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_survey_hides_no_key() {
        let keys = Vec::from_iter(
            (0..200).map(|it| "é".repeat(it % 9) + &it.to_string()).chain(["".into()]),
        );
        for chosen in keys.chunks(5) {
            let mut entries = Vec::from_iter(chosen.iter().map(|key| (key.as_str(), true)));
            entries.sort_unstable();
            let mut writer = plimsoll_abi::indexed::Writer::default();
            writer.map(entries.into_iter(), |writer, flag| writer.bool(flag));
            let place = Place::new(Json::new(writer.finish().leak())).surveyed();
            keys.iter().for_each(|key| {
                assert_eq!(place.get(key).is_there(), chosen.contains(key), "{key}")
            });
        }
    }
}
