//! A server that is slow, busy or gone.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::{Duration, Instant};

use super::listing::{self, MANY};
use super::relay::Relay;
use super::{Visit, of_kind, wait_until};
use crate::support::apiserver::ApiServer;
use crate::support::assert_has;
use crate::support::front::{Request, Response};

#[test]
#[ignore = "needs kube-apiserver"]
fn lists_and_their_faults() {
    let server = ApiServer::start_with(&["--etcd-compaction-interval=3s", "--watch-cache=false"]);
    listing::fill(&server);
    let relay = Relay::start(&server);

    listing::each_kind_is_listed_once_in_its_best_version(&relay);
    listing::a_check_lists_only_what_its_rules_read(&relay);
    listing::a_resource_with_a_field_named_items_is_no_list(&server);
    listing::events_are_listed_once_for_a_rule_that_names_them(&relay);
    a_list_starts_again_when_its_token_expires(&relay);
    a_busy_server_is_given_the_time_it_asks_for(&relay);
    a_kind_that_keeps_failing_is_unseen(&relay);
    listing::a_broken_api_service_is_not_taken_as_empty(&relay);
    a_server_that_stops_midway_leaves_no_snapshot(&relay);
}

fn a_list_starts_again_when_its_token_expires(relay: &Relay) {
    let (is_first, writes) = (AtomicBool::new(true), AtomicUsize::new(0));
    let answer = |request: &Request| {
        if !request.lists("things") {
            return relay.forward(request);
        }
        let request = &request.with_small_pages();
        if request.is_for_a_later_page() && is_first.swap(false, SeqCst) {
            // Its first page is read by now, and must be thrown away.
            relay.server.kubectl("delete thing thing-0");
            wait_until(|| {
                relay.server.kubectl(&format!("create configmap w{}", writes.fetch_add(1, SeqCst)));
                relay.forward(request).status == 410
            });
        }
        relay.forward(request)
    };
    let visit = Visit::new(relay.server, "relayed");
    visit.repo.write("plimsoll.toml", "[limits]\ncluster-timeout = '5m'");
    let (snapshot, _) = relay.during(answer, || visit.snapshot(""));
    let things = of_kind(&snapshot, "Thing");
    assert_eq!((things.len(), things[0]["metadata"]["name"].as_str()), (MANY - 1, Some("thing-1")));
}

fn a_busy_server_is_given_the_time_it_asks_for(relay: &Relay) {
    let times = Mutex::new(Vec::new());
    let answer = |request: &Request| {
        if !request.lists("deployments") {
            return relay.forward(request);
        }
        let mut times = times.lock().unwrap();
        times.push(Instant::now());
        match times.len() {
            1 => Response::new(429, "").with("retry-after", "2"),
            2 => Response::new(200, "{\"items\": [").with("content-length", "900"),
            _ => relay.forward(request),
        }
    };
    let visit = Visit::new(relay.server, "relayed");
    let (audit, _) = relay.during(answer, || visit.check("--rule missing-service-account"));
    assert_eq!(audit.passing().found(), ["missing-service-account Deployment/web"]);
    let times = times.into_inner().unwrap();
    assert!(times[1] - times[0] >= Duration::from_secs(2));
}

fn a_kind_that_keeps_failing_is_unseen(relay: &Relay) {
    let visit = Visit::new(relay.server, "relayed");
    for (status, body, cause) in [
        (503, "service unavailable", "503 Service Unavailable"),
        // An aggregated server can refuse an account that the cluster accepts.
        (401, "", "401 Unauthorized"),
        (429, "", "429 Too Many Requests"),
        (200, "{\"metadata\": {}}", "not that of a Kubernetes API server"),
        (200, "{\"metadata\": {\"continue\": \"a\"}, \"items\": []}", "same page again"),
    ] {
        let answer = |request: &Request| match request.lists("serviceaccounts") {
            true if status == 429 => Response::new(status, body).with("retry-after", "86400"),
            true => Response::new(status, body),
            false => relay.forward(request),
        };
        let (audit, _) = relay.during(answer, || visit.check("--rule missing-service-account"));
        audit.fails_with("could not list ServiceAccount (");
        audit.fails_with(cause);
        assert_eq!(audit.found(), [""; 0]);
    }
}

fn a_server_that_stops_midway_leaves_no_snapshot(relay: &Relay) {
    let answer = |request: &Request| {
        if request.lists("things") {
            relay.server.stop();
        }
        relay.forward(request)
    };
    let visit = Visit::new(relay.server, "relayed");
    visit.repo.write("snapshot.json", "yesterday's");
    let (ran, _) = relay.during(answer, || visit.try_snapshot(""));
    assert_has(&ran.exits(2).stderr, &["lost the cluster at 127.0.0.1:"]);
    assert_eq!(visit.repo.read("snapshot.json"), "yesterday's");
    assert_eq!(visit.repo.path("").read_dir().unwrap().count(), 1);

    let admin = Visit::new(relay.server, "admin");
    admin.check("--allow-partial").fails_with("cannot read the cluster at 127.0.0.1:");
    admin.try_snapshot("").exits(2);
    assert_eq!(admin.repo.path("").read_dir().unwrap().count(), 0);
}
