//! Rules about OpenShift's run levels and SecurityContextConstraints.

mod operator_group_mismatch;
mod run_level_label;
mod unneeded_scc_grant;

plimsoll_sdk::policy!(
    operator_group_mismatch::operator_group_mismatch,
    run_level_label::run_level_label,
    unneeded_scc_grant::unneeded_scc_grant
);
