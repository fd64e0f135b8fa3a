use plimsoll_manifests::{Found, Limits};
use plimsoll_release::{ObjectSet, SetParts};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use super::Sandbox;
use crate::config::Config;
use crate::policies::{Options, Policies};
use crate::selection::{self, RuleFilter};

fn pod((number, (tag, is_privileged, on_host)): (usize, (&str, bool, bool))) -> String {
    format!(
        "{{apiVersion: v1, kind: Pod, metadata: {{name: p{number}}}, spec: {{hostPID: {on_host}, containers: \
         [{{name: c, image: 'a:{tag}', securityContext: {{privileged: {is_privileged}}}}}]}}}}\n---\n"
    )
}

#[test]
fn findings_do_not_depend_on_the_batch_size() {
    let config = Config::default();
    let sandbox = Sandbox::new(&config.limits).unwrap();
    let policies = Policies::load(&Options::default(), &config, &sandbox).unwrap();
    let rules = selection::select(&policies, &RuleFilter::default(), &config).unwrap().rules;

    let pods = prop::collection::vec(
        (prop::sample::select(&["1", "latest"][..]), any::<bool>(), any::<bool>()),
        1..30,
    );
    let settings = ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    let outcome = TestRunner::new(settings).run(&(pods, 1..4000_usize), |(pods, batch_size)| {
        let text: String = pods.into_iter().enumerate().map(pod).collect();
        let objects =
            plimsoll_manifests::read("pods.yaml", text.into(), Found::Named, &Limits::default())
                .objects;
        let set = ObjectSet::new(SetParts { manifests: &objects, ..SetParts::default() });
        let [whole, batched] = [usize::MAX, batch_size].map(|size| {
            let evaluation = sandbox.evaluate_in_batches(&policies.modules(), &rules, &set, size);
            let mut findings: Vec<_> =
                evaluation.findings.iter().map(|it| format!("{it:?}")).collect();
            findings.sort();
            (findings, evaluation.errors)
        });
        prop_assert!(whole.0.len() >= objects.len() && whole.1.is_empty());
        prop_assert_eq!(whole, batched);
        Ok(())
    });
    outcome.unwrap();
}
