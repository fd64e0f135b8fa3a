//! Why a container runtime would refuse an image reference.

use super::{Image, OPEN};

/// By the grammar of the distribution project, which container runtimes use. Each placeholder of
/// `image` is [`OPEN`].
pub fn fault(image: Image) -> Option<&'static str> {
    let (name, tag, digest) = (image.name(), image.tag(), image.digest());
    let (host, path) = image.split_host();
    let faults = [
        (name.contains("://"), "has a URL's scheme"),
        (name.is_empty(), "has no name"),
        (host.is_some_and(|host| !is_host(host)), "has no valid registry"),
        (path.split('/').any(str::is_empty), "has a slash too many, or lacks a part"),
        (path.contains(':') && !path.contains(OPEN), "has more than one tag"),
        (path.contains(|c: char| c.is_ascii_uppercase()), "has capitals in its path"),
        (!path.contains(OPEN) && !path.split('/').all(is_path_part), "has no valid path"),
        (tag == Some(""), "has an empty tag"),
        (tag.is_some_and(|tag| !is_tag(tag)), "has no valid tag"),
        (digest.is_some_and(|digest| !is_digest(digest)), "has no valid digest"),
    ];
    faults.into_iter().find_map(|(holds, fault)| holds.then_some(fault))
}

fn is_host(text: &str) -> bool {
    let is_label = |label: &str| {
        !label.is_empty()
            && label.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it))
    };
    let (host, port) = text.split_once(':').unwrap_or((text, "0"));
    text.contains([OPEN, '[']) || (host.split('.').all(is_label) && port.parse::<u32>().is_ok())
}

/// Letters and digits, joined by a dot, one or two underscores, or dashes.
fn is_path_part(part: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    let is_joint = |it: &str| matches!(it, "." | "_" | "__") || it.bytes().all(|it| it == b'-');
    part.starts_with(is_plain) && part.ends_with(is_plain) && part.split(is_plain).all(is_joint)
}

fn is_tag(tag: &str) -> bool {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '.' | '-' | OPEN);
    tag.len() <= 128 && !tag.starts_with(['.', '-']) && tag.chars().all(is_allowed)
}

fn is_digest(digest: &str) -> bool {
    let (algorithm, hash) = digest.split_once(':').unwrap_or_default();
    let is_hex = hash.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
    let has_length =
        matches!((algorithm, hash.len()), ("sha256", 64) | ("sha384", 96) | ("sha512", 128));
    digest.contains(OPEN) || (is_hex && has_length)
}
