//! The objects in OpenShift Templates. `oc process` applies those of one Template together.

use plimsoll_manifests::{Object, Problem};
use plimsoll_release::Set;
use rayon::prelude::*;

/// Adds a set for each Template among the manifests of `sets`.
pub fn add_templates(sets: &mut Vec<Set>, errors: &mut Vec<Problem>) {
    let mut added = Vec::new();
    for set in &*sets {
        let templates: Vec<_> = set.manifests.par_iter().filter(|it| is_template(it)).collect();
        for template in templates {
            let file = template.file.as_deref().unwrap_or_default();
            let pointers = items(template, "/objects").into_iter();
            let object = |pointer: String| {
                let object = template.embedded(&pointer);
                if object.is_none() {
                    let line =
                        template.locate(&pointer).filter(|_| template.provenance().is_none());
                    let problem = Problem::new(
                        "this object of the Template has no `apiVersion` or no `kind`",
                    );
                    errors.push(Problem { line: line.map(|it| it.line), ..problem.in_file(file) });
                }
                object
            };
            added.push(Set {
                name: Some(set.name.as_ref().map_or(file.into(), |name| format!("{name}:{file}"))),
                manifests: pointers.filter_map(object).collect(),
                namespace: set.namespace.clone(),
                external: set.external.clone(),
                ..Set::default()
            });
        }
    }
    sets.append(&mut added);
}

/// The pointers of the objects in a list, and in the Lists among them.
fn items(template: &Object, list: &str) -> Vec<String> {
    let pointers = (0..template.json().at(list).array().len()).map(|at| format!("{list}/{at}"));
    let unwrap = |pointer: String| match template.json().at(&pointer).get("kind").as_str() {
        Some("List") => items(template, &format!("{pointer}/items")),
        _ => vec![pointer],
    };
    pointers.flat_map(unwrap).collect()
}

fn is_template(object: &Object) -> bool {
    object.kind() == "Template" && matches!(object.group(), "template.openshift.io" | "")
}
