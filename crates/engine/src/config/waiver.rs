//! A `[[waiver]]` table.

use schemars::JsonSchema;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::label_selector::LabelSelector;

/// An exception, granted by name and explained.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Waiver {
    pub rule: String,
    /// As `Kind[.group]/[namespace/]name`, with globs. It may be left out beside a selector.
    pub object: Option<String>,
    /// Only objects whose own labels this selects, as in "tier=dev".
    #[schemars(with = "Option<String>")]
    pub labels: Option<LabelSelector>,
    /// Only objects whose Namespace this selects.
    #[schemars(with = "Option<String>")]
    pub namespace_labels: Option<LabelSelector>,
    /// Only findings in this container.
    pub container: Option<String>,
    /// Only findings in this target.
    pub target: Option<String>,
    pub reason: String,
    /// The last day on which it waives.
    #[serde(default, deserialize_with = "date")]
    #[schemars(with = "Option<String>")]
    pub expires: Option<jiff::civil::Date>,
}

fn date<'de, D: Deserializer<'de>>(input: D) -> Result<Option<jiff::civil::Date>, D::Error> {
    let text = match toml::Value::deserialize(input)? {
        toml::Value::String(text) => text,
        other => other.to_string(),
    };
    let refuse = |_| D::Error::custom(format!("`{text}` is not a date such as 2027-06-30"));
    text.parse().map(Some).map_err(refuse)
}
