//! Throwaway keys and certificates, from openssl.

use std::process::Command;

use super::{Ran, Repo};

/// Runs openssl in the repository, with arguments split at spaces.
pub fn openssl(repo: &Repo, arguments: &str) -> String {
    Ran::of(repo.surround(&mut Command::new("openssl")).args(arguments.split(' '))).exits(0).stdout
}

/// Writes `NAME.key` and `NAME.crt` as `openssl req -x509` makes them, so marked as a CA.
pub fn self_signed(repo: &Repo, name: &str, alternative_names: &str) {
    let key = format!("-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout {name}.key");
    let names = format!("-subj /CN={name} -addext subjectAltName={alternative_names}");
    openssl(repo, &format!("req -x509 {key} {names} -days 1 -out {name}.crt"));
}
