//! The Kubernetes version that a release is checked against.

use std::str::FromStr;

use serde::Deserialize;

/// A major and a minor version, as in `1.34`.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct KubeVersion(String);

impl KubeVersion {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for KubeVersion {
    type Err = String;

    /// Takes `1.34`, and what `kubectl version` prints, such as `v1.34.3-eks-1`.
    fn from_str(text: &str) -> Result<Self, String> {
        let mut parts = text.strip_prefix('v').unwrap_or(text).split('.').map(str::parse::<u32>);
        match (parts.next(), parts.next()) {
            (Some(Ok(major @ 1..)), Some(Ok(minor))) => Ok(Self(format!("{major}.{minor}"))),
            _ => Err(format!("`{text}` is not a Kubernetes version such as 1.34")),
        }
    }
}

impl TryFrom<String> for KubeVersion {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}
