//! The JSON report. Users' scripts read it: a field may be added, but none renamed or removed.
//! Comments on fields are published in its schema.

use std::io::{self, Write};

use plimsoll_engine::Severity;
use plimsoll_engine::verdict::{self, Difference, Verdict};
use plimsoll_manifests::Problem;
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::Serialize;

const FORMAT_VERSION: u32 = 1;

/// What `plimsoll check --format json` writes. Findings are ordered by file, line and rule.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "plimsoll report")]
struct Report<'v> {
    /// The format version. Fields may be added without raising it.
    #[schemars(extend("const" = FORMAT_VERSION))]
    version: u32,
    /// Findings that are neither waived nor baselined, notes too.
    findings: Vec<Finding<'v>>,
    waived: Vec<Waived<'v>>,
    baselined: Vec<Finding<'v>>,
    /// What left the check incomplete. With any, the exit status is 2.
    errors: Vec<Error<'v>>,
    /// What is worth knowing about the run, and fails nothing.
    notices: Vec<Notice<'v>>,
    summary: Summary,
    /// Only with `--since`.
    #[serde(skip_serializing_if = "Option::is_none")]
    change: Option<Change<'v>>,
}

/// How the work tree stands to its base.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Change<'v> {
    /// As given to `--since`.
    reference: &'v str,
    /// The commit of the merge base. Null before the first commit.
    base: Option<&'v str>,
    /// Findings that only the base has, at their places in the base.
    fixed: Vec<Finding<'v>>,
    objects: Vec<ObjectChange<'v>>,
    checked_sets: usize,
    /// Sets that the change cannot affect. Their findings are in no list.
    skipped_sets: usize,
    /// What the base could not read or render either, and the change does not touch.
    old_errors: Vec<Notice<'v>>,
}

#[derive(Serialize, JsonSchema)]
struct ObjectChange<'v> {
    /// The target, chart or overlay. Null for plain files.
    target: Option<&'v str>,
    difference: Difference,
    object: Object<'v>,
}

#[derive(Serialize, JsonSchema)]
struct Finding<'v> {
    rule: &'v str,
    /// The module that holds the rule.
    policy: &'v str,
    severity: Severity,
    message: &'v str,
    help: Option<&'v str>,
    object: Object<'v>,
    location: Location<'v>,
    related: Vec<Related<'v>>,
    /// The targets, charts and overlays that have this finding. Empty for plain files.
    targets: Vec<&'v str>,
    /// Unique in the report. Moved lines, renamed files and reworded messages do not change it.
    fingerprint: String,
}

#[derive(Serialize, JsonSchema)]
struct Waived<'v> {
    #[serde(flatten)]
    finding: Finding<'v>,
    reason: &'v str,
}

/// Another place that explains a finding.
#[derive(Serialize, JsonSchema)]
struct Related<'v> {
    message: &'v str,
    object: Object<'v>,
    location: Location<'v>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Object<'v> {
    api_version: &'v str,
    kind: &'v str,
    /// Null if the object is cluster-scoped, or if nothing gives it a namespace.
    namespace: Option<&'v str>,
    name: Option<&'v str>,
}

/// A field is at its key, a list item at its first line, an absent field at its nearest ancestor.
#[derive(Serialize, JsonSchema)]
struct Location<'v> {
    /// For a rendered object, its template, base or patch. Null in a live cluster.
    file: Option<&'v str>,
    /// Counts from 1. Null where it cannot be known.
    #[schemars(range(min = 1))]
    line: Option<u32>,
    /// Counts characters, from 1.
    #[schemars(range(min = 1))]
    column: Option<u32>,
    /// A JSON pointer into the object.
    pointer: &'v str,
}

#[derive(Serialize, JsonSchema)]
struct Error<'v> {
    #[serde(flatten)]
    notice: Notice<'v>,
    /// The module that failed.
    policy: Option<&'v str>,
}

#[derive(Serialize, JsonSchema)]
struct Notice<'v> {
    message: &'v str,
    file: Option<&'v str>,
    line: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Summary {
    /// Files that were read as manifests.
    files: usize,
    /// YAML and JSON files that a walk met and that hold no manifest.
    skipped_files: usize,
    /// Objects that were checked, once for each set that they are in.
    objects: usize,
    /// Rules that ran.
    rules: usize,
    /// References whose object was not found, where the input cannot show that it is missing.
    unverified_references: usize,
    /// Objects of kinds that no schema was found for.
    unvalidated_objects: usize,
    /// Policies and rules that ask what the input cannot tell, such as who applies it. A notice names each.
    unevaluated_policies: usize,
    /// Remote sources, plugins and generators that `--remote skip` left out.
    skipped_sources: usize,
    /// Warnings and notes about the insides of someone else's chart. `--verbose` lists them as text.
    third_party_findings: usize,
}

pub fn schema() -> schemars::Schema {
    SchemaSettings::default().for_serialize().into_generator().into_root_schema_for::<Report>()
}

pub fn write(verdict: &Verdict, out: &mut dyn Write) -> io::Result<()> {
    let report = Report {
        version: FORMAT_VERSION,
        findings: verdict.findings.iter().map(finding).collect(),
        waived: verdict.waived.iter().filter_map(waived).collect(),
        baselined: verdict.baselined.iter().map(finding).collect(),
        errors: (verdict.errors.iter())
            .map(|error| Error { notice: notice(error), policy: error.policy.as_deref() })
            .collect(),
        notices: verdict.notices.iter().map(notice).collect(),
        summary: Summary {
            files: verdict.counts.files,
            skipped_files: verdict.counts.skipped_files,
            objects: verdict.objects,
            skipped_sources: verdict.counts.skipped_sources,
            third_party_findings: verdict.third_party.len(),
            rules: verdict.rules.len(),
            unverified_references: verdict.unverified_references,
            unvalidated_objects: verdict.unvalidated.values().sum(),
            unevaluated_policies: verdict.unevaluated.len(),
        },
        change: verdict.change.as_ref().map(change),
    };
    super::inert_json::write(&report, out)
}

fn change(change: &verdict::Change) -> Change<'_> {
    let objects = change.objects.iter().map(|it| ObjectChange {
        target: it.set.as_deref(),
        difference: it.difference,
        object: object(&it.object),
    });
    Change {
        reference: &change.reference,
        base: change.base.as_deref(),
        fixed: change.fixed.iter().map(finding).collect(),
        objects: objects.collect(),
        checked_sets: change.checked_sets,
        skipped_sets: change.skipped_sets,
        old_errors: change.old_errors.iter().map(notice).collect(),
    }
}

fn finding(finding: &verdict::Finding) -> Finding<'_> {
    Finding {
        rule: &finding.rule,
        policy: &finding.policy,
        severity: finding.severity,
        message: &finding.message,
        help: finding.help.as_deref(),
        object: object(&finding.object),
        location: location(&finding.location),
        related: finding.related.iter().map(related).collect(),
        targets: finding.targets(),
        fingerprint: finding.fingerprint.to_string(),
    }
}

fn waived(waived: &verdict::Finding) -> Option<Waived<'_>> {
    Some(Waived { finding: finding(waived), reason: &waived.waiver.as_ref()?.reason })
}

fn related(related: &verdict::Related) -> Related<'_> {
    Related {
        message: &related.message,
        object: object(&related.object),
        location: location(&related.location),
    }
}

fn object(object: &verdict::ObjectName) -> Object<'_> {
    Object {
        api_version: &object.api_version,
        kind: &object.kind,
        namespace: object.namespace.as_deref(),
        name: object.name.as_deref(),
    }
}

fn location(location: &verdict::Location) -> Location<'_> {
    Location {
        file: location.file.as_deref(),
        line: location.line,
        column: location.column,
        pointer: &location.pointer,
    }
}

fn notice(problem: &Problem) -> Notice<'_> {
    Notice { message: &problem.message, file: problem.file.as_deref(), line: problem.line }
}
