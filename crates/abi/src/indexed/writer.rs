//! Writes the indexed form.

use super::{ARRAY, FALSE, FLOAT, INT, Json, NULL, OBJECT, STRING, TRUE};

/// Writes one value. The caller keeps it under 4 GiB.
#[derive(Debug, Default)]
pub struct Writer(Vec<u8>);

impl Writer {
    /// Where the next value will start.
    #[inline]
    pub fn position(&self) -> usize {
        self.0.len()
    }

    pub fn written(&self) -> &[u8] {
        &self.0
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn finish(self) -> Vec<u8> {
        self.0
    }

    #[inline]
    pub fn null(&mut self) {
        self.0.push(NULL);
    }

    #[inline]
    pub fn bool(&mut self, value: bool) {
        self.0.push(if value { TRUE } else { FALSE });
    }

    #[inline]
    pub fn int(&mut self, value: i64) {
        self.tagged(INT, &value.to_le_bytes());
    }

    #[inline]
    pub fn float(&mut self, value: f64) {
        self.tagged(FLOAT, &value.to_le_bytes());
    }

    #[inline]
    pub fn str(&mut self, value: &str) {
        self.tagged(STRING, value.as_bytes());
    }

    /// Copies a value that is already encoded.
    #[inline]
    pub fn copy(&mut self, value: Json<'_>) {
        self.0.extend_from_slice(value.bytes());
    }

    /// Writes an array. `write` writes one value for each item.
    pub fn array<T>(
        &mut self,
        items: impl ExactSizeIterator<Item = T>,
        write: impl FnMut(&mut Self, T),
    ) {
        self.members(ARRAY, items, write);
    }

    /// Writes an object from entries whose keys are unique and sorted.
    pub fn map<'k, T>(
        &mut self,
        entries: impl ExactSizeIterator<Item = (&'k str, T)>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        let mut last_key = None;
        self.members(OBJECT, entries, |writer, (key, value)| {
            debug_assert!(last_key.replace(key) < Some(key), "keys are unique and sorted");
            writer.key(key);
            write(writer, value);
        });
    }

    /// The start of an array whose items have these sizes. Gives their sum: the caller appends them.
    pub fn array_head(&mut self, sizes: impl ExactSizeIterator<Item = usize>) -> usize {
        self.head(ARRAY, sizes)
    }

    /// The start of an object with these keys and sizes of values, each to follow as an `entry`.
    pub fn map_head(&mut self, sizes: &[(&str, usize)]) {
        self.head(OBJECT, sizes.iter().map(|(key, size)| 4 + key.len() + size));
    }

    pub fn entry(&mut self, key: &str, value: Json<'_>) {
        self.key(key);
        self.copy(value);
    }

    fn head(&mut self, tag: u8, sizes: impl ExactSizeIterator<Item = usize>) -> usize {
        self.tagged(tag, &number(sizes.len()));
        let mut end = 0;
        for size in sizes {
            end += size;
            self.0.extend_from_slice(&number(end));
        }
        end
    }

    #[inline]
    fn key(&mut self, key: &str) {
        self.0.extend_from_slice(&number(key.len()));
        self.0.extend_from_slice(key.as_bytes());
    }

    #[inline]
    fn tagged(&mut self, tag: u8, payload: &[u8]) {
        self.0.push(tag);
        self.0.extend_from_slice(payload);
    }

    fn members<T>(
        &mut self,
        tag: u8,
        members: impl ExactSizeIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        self.tagged(tag, &number(members.len()));
        let table = self.0.len();
        let body = table + 4 * members.len();
        self.0.resize(body, 0);
        for (index, member) in members.enumerate() {
            write(self, member);
            let end = number(self.0.len() - body);
            self.0[table + 4 * index..][..4].copy_from_slice(&end);
        }
    }
}

#[inline]
fn number(value: usize) -> [u8; 4] {
    u32::try_from(value).unwrap_or(u32::MAX).to_le_bytes()
}
