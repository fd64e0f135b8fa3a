#[test]
#[ignore = "needs kube-apiserver, etcd, kubectl and python3"]
fn errors_match_the_refusals_of_the_newest_server() {
    super::compare_with_a_server(&["--count=2000"]);
}
