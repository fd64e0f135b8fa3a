//! What an AppProject allows. Where that cannot be told, it is taken to allow.

use plimsoll_sdk::prelude::*;

const IN_CLUSTER: [&str; 2] = ["in-cluster", "https://kubernetes.default.svc"];

#[derive(Clone, Copy)]
pub struct Project(pub Object);

impl Project {
    pub fn allows_source(self, url: &str) -> bool {
        let url = normalized(url);
        let mut is_allowed = self.keeps_wildcard("sourceRepos");
        for pattern in self.0.at("/spec/sourceRepos").strings() {
            match pattern.strip_prefix('!').map(normalized) {
                Some(denied) if surely_matches_url(&denied, &url) => return false,
                Some(_) => is_allowed = true,
                None => {
                    let pattern = normalized(pattern);
                    is_allowed |= pattern == "*"
                        || is_open(&pattern, &url)
                        || surely_matches_url(&pattern, &url);
                }
            }
        }
        is_allowed
    }

    pub fn allows_destination(self, destination: Node, namespace: &str) -> bool {
        let mut cluster = ["name", "server"].map(|key| destination.get(key).text());
        if cluster.iter().zip(IN_CLUSTER).any(|(own, known)| *own == Some(known)) {
            // Its name can be changed, and its address cannot.
            cluster[1] = Some(IN_CLUSTER[1]);
        }
        let mut is_allowed = self.keeps_wildcard("destinations");
        for entry in self.0.at("/spec/destinations").items() {
            let [name, server] = [("name", cluster[0]), ("server", cluster[1])]
                .map(|(key, own)| entry.get(key).text().map_or(Some(false), |it| fits(it, own?)));
            let pattern = entry.get("namespace").as_str().unwrap_or_default();
            let in_namespace = fits(pattern, namespace);
            if pattern.starts_with('!') && in_namespace == Some(false) && server == Some(true) {
                return false;
            }
            is_allowed |= [name, server] != [Some(false); 2] && in_namespace != Some(false);
        }
        is_allowed
    }

    /// The key of the list that keeps `object` out.
    pub fn list_against(self, object: Object) -> Option<&'static str> {
        let [allowed, denied] = match object.is_cluster_scoped() {
            true => ["clusterResourceWhitelist", "clusterResourceBlacklist"],
            false if !has_known_scope(object) => return None,
            false => ["namespaceResourceWhitelist", "namespaceResourceBlacklist"],
        };
        let list = |key: &str| self.0.get("spec").get(key);
        let fit = |entry: Node| {
            let of = |key: &str, own: &str| fits(entry.get(key).as_str().unwrap_or_default(), own);
            let name =
                if entry.get("name").is_empty() { Some(true) } else { of("name", object.name()) };
            [of("group", object.group()), of("kind", object.kind()), name]
        };
        let is_allowed = !object.is_cluster_scoped() && list(allowed).is_empty()
            || self.keeps_wildcard(allowed)
            || list(allowed).items().any(|it| !fit(it).contains(&Some(false)));
        let is_denied = list(denied).items().any(|it| fit(it) == [Some(true); 3]);
        is_denied.then_some(denied).or((!is_allowed).then_some(allowed))
    }

    /// Argo CD creates the project `default` with `*` in its lists, and an apply keeps a field that
    /// no manifest has set.
    fn keeps_wildcard(self, list: &str) -> bool {
        let is_written = |it: &Object| it.origin() != Origin::Cluster;
        let sets_it = |it: Object| it.get("spec").get(list).exists();
        self.0.name() == "default"
            && is_written(&self.0)
            && !sets_it(self.0)
            && !self.0.previous().filter(is_written).is_some_and(sets_it)
    }
}

/// Without its CRD, a custom resource that names no namespace may be cluster-scoped.
pub fn has_known_scope(object: Object) -> bool {
    !object.is_custom() || object.at("/metadata/namespace").exists()
}

/// `None` if it cannot be told.
fn fits(pattern: &str, text: &str) -> Option<bool> {
    let (is_negated, pattern) = pattern.strip_prefix('!').map_or((false, pattern), |it| (true, it));
    (!is_open(pattern, text)).then(|| matches_glob(pattern, text) != is_negated)
}

/// Whether either is yet to be filled in, or the pattern has classes or alternatives.
fn is_open(pattern: &str, text: &str) -> bool {
    pattern.contains(['[', '{']) || is_placeholder(pattern) || is_placeholder(text)
}

/// A single `*` stops at a slash.
fn surely_matches_url(pattern: &str, url: &str) -> bool {
    let has_same_depth = || pattern.matches('/').count() == url.matches('/').count();
    pattern == "*" || matches_glob(pattern, url) && (pattern.contains("**") || has_same_depth())
}

/// As Argo CD compares the addresses of repositories.
fn normalized(url: &str) -> String {
    let url = url.trim().to_lowercase();
    let url = match url.strip_prefix("ssh://") {
        Some(rest) => rest.to_owned(),
        None if url.contains('@') && !url.contains("://") => url.replacen(':', "/", 1),
        None => url,
    };
    url.strip_suffix(".git").unwrap_or(&url).to_owned()
}
