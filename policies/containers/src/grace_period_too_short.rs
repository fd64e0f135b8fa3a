use plimsoll_sdk::prelude::*;
use relations::command_line::commands;

const DEFAULT_GRACE_SECONDS: i64 = 30;

/// A `preStop` hook sleeps for the whole of the pod's grace period.
///
/// The period covers both the hook and the shutdown. The program gets two seconds after its signal and
/// is then killed, so each update cuts off work in progress.
///
/// ```yaml
/// terminationGracePeriodSeconds: 30    # the default; the fix: 90
/// containers:
///   - lifecycle:
///       preStop: {exec: {command: [sleep, "60"]}}
/// ```
///
/// It reads a `sleep` outside any loop or condition, and fires only if that is longer than the period.
#[rule(severity = "warning")]
fn grace_period_too_short(container: Container, report: &mut Report) {
    let field = container.get("lifecycle").get("preStop").get("exec").get("command");
    let Some(seconds) = seconds_slept(field) else { return };
    let period = container.workload().pod_spec().get("terminationGracePeriodSeconds");
    let allowed = if period.exists() { period.as_i64() } else { Some(DEFAULT_GRACE_SECONDS) };
    if let Some(allowed) = allowed.filter(|allowed| seconds > *allowed) {
        report
            .at(field, format!("{container} sleeps {seconds} seconds before it stops, and is killed after {allowed}"))
            .help("raise `terminationGracePeriodSeconds` above the sleep and the shutdown together");
    }
}

fn seconds_slept(command: Node) -> Option<i64> {
    let words = command.strings().skip_while(|word| !word.contains("sleep"));
    let line = words.collect::<Vec<_>>().join(" ");
    if ["if ", "while ", "until ", "||"].iter().any(|it| line.contains(it)) {
        return None;
    }
    let step = commands(&line).find(|step| step[0].ends_with("sleep"))?;
    step.get(1)?.trim_end_matches('s').parse().ok()
}
