//! ConfigMaps and Secrets.

use plimsoll_sdk::SecretFault;

use super::prelude::*;

const MOST_BYTES: usize = 1 << 20;

#[rustfmt::skip]
pub const AREA: Area = &[
    ("core.ConfigMap", &[Code("data binaryData", config_map)]),
    ("core.Secret", &[Code("type", required_keys), Code("", secret_values)]),
];

fn config_map(map: Node, faults: &mut Faults) {
    let (data, binary) = (map.get("data"), map.get("binaryData"));
    let size =
        |it: Node| it.entries().filter_map(|(_, it)| it.as_str()).map(str::len).sum::<usize>();
    if size(data) + size(binary) / 4 * 3 > MOST_BYTES + 2 * binary.entries().count() {
        too_large(data.or(binary), faults);
    }
    for (_, field) in binary.entries().filter(|(key, _)| data.has_key(key)) {
        faults.invalid(field, "is also a key of `data`", "keep it in only one of them");
    }
}

fn too_large(data: Node, faults: &mut Faults) {
    faults.invalid(data, "takes more than 1 MiB", "split it into several objects, or use a volume");
}

fn required_keys(secret: Node, faults: &mut Faults) {
    let (data, text) = (secret.get("data"), secret.get("stringData"));
    let kind = secret.get("type").as_str().unwrap_or_default();
    let needs: &[&[&'static str]] = match kind.strip_prefix("kubernetes.io/") {
        Some("tls") => &[&["tls.crt"], &["tls.key"]],
        Some("basic-auth") => &[&["username", "password"]],
        Some("ssh-auth") => &[&["ssh-privatekey"]],
        Some("dockercfg") => &[&[".dockercfg"]],
        Some("dockerconfigjson") => &[&[".dockerconfigjson"]],
        Some("service-account-token") => return names_its_account(secret.object(), faults),
        _ => return,
    };
    let may_be_empty = needs.len() == 2 || needs[0].len() == 2;
    let has = |key: &&str| {
        [data, text].iter().any(|it| it.has_key(key) && (may_be_empty || !it.get(key).is_empty()))
    };
    let is_open =
        |it: Node| it.as_str().is_some() || it.entries().any(|(key, _)| is_placeholder(key));
    if let Some(keys) = needs.iter().find(|keys| !keys.iter().any(has))
        && !is_open(data)
        && !is_open(text)
    {
        let fault = faults.missing(
            data.or(text).or(secret),
            keys,
            &format!(" in a Secret of type `{kind}`"),
        );
        fault.absent.extend(["data", "stringData"]);
    }
}

fn names_its_account(secret: Object, faults: &mut Faults) {
    const KEY: &str = "kubernetes.io/service-account.name";
    if secret.annotations().get(KEY).is_empty() && !secret.annotations().is_placeholder() {
        let holder = secret.annotations().or(secret.get("metadata"));
        let fault = faults.missing(holder, &[KEY], " as an annotation of a token");
        fault.absent.push("annotations");
    }
}

fn secret_values(secret: Node, faults: &mut Faults) {
    for (field, fault) in secret.object().secret_faults() {
        match fault {
            SecretFault::NotBase64 => {
                _ = faults.invalid(field, "is not base64", "encode it, or move it to `stringData`")
            }
            SecretFault::NotJson => {
                _ = faults.invalid(
                    field,
                    "is not a JSON object",
                    "write it as Docker's `config.json` is",
                )
            }
            SecretFault::TooLarge => too_large(field, faults),
            SecretFault::NotString => {
                let message = crate::faults::sentence(field, "is not read as a string");
                faults.add(crate::faults::Class::WrongType, field, message, "quote it");
            }
            SecretFault::NotMapping => {
                let message = crate::faults::sentence(field, "is not read as a mapping");
                faults.add(
                    crate::faults::Class::WrongType,
                    field,
                    message,
                    "write `key: value` lines",
                );
            }
            _ => {}
        }
    }
}
