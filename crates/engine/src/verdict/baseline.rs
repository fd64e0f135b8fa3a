//! The findings that a team has accepted for now, and the file that holds them.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use plimsoll_manifests::Problem;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::finding::{Finding, SetName};
use crate::severity::Severity;

const FORMAT_VERSION: u64 = 2;

#[derive(Clone, Default, Deserialize)]
pub struct Baseline {
    /// Every named set that was checked, those without findings too.
    #[serde(default)]
    pub(crate) targets: BTreeSet<String>,
    pub(crate) findings: Vec<Accepted>,
    #[serde(skip)]
    pub(crate) name: String,
    #[serde(skip)]
    pub(crate) deleted_files: BTreeSet<String>,
    /// Sets and plain files that still exist, and that this run was asked to leave out.
    #[serde(skip)]
    pub(crate) left_out: BTreeSet<String>,
    /// It holds the findings of a change's base, and the run checks only what the change can affect.
    #[serde(skip)]
    pub(crate) is_of_base: bool,
}

/// One finding in one set. Sorted by these fields, so that a diff shows an object's together.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Accepted {
    pub object: String,
    pub rule: String,
    pub field: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    pub fingerprint: Digest,
    /// The highest that is accepted. Format version 1 has none, and accepts any.
    pub severity: Option<Severity>,
    /// The offending value. Format version 1 has none, and accepts any.
    pub value: Option<Digest>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Digest(pub u64);

impl Serialize for Digest {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_str(&format_args!("{:016x}", self.0))
    }
}

impl<'de> Deserialize<'de> for Digest {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        (u64::from_str_radix(&String::deserialize(input)?, 16).map(Self))
            .map_err(|_| D::Error::custom("a fingerprint or a value is 16 hexadecimal digits"))
    }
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
            finding.sets.iter().zip(&finding.values).map(|(set, value)| Accepted {
                object: finding.object.to_string(),
                rule: finding.rule.clone(),
                field: finding.field.clone(),
                target: set.as_deref().map(String::from),
                file: finding.location.file.clone(),
                fingerprint: Digest(finding.fingerprint.base()),
                severity: Some(finding.severity),
                value: Some(Digest(*value)),
            })
        });
        let mut findings: Vec<_> = accepted.collect();
        findings.sort();
        let targets = sets.iter().flatten().map(ToString::to_string).collect();
        Self { targets, findings, ..Self::default() }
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

    /// Adds the findings of `other` that it lacks.
    pub(crate) fn add(&mut self, other: &Self) {
        let own: BTreeSet<_> =
            self.findings.iter().map(|it| (it.fingerprint, &it.target, &it.file)).collect();
        let is_lacking = |it: &&Accepted| !own.contains(&(it.fingerprint, &it.target, &it.file));
        let lacking = Vec::from_iter(other.findings.iter().filter(is_lacking).cloned());
        // A set that this run skips has not been renamed.
        let sets = lacking.iter().filter_map(|it| it.target.clone());
        self.left_out.extend(sets.filter(|set| !self.targets.contains(set)));
        self.findings.extend(lacking);
    }

    /// Asks of each set and plain file whether this run leaves it out. Such a one has not been
    /// renamed, so its findings cover no others.
    pub fn note_left_out(&mut self, is_left_out: impl Fn(&str) -> bool) {
        let names = self.findings.iter().filter_map(|it| it.target.as_ref().or(it.file.as_ref()));
        let names = BTreeSet::from_iter(names).into_iter();
        self.left_out = names.filter(|name| is_left_out(name)).cloned().collect();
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
