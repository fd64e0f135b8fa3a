mod compare;
mod storage;
mod update;
mod workloads;

use plimsoll_sdk::prelude::*;
use update::Update;

use crate::in_place::updated_version;

/// An upgrade changes a field that the API server will not update.
///
/// The manifest is valid and installs afresh, but the server refuses it where the object exists, and
/// the release stops half applied.
///
/// ```yaml
/// kind: Deployment
/// spec:
///   selector:
///     matchLabels:
///       app: till
///       version: "2"   # new; the fix is to put it in the template's labels only
/// ```
///
/// It needs `--cluster`, `--onto` or `--upgrade-from`, and knows these fields:
///
/// | Kind | Fixed |
/// | --- | --- |
/// | Deployment, DaemonSet, ReplicaSet | `selector` |
/// | StatefulSet | `selector`, `serviceName`, `podManagementPolicy`, `volumeClaimTemplates` |
/// | Job | `template`, `selector`, `completions`, `completionMode`, its failure and success policies |
/// | Pod | its `spec`, but for images, tolerations and the deadline |
/// | Service | `clusterIP`, the first IP family, `loadBalancerClass`, `healthCheckNodePort` |
/// | PersistentVolumeClaim | its `spec`, but for a larger size |
/// | PersistentVolume | its source, `volumeMode`, `nodeAffinity` |
/// | RoleBinding, ClusterRoleBinding | `roleRef` |
/// | Secret | `type`; if it is immutable, its keys |
/// | ConfigMap | if it is immutable, its data |
/// | CustomResourceDefinition | `scope`, the kind |
/// | StorageClass, PriorityClass and the other classes, CSIDriver, EndpointSlice | what defines them |
///
/// Server defaults and other spellings of a quantity are no change. Hooks are left alone, as is what
/// Argo CD, Flux or kapp is told to replace, and a previous Job whose `ttlSecondsAfterFinished` is
/// ten minutes or less, unless the cluster still has it. Rules see neither a Secret's values nor a live Secret's
/// type. It is a warning where the refusal is not certain: the previous Job may have expired, a
/// webhook may have added what a Job leaves out, a claim that grows is not bound yet, or a fixed
/// mapping is written as `{}`, which the server stores as nothing and then takes for a change.
#[rule(
    severity = "error",
    kinds = [
        "CSIDriver", "ClusterRoleBinding", "ConfigMap", "CustomResourceDefinition", "DaemonSet",
        "Deployment", "EndpointSlice", "IngressClass", "Job", "PersistentVolume",
        "PersistentVolumeClaim", "Pod", "PriorityClass", "ReplicaSet", "RoleBinding",
        "RuntimeClass", "Secret", "Service", "StatefulSet", "StorageClass", "VolumeAttributesClass",
    ]
)]
fn immutable_field_change(object: Object, report: &mut Report) {
    let Some(previous) = updated_version(object) else { return };
    let update = &mut Update::new(previous, object, report);
    match object.kind() {
        "CSIDriver" => storage::driver(update),
        "ClusterRoleBinding" | "RoleBinding" => update.fixed(&["/roleRef"]),
        "ConfigMap" if previous.get("immutable").is_true() => {
            update.fixed(&["/immutable", "/data", "/binaryData"]);
            update.never_empty("data");
            update.never_empty("binaryData");
        }
        "CustomResourceDefinition" => update.fixed(&["/spec/scope", "/spec/names/kind"]),
        "DaemonSet" | "Deployment" | "ReplicaSet" => workloads::selector(update),
        "EndpointSlice" => update.fixed(&["/addressType"]),
        "IngressClass" => update.fixed(&["/spec/controller"]),
        "Job" => workloads::job(update),
        "PersistentVolume" => storage::volume(update),
        "PersistentVolumeClaim" => storage::claim(update),
        "Pod" => workloads::pod(update),
        "PriorityClass" => update.fixed(&["/value", "/preemptionPolicy"]),
        "RuntimeClass" => update.fixed(&["/handler"]),
        "Secret" => secret(update),
        "Service" => service(update),
        "StatefulSet" => workloads::stateful_set(update),
        "StorageClass" => {
            update.fixed(&["/provisioner", "/parameters", "/reclaimPolicy", "/volumeBindingMode"]);
            update.never_empty("parameters");
        }
        "VolumeAttributesClass" => update.fixed(&["/driverName", "/parameters"]),
        _ => {}
    }
}

fn secret(update: &mut Update) {
    update.fixed(&["/type"]);
    let (old, new) = (update.old, update.new);
    if !old.get("immutable").is_true() {
        return;
    }
    update.fixed(&["/immutable"]);
    let value = |it: Object, key: &str| it.get("stringData").get(key).or(it.get("data").get(key));
    // Applying leaves a key that came from `stringData`, and the server's copy does not say which did.
    let dropped = old.get("data").entries().filter(|_| !update.old_is_stored());
    let keys = new.get("data").entries().chain(new.get("stringData").entries()).chain(dropped);
    let state = |value: Node| (value.exists(), value.is_empty());
    let mut values = keys.map(|(key, _)| (value(old, key), value(new, key)));
    if let Some((old, new)) = values.find(|(old, new)| state(*old) != state(*new)) {
        update.refuse("/data", old, new);
    }
}

fn service(update: &mut Update) {
    let (old, new) = update.at("/spec");
    let both = |key, value: &str| old.get(key) == value && new.get(key) == value;
    if old.get("type") == "ExternalName" || new.get("type") == "ExternalName" {
        return;
    }
    let [old_ip, new_ip] = [old, new].map(|it| it.get("clusterIP").or(it.at("/clusterIPs/0")));
    let needs_address = new.get("type") == "NodePort" || new.get("type") == "LoadBalancer";
    // The server keeps an address that is left out, and chose one if the old manifest had none.
    let is_changed = match (old_ip.text(), new_ip.text()) {
        (Some(old), Some(new)) => old != new && !is_placeholder(old) && !is_placeholder(new),
        (None, new) => new == Some("None"),
        (old, None) => old == Some("None") && needs_address,
    };
    if is_changed {
        update.refuse("/spec/clusterIP", old_ip, new_ip);
    }
    if old_ip != "None" || !new.get("selector").is_empty() {
        update.fixed_if_both_set("/spec/ipFamilies/0");
    }
    if both("type", "LoadBalancer") {
        // A load balancer's webhook may have set it.
        if new.get("loadBalancerClass").exists() || !update.old_is_stored() {
            update.fixed(&["/spec/loadBalancerClass"]);
        }
        if both("externalTrafficPolicy", "Local") {
            update.fixed_if_both_set("/spec/healthCheckNodePort");
        }
    }
}
