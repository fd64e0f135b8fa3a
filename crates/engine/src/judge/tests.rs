mod baselines;
mod fingerprints;
mod judging;
mod waivers;

use plimsoll_manifests::Problem;
use serde_json::Value;

use crate::testing::{MAIN_IMAGE, POD, PROXY_IMAGE, Run, at, with};
use crate::verdict::{Finding, Verdict};

/// Each as `file:line`, then its targets.
fn places(findings: &[Finding]) -> Vec<String> {
    let place = |finding: &Finding| {
        let (file, line) = (finding.location.file.as_ref(), finding.location.line);
        let text = format!("{}:{} {}", file.unwrap(), line.unwrap(), finding.targets().join(" "));
        text.trim_end().to_owned()
    };
    findings.iter().map(place).collect()
}

fn notices(verdict: &Verdict) -> Vec<(Option<u32>, &str)> {
    verdict.notices.iter().map(|notice| (notice.line, notice.message.as_str())).collect()
}
