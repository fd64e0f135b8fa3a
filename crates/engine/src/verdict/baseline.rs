//! The findings that a team has accepted for now, and the file that holds them.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use plimsoll_manifests::Problem;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::finding::{Finding, SetName};

const FORMAT_VERSION: u64 = 1;

#[derive(Deserialize)]
pub struct Baseline {
    /// Every named set that was checked, those without findings too.
    #[serde(default)]
    pub(crate) targets: BTreeSet<String>,
    pub(crate) findings: Vec<Accepted>,
    #[serde(skip)]
    pub(crate) name: String,
    #[serde(skip)]
    pub(crate) deleted_files: BTreeSet<String>,
}

/// One finding in one set. Sorted by these fields, so that a diff shows an object's together.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Accepted {
    pub object: String,
    pub rule: String,
    pub field: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    #[serde(serialize_with = "to_hex", deserialize_with = "from_hex")]
    pub fingerprint: u64,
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
    pub(crate) fn of<'f>(
        findings: impl Iterator<Item = &'f Finding>,
        sets: &BTreeSet<SetName>,
    ) -> Self {
        let accepted = findings.flat_map(|finding| {
            finding.sets.iter().map(|set| Accepted {
                object: finding.object.to_string(),
                rule: finding.rule.clone(),
                field: finding.field.clone(),
                target: set.as_deref().map(String::from),
                file: finding.location.file.clone(),
                fingerprint: finding.fingerprint.base(),
            })
        });
        let mut findings: Vec<_> = accepted.collect();
        findings.sort();
        let targets = sets.iter().flatten().map(ToString::to_string).collect();
        Self { targets, findings, name: String::new(), deleted_files: BTreeSet::new() }
    }

    /// `is_deleted` says whether a file that an accepted finding was in no longer exists.
    pub fn parse(name: &str, text: &str, is_deleted: impl Fn(&str) -> bool) -> Result<Self> {
        let refuse = |error: serde_json::Error| {
            let message = format!("not a baseline: {error}; --write-baseline makes one");
            Problem::new(message).in_file(name).at_line(error.line() as u32)
        };
        serde_json::from_str::<Header>(text).map_err(refuse)?.check(name)?;
        let baseline: Self = serde_json::from_str(text).map_err(refuse)?;
        let files: BTreeSet<_> = baseline.findings.iter().flat_map(|it| it.file.clone()).collect();
        let deleted_files = files.into_iter().filter(|file| is_deleted(file)).collect();
        Ok(Self { name: name.into(), deleted_files, ..baseline })
    }

    /// An earlier baseline may be replaced, a damaged one too, but no other file.
    pub fn require_replaceable(name: &str, text: &str) -> Result<()> {
        ensure!(
            text.trim().is_empty() || text.contains("\"findings\""),
            "the file exists and is not a baseline"
        );
        serde_json::from_str::<Header>(text).map_or(Ok(()), |header| header.check(name))
    }

    pub fn to_text(&self) -> Result<String> {
        Ok(format!(
            "{{\n  \"version\": {FORMAT_VERSION},\n  \"targets\": {},\n  \"findings\": {}\n}}\n",
            one_a_line(&self.targets)?,
            one_a_line(&self.findings)?,
        ))
    }
}

impl Header {
    fn check(self, name: &str) -> Result<()> {
        ensure!(
            self.version <= FORMAT_VERSION,
            "the baseline {name} has format version {}, and this plimsoll reads up to \
             {FORMAT_VERSION}; upgrade plimsoll",
            self.version
        );
        Ok(())
    }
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
