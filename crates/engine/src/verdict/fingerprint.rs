//! What stays the same about a finding while its manifest is edited.
//!
//! Users' baselines hold these digests, so what goes into one must never change.

use std::collections::{HashMap, HashSet};
use std::fmt;

use plimsoll_abi::indexed::{Json, Value};
use plimsoll_abi::{kinds, pointer};
use plimsoll_manifests::Object;
use ring::digest::{SHA256, digest};

use crate::evaluation::RawFinding;

#[derive(Clone, Copy)]
pub struct Fingerprint {
    digest: u64,
    /// How many findings before this one have the same digest.
    pub(crate) earlier_repeats: u32,
}

impl Fingerprint {
    pub(crate) fn base(self) -> u64 {
        self.digest
    }

    pub fn of(parts: &[&str]) -> Self {
        let mut bytes = Vec::new();
        parts.iter().for_each(|part| append(&mut bytes, part.as_bytes()));
        Self { digest: short_digest(&bytes), earlier_repeats: 0 }
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.earlier_repeats {
            0 => write!(formatter, "{:016x}", self.digest),
            earlier => write!(formatter, "{:016x}-{}", self.digest, earlier + 1),
        }
    }
}

/// Takes the fingerprints of one set. Values are known by their addresses.
pub struct Fingerprinter {
    sensitive: HashSet<usize>,
    /// Many findings may lie in one large item.
    item_names: HashMap<(usize, Depth), String>,
}

/// How much of a list item names it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Depth {
    Whole,
    /// Without its own lists of mappings: an Ingress rule stays itself when it gains a path.
    Shallow,
}

impl Fingerprinter {
    pub fn new<'a>(sensitive: impl Iterator<Item = Json<'a>>) -> Self {
        let sensitive = sensitive.filter(|value| !value.is_null()).map(address).collect();
        Self { sensitive, item_names: HashMap::new() }
    }

    /// A finding's fingerprint under the id `rule`, and its pointer with list items named.
    pub fn take(
        &mut self,
        rule: &str,
        object: &Object,
        finding: &RawFinding,
    ) -> (Fingerprint, String) {
        let json = object.json();
        let field = self.field(json, &finding.pointer);
        let generated = || json.at("/metadata/generateName").as_str();
        let secret = finding.sensitive.then(|| json.at(&finding.pointer).as_str()).flatten();
        let key = finding.key.as_deref().filter(|key| secret.is_none_or(|s| !key.contains(s)));
        let fingerprint = Fingerprint::of(&[
            rule,
            kinds::current_group(object.group(), object.kind()),
            object.kind(),
            object.namespace().unwrap_or_default(),
            object.name().or_else(generated).unwrap_or_default(),
            &field,
            key.unwrap_or_default(),
        ]);
        (fingerprint, field)
    }

    fn field(&mut self, mut json: Json<'_>, path: &str) -> String {
        let mut field = String::new();
        let mut tokens = pointer::tokens(path).peekable();
        let mut in_secret = false;
        while let Some(token) = tokens.next() {
            in_secret |= self.is_sensitive(json);
            let member = json.member(&token);
            match member.filter(|_| !json.array().is_empty()) {
                Some(item) if in_secret || self.is_sensitive(item) => field.push_str("/*"),
                Some(item) => {
                    let depth = if tokens.peek().is_some() { Depth::Shallow } else { Depth::Whole };
                    pointer::push(&mut field, self.item_name(item, depth));
                }
                None => pointer::push(&mut field, &token),
            }
            json = member.unwrap_or(Json::NULL);
        }
        field
    }

    fn item_name<'a>(&'a mut self, item: Json<'a>, depth: Depth) -> &'a str {
        let name = item.get("name");
        if let Some(name) = name.as_str().filter(|_| !self.is_sensitive(name)) {
            return name;
        }
        let key = (address(item), depth);
        if !self.item_names.contains_key(&key) {
            let name = format!("#{:08x}", short_digest(&self.content(item, depth)) >> 32);
            self.item_names.insert(key, name);
        }
        &self.item_names[&key]
    }

    /// A value's bytes, with every list sorted and without anything that may be secret.
    fn content(&self, json: Json<'_>, depth: Depth) -> Vec<u8> {
        let mut bytes = Vec::new();
        match json.value() {
            _ if self.is_sensitive(json) => {}
            Value::Array(items) => {
                let counts = |item: &Json| depth == Depth::Whole || item.map().is_empty();
                let mut items: Vec<_> =
                    items.iter().filter(counts).map(|item| self.content(item, depth)).collect();
                items.sort();
                items.iter().for_each(|item| append(&mut bytes, item));
            }
            Value::Map(entries) => {
                for (key, value) in entries.iter().filter(|(key, _)| *key != "env") {
                    append(&mut bytes, key.as_bytes());
                    append(&mut bytes, &self.content(value, depth));
                }
            }
            _ => bytes.extend(json.bytes()),
        }
        bytes
    }

    fn is_sensitive(&self, json: Json<'_>) -> bool {
        self.sensitive.contains(&address(json))
    }
}

pub(super) fn address(json: Json<'_>) -> usize {
    json.bytes().as_ptr().addr()
}

fn append(bytes: &mut Vec<u8>, part: &[u8]) {
    bytes.extend((part.len() as u64).to_le_bytes());
    bytes.extend(part);
}

fn short_digest(bytes: &[u8]) -> u64 {
    let first = digest(&SHA256, bytes).as_ref().first_chunk().copied();
    u64::from_be_bytes(first.expect("SHA-256 has 32 bytes"))
}
