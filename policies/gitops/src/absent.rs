//! Reports the references of deployers that lead nowhere.

use plimsoll_sdk::prelude::*;
use relations::deployers::BOOTSTRAP;
use relations::spelling::is_slip;
use relations::wording::report_missing;
use rustc_hash::FxHashSet;

/// How many references are compared with every name of their kind, which keeps the rules linear.
const MOST_COMPARED: usize = 64;

/// `verb` is what each reference's object does with its target, as in "depends on".
///
/// Many deployers share one source or dependency, so a name that others spell rightly is a near miss too.
pub fn report_absent(
    set: &Set,
    report: &mut Report,
    verb: &str,
    kind: &str,
    references: impl IntoIterator<Item = Reference>,
) {
    let references = Vec::from_iter(references.into_iter().filter(|it| it.name != BOOTSTRAP));
    let mut reported = FxHashSet::default();
    for found in set.missing(kind, references.iter().copied()) {
        let user = found.0.field.object();
        reported.insert((user, found.0.name));
        report_missing(report, &format!("{user} {verb}"), kind, &found);
    }
    let is_open = |Reference { field, namespace, name, .. }: &&Reference| {
        field.object().is_checked()
            && !reported.contains(&(field.object(), *name))
            && !is_placeholder(name)
            && set.get(kind, *namespace, name).is_none()
            && !set.is_external(kind, *namespace, name)
    };
    for Reference { field, namespace, name, .. } in
        references.iter().filter(is_open).take(MOST_COMPARED)
    {
        let mut others = set.in_namespace(kind, *namespace).filter(|it| *it != field.object());
        let Some(near) = others.find(|it| is_typing_slip(name, it.name())) else { continue };
        let message = format!(
            "{} {verb} {} `{name}`, which is not in the input",
            field.object(),
            near.kind()
        );
        report
            .at(*field, message)
            .related(near, format!("{near} may be what was meant"))
            .help(format!("did you mean `{}`?", near.name()))
            .at_most(Severity::Warning);
    }
}

/// Names that differ in a number are siblings, such as `shard-1` and `shard-2`.
fn is_typing_slip(written: &str, candidate: &str) -> bool {
    let digits = |name: &str| String::from_iter(name.chars().filter(char::is_ascii_digit));
    written.len() > 3 && is_slip(written, candidate) && digits(written) == digits(candidate)
}
