//! The openshift module.

mod unneeded_scc_grant;

plimsoll_sdk::policy!(unneeded_scc_grant::unneeded_scc_grant);
