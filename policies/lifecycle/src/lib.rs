//! Rules about what goes wrong when objects are applied together, or over what is already there.

mod duplicate_object;
mod duplicate_webhook;
mod hooks;
mod secret_owner_conflict;
mod upgrade_leftover;
mod webhook;
mod webhook_blocks_itself;

plimsoll_sdk::policy!(
    duplicate_object::duplicate_object,
    duplicate_webhook::duplicate_webhook,
    secret_owner_conflict::secret_owner_conflict,
    upgrade_leftover::upgrade_leftover,
    webhook_blocks_itself::webhook_blocks_itself,
);
