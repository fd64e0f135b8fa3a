//! Reads the indexed form. Damaged bytes read as null, and never panic.

use std::cmp::Ordering;

use super::access::{number_at, part, text};
use super::{ARRAY, FALSE, FLOAT, INT, NULL, OBJECT, STRING, TRUE};
use crate::bytes::is_same;
use crate::pointer;

/// Up to this many entries, a scan is quicker than a binary search.
const SHORT_MAP: usize = 16;

/// The bytes of exactly one value. Equal values have equal bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Json<'a>(&'a [u8]);

/// One level of a [`Json`], decoded.
#[derive(Clone, Copy, Debug)]
pub enum Value<'a> {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Str(&'a str),
    Array(Array<'a>),
    Map(Map<'a>),
}

impl<'a> Json<'a> {
    pub const NULL: Json<'static> = Json(&[NULL]);

    /// Takes any bytes. A module has only [`Self::from_host`], since it checks nothing.
    #[cfg(not(target_arch = "wasm32"))]
    #[inline]
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    /// # Safety
    /// `bytes` is one whole value as the host writes it.
    #[expect(unsafe_code, reason = "a module relies on this promise in every read")]
    pub unsafe fn from_host(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    #[inline]
    pub fn bytes(self) -> &'a [u8] {
        self.0
    }

    #[inline(always)]
    pub fn value(self) -> Value<'a> {
        let Some((&tag, rest)) = self.0.split_first() else { return Value::Null };
        match tag {
            FALSE | TRUE if rest.is_empty() => Value::Bool(tag == TRUE),
            INT => rest.try_into().map_or(Value::Null, |it| Value::Int(i64::from_le_bytes(it))),
            FLOAT => rest.try_into().map_or(Value::Null, |it| Value::Float(f64::from_le_bytes(it))),
            STRING => text(rest).map_or(Value::Null, Value::Str),
            ARRAY => Value::Array(Array(Members::new(rest))),
            OBJECT => Value::Map(Map(Members::new(rest))),
            _ => Value::Null,
        }
    }

    #[inline]
    pub fn is_null(self) -> bool {
        matches!(self.0, [] | [NULL, ..])
    }

    #[inline]
    pub fn is_true(self) -> bool {
        matches!(self.0, [TRUE])
    }

    /// A string's bytes, for comparing without checking that they are UTF-8.
    #[inline]
    pub fn as_str_bytes(self) -> Option<&'a [u8]> {
        match self.0 {
            [STRING, rest @ ..] => Some(rest),
            _ => None,
        }
    }

    #[inline]
    pub fn as_str(self) -> Option<&'a str> {
        text(self.as_str_bytes()?)
    }

    #[inline]
    pub fn as_i64(self) -> Option<i64> {
        if let Value::Int(integer) = self.value() { Some(integer) } else { None }
    }

    /// The items of an array. Any other value has none.
    #[inline]
    pub fn array(self) -> Array<'a> {
        match self.0 {
            [ARRAY, rest @ ..] => Array(Members::new(rest)),
            _ => Array(Members::NONE),
        }
    }

    /// The entries of an object. Any other value has none.
    #[inline]
    pub fn map(self) -> Map<'a> {
        match self.0 {
            [OBJECT, rest @ ..] => Map(Members::new(rest)),
            _ => Map(Members::NONE),
        }
    }

    /// The value of `key`, or null.
    #[inline(never)]
    pub fn get(self, key: &str) -> Json<'a> {
        self.map().find(key).unwrap_or(Json::NULL)
    }

    /// The member that one unescaped token of a JSON pointer names.
    #[inline]
    pub fn member(self, token: &str) -> Option<Json<'a>> {
        match self.0 {
            [ARRAY, ..] => self.array().get(token.parse().ok()?),
            _ => self.map().find(token),
        }
    }

    /// The value at a JSON pointer, or null.
    pub fn at(self, pointer: &str) -> Json<'a> {
        self.follow(pointer).unwrap_or(Json::NULL)
    }

    /// The value at a JSON pointer, or else the last one on the way there.
    #[inline]
    pub fn follow(self, pointer: &str) -> Result<Json<'a>, Json<'a>> {
        pointer::tokens(pointer).try_fold(self, |json, token| json.member(&token).ok_or(json))
    }

    /// The JSON pointer of `inner`, which was read out of this value.
    pub fn pointer_to(self, inner: Json<'_>) -> String {
        let address = inner.0.as_ptr().addr();
        let mut path = String::new();
        let mut current = self;
        while current.0.as_ptr().addr() != address {
            let (array, map) = (current.array(), current.map());
            current = if let Some(index) = array.0.index_holding(address) {
                pointer::push(&mut path, &index.to_string());
                Json(array.0.get(index))
            } else if let Some(index) = map.0.index_holding(address) {
                let (key, value) = entry(map.0.get(index));
                pointer::push(&mut path, key);
                value
            } else {
                break;
            };
        }
        path
    }
}

/// The items of an array.
#[derive(Clone, Copy, Debug)]
pub struct Array<'a>(Members<'a>);

impl<'a> Array<'a> {
    #[inline]
    pub fn len(self) -> usize {
        self.0.ends.len()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    pub fn get(self, index: usize) -> Option<Json<'a>> {
        (index < self.len()).then(|| Json(self.0.get(index)))
    }

    #[inline]
    pub fn iter(self) -> impl ExactSizeIterator<Item = Json<'a>> + Clone {
        self.0.iter().map(Json)
    }
}

/// The entries of an object, in the order of their keys.
#[derive(Clone, Copy, Debug)]
pub struct Map<'a>(Members<'a>);

impl<'a> Map<'a> {
    #[inline]
    pub fn len(self) -> usize {
        self.0.ends.len()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    #[inline(always)]
    pub fn find(self, key: &str) -> Option<Json<'a>> {
        if self.len() > SHORT_MAP {
            return self.search(key.as_bytes());
        }
        // Most keys are ruled out by their length alone.
        let Members { ends, body } = self.0;
        let mut start = 0;
        for end in ends {
            let end = number(*end);
            if number_at(body, start) == key.len() {
                let value = start + 4 + key.len();
                if is_same(part(body, start + 4, value), key.as_bytes()) {
                    return Some(Json(part(body, value, end)));
                }
            }
            start = end;
        }
        None
    }

    #[inline(never)]
    fn search(self, key: &[u8]) -> Option<Json<'a>> {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low + (high - low) / 2;
            let (candidate, value) = split_entry(self.0.get(middle));
            match candidate.cmp(key) {
                Ordering::Less => low = middle + 1,
                Ordering::Greater => high = middle,
                Ordering::Equal => return Some(value),
            }
        }
        None
    }

    #[inline]
    pub fn iter(self) -> impl ExactSizeIterator<Item = (&'a str, Json<'a>)> + Clone {
        self.0.iter().map(entry)
    }
}

#[inline(always)]
fn entry(member: &[u8]) -> (&str, Json<'_>) {
    let (key, value) = split_entry(member);
    (text(key).unwrap_or_default(), value)
}

#[inline(always)]
fn split_entry(member: &[u8]) -> (&[u8], Json<'_>) {
    let value = number_at(member, 0).wrapping_add(4);
    (part(member, 4, value), Json(part(member, value, member.len())))
}

#[inline]
fn number(bytes: [u8; 4]) -> usize {
    u32::from_le_bytes(bytes) as usize
}

#[derive(Clone, Copy, Debug)]
struct Members<'a> {
    ends: &'a [[u8; 4]],
    body: &'a [u8],
}

impl<'a> Members<'a> {
    const NONE: Members<'static> = Members { ends: &[], body: &[] };

    #[inline]
    fn new(payload: &'a [u8]) -> Self {
        let body = number_at(payload, 0).wrapping_mul(4).wrapping_add(4);
        Members {
            ends: part(payload, 4, body).as_chunks().0,
            body: part(payload, body, payload.len()),
        }
    }

    #[inline]
    fn iter(self) -> impl ExactSizeIterator<Item = &'a [u8]> + Clone {
        let mut start = 0;
        self.ends.iter().map(move |end| {
            let end = number(*end);
            part(self.body, std::mem::replace(&mut start, end), end)
        })
    }

    #[inline]
    fn get(self, index: usize) -> &'a [u8] {
        let end_of = |index: usize| self.ends.get(index).map_or(0, |end| number(*end));
        self.body.get(end_of(index.wrapping_sub(1))..end_of(index)).unwrap_or_default()
    }

    fn index_holding(self, address: usize) -> Option<usize> {
        let offset = address.checked_sub(self.body.as_ptr().addr())?;
        let index = self.ends.partition_point(|end| number(*end) <= offset);
        (index < self.ends.len()).then_some(index)
    }
}
