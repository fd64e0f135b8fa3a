mod names;
mod values;

use std::cell::LazyCell;

use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashSet;

/// A credential is written as a literal `env` value.
///
/// It is then in version control, and anyone who can view the workload or its pods can read it,
/// which is far more people than can read Secrets. No report shows the value.
///
/// ```yaml
/// env:
///   - name: DB_PASSWORD
///     value: correct-horse-9
/// ```
///
/// Move it to a Secret, and change it, since the old one stays in the history:
///
/// ```yaml
/// env:
///   - name: DB_PASSWORD
///     valueFrom:
///       secretKeyRef: {name: till-db, key: password}
/// ```
///
/// A value counts if the variable's name ends like a credential's (`PASSWORD`, `TOKEN`, `SECRET`,
/// `API_KEY` and so on), or if it holds one: a URL or a connection string with a password, a private
/// key, or the token of a well-known service.
///
/// It leaves alone what only describes a credential or leads to one: `PASSWORD_FILE`, `TOKEN_TTL`,
/// paths, switches, public keys, the name of a Secret or of its key, `$(OTHER_VARIABLE)`, references
/// to a secret store, and stand-ins such as `<password>`.
#[rule(severity = "warning")]
fn secret_in_env(container: Container, report: &mut Report) {
    let variables = container.get("env").items();
    let declared = LazyCell::new(|| {
        variables.clone().filter_map(|it| it.get("name").as_str()).collect::<FxHashSet<_>>()
    });
    for variable in variables.clone() {
        let (name, field) = (variable.get("name").as_str().unwrap_or(""), variable.get("value"));
        let number = field.as_i64().map(|number| number.to_string());
        let Some(value) = field.text().or(number.as_deref()) else { continue };

        let by_name = names::credential(name).filter(|credential| {
            values::can_be(*credential, value) && !names::is_key_of_secret(name, &declared)
        });
        if let Some(what) = by_name.map(|it| it.noun()).or_else(|| values::credential_in(value)) {
            report
                .at(field, format!("{container} has {what} written out in `{name}`"))
                .help(
                    "move it to a Secret, use `valueFrom.secretKeyRef`, and change the credential",
                )
                .sensitive();
        }
    }
}
