use plimsoll_sdk::prelude::*;

/// The controller needs about this many seconds to notice that a Job is due.
const SHORTEST_DEADLINE: i64 = 10;

/// A CronJob runs far more often than its schedule suggests, or may not run at all.
///
/// A `*` for the minute means each minute of the chosen hours, so a nightly Job runs sixty times. A
/// `startingDeadlineSeconds` below 10 can pass before the controller looks.
///
/// ```yaml
/// schedule: "* 3 * * *"    # should be "0 3 * * *"
/// ```
///
/// It leaves alone every minute of a range of hours, as in `* 9-17 * * *`.
#[rule(severity = "warning", kinds = ["CronJob"])]
fn unintended_schedule(job: Object, report: &mut Report) {
    let schedule = job.at("/spec/schedule");
    let mut fields = schedule.as_str().unwrap_or_default().split_whitespace();
    if fields.next() == Some("*")
        && fields
            .next()
            .is_some_and(|hour| hour != "*" && !hour.contains('-') && !is_placeholder(hour))
    {
        report
            .at(schedule, format!("{job} runs every minute of the hours that it names"))
            .help("start the schedule with a minute, such as `0`");
    }
    let deadline = job.at("/spec/startingDeadlineSeconds");
    if deadline.as_i64().is_some_and(|seconds| (0..SHORTEST_DEADLINE).contains(&seconds)) {
        report
            .at(deadline, format!("{job} is skipped unless it starts within {deadline} seconds"))
            .help("allow a minute or more, or leave the field out");
    }
}
