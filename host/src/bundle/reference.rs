//! `oci://registry/repository:tag@digest`: where a bundle is in a registry.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};

use super::format::Digest;

pub const SCHEME: &str = "oci://";
/// What users call Docker Hub. Its API is at another name.
pub const DOCKER_HUB: &str = "docker.io";

/// Has a tag, a digest or both. With both, the digest decides.
#[derive(Clone, Debug, PartialEq)]
pub struct Reference {
    /// A host, with its port if one was given.
    pub registry: String,
    pub repository: String,
    pub tag: Option<String>,
    pub digest: Option<Digest>,
}

impl Reference {
    /// The form that cosign and oras take.
    pub fn at(&self, digest: &Digest) -> String {
        format!("{}/{}@{digest}", self.registry, self.repository)
    }
}

/// One spelling for each registry.
pub fn canonical_registry(host: &str) -> String {
    match host.to_ascii_lowercase().as_str() {
        "index.docker.io" | "registry-1.docker.io" | "registry.hub.docker.com" => {
            DOCKER_HUB.to_owned()
        }
        other => other.to_owned(),
    }
}

pub fn is_tag(text: &str) -> bool {
    (1..=128).contains(&text.len())
        && !text.starts_with(['.', '-'])
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.-".contains(&byte))
}

fn is_repository(text: &str) -> bool {
    let is_plain = |character: char| character.is_ascii_lowercase() || character.is_ascii_digit();
    text.split('/').all(|part| {
        part.starts_with(is_plain)
            && part.ends_with(is_plain)
            && part.chars().all(|c| is_plain(c) || "._-".contains(c))
    })
}

impl FromStr for Reference {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        // Looked for first, so that no message repeats a password.
        let around_at = text.trim_start_matches(SCHEME).split_once('@');
        let has_login =
            around_at.is_some_and(|(before, after)| !before.contains('/') || after.contains('/'));
        ensure!(
            !has_login,
            "a reference cannot hold a user name or password: log in with `docker login`"
        );
        parse(text).with_context(|| {
            format!("{text:?} is not a reference such as oci://registry.example.com/policies:1.2.0")
        })
    }
}

fn parse(text: &str) -> Result<Reference> {
    let rest = text.strip_prefix(SCHEME).context("it does not begin with oci://")?;
    let (rest, digest) = match rest.split_once('@') {
        Some((rest, digest)) => (rest, Some(digest.parse()?)),
        None => (rest, None),
    };
    let (host, path) = rest.split_once('/').context("it names no repository")?;
    let authority = host.parse::<http::uri::Authority>().ok();
    let is_host = authority
        .is_some_and(|it| !it.host().is_empty() && (it.host() == host || it.port().is_some()));
    ensure!(is_host, "{host:?} is not a host");
    let (repository, tag) = match path.split_once(':') {
        Some((repository, tag)) => (repository, Some(tag)),
        None => (path, None),
    };
    ensure!(
        is_repository(repository),
        "a repository's name has only lower-case letters and digits, joined by `._-/`"
    );
    match tag {
        Some(tag) => ensure!(is_tag(tag), "a tag has up to 128 letters, digits and `_.-`"),
        None if digest.is_none() => bail!("it has neither a tag nor a digest"),
        None => {}
    }
    let registry = canonical_registry(host);
    let is_official = registry == DOCKER_HUB && !repository.contains('/');
    let repository =
        if is_official { format!("library/{repository}") } else { repository.to_owned() };
    Ok(Reference { registry, repository, tag: tag.map(str::to_owned), digest })
}

impl fmt::Display for Reference {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{SCHEME}{}/{}", self.registry, self.repository)?;
        if let Some(tag) = &self.tag {
            write!(formatter, ":{tag}")?;
        }
        if let Some(digest) = &self.digest {
            write!(formatter, "@{digest}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn references_have_one_spelling() {
        let pinned = format!("oci://[::1]:5000/a/b.c:1.0@{}", Digest::of(b""));
        for (written, canonical) in [
            (pinned.as_str(), pinned.as_str()),
            ("oci://Registry.Example.com/a:V1", "oci://registry.example.com/a:V1"),
            ("oci://index.docker.io/team/policies:1", "oci://docker.io/team/policies:1"),
            ("oci://docker.io/policies:1", "oci://docker.io/library/policies:1"),
        ] {
            assert_eq!(written.parse::<Reference>().unwrap().to_string(), canonical);
        }
    }

    #[test]
    fn a_bad_reference_is_refused_with_its_cause() {
        for (written, cause) in [
            ("example.com/a:1", "does not begin with oci://"),
            ("oci://example.com", "names no repository"),
            ("oci://example.com/a", "neither a tag nor a digest"),
            ("oci://example.com/Team:1", "lower-case"),
            ("oci://example.com/a/../b:1", "lower-case"),
            ("oci://example.com/a:1?x=y", "a tag has"),
            ("oci://example.com:port/a:1", "is not a host"),
            ("oci:///a:1", "is not a host"),
            ("oci://example.com/a@sha256:12", "64 lower-case"),
            ("oci://me:hunter2@example.com/a:1", "cannot hold a user name or password"),
            ("oci://me:hunter2@example.com", "cannot hold a user name or password"),
            ("oci://me:a/hunter2@example.com/a:1", "cannot hold a user name or password"),
        ] {
            let message = format!("{:#}", written.parse::<Reference>().unwrap_err());
            assert!(
                message.contains(cause) && !message.contains("hunter2"),
                "{written}: {message}"
            );
        }
    }
}
