//! Rules about text that the server stores unread: annotations, embedded files and Ingress patterns.

mod embedded;
mod ingress_path_mismatch;
mod ingress_tls_mismatch;
mod invalid_embedded_json;
mod invalid_embedded_yaml;
mod misplaced_annotation;
mod misspelt_annotation;
mod template_residue;

plimsoll_sdk::policy!(
    ingress_path_mismatch::ingress_path_mismatch,
    ingress_tls_mismatch::ingress_tls_mismatch,
    invalid_embedded_json::invalid_embedded_json,
    invalid_embedded_yaml::invalid_embedded_yaml,
    misplaced_annotation::misplaced_annotation,
    misspelt_annotation::misspelt_annotation,
    template_residue::template_residue,
);
