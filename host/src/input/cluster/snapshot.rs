//! An inventory as a file: one JSON document, so a cut anywhere makes it unreadable.
//!
//! It has no `metadata` and no `items`, so neither a walk nor kubectl takes it for manifests.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use plimsoll_abi::indexed::Json;
use plimsoll_manifests::{Found, Limits, Object, Problem};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::inventory::{Inventory, Record, check_count, is_secret};

const FORMAT: &str = "plimsoll-snapshot";
const VERSION: u64 = 1;

/// The most that the reader of manifests can take.
pub const MAX_SIZE: u64 = 1 << 30;

/// Enough to hold the first key, in UTF-16 too.
const HEAD_SIZE: usize = 256;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Written<'a> {
    format: &'a str,
    version: u64,
    taken_at: String,
    #[serde(flatten)]
    record: &'a Record,
    objects: Vec<Json<'a>>,
}

/// What every version has.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Deserialize)]
struct Stored<'a> {
    #[serde(flatten)]
    record: Record,
    #[serde(borrow)]
    objects: Vec<&'a RawValue>,
}

/// With a field on each line, for findings to point at.
pub fn encode(inventory: &Inventory) -> serde_json::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec_pretty(&Written {
        format: FORMAT,
        version: VERSION,
        taken_at: format!("{:.0}", jiff::Timestamp::now()),
        record: &inventory.record,
        objects: inventory.objects.iter().map(Object::json).collect(),
    })?;
    bytes.push(b'\n');
    Ok(bytes)
}

pub fn is_snapshot(bytes: &[u8]) -> bool {
    let head = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(HEAD_SIZE)]).0;
    head.split_whitespace().collect::<String>().starts_with(&format!(r#"{{"format":"{FORMAT}""#))
}

/// Only a regular file is looked into: a pipe can be read just once.
pub fn is_snapshot_file(path: &Path) -> bool {
    let mut head = Vec::new();
    path.is_file()
        && File::open(path).and_then(|it| it.take(HEAD_SIZE as u64).read_to_end(&mut head)).is_ok()
        && is_snapshot(&head)
}

pub fn decode(name: &str, bytes: &[u8], limits: &Limits) -> Result<Inventory, Problem> {
    let refuse = |message: String| Problem::new(message).in_file(name);
    let damaged = |error: serde_json::Error| {
        let fault = if error.is_eof() { "cut short" } else { "damaged" };
        refuse(format!("this snapshot is {fault}; take a new one")).at_line(error.line() as u32)
    };
    if bytes.len() as u64 > MAX_SIZE {
        return Err(refuse("this snapshot is larger than 1 GiB; save one namespace".into()));
    }
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let Versioned { version } = serde_json::from_str(&text).map_err(damaged)?;
    if version > VERSION {
        return Err(refuse(format!(
            "this snapshot has format version {version}, and this plimsoll reads up to \
             {VERSION}; upgrade plimsoll"
        )));
    }
    let Stored { record, objects: items } = serde_json::from_str(&text).map_err(damaged)?;
    check_count(items.len(), limits).map_err(refuse)?;

    let mut objects = match read_in_place(name, &text, &items, limits) {
        Some(objects) => objects,
        None => (items.iter().map(|item| Object::from_json_text(item.get().into())))
            .collect::<Result<_, _>>()
            .map_err(|fault| refuse(format!("this snapshot is damaged: {fault}")))?,
    };
    let file = std::sync::Arc::<str>::from(name);
    for object in &mut objects {
        object.metadata_only = is_secret(object.group(), object.kind());
        object.file = Some(file.clone());
    }
    Ok(Inventory { record, objects })
}

/// Reads the objects as a file of manifests, which gives them their lines. `None` where that
/// changes one: a custom resource with a field named `items` would be taken for a list.
fn read_in_place(
    name: &str,
    text: &str,
    items: &[&RawValue],
    limits: &Limits,
) -> Option<Vec<Object>> {
    let offset = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    let (first, last) = (items.first()?.get(), items.last()?.get());
    let (start, end) = (text[..offset(first)].rfind('[')?, offset(last) + last.len());
    let mut array: Vec<u8> =
        text[..start].bytes().map(|byte| if byte == b'\n' { byte } else { b' ' }).collect();
    array.extend_from_slice(&text.as_bytes()[start..end]);
    array.extend_from_slice(b"\n]");

    let limits = Limits { file_size: MAX_SIZE, ..limits.clone() };
    let reading = plimsoll_manifests::read(name, array, Found::Named, &limits);
    (reading.errors.is_empty() && reading.objects.len() == items.len()).then_some(reading.objects)
}
