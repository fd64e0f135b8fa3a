//! Files that stand in for their real content: encrypted ones, and pointers to large files.

const ANSIBLE_VAULT: &[u8] = b"$ANSIBLE_VAULT;";

/// How each starts, and what to do about it.
const STAND_INS: [(&[u8], &str); 8] = [
    (b"version https://git-lfs.github.com/spec/", "is a Git LFS pointer; run `git lfs pull`"),
    (b"\0GITCRYPT\0", "is encrypted by git-crypt; run `git-crypt unlock`"),
    (ANSIBLE_VAULT, "is encrypted by Ansible Vault; decrypt it"),
    (b"age-encryption.org/", "is encrypted by age; decrypt it"),
    (b"-----BEGIN AGE ENCRYPTED FILE-----", "is encrypted by age; decrypt it"),
    (b"-----BEGIN PGP MESSAGE-----", "is encrypted by PGP; decrypt it"),
    (b"Salted__", "is encrypted by OpenSSL; decrypt it"),
    (b"U2FsdGVkX1", "is encrypted by OpenSSL or transcrypt; decrypt it"),
];

/// macOS puts a file of attributes, `._NAME`, beside each file on some drives and in archives.
const APPLE_DOUBLE: &[u8] = b"\0\x05\x16\x07";

/// Why nothing can be known of what these bytes stand for, if so.
pub(super) fn find(bytes: &[u8]) -> Option<String> {
    let known = STAND_INS.iter().find(|(start, _)| bytes.trim_ascii_start().starts_with(start));
    let binary = || is_binary(bytes).then_some("is encrypted or compressed; restore its text");
    let cause = known.map(|(_, cause)| *cause).or_else(binary)?;
    Some(format!("this file {cause}, or exclude it"))
}

/// Text in any encoding has no control characters but whitespace, and the NUL bytes of UTF-16.
fn is_binary(bytes: &[u8]) -> bool {
    let head = &bytes[..bytes.len().min(256)];
    let is_control = |byte: &&u8| matches!(byte, 1..=8 | 14..=26 | 28..=31);
    head.iter().filter(is_control).count() > head.len() / 32
        && str::from_utf8(bytes).is_err()
        && encoding_rs::Encoding::for_bom(bytes).is_none()
        && !bytes.starts_with(APPLE_DOUBLE)
}

/// Ansible takes all that is in these folders for variables, so their vaults hide no manifest.
pub(super) fn is_of_ansible_variables(path: &str, bytes: &[u8]) -> bool {
    if !bytes.starts_with(ANSIBLE_VAULT) {
        return false;
    }
    let parts = Vec::from_iter(path.split('/'));
    parts.iter().any(|it| matches!(*it, "group_vars" | "host_vars"))
        || parts.windows(3).any(|it| matches!(it, ["roles", _, "defaults" | "vars"]))
}
