//! Renderers quote their input when they fail. This takes the secrets out of what they say.

use std::collections::BTreeSet;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use plimsoll_abi::indexed::{Json, Value};

use super::secret::{REDACTED, holds_secret_values, names_secret};

/// A shorter value is masked only where it stands as a word.
const LONG: usize = 6;

#[derive(Default)]
pub struct KnownSecrets(BTreeSet<String>);

impl KnownSecrets {
    /// Adds a value in each form in which a message may quote it.
    pub fn add(&mut self, value: &str) {
        let decoded = BASE64_STANDARD.decode(value.trim()).ok();
        let decoded = decoded.and_then(|bytes| String::from_utf8(bytes).ok());
        for text in [value].into_iter().chain(decoded.as_deref()) {
            self.0.insert(BASE64_STANDARD.encode(text));
            for line in text.lines().map(|line| line.trim().trim_matches(['"', '\''])) {
                let quoted = serde_json::Value::from(line).to_string();
                let escaped = &quoted[1..quoted.len() - 1];
                let as_go_json = (escaped.replace('<', "\\u003c").replace('>', "\\u003e"))
                    .replace('&', "\\u0026");
                self.0.extend([line.into(), escaped.into(), as_go_json, line.replace('\'', "''")]);
            }
        }
        self.0.remove("");
    }

    /// Adds the value of `key=value`, or all of a line that lacks the `=`.
    pub fn add_assignment(&mut self, assignment: &str) {
        self.add(assignment.split_once('=').map_or(assignment, |(_, value)| value));
    }

    /// Adds every string and number in `json`.
    pub fn add_all(&mut self, json: Json) {
        match json.value() {
            Value::Str(text) => self.add(text),
            Value::Int(number) => {
                // Helm holds numbers as floats, which Go prints with an exponent.
                self.0.insert(format!("{:e}", number as f64).replace('e', "e+0"));
                self.add(&number.to_string());
            }
            Value::Float(number) => self.add(&number.to_string()),
            Value::Array(items) => items.iter().for_each(|item| self.add_all(item)),
            Value::Map(entries) => entries.iter().for_each(|(_, value)| self.add_all(value)),
            Value::Null | Value::Bool(_) => {}
        }
    }

    /// Adds the values of Secrets at any depth, and those whose key says that they are secret.
    pub fn add_found_in(&mut self, json: Json) {
        let is_secret = json.get("kind").as_str().is_some_and(names_secret);
        for (key, value) in json.map().iter() {
            if is_secret && holds_secret_values(key) || is_secret_key(key) {
                self.add_all(value);
            } else {
                self.add_found_in(value);
            }
        }
        json.array().iter().for_each(|item| self.add_found_in(item));
    }

    pub fn mask(&self, message: &str) -> String {
        let mut hidden = vec![false; message.len()];
        for secret in &self.0 {
            for (start, _) in message.match_indices(secret.as_str()) {
                let end = start + secret.len();
                let is_in_word = message[..start].ends_with(char::is_alphanumeric)
                    || message[end..].starts_with(char::is_alphanumeric);
                if secret.len() >= LONG || !is_in_word {
                    hidden[start..end].fill(true);
                }
            }
        }
        let mut masked = String::new();
        for (at, character) in message.char_indices() {
            if !hidden[at] {
                masked.push(character);
            } else if at == 0 || !hidden[at - 1] {
                masked.push_str(REDACTED);
            }
        }
        masked
    }
}

/// Whether a key of a values file holds a secret, as opposed to naming one.
pub fn is_secret_key(key: &str) -> bool {
    let key = key.to_ascii_lowercase().replace(['_', '-'], "");
    let holds = ["password", "passwd", "passphrase", "secret", "token", "credential", "apikey"];
    let ends = ["privatekey", "accesskey", "licensekey", "dsn", "connectionstring"];
    let names = ["name", "names", "ref", "path", "file", "pullsecrets", "existingsecret"];
    (holds.iter().any(|word| key.contains(word)) || ends.iter().any(|word| key.ends_with(word)))
        && !names.iter().any(|word| key.ends_with(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_masked_in_the_forms_that_tools_quote() {
        let mut secrets = KnownSecrets::default();
        secrets.add("a\"b<hunter2");
        secrets.add("c3dvcmRmaXNo");
        secrets.add("pin");
        assert_eq!(
            secrets.mask(r#"{"x":"a\"b\u003chunter2"} [swordfish] pin, mapping"#),
            r#"{"x":"<redacted>"} [<redacted>] <redacted>, mapping"#
        );
    }
}
