//! A module's description, kept in a custom section at its start.
//!
//! A module that has one is compiled only when one of its rules has something to run on.

use wasmparser::{Parser, Payload};

const SECTION: &str = "plimsoll:description";

/// The magic number and the version.
const HEADER_BYTES: usize = 8;

pub fn description(component: &[u8]) -> Option<&[u8]> {
    match Parser::new(0).parse_all(component).nth(1)?.ok()? {
        Payload::CustomSection(section) if section.name() == SECTION => Some(section.data()),
        _ => None,
    }
}

pub fn attach(component: &[u8], description: &[u8]) -> Vec<u8> {
    let content = [&[SECTION.len() as u8], SECTION.as_bytes(), description].concat();
    // LEB128 may be padded, so five bytes serve for any size.
    let size = [0, 7, 14, 21, 28]
        .map(|shift| ((content.len() >> shift) as u8 & 0x7f) | if shift < 28 { 0x80 } else { 0 });
    let (header, sections) = component.split_at(HEADER_BYTES);
    [header, &[0], &size, &content, sections].concat()
}
