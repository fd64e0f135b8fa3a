use std::sync::Barrier;

use plimsoll_manifests::{Found, Limits, Object};
use plimsoll_release::{ObjectSet, Release, Set, SetParts};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use super::Engine;
use crate::matching::Matcher;
use crate::{Binary, Policies, RuleFilter, Selection};

fn built_in_policies(engine: &Engine) -> Policies {
    let binaries = ["references", "security", "workloads"].map(|name| {
        let file = format!("{}/../../host/builtin/{name}.wasm", env!("CARGO_MANIFEST_DIR"));
        Binary::new(std::fs::read(&file).unwrap(), file)
    });
    let mut policies = Policies::default();
    for module in engine.load(binaries.into()) {
        policies.add(module.unwrap()).unwrap();
    }
    policies
}

fn read(text: String) -> Vec<Object> {
    plimsoll_manifests::read("pods.yaml", text.into(), Found::Named, &Limits::default()).objects
}

fn pod((number, (tag, is_privileged, on_host)): (usize, (&str, bool, bool))) -> String {
    format!(
        "{{apiVersion: v1, kind: Pod, metadata: {{name: p{number}}}, spec: {{hostPID: {on_host}, containers: \
         [{{name: c, image: 'a:{tag}', securityContext: {{privileged: {is_privileged}}}}}]}}}}\n---\n"
    )
}

#[test]
fn findings_do_not_depend_on_the_batch_size() {
    let engine = Engine::new(Default::default(), None).unwrap();
    let policies = built_in_policies(&engine);
    let Selection { modules, rules, .. } =
        engine.select(&policies, &RuleFilter::default(), Default::default()).unwrap();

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
        let objects = read(pods.into_iter().enumerate().map(pod).collect());
        let set = ObjectSet::new(SetParts { manifests: &objects, ..SetParts::default() });
        let [whole, batched] = [usize::MAX, batch_size].map(|size| {
            let evaluation = engine.sandbox.evaluate_in_batches(
                &modules,
                &rules,
                &set,
                &Matcher::new(None, &set),
                size,
            );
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

#[test]
fn eight_threads_check_different_releases_on_one_cold_engine() {
    // With their descriptions cached, modules are loaded uncompiled, and the checks race to compile.
    let cache = tempfile::tempdir().unwrap();
    let start_engine = || Engine::new(Default::default(), Some(cache.path().into())).unwrap();
    let compiled_modules = || {
        let files = cache.path().read_dir().unwrap().map(|file| file.unwrap().path());
        files.filter(|file| file.extension().unwrap() == "code").collect::<Vec<_>>()
    };
    built_in_policies(&start_engine());
    compiled_modules().iter().for_each(|file| std::fs::remove_file(file).unwrap());
    let engine = start_engine();
    let policies = built_in_policies(&engine);
    assert!(compiled_modules().is_empty());

    let all_are_ready = Barrier::new(8);
    let unpinned_pods = |count: usize| {
        let selection =
            engine.select(&policies, &RuleFilter::default(), Default::default()).unwrap();
        let pods = (0..count).map(|number| pod((number, ("latest", false, false))));
        let sets = [Set { manifests: read(pods.collect()), ..Set::default() }];
        all_are_ready.wait();
        let verdict =
            engine.check(&Release { sets: &sets, ..Release::default() }, &selection, None);
        assert_eq!(verdict.errors, []);
        verdict.findings.iter().filter(|finding| finding.rule == "unpinned-image").count()
    };
    let counts = std::thread::scope(|scope| {
        let threads = [1, 2, 3, 4, 5, 6, 7, 8].map(|n| scope.spawn(move || unpinned_pods(n)));
        threads.map(|thread| thread.join().unwrap())
    });
    assert_eq!(counts, [1, 2, 3, 4, 5, 6, 7, 8]);
    assert_eq!(compiled_modules().len(), 3);
}
