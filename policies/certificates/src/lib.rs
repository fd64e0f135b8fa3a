//! Rules about cert-manager.

mod webhook_certificate_mismatch;

plimsoll_sdk::policy!(webhook_certificate_mismatch::webhook_certificate_mismatch);
