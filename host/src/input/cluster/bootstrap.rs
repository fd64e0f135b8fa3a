//! The objects that a cluster makes for itself, which nobody who runs an audit can change.

use plimsoll_manifests::Object;

/// Labels, each with the value that it must have, by which the API server and the add-on managers
/// of hosted clusters mark what they reconcile.
const LABELS: &[(&str, Option<&str>)] = &[
    ("kubernetes.io/bootstrapping", Some("rbac-defaults")),
    ("kube-aggregator.kubernetes.io/automanaged", None),
    ("apiserver.kubernetes.io/identity", None),
    ("addonmanager.kubernetes.io/mode", None),
    ("eks.amazonaws.com/component", None),
];

pub fn includes(object: &Object) -> bool {
    let label = |key| object.labels().get(key).as_str();
    let annotation = |key| object.annotations().get(key).as_str();
    let is_marked = LABELS.iter().any(|(key, wanted)| {
        label(key).is_some_and(|value| wanted.is_none_or(|wanted| value == wanted))
    });
    let (namespace, name) = (object.namespace().unwrap_or(""), object.name().unwrap_or(""));
    is_marked
        || match (object.group(), object.kind(), namespace, name) {
            ("", "Namespace", _, "default" | "kube-node-lease" | "kube-public" | "kube-system")
            | ("", "Service" | "Endpoints", "default", "kubernetes")
            | ("", "ServiceAccount", _, "default")
            | ("", "ConfigMap", _, "kube-root-ca.crt" | "openshift-service-ca.crt")
            | ("", "ConfigMap", "kube-public", "cluster-info")
            | ("discovery.k8s.io", "EndpointSlice", "default", "kubernetes")
            | ("networking.k8s.io", "ServiceCIDR", _, "kubernetes") => true,
            ("", "ConfigMap", "kube-system", _) => is_control_plane_config(name),
            // The controller manager makes an account for each of its controllers.
            ("", "ServiceAccount", "kube-system", _) => object.labels().is_null(),
            // The control plane itself, as static pods.
            ("", "Pod", "kube-system", _) => annotation("kubernetes.io/config.mirror").is_some(),
            // What kubeadm installs.
            ("" | "apps", _, "kube-system", _) => {
                matches!(label("k8s-app"), Some("kube-dns" | "kube-proxy"))
            }
            ("rbac.authorization.k8s.io", ..) => name.starts_with("kubeadm:"),
            ("scheduling.k8s.io", "PriorityClass", ..) => name.starts_with("system-"),
            ("flowcontrol.apiserver.k8s.io", ..) => {
                annotation("apf.kubernetes.io/autoupdate-spec") == Some("true")
            }
            _ => false,
        }
}

fn is_control_plane_config(name: &str) -> bool {
    matches!(
        name,
        "coredns"
            | "extension-apiserver-authentication"
            | "kube-apiserver-legacy-service-account-token-tracking"
            | "kube-proxy"
            | "kubeadm-config"
            | "kubelet-config"
    )
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn what_kubeadm_installs_is_told_from_what_users_put_beside_it() {
        let mirror = json!({"kubernetes.io/config.mirror": "1"});
        let proxy = json!({"k8s-app": "kube-proxy"});
        let (rbac, system) = ("rbac.authorization.k8s.io/v1", "kube-system");
        for (api_version, kind, metadata, expected) in [
            ("v1", "Pod", json!({"namespace": system, "annotations": mirror}), true),
            ("v1", "Pod", json!({"namespace": "shop", "annotations": mirror}), false),
            ("v1", "Pod", json!({"namespace": system, "name": "debug"}), false),
            ("apps/v1", "DaemonSet", json!({"namespace": system, "labels": proxy}), true),
            ("apps/v1", "DaemonSet", json!({"namespace": "shop", "labels": proxy}), false),
            (rbac, "ClusterRoleBinding", json!({"name": "kubeadm:cluster-admins"}), true),
            (rbac, "ClusterRoleBinding", json!({"name": "system:ci"}), false),
        ] {
            let json = json!({"apiVersion": api_version, "kind": kind, "metadata": metadata});
            assert_eq!(includes(&Object::from_json(&json).unwrap()), expected, "{json}");
        }
    }
}
