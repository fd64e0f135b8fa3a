//! The Kubernetes version that a release is checked against.

use std::str::FromStr;

use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct KubeVersion {
    minor: String,
    full: String,
}

impl KubeVersion {
    /// As in `1.34`, which is all that rules are told.
    pub fn as_str(&self) -> &str {
        &self.minor
    }

    /// As in `1.34.3-eks-1`, since a chart may ask for a patch release.
    pub fn full(&self) -> &str {
        &self.full
    }
}

impl FromStr for KubeVersion {
    type Err = String;

    /// Takes `1.34`, and what `kubectl version` prints, such as `v1.34.3-eks-1`.
    fn from_str(text: &str) -> Result<Self, String> {
        let version = text.strip_prefix('v').unwrap_or(text);
        let mut parts = version.splitn(3, '.');
        let mut number = || parts.next()?.parse::<u32>().ok();
        let (Some(major @ 1..), Some(minor)) = (number(), number()) else {
            return Err(format!("`{text}` is not a Kubernetes version such as 1.34"));
        };
        let minor = format!("{major}.{minor}");
        let has_patch = parts.next().is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()));
        Ok(Self { full: if has_patch { version.into() } else { minor.clone() }, minor })
    }
}

impl TryFrom<String> for KubeVersion {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}
