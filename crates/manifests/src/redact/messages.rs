//! Masks what helm and kustomize quote from their input when they fail.
//!
//! Nothing tells which quoted values are secret, so a word of a message is shown only if it belongs
//! to the tool's own wording or to what is public: paths, names, keys and a template's own code.

use std::collections::HashSet;
use std::ops::Range;

use plimsoll_abi::indexed::{Json, Value};

use super::secret::REDACTED;

/// Words of the messages of helm, kustomize, git, Go's templates and their YAML libraries.
const WORDING: &str = include_str!("wording.txt");

/// What a render was given.
#[derive(Default)]
pub struct RenderInput {
    /// The words of all values.
    private: HashSet<String>,
    /// Words that follow each other in a value, and each key with the first word of its value.
    private_pairs: HashSet<(String, String)>,
    /// Values that are all punctuation.
    private_signs: HashSet<String>,
    public: HashSet<String>,
    /// Paths and messages that a template spells out, which are shown wherever they occur whole.
    public_phrases: HashSet<String>,
}

impl RenderInput {
    /// Adds text of unknown structure. Only what looks like a YAML key may be shown.
    pub fn add_private(&mut self, text: &str) {
        for line in text.lines().map(|line| line.trim().trim_start_matches("- ")) {
            let field = line.split_once(": ").or(line.strip_suffix(':').zip(Some("")));
            let is_key = |key: &str| key.chars().all(|c| c.is_alphanumeric() || "./_-".contains(c));
            let (key, value) = field.filter(|(key, _)| is_key(key)).unwrap_or(("", line));
            self.add_public(key);
            self.add_value(key, value);
        }
    }

    /// Adds a parsed file. Its keys are public, and its values are not.
    pub fn add_values(&mut self, json: Json) {
        self.add_field("", json);
    }

    /// Adds a name, a path or a template's code, whose words may be shown.
    pub fn add_public(&mut self, text: &str) {
        self.public.extend(words(text).map(|word| text[word].into()));
    }

    /// As [`Self::add_public`]. Where all of it occurs, it is shown even if values have its words.
    pub fn add_public_phrase(&mut self, phrase: &str) {
        self.add_public(phrase);
        if words(phrase).count() > 1 {
            self.public_phrases.insert(phrase.into());
        }
    }

    fn add_field(&mut self, key: &str, json: Json) {
        match json.value() {
            Value::Str(text) => text.lines().for_each(|line| self.add_value(key, line)),
            Value::Int(number) => self.add_value(key, &number.to_string()),
            Value::Array(items) => items.iter().for_each(|item| self.add_field(key, item)),
            Value::Map(fields) => {
                for (key, value) in fields.iter() {
                    // In `{key:pass}` YAML reads the value as part of a key.
                    if value.is_null() {
                        self.add_value("", key)
                    } else {
                        self.add_public(key)
                    }
                    self.add_field(key, value);
                }
            }
            Value::Null | Value::Bool(_) | Value::Float(_) => {}
        }
    }

    fn add_value(&mut self, key: &str, line: &str) {
        let mut previous = words(key).last().map(|word| &key[word]);
        for word in words(line).map(|word| &line[word]) {
            self.private.insert(word.into());
            self.private_pairs.extend(previous.map(|previous| (previous.into(), word.into())));
            previous = Some(word);
        }
        let is_signs = |part: &&str| part.len() >= 4 && words(part).next().is_none();
        self.private_signs.extend(line.split_whitespace().filter(is_signs).map(String::from));
    }

    pub fn mask(&self, message: &str) -> String {
        let mut is_hidden = vec![false; message.len()];
        let is_public = self.find_public_phrases(message);
        let is_quoted = find_quotations(message);
        let wording: HashSet<_> = WORDING.split_whitespace().collect();
        let all_private = Vec::from_iter(self.private.iter().map(String::as_str)).join(" ");

        let mut previous: Option<Range<usize>> = None;
        let mut is_in_value = false;
        for range in words(message) {
            let (word, before) = (&message[range.clone()], &message[..range.start]);
            let last = previous.replace(range.clone()).unwrap_or(0..0);
            let (earlier, gap) = (&message[last.clone()], &message[last.end..range.start]);
            let is_wording = |word: &str| wording.contains(word.to_lowercase().as_str());
            let is_own = is_wording(word) && !is_quoted[range.start];
            let continues_value = self.private_pairs.contains(&(earlier.into(), word.into()));
            let follows_key = gap.contains([':', '=']) && !gap.contains('/');
            is_in_value = continues_value && (is_in_value || follows_key);
            let is_shown = if is_position(word, before) {
                true
            } else if is_in_value {
                false
            } else if is_public[range.start] {
                true
            } else if continues_value {
                is_own && is_wording(earlier) && !is_hidden[last.start]
            } else if is_own {
                true
            } else if self.private.contains(word) {
                self.public.contains(word) && !stands_alone_in_quotes(message, &range)
            } else {
                self.public.contains(word)
                    || is_wording(word)
                    || is_plain_word(word) && !is_quoted[range.start] && !all_private.contains(word)
            };
            is_hidden[range].fill(!is_shown);
        }
        let signs = self.private_signs.iter().flat_map(|signs| occurrences(message, signs));
        // Go escapes `<`, `>` and `&` only where it quotes a value.
        let escapes =
            ["\\u003c", "\\u003e", "\\u0026"].into_iter().flat_map(|it| occurrences(message, it));
        signs.chain(escapes).chain(logins(message)).for_each(|range| is_hidden[range].fill(true));
        replace_hidden(message, &is_hidden)
    }

    /// For each byte, whether it is part of a public phrase.
    fn find_public_phrases(&self, message: &str) -> Vec<bool> {
        let mut is_public = vec![false; message.len()];
        for range in self.public_phrases.iter().flat_map(|phrase| occurrences(message, phrase)) {
            let is_in_word = message[..range.start].ends_with(char::is_alphanumeric)
                && message[range.clone()].starts_with(char::is_alphanumeric)
                || message[range.end..].starts_with(char::is_alphanumeric);
            if !is_in_word {
                is_public[range].fill(true);
            }
        }
        is_public
    }
}

/// Runs of letters and digits. Go's escapes, such as `\n` and `\u003c`, separate them.
fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let parts = text.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
    parts.filter_map(|part| {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        let escape = match part.as_bytes() {
            _ if !text[..start].ends_with('\\') => 0,
            [b'u', b'0', b'0', b'0'..=b'9', b'0'..=b'f', ..] => 5,
            [b'n' | b'r' | b't', ..] => 1,
            _ => 0,
        };
        (escape < part.len()).then(|| start + escape..start + part.len())
    })
}

fn occurrences(text: &str, part: &str) -> impl Iterator<Item = Range<usize>> {
    text.match_indices(part).map(|(at, part)| at..at + part.len())
}

/// The `user:password` of each URL.
fn logins(message: &str) -> impl Iterator<Item = Range<usize>> {
    occurrences(message, "://").filter_map(|scheme| {
        let authority = message[scheme.end..].split(['/', ' ']).next()?;
        Some(scheme.end..scheme.end + authority.rfind('@')?)
    })
}

/// For each byte, whether it is inside brackets, braces or backticks, or is a word in single quotes.
/// Double quotes and longer single-quoted text do not count: kustomize nests its causes in them.
fn find_quotations(message: &str) -> Vec<bool> {
    let (mut depth, mut is_in_backticks) = (0_usize, false);
    let is_quoted = message.bytes().map(|byte| {
        match byte {
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            b'`' => is_in_backticks = !is_in_backticks,
            _ => {}
        }
        depth > 0 || is_in_backticks
    });
    let mut is_quoted: Vec<_> = is_quoted.collect();
    for word in words(message).filter(|word| stands_alone_in_quotes(message, word)) {
        is_quoted[word].fill(true);
    }
    is_quoted
}

fn stands_alone_in_quotes(message: &str, word: &Range<usize>) -> bool {
    const QUOTES: [char; 3] = ['"', '\'', '`'];
    message[..word.start].ends_with(QUOTES)
        && message[word.end..].trim_start_matches('\\').starts_with(QUOTES)
}

/// A line, a column or a status, as in `a.yaml:12:3` and `line 12`.
fn is_position(word: &str, before: &str) -> bool {
    let file = before.trim_end_matches(|c: char| c.is_ascii_digit() || c == ':');
    let follows_file = before.ends_with(':')
        && [".yaml", ".yml", ".tpl", ".txt", ".json", "gotpl"].iter().any(|it| file.ends_with(it));
    let follows_label =
        ["line ", "column ", "status ", "code "].iter().any(|it| before.ends_with(it));
    word.len() <= 5
        && word.bytes().all(|byte| byte.is_ascii_digit())
        && (follows_file || follows_label)
}

/// Unlike a value that a template has encoded, hashed or put in capitals.
fn is_plain_word(word: &str) -> bool {
    word.len() <= 14
        && word.starts_with(|first: char| first.is_ascii_alphabetic())
        && word.bytes().skip(1).all(|byte| byte.is_ascii_lowercase())
}

/// One mask covers neighbouring hidden words, with the punctuation that may be part of their value.
fn replace_hidden(message: &str, is_hidden: &[bool]) -> String {
    let is_boundary =
        |c: char| c.is_whitespace() || c.is_alphanumeric() || "\"'`[]{}():,=".contains(c);
    let mut masked = String::new();
    // Where the last mask ends, as long as no word has been shown after it.
    let mut last_mask = None;
    let mut follows_hidden = false;
    for (at, character) in message.char_indices() {
        if is_hidden[at] {
            match last_mask {
                Some(end) => masked.truncate(end),
                None => {
                    masked.truncate(masked.trim_end_matches(|c| !is_boundary(c)).len());
                    masked.push_str(REDACTED);
                }
            }
            (last_mask, follows_hidden) = (Some(masked.len()), true);
        } else if !follows_hidden || is_boundary(character) || message[at..].starts_with("\\n") {
            masked.push(character);
            last_mask = last_mask.filter(|_| !character.is_alphanumeric());
            follows_hidden = false;
        }
    }
    masked
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn values_are_masked_whole_or_in_part_and_the_cause_stays() {
        let values = json!({"a": "*Zx9hunter2Qq", "b": "correct horse is not staple", "c": "context",
            "d": 12345678901_u64, "e": "p@ss<w0rd!", "f": "!#$%^", "g": "walrus", "h": 6});
        let mut input = RenderInput::default();
        input.add_values(Json::new(&plimsoll_abi::indexed::encode(&values)));
        input.add_public("walrus");
        input.add_public_phrase("templates/walrus.yaml");
        for (message, expected) in [
            (
                "yaml: unknown anchor 'Zx9hunter2Qq' referenced",
                "yaml: unknown anchor '<redacted>' referenced",
            ),
            (
                "cannot unmarshal !!str `Zx9hunt...` into",
                "cannot unmarshal !!str `<redacted>` into",
            ),
            ("invalid: Wng5aHVudGVyMlFx", "invalid: <redacted>"),
            ("invalid: correct horse is not staple", "invalid: <redacted>"),
            ("line 6: not allowed in this context", "line 6: not allowed in this context"),
            ("invalid map[c:context d:1.2345678901e+10]", "invalid map[c:<redacted> d:<redacted>]"),
            (r#"invalid {"e":"p@ss\u003cw0rd!"}"#, r#"invalid {"e":"<redacted>"}"#),
            ("invalid !#$%^ value", "invalid <redacted> value"),
            ("templates/walrus.yaml:6:2: g: walrus", "templates/walrus.yaml:6:2: g: <redacted>"),
            ("failed https://ci:ticket@localhost/", "failed https:<redacted>localhost/"),
        ] {
            assert_eq!(input.mask(message), expected);
        }
    }
}
