//! References to container images.

mod grammar;

use std::borrow::Cow;
use std::fmt;

use crate::{is_placeholder, literal_parts, matches_glob};

const DOCKER_HUB: &str = "docker.io";
/// Stands for a placeholder while a reference is judged. No image has it.
const OPEN: char = '\0';

/// An image reference, `[registry/]path[:tag][@digest]`, read as a container runtime reads it.
///
/// Any text can be read. A [placeholder](is_placeholder) stays in the part that holds it.
///
/// ```
/// # use plimsoll_sdk::Image;
/// let image = Image::new("localhost:5000/shop/till:1.4");
/// assert_eq!((&*image.registry(), image.tag()), ("localhost:5000", Some("1.4")));
/// assert_eq!(Image::new("nginx").full_name(), "docker.io/library/nginx");
///
/// assert_eq!(Image::new("ghcr.io/acme/till:${TAG}").is_from("ghcr.io/acme"), Some(true));
/// assert_eq!(Image::new("ghcr.io/acme-labs/till").is_from("ghcr.io/acme"), Some(false));
/// assert_eq!(Image::new("${REGISTRY:-a.io}/till").is_from("ghcr.io/acme"), None);
/// assert_eq!(Image::new("till:").fault(), Some("has an empty tag"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Image<'a> {
    text: &'a str,
    name: &'a str,
    tag: Option<&'a str>,
    digest: Option<&'a str>,
}

impl<'a> Image<'a> {
    /// Splits `text` into its parts. [`Container::image`](crate::Container::image) and
    /// [`Node::as_image`](crate::Node::as_image) call it.
    pub fn new(text: &'a str) -> Self {
        let masked = masked(text);
        let end = masked.find('@').unwrap_or(text.len());
        // A colon before a slash is a registry's port.
        let colon = masked[..end].rfind(':').filter(|at| !masked[*at..end].contains('/'));
        Self {
            text,
            name: &text[..colon.unwrap_or(end)],
            tag: colon.map(|at| &text[at + 1..end]),
            digest: text.get(end + 1..),
        }
    }

    /// All that comes before the tag and the digest, as it is written.
    pub fn name(self) -> &'a str {
        self.name
    }

    /// The tag, if one is written. Without a tag or a digest, a runtime takes `latest`.
    pub fn tag(self) -> Option<&'a str> {
        self.tag
    }

    /// The digest, such as `sha256:…`.
    pub fn digest(self) -> Option<&'a str> {
        self.digest
    }

    /// The registry's host and port, in lower case: `docker.io` if the name has none.
    pub fn registry(self) -> String {
        self.split_host().0.map_or_else(|| DOCKER_HUB.into(), canonical_host)
    }

    /// The name with the registry and the `library/` that it may leave out.
    pub fn full_name(self) -> String {
        let (registry, path) = (self.registry(), self.split_host().1.trim());
        let is_bare = !masked(self.name).contains('/');
        match is_placeholder(path) {
            // The placeholder may hold a host and a slash.
            true if is_bare => path.into(),
            false if registry == DOCKER_HUB && !path.contains('/') => {
                format!("{registry}/library/{path}")
            }
            _ => format!("{registry}/{path}"),
        }
    }

    /// Whether it comes from a registry, or from a path there such as `ghcr.io/acme`. Whole parts
    /// between slashes are compared, and `*` matches within one. `None` if a placeholder decides.
    pub fn is_from(self, place: &str) -> Option<bool> {
        let name = self.full_name();
        let name = masked(&name);
        let mut parts = name.split('/');
        for (index, glob) in place.trim_end_matches('/').split('/').enumerate() {
            let glob = if index == 0 { canonical_host(glob) } else { glob.into() };
            let Some(part) = parts.next() else { return Some(false) };
            if let Some((head, _)) = part.split_once(OPEN) {
                let fixed = glob.split(['*', '?']).next().unwrap_or_default();
                let head = head.to_ascii_lowercase();
                let may_fit =
                    fixed.starts_with(&head) || (fixed != glob && head.starts_with(fixed));
                return (!may_fit).then_some(false);
            }
            if !matches_glob(&glob, part) {
                return Some(false);
            }
        }
        Some(true)
    }

    /// Whether it ends in a placeholder, which may hold a tag or a digest.
    pub fn has_open_end(self) -> bool {
        masked(self.text).ends_with(OPEN)
    }

    /// Why a runtime would refuse it, in words such as "has an empty tag".
    pub fn fault(self) -> Option<&'static str> {
        if !is_placeholder(self.text) {
            return grammar::fault(self);
        }
        grammar::fault(Image::new(
            &Vec::from_iter(literal_parts(self.text)).join(&OPEN.to_string()),
        ))
    }

    /// The registry, if the name has one, and the path there.
    fn split_host(self) -> (Option<&'a str>, &'a str) {
        let is_host = |first: &str| {
            first == "localhost"
                || first.contains(|c: char| matches!(c, '.' | ':' | 'A'..='Z' | OPEN))
        };
        let masked = masked(self.name);
        match masked.find('/').filter(|at| is_host(&masked[..*at])) {
            Some(at) => (Some(&self.name[..at]), &self.name[at + 1..]),
            None => (None, self.name),
        }
    }
}

/// As it is written.
impl fmt::Display for Image<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.text)
    }
}

/// `text` with [`OPEN`] for each byte of a placeholder, whose own colons and slashes split nothing.
fn masked(text: &str) -> Cow<'_, str> {
    if !is_placeholder(text) {
        return text.into();
    }
    let mut masked = String::with_capacity(text.len());
    for part in literal_parts(text) {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        masked.extend(std::iter::repeat_n(OPEN, start - masked.len()));
        masked.push_str(part);
    }
    masked.into()
}

fn canonical_host(host: &str) -> String {
    match host.trim() {
        open if is_placeholder(open) => open.into(),
        hub if hub.eq_ignore_ascii_case("index.docker.io") => DOCKER_HUB.into(),
        host => host.to_ascii_lowercase(),
    }
}
