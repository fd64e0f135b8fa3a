//! What helm would fetch in order to hold a chart's values against its `values.schema.json`.

use serde_json::Value;

use super::files;
use crate::input::path::SourcePath;
use crate::input::reader::Reader;

/// The first address in the schemas of a chart and its subcharts that helm would ask for.
pub fn remote_reference(chart: &SourcePath, reader: &Reader) -> Option<String> {
    let schemas = files::of_chart(chart, reader, |path| path.ends_with("values.schema.json"));
    schemas.iter().find_map(|file| {
        let schema = serde_json::from_str(&file.text()).ok()?;
        let (mut ids, mut references) = (Vec::new(), Vec::new());
        gather(&schema, &mut ids, &mut references);
        let has_remote_base = ids.iter().any(|id| is_url(id));
        let is_fetched = |address: &&str| {
            (is_url(address) || has_remote_base && !address.is_empty())
                && !ids.iter().any(|id| id.ends_with(address))
        };
        references.into_iter().find(is_fetched).map(String::from)
    })
}

/// Gathers addresses, without their fragments.
fn gather<'s>(schema: &'s Value, ids: &mut Vec<&'s str>, references: &mut Vec<&'s str>) {
    for (key, value) in schema.as_object().into_iter().flatten() {
        match (key.as_str(), value.as_str().and_then(|text| text.split('#').next())) {
            ("$id", Some(address)) => ids.push(address),
            ("$ref" | "$dynamicRef", Some(address)) => references.push(address),
            // The standard drafts are built into helm.
            ("$schema", Some(address)) if !address.contains("://json-schema.org/") => {
                references.push(address)
            }
            _ => gather(value, ids, references),
        }
    }
    schema.as_array().into_iter().flatten().for_each(|item| gather(item, ids, references));
}

fn is_url(address: &str) -> bool {
    address
        .split_once("://")
        .is_some_and(|(scheme, _)| scheme.to_ascii_lowercase().starts_with("http"))
}
