//! Rules about OpenShift's run levels and SecurityContextConstraints.

mod run_level_label;
mod unneeded_scc_grant;

plimsoll_sdk::policy!(run_level_label::run_level_label, unneeded_scc_grant::unneeded_scc_grant);
