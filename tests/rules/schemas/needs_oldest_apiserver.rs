#[test]
#[ignore = "needs kube-apiserver 1.29, etcd, kubectl and python3"]
fn errors_match_the_refusals_of_the_oldest_server() {
    let programs = std::env::var("OLDEST_APISERVER").expect("scripts/test sets it");
    super::compare_with_a_server(&["--count=1000", "--seed=2", "--server", &programs]);
}
