//! Pieces of TOML, written as a person would write them.

use std::fmt::{self, Write};

use crate::terminal::inert;

const WIDTH: usize = 98;

pub fn list(key: &str, items: &[String]) -> String {
    let items: Vec<_> = items.iter().map(|item| quoted(item)).collect();
    let line = format!("{key} = [{}]", items.join(", "));
    if line.len() <= WIDTH || items.len() == 1 {
        return line;
    }
    format!("{key} = [\n    {},\n]", items.join(",\n    "))
}

/// A string of JSON is one of TOML too, and always takes one line.
pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007f")
}

pub fn comment(out: &mut impl Write, text: &str) -> fmt::Result {
    let mut line = String::from("#");
    for word in inert(text).split(' ') {
        if line.len() > 1 && line.len() + word.len() >= WIDTH {
            writeln!(out, "{}", std::mem::replace(&mut line, "#".into()))?;
        }
        write!(line, " {word}")?;
    }
    writeln!(out, "{line}")
}
