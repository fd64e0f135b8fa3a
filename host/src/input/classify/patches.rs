//! Tells a patch from a whole object. A patch is only part of an object, so checking it alone would
//! report every field it omits.

use plimsoll_abi::indexed::Json;
use plimsoll_abi::kinds::POD_TEMPLATES;
use plimsoll_manifests::Object;

use crate::input::contents::Contents;
use crate::input::path::SourcePath;
use crate::input::reader::Reader;
use crate::input::render::kustomize::Catalog;

/// A whole object of one of these kinds has at least one of these fields.
const ESSENTIAL_FIELDS: &[(&str, &[&str])] = &[
    ("ClusterRoleBinding", &["/roleRef"]),
    ("CustomResourceDefinition", &["/spec/names"]),
    ("HorizontalPodAutoscaler", &["/spec/scaleTargetRef"]),
    ("Ingress", &["/spec/rules", "/spec/defaultBackend", "/spec/backend"]),
    ("MutatingWebhookConfiguration", &["/webhooks/0/sideEffects", "/webhooks/0/rules"]),
    ("PersistentVolumeClaim", &["/spec/accessModes"]),
    ("RoleBinding", &["/roleRef"]),
    ("Service", &["/spec/ports", "/spec/externalName", "/spec/selector"]),
    ("ValidatingWebhookConfiguration", &["/webhooks/0/sideEffects", "/webhooks/0/rules"]),
];

/// Takes the patches out of a file that no Kustomization lists, with a notice.
pub fn set_aside(contents: &mut Contents, file: &SourcePath, catalog: &Catalog, reader: &Reader) {
    let before = contents.objects.len();
    contents.objects.retain(|object| !is_patch(object, catalog, reader));
    if contents.objects.len() < before {
        let message = "looks like a patch that no Kustomization uses, and was not checked";
        contents.notices.push(file.problem(message));
    }
}

fn is_patch(object: &Object, catalog: &Catalog, reader: &Reader) -> bool {
    let json = object.json();
    let has = |pointer: &str| !json.at(pointer).is_null();
    let namesake = || catalog.main_fields_of_namesake(object, reader);
    if has_directive(json) {
        return true;
    }
    if let Some(is_whole) = workload_is_whole(object) {
        // One with an image and labels of its own is rather a faulty workload than a patch.
        let is_sketch = || {
            let template = json.at(template_of(object).unwrap_or_default());
            template.at("/spec/containers/0/image").is_null()
                || !has("/spec/selector") && template.at("/metadata/labels").is_null()
        };
        return !is_whole && (namesake().is_some() || is_sketch());
    }
    match ESSENTIAL_FIELDS.iter().find(|(kind, _)| *kind == object.kind()) {
        Some((_, fields)) if !fields.iter().any(|field| has(field)) => true,
        _ => namesake().is_some_and(|fields| !fields.iter().all(|field| has(field))),
    }
}

/// As in `$patch: delete`.
fn has_directive(json: Json) -> bool {
    json.map().iter().any(|(key, value)| key == "$patch" || has_directive(value))
        || json.array().iter().any(has_directive)
}

/// `None` for what is no workload.
pub fn workload_is_whole(object: &Object) -> Option<bool> {
    let containers = object.json().at(template_of(object)?).at("/spec/containers").array();
    Some(
        !containers.is_empty()
            && containers.iter().all(|container| !container.get("image").is_null())
            && (object.group() != "apps" || !object.json().at("/spec/selector").is_null()),
    )
}

fn template_of(object: &Object) -> Option<&'static str> {
    let mut kinds = POD_TEMPLATES.iter();
    kinds.find(|(group, kind, _)| (*group, *kind) == (object.group(), object.kind())).map(|it| it.2)
}
