//! What a case says of the findings on one line.

use std::fmt;

use anyhow::{Context, Result, bail, ensure};
use plimsoll_engine::Severity;
use plimsoll_engine::verdict::Finding;

/// No line has more findings than this that anyone would count.
const MOST_ALIKE: usize = 1000;

/// What follows `expect:`: a rule's id, and then `[COUNT] [SEVERITY] ["PART OF MESSAGE"]`, with
/// commas between several.
#[derive(Default)]
pub struct Expectation {
    /// One for each finding. With none, any number of findings but zero will do.
    findings: Vec<Wanted>,
}

#[derive(Clone, Default)]
struct Wanted {
    severity: Option<Severity>,
    words: Option<String>,
}

impl Expectation {
    /// Adds what `text` says, in a case that runs `rule`.
    pub fn add(&mut self, rule: &str, text: &str) -> Result<()> {
        let (named, mut rest) = first_word(text);
        ensure!(named == rule, "this case runs only `{rule}`, so it cannot expect `{named}`");
        while !rest.is_empty() {
            let (mut count, mut wanted, before) = (1, Wanted::default(), rest.len());
            if let (Ok(number), after) = (first_word(rest).0.parse(), first_word(rest).1) {
                ensure!((1..=MOST_ALIKE).contains(&number), "a count is from 1 to {MOST_ALIKE}");
                (count, rest) = (number, after);
            }
            if let Ok(severity) = serde_json::from_value(first_word(rest).0.into()) {
                (wanted.severity, rest) = (Some(severity), first_word(rest).1);
            }
            if rest.starts_with('"') {
                let mut strings = serde_json::Deserializer::from_str(rest).into_iter::<String>();
                wanted.words =
                    strings.next().transpose().ok().context("the quoted text is no JSON string")?;
                rest = rest[strings.byte_offset()..].trim();
            }
            if rest.len() == before || !(rest.is_empty() || rest.starts_with(',')) {
                bail!(
                    "cannot read `{rest}`; write `expect: {rule} [COUNT] [SEVERITY] [\"PART OF MESSAGE\"]`"
                );
            }
            rest = rest.trim_start_matches(',').trim();
            self.findings.extend(std::iter::repeat_n(wanted, count));
        }
        Ok(())
    }

    /// Words for each finding that `found` lacks, and those of `found` that nothing expects.
    pub fn compare<'f>(&self, found: &[&'f Finding]) -> (Vec<String>, Vec<&'f Finding>) {
        if self.findings.is_empty() {
            return (Vec::from_iter(found.is_empty().then(String::new)), Vec::new());
        }
        let mut owners = vec![None; found.len()];
        let mut missing = Vec::new();
        for (at, wanted) in self.findings.iter().enumerate() {
            if !self.assign(at, found, &mut owners, &mut vec![false; found.len()]) {
                missing.push(wanted.to_string());
            }
        }
        let unexpected = found.iter().zip(owners).filter(|(_, owner)| owner.is_none());
        (missing, unexpected.map(|(finding, _)| *finding).collect())
    }

    /// Finds a finding for one of `self.findings`, and moves an earlier one to another if it must.
    fn assign(
        &self,
        wanted: usize,
        found: &[&Finding],
        owners: &mut [Option<usize>],
        tried: &mut [bool],
    ) -> bool {
        let Wanted { severity, words } = &self.findings[wanted];
        (0..found.len()).any(|at| {
            let is_free = severity.is_none_or(|it| it == found[at].severity)
                && words.as_ref().is_none_or(|it| found[at].message.contains(it))
                && !std::mem::replace(&mut tried[at], true)
                && owners[at].is_none_or(|owner| self.assign(owner, found, owners, tried));
            if is_free {
                owners[at] = Some(wanted);
            }
            is_free
        })
    }
}

impl fmt::Display for Wanted {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.severity
            .iter()
            .try_for_each(|severity| write!(formatter, " of severity {severity}"))?;
        self.words.iter().try_for_each(|words| write!(formatter, " that says \"{words}\""))
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    let (word, rest) = text.split_at(text.find([' ', '\t', ',', '"']).unwrap_or(text.len()));
    (word, rest.trim())
}
