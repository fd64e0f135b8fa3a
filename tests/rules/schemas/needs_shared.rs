use super::said;
use crate::support::{Check, assert_has, shared};

#[test]
#[ignore = "needs ../shared"]
fn faults_that_were_shipped_are_caught() {
    assert_eq!(said(&Check::in_folder(&shared("faults/kind-typo"), &[])).len(), 3);
}

mod needs_renderers {
    use super::*;

    #[test]
    #[ignore = "needs ../shared and helm"]
    fn resources_that_a_chart_indents_too_little_are_one_finding() {
        let folder = shared("shipped/resources-indent");
        let check = |chart| said(&Check::in_folder(&folder, &[chart, "--values=user-values.yaml"]));
        let [finding] = &check("broken")[..] else { panic!("{:?}", check("broken")) };
        assert_has(finding, &["`limits` and `requests` belong under", "containers.resources`"]);
        assert_eq!(check("fixed"), [""; 0]);
    }
}
