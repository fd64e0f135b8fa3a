//! What rules could not decide, told once for each reason.

use std::collections::BTreeMap;

use plimsoll_manifests::Object;

use crate::evaluation::RawUnevaluated;
use crate::verdict::Verdict;

/// By subject and reason.
#[derive(Default)]
pub struct Unevaluated(BTreeMap<(String, String), Objects>);

struct Objects {
    first: Object,
    count: usize,
    module: String,
    fails: bool,
}

impl Unevaluated {
    pub fn add(&mut self, raw: RawUnevaluated, object: &Object, module: &str) {
        let subject = raw.subject.unwrap_or_else(|| format!("the rule `{}`", raw.rule));
        let first =
            || Objects { first: object.clone(), count: 0, module: module.into(), fails: raw.fails };
        self.0.entry((subject, raw.message)).or_insert_with(first).count += 1;
    }

    pub fn report(self, verdict: &mut Verdict) {
        for ((subject, why), Objects { first, count, module, fails }) in self.0 {
            let (kind, name) = (first.kind(), first.name().unwrap_or("(unnamed)"));
            let others = if count > 1 { format!(" and {} more", count - 1) } else { String::new() };
            let message =
                format!("{subject} was not evaluated for {kind} {name}{others}, because {why}");
            let problem = first.trace("").problem(message);
            if fails {
                verdict.errors.push(problem.in_policy(module));
            } else {
                verdict.notices.push(problem);
                verdict.unevaluated.insert(subject);
            }
        }
    }
}
