//! The clusters that Argo CD knows, from its Secrets in the input.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use plimsoll_manifests::{Object, read_documents};

use crate::input::deploy::deployer::{has_placeholder, text};
use crate::input::reader::Reader;

/// Of a cluster's Secret only these keys are read. They say which cluster it is, not how to get in.
pub struct Registration {
    pub name: String,
    pub server: String,
    pub project: String,
}

/// `None` if the Secret is encrypted, or waits for a variable.
pub fn registration(secret: &Object, reader: &Reader) -> Option<Registration> {
    let documents = read_documents("", secret.source()?.text().into(), &reader.limits).ok()?;
    let mut all = documents.iter().map(|it| it.json());
    let json = all.find(|it| {
        text(*it, "/kind") == Some("Secret") && text(*it, "/metadata/name") == secret.name()
    })?;
    let field = |key: &str| {
        let decoded = || {
            String::from_utf8(BASE64_STANDARD.decode(json.get("data").get(key).as_str()?).ok()?)
                .ok()
        };
        let value = json.get("stringData").get(key).as_str().map(String::from).or_else(decoded);
        value.filter(|it| !it.starts_with("ENC[") && !has_placeholder(it))
    };
    Some(Registration {
        name: field("name")?,
        server: field("server")?,
        project: field("project").unwrap_or_default(),
    })
}
