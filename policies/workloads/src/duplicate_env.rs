use plimsoll_sdk::prelude::*;

use crate::fields::names::repeats;

/// A container sets one environment variable twice.
///
/// The last entry wins when the object is created. But `kubectl apply` and Helm merge the list by
/// name, so a later change to either entry can drop both, and a server-side apply is refused.
///
/// ```yaml
/// env:
///   - {name: LOG_LEVEL, value: info}
///   - {name: LOG_LEVEL, value: debug}   # keep only one
/// ```
///
/// Like the API server's own warning, it leaves alone an entry that builds on the earlier one, such
/// as `value: $(JAVA_OPTS) -Xmx1g`. Overriding a variable from `envFrom` is no repeat.
#[rule(severity = "warning")]
fn duplicate_env(container: Container, report: &mut Report) {
    for (entry, earlier) in repeats(&mut container.get("env").items()) {
        let name = entry.get("name");
        let reference = format!("$({name})");
        let extends = |value: &str| value != reference && value.contains(&reference);
        if !entry.get("value").as_str().is_some_and(extends) {
            report
                .at(entry, format!("{container} sets `{name}` more than once"))
                .related(earlier, "this entry is overridden")
                .help("remove the entry that you do not mean");
        }
    }
}
