use super::{report_all, runs, validate};
use crate::support::{Repo, shared};

#[test]
#[ignore = "needs check-jsonschema and ../shared; run scripts/test"]
fn sarif_fits_the_standards_schema() {
    let real = Repo::new();
    report_all(real.copy(&shared("corpus/metallb"), ""), &["--rule=*", "--fail-on=never"]).exits(0);
    let runs = runs();
    let reports: Vec<_> =
        runs.iter().chain([&real]).map(|run| run.path(".reports/sarif")).collect();
    validate(&shared("schemas/sarif-schema-2.1.0.json"), "json", &reports).exits(0);
}
