//! Live clusters, snapshots, and files that describe a cluster.

mod connecting;
mod example;
mod many_sets;
mod needs_apiserver;
mod snapshots;

fn words(arguments: &str) -> Vec<&str> {
    arguments.split_whitespace().collect()
}

/// A Deployment whose pods run as `account`, with nothing else for a default rule to say.
fn deployment(namespace: &str, name: &str, account: &str) -> String {
    format!(
        "---
apiVersion: apps/v1
kind: Deployment
metadata: {{name: {name}, namespace: '{namespace}'}}
spec:
  replicas: 2
  selector: {{matchLabels: {{app: {name}}}}}
  template:
    metadata: {{labels: {{app: {name}}}}}
    spec:
      serviceAccountName: {account}
      containers:
        - name: main
          image: registry.example.com/{name}:1
          resources: {{requests: {{cpu: 100m}}, limits: {{memory: 64Mi}}}}
"
    )
}
