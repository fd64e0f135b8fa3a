//! Rules about Flux and Argo CD.

mod absent;
mod dependency_never_ready;
mod missing_source;
mod project_forbids_application;

plimsoll_sdk::policy!(
    dependency_never_ready::dependency_never_ready,
    missing_source::missing_source,
    project_forbids_application::project_forbids_application,
);
