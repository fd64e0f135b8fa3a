//! JSON that a terminal or a CI runner can show without acting on it.

use std::io::{self, Write};

use serde::Serialize;

use crate::terminal::{COMMAND_OPENERS, is_active};

pub fn write(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    let mut json = serde_json::to_string_pretty(value)?;
    // In JSON these occur only within strings, so escaping the bracket does not change the value.
    for opener in COMMAND_OPENERS {
        if json.contains(opener) {
            json = json.replace(opener, &opener.replace('[', "\\u005b"));
        }
    }
    let mut written = 0;
    for (at, character) in json.char_indices().filter(|(_, c)| *c > '~' && is_active(*c)) {
        write!(out, "{}\\u{:04x}", &json[written..at], u32::from(character))?;
        written = at + character.len_utf8();
    }
    writeln!(out, "{}", &json[written..])
}
