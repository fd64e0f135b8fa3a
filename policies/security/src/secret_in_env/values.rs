//! Tells a credential from what is written in its place.

use super::names::{Credential, is_one_of, strip_ending};

/// Switches, and what people write for "none". `changeit` opens every Java trust store.
const KEYWORDS: &str = "always auto changeit disable disabled dummy empty enable enabled false fixme \
                        never none null optional placeholder random redacted required todo true \
                        undefined unset unused";
/// How values start that an injector or an SDK looks up in a secret store.
const STORE_PREFIXES: &str = "arn: env: file: secret: secretref: ssm: vault: >>vault: ref+ enc[ enc( \
                              {cipher} @microsoft.keyvault";
const STAND_IN_PREFIXES: &str = "replace your- your_ insert-";
const FILE_ENDINGS: &str = ".conf .crt .env .jks .json .key .p12 .pem .properties .txt .yaml .yml";
/// How the names of Secrets tend to end.
const SECRET_NAME_ENDINGS: &str = "-auth -config -credentials -creds -secret -secrets";
const TLS_NAME_ENDINGS: &str = "-cert -certs -tls";
/// Issuers give their tokens these, so that leaks can be found.
const TOKEN_PREFIXES: &str = "ghp_ gho_ ghs_ github_pat_ glpat- sk_live_ rk_live_ xoxb- xoxp- hvs.";

/// Whether a variable that is named for this credential may hold it.
pub fn can_be(credential: Credential, value: &str) -> bool {
    let value = value.trim();
    let is_amount = || {
        let unit = value.trim_start_matches(|c: char| c.is_ascii_digit());
        unit.len() < value.len()
            && value.len() < 10
            && (unit.is_empty() || is_one_of(unit, "ms s m h d"))
    };
    is_literal(value)
        && match credential {
            Credential::Password => true,
            Credential::Token | Credential::Key => {
                !is_amount() && !ends_with_one_of(value, TLS_NAME_ENDINGS)
            }
            Credential::SecretOrItsName => !is_amount() && !is_object_name(value),
        }
}

/// What a value holds, whatever its variable is called.
pub fn credential_in(value: &str) -> Option<&'static str> {
    // The header alone, or with a stand-in below it, is shorter than any key.
    if value.len() > 100 && value.contains("PRIVATE KEY-----") {
        return (!is_template(value)).then_some("a private key");
    }
    if value.len() >= 24 && starts_with_one_of(value, TOKEN_PREFIXES) && has_random_part(value) {
        return Some("a token");
    }
    if !value.contains(['@', '=']) {
        return None;
    }
    let mut words = value.split([' ', '\n', ',', ';', '&', '?']);
    words.any(|word| password_in(word).is_some_and(is_literal)).then_some("a password")
}

/// The password of `scheme://user:password@host`, of Go's `user:password@tcp(host)`, or of
/// `password=…`.
fn password_in(word: &str) -> Option<&str> {
    let in_url = || word.split_once("://")?.1.split('/').next()?.rsplit_once('@');
    let is_no_image = |(_, host): &(&str, &str)| !host.starts_with("sha256:");
    if let Some((login, _)) = in_url().filter(is_no_image).or_else(|| word.split_once("@tcp(")) {
        // `${PASSWORD:-none}` has a colon of its own.
        return Some(login.rsplit_once(':')?.1).filter(|password| !password.ends_with('}'));
    }
    let (key, password) = word.split_once('=')?;
    strip_ending(key, "password").map(|_| password.trim_matches(['"', '\'']))
}

/// Whether the text is itself the value, and not a switch, a stand-in or a way to find one.
fn is_literal(text: &str) -> bool {
    let is_filler = |filler| text.bytes().all(|byte| byte.eq_ignore_ascii_case(&filler));
    text.len() >= 4
        && !is_one_of(text, KEYWORDS)
        && !is_template(text)
        && !b"x*.".iter().copied().any(is_filler)
        && !starts_with_one_of(text, STAND_IN_PREFIXES)
        && !starts_with_one_of(text, STORE_PREFIXES)
        && !text.contains("://")
        && !text.contains("@azurekeyvault")
        && !is_path(text)
}

fn is_template(text: &str) -> bool {
    let is_variable = |name: &str| {
        name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit() || byte == b'_')
    };
    let brackets = [("<", ">"), ("{", "}"), ("[", "]"), ("__", "__"), ("%", "%"), ("#{", "}#")];
    ["${", "$(", "{{"].iter().any(|opening| text.contains(opening))
        || text.strip_prefix('$').is_some_and(is_variable)
        || (brackets.iter().any(|(open, close)| text.starts_with(open) && text.ends_with(close))
            && !text.contains('"'))
}

/// Base64 has slashes too, but no path has its long runs of mixed case.
fn is_path(text: &str) -> bool {
    let is_rooted = ["/", "./", "../", "~/"].iter().any(|root| text.starts_with(root))
        || text.get(1..3) == Some(":\\");
    let is_plain = |byte: u8| is_name_byte(byte) || matches!(byte, b'_' | b'/');
    (is_rooted && !text.contains(['+', '=']) && !text.split(['/', '\\']).any(is_base64))
        || (text.contains('/') && text.bytes().all(is_plain))
        || ends_with_one_of(text, FILE_ENDINGS)
}

fn is_object_name(text: &str) -> bool {
    let is_counted_word = |word: &str| {
        word.len() > 4 && word.contains(char::is_numeric) && word.contains(char::is_alphabetic)
    };
    text.bytes().all(|byte| is_name_byte(byte) || byte == b',')
        && !has_random_part(text)
        && (ends_with_one_of(text, SECRET_NAME_ENDINGS)
            || !text.split(['-', '.']).all(is_counted_word))
}

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_lowercase() || byte.is_ascii_digit() || matches!(byte, b'-' | b'.')
}

/// Longer than the hash that Kustomize puts after a name, and with digits among its letters.
fn has_random_part(text: &str) -> bool {
    let mut parts = text.split(|c: char| !c.is_ascii_alphanumeric());
    parts.any(|part| part.len() > 10 && part.bytes().filter(u8::is_ascii_digit).count() > 1)
}

fn is_base64(part: &str) -> bool {
    part.len() >= 12
        && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && part.bytes().filter(u8::is_ascii_uppercase).count() > part.len() / 4
        && part.bytes().any(|byte| byte.is_ascii_lowercase())
}

fn starts_with_one_of(text: &str, prefixes: &str) -> bool {
    let starts_with =
        |it: &str| text.get(..it.len()).is_some_and(|start| start.eq_ignore_ascii_case(it));
    prefixes.split(' ').any(starts_with)
}

fn ends_with_one_of(text: &str, endings: &str) -> bool {
    endings.split(' ').any(|ending| strip_ending(text, ending).is_some())
}
