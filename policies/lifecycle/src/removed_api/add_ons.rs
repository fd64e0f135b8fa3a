//! The versions that the current releases of some add-ons no longer serve, by their CRDs.

/// The project, and the `apiVersion` to use in place of this one.
pub fn find(api_version: &str, kind: &str) -> Option<(&'static str, &'static str)> {
    let (group, version) = api_version.split_once('/')?;
    let is_beta = matches!(version, "v1beta1" | "v1beta2");
    Some(match (group, kind) {
        ("certmanager.k8s.io" | "cert-manager.io", _) => ("cert-manager", "cert-manager.io/v1"),
        ("source.toolkit.fluxcd.io", _) if is_beta => ("Flux", "source.toolkit.fluxcd.io/v1"),
        ("kustomize.toolkit.fluxcd.io", _) if is_beta => ("Flux", "kustomize.toolkit.fluxcd.io/v1"),
        ("image.toolkit.fluxcd.io", _) if version == "v1beta1" => {
            ("Flux", "image.toolkit.fluxcd.io/v1")
        }
        ("helm.toolkit.fluxcd.io", _) if version != "v2" => ("Flux", "helm.toolkit.fluxcd.io/v2"),
        ("notification.toolkit.fluxcd.io", _) if version == "v1beta1" => match kind {
            "Receiver" => ("Flux", "notification.toolkit.fluxcd.io/v1"),
            _ => ("Flux", "notification.toolkit.fluxcd.io/v1beta3"),
        },
        (
            "gateway.networking.k8s.io",
            "Gateway" | "GatewayClass" | "HTTPRoute" | "GRPCRoute" | "BackendTLSPolicy",
        ) if version == "v1alpha2" => ("Gateway API", "gateway.networking.k8s.io/v1"),
        ("gateway.networking.k8s.io", "ReferenceGrant") if version == "v1alpha2" => {
            ("Gateway API", "gateway.networking.k8s.io/v1beta1")
        }
        (
            "external-secrets.io",
            "ExternalSecret" | "ClusterExternalSecret" | "SecretStore" | "ClusterSecretStore",
        ) => ("External Secrets", "external-secrets.io/v1"),
        ("traefik.containo.us", _) => ("Traefik", "traefik.io/v1alpha1"),
        _ => return None,
    })
    .filter(|(_, successor)| *successor != api_version)
}
