//! Turns byte offsets into lines and columns, in time that does not grow with the line.

use std::ops::Range;

const BLOCK: usize = 256;

pub(super) struct Lines {
    starts: Vec<u32>,
    /// How many characters come before each block of bytes. Empty if the text is ASCII.
    characters_before: Vec<u32>,
}

impl Lines {
    pub fn new(text: &str) -> Self {
        let bytes = text.as_bytes();
        let breaks = memchr::memchr2_iter(b'\n', b'\r', bytes)
            .filter(|&offset| !bytes[offset..].starts_with(b"\r\n"));
        let starts = std::iter::once(0).chain(breaks.map(|offset| offset as u32 + 1)).collect();
        let mut characters_before = Vec::new();
        if !text.is_ascii() {
            let mut total = 0;
            characters_before.push(total);
            for block in bytes.chunks(BLOCK) {
                total += count_characters(block);
                characters_before.push(total);
            }
        }
        Self { starts, characters_before }
    }

    pub fn line_of(&self, offset: usize) -> u32 {
        self.starts.partition_point(|&start| start as usize <= offset) as u32
    }

    /// A line without its line break. Past the last line, it is empty.
    pub fn bounds(&self, text: &str, line: u32) -> Range<usize> {
        let start_of = |index| self.starts.get(index).map_or(text.len(), |&start| start as usize);
        let start = start_of(line.saturating_sub(1) as usize);
        start..start + text[start..start_of(line as usize)].trim_end_matches(['\n', '\r']).len()
    }

    pub fn characters(&self, text: &str, range: Range<usize>) -> u32 {
        if self.characters_before.is_empty() {
            return range.len() as u32;
        }
        let before = |offset: usize| {
            let block = offset / BLOCK;
            self.characters_before[block]
                + count_characters(&text.as_bytes()[block * BLOCK..offset])
        };
        before(range.end) - before(range.start)
    }
}

fn count_characters(bytes: &[u8]) -> u32 {
    bytes.iter().map(|byte| u32::from(byte & 0xC0 != 0x80)).sum()
}
