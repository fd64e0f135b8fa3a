//! Rules about what goes wrong when objects are applied together, or over what is already there.

mod duplicate_object;
mod duplicate_webhook;
mod hook_out_of_order;
mod hooks;
mod immutable_field_change;
mod in_place;
mod inconsistent_namespace;
mod install_order;
mod prunes_data;
mod removed_api;
mod secret_owner_conflict;
mod stale_config;
mod stored_version_dropped;
mod unlisted_manifest;
mod upgrade_leftover;
mod webhook;
mod webhook_blocks_itself;

plimsoll_sdk::policy!(
    duplicate_object::duplicate_object,
    duplicate_webhook::duplicate_webhook,
    hook_out_of_order::hook_out_of_order,
    immutable_field_change::immutable_field_change,
    inconsistent_namespace::inconsistent_namespace,
    install_order::install_order,
    prunes_data::prunes_data,
    removed_api::removed_api,
    secret_owner_conflict::secret_owner_conflict,
    stale_config::stale_config,
    stored_version_dropped::stored_version_dropped,
    unlisted_manifest::unlisted_manifest,
    upgrade_leftover::upgrade_leftover,
    webhook_blocks_itself::webhook_blocks_itself,
);
