//! The findings that a team has accepted for now, and the file that holds them.

mod matching;

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use plimsoll_manifests::Problem;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(super) use matching::Matcher;

use super::Finding;
use super::finding::SetName;

const FORMAT_VERSION: u64 = 1;

#[derive(Deserialize)]
pub struct Baseline {
    /// Every named set that was checked, those without findings too.
    #[serde(default)]
    targets: BTreeSet<String>,
    findings: Vec<Entry>,
    #[serde(skip)]
    path: String,
}

/// One finding in one set. Sorted by these fields, so that a diff shows an object's together.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Entry {
    object: String,
    rule: String,
    field: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(serialize_with = "to_hex", deserialize_with = "from_hex")]
    fingerprint: u64,
}

fn to_hex<S: Serializer>(digest: &u64, output: S) -> Result<S::Ok, S::Error> {
    output.collect_str(&format_args!("{digest:016x}"))
}

fn from_hex<'de, D: Deserializer<'de>>(input: D) -> Result<u64, D::Error> {
    u64::from_str_radix(&String::deserialize(input)?, 16)
        .map_err(|_| D::Error::custom("a fingerprint is 16 hexadecimal digits"))
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

impl Baseline {
    pub(super) fn of<'f>(
        findings: impl Iterator<Item = &'f Finding>,
        sets: &BTreeSet<SetName>,
    ) -> Self {
        let entries = findings.flat_map(|finding| {
            finding.sets.iter().map(|set| Entry {
                object: finding.object.to_string(),
                rule: finding.rule.clone(),
                field: finding.field.clone(),
                target: set.as_deref().map(String::from),
                file: finding.location.file.clone(),
                fingerprint: finding.fingerprint.base(),
            })
        });
        let mut findings: Vec<_> = entries.collect();
        findings.sort();
        let targets = sets.iter().flatten().map(ToString::to_string).collect();
        Self { targets, findings, path: String::new() }
    }

    pub fn read(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let text = read_text(path).with_context(|| format!("cannot read the baseline {name}"))?;
        let refuse = |error: serde_json::Error| {
            let message = format!("not a baseline: {error}; --write-baseline makes one");
            Problem::new(message).in_file(&name).at_line(error.line() as u32)
        };
        serde_json::from_str::<Header>(&text).map_err(refuse)?.check(path)?;
        Ok(Self { path: name.clone(), ..serde_json::from_str(&text).map_err(refuse)? })
    }

    /// Replaces an earlier baseline, a damaged one too, but no other file.
    pub fn write(&self, path: &Path) -> Result<()> {
        if path.is_file() {
            let old = read_text(path)?;
            ensure!(
                old.trim().is_empty() || old.contains("\"findings\""),
                "the file exists and is not a baseline"
            );
            serde_json::from_str::<Header>(&old).map_or(Ok(()), |header| header.check(path))?;
        }
        let text = format!(
            "{{\n  \"version\": {FORMAT_VERSION},\n  \"targets\": {},\n  \"findings\": {}\n}}\n",
            one_a_line(&self.targets)?,
            one_a_line(&self.findings)?,
        );
        Ok(crate::atomic_file::write(path, text.as_bytes())?)
    }
}

impl Header {
    fn check(self, path: &Path) -> Result<()> {
        ensure!(
            self.version <= FORMAT_VERSION,
            "the baseline {} has format version {}, and this plimsoll reads up to \
             {FORMAT_VERSION}; upgrade plimsoll",
            path.display(),
            self.version
        );
        Ok(())
    }
}

fn read_text(path: &Path) -> std::io::Result<String> {
    Ok(encoding_rs::UTF_8.decode(&std::fs::read(path)?).0.into_owned())
}

fn one_a_line(items: impl IntoIterator<Item: Serialize>) -> serde_json::Result<String> {
    let lines: Vec<_> =
        items.into_iter().map(|item| serde_json::to_string(&item)).collect::<Result<_, _>>()?;
    Ok(if lines.is_empty() {
        "[]".into()
    } else {
        format!("[\n    {}\n  ]", lines.join(",\n    "))
    })
}
