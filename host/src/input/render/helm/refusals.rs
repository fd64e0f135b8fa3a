//! Reads which values a chart's `values.schema.json` refuses out of helm's message.

use plimsoll_abi::pointer;

use super::values::pointer_of;

const HEADING: &str = "values don't meet the specifications of the schema(s)";

pub struct Refusal {
    /// Into the values of the outermost chart.
    pub pointer: String,
    /// It may quote the value.
    pub reason: String,
}

impl Refusal {
    pub fn is_about_absence(&self) -> bool {
        self.reason.starts_with("missing propert") || self.reason.ends_with("is required")
    }
}

/// `chart` is the name of the outermost chart. Any other heading is a subchart's.
pub fn parse(message: &str, chart: &str) -> Vec<Refusal> {
    let Some((_, list)) = message.split_once(HEADING) else { return Vec::new() };
    let (mut subchart, mut refusals) = (String::new(), Vec::<Refusal>::new());
    let mut depths = Vec::new();
    for line in list.lines().skip(1) {
        let Some(item) = line.trim_start().strip_prefix("- ") else {
            if let Some(name) = line.strip_suffix(':') {
                subchart = if name == chart { String::new() } else { format!("/{name}") };
            }
            continue;
        };
        // Helm changed its validator, and with it this form, in 3.18.5.
        let parts = match item.strip_prefix("at '") {
            Some(rest) => rest.split_once("': ").map(|(at, reason)| (at.to_owned(), reason)),
            None => item
                .split_once(": ")
                .map(|(at, reason)| (pointer_of(at).replace("/(root)", ""), reason)),
        };
        let Some((at, reason)) = parts else { continue };
        let mut pointer = format!("{subchart}{at}");
        let surplus =
            reason.strip_prefix("additional properties '").and_then(|it| it.split('\'').next());
        let surplus =
            surplus.or_else(|| reason.strip_prefix("Additional property ")?.split(' ').next());
        surplus.iter().for_each(|key| pointer::push(&mut pointer, key));
        // A line with others indented below it only says that those failed.
        let depth = line.len() - line.trim_start().len();
        if depths.pop_if(|above| *above < depth).is_some() {
            refusals.pop();
        }
        depths.push(depth);
        refusals.push(Refusal { pointer, reason: reason.into() });
    }
    // Each branch of a `oneOf` has its say. The one that got furthest into the value is meant.
    let all: Vec<_> = refusals.iter().map(|it| it.pointer.clone()).collect();
    let has_deeper = |own: &str| {
        all.iter().any(|it| it.strip_prefix(own).is_some_and(|rest| rest.starts_with('/')))
    };
    refusals.retain(|it| it.is_about_absence() || !has_deeper(&it.pointer));
    refusals.dedup_by(|next, kept| next.pointer == kept.pointer);
    refusals
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_validators_lead_to_the_value() {
        let new = "shop:\n- at '/a': 'oneOf' failed, none matched\n  - at '/a': got object, want string\n  \
                   - at '/a/b': got string, want integer\ndb:\n- at '': additional properties 'c' not allowed";
        let old = "shop:\n- a.b: Invalid type. Expected: integer\ndb:\n- (root): Additional property c is not allowed";
        for list in [new, old] {
            let refusals =
                parse(&format!("Error: {HEADING} in the following chart(s):\n{list}"), "shop");
            assert_eq!(Vec::from_iter(refusals.iter().map(|it| &it.pointer)), ["/a/b", "/db/c"]);
        }
    }
}
