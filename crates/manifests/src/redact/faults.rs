//! What the server would refuse in a Secret's values, worked out before they are redacted.

use std::borrow::Cow;
use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::{GeneralPurpose, GeneralPurposeConfig};
use plimsoll_abi::placeholder::is_placeholder;
use plimsoll_abi::pointer;

use super::secret::{self, is_sops_encrypted};
use crate::tree::{Node, Tree, Value};

const MOST_BYTES: usize = 1 << 20;

/// As Go decodes it.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_allow_trailing_bits(true),
);

/// It holds nothing of the value.
pub struct SecretFault {
    pub pointer: String,
    /// As the module interface spells it.
    pub fault: &'static str,
}

pub(crate) fn find(tree: &Tree, object: &Node) -> Box<[SecretFault]> {
    if tree.get_str(object, "kind") != Some("Secret")
        || tree.get_str(object, "apiVersion") != Some("v1")
    {
        return Box::default();
    }
    let mut faults = Vec::new();
    let mut refuse = |tokens: &[&str], fault| {
        let mut pointer = String::new();
        tokens.iter().for_each(|token| pointer::push(&mut pointer, token));
        faults.push(SecretFault { pointer, fault });
    };
    // The server lays `stringData` over `data`.
    let mut values = BTreeMap::new();
    for field in ["data", "stringData"] {
        let mapping = tree.get(object, field).unwrap_or_default();
        if !mapping.is_map() {
            if !is_unknown(tree, &mapping) {
                refuse(&[field], "not-mapping");
            }
            continue;
        }
        for entry in tree.members(&mapping) {
            let key = tree.text(entry.key);
            values.remove(key);
            // Such a key may be a value itself, and is redacted.
            if is_unknown(tree, entry) || secret::is_value_read_as_key(tree.source, entry) {
                continue;
            }
            match bytes_of(tree.as_str(entry), field == "data") {
                Ok(bytes) => _ = values.insert(key, (field, bytes)),
                Err(fault) => refuse(&[field, key], fault),
            }
        }
    }

    let size: usize = values.values().map(|(_, bytes)| bytes.len()).sum();
    let largest = values.iter().max_by_key(|(_, (_, bytes))| bytes.len());
    if let Some((_, (field, _))) = largest.filter(|_| size > MOST_BYTES) {
        refuse(&[field], "too-large");
    }
    let key = match tree.get_str(object, "type") {
        Some("kubernetes.io/dockerconfigjson") => Some(".dockerconfigjson"),
        Some("kubernetes.io/dockercfg") => Some(".dockercfg"),
        _ => None,
    };
    if let Some((key, (field, bytes))) = key.and_then(|key| values.get_key_value(key))
        && !bytes.is_empty()
        && !may_be_json_object(&String::from_utf8_lossy(bytes))
    {
        refuse(&[field, key], "not-json");
    }
    faults.into()
}

/// Absent, encrypted, already redacted, or filled in later.
fn is_unknown(tree: &Tree, node: &Node) -> bool {
    matches!(node.value, Value::Null)
        || tree.as_str(node).is_some_and(|text| is_placeholder(text) || is_sops_encrypted(text))
}

fn bytes_of(text: Option<&str>, is_encoded: bool) -> Result<Cow<'_, [u8]>, &'static str> {
    let text = text.ok_or("not-string")?;
    if !is_encoded {
        return Ok(text.as_bytes().into());
    }
    BASE64.decode(text.replace(['\r', '\n'], "")).map(Cow::from).map_err(|_| "not-base64")
}

fn may_be_json_object(text: &str) -> bool {
    is_placeholder(text) || serde_json::from_str::<Option<serde_json::Map<_, _>>>(text).is_ok()
}
