//! A container's mounts, each with the volume behind it.

use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashMap;

#[derive(Clone, Copy)]
pub struct Mount {
    /// The item of `volumeMounts`.
    pub item: Node,
    /// Without a final slash.
    pub path: &'static str,
    /// The item of `volumes`, or the claim template.
    pub volume: Node,
    pub is_claim: bool,
}

impl Mount {
    /// The `configMap` or `secret` of its volume.
    pub fn files(&self) -> Node {
        self.volume.get("configMap").or(self.volume.get("secret"))
    }

    pub fn is_writable(&self) -> bool {
        let is_projected = self.volume.get("projected").or(self.volume.get("downwardAPI")).exists();
        !self.item.get("readOnly").is_true() && !self.files().exists() && !is_projected
    }

    pub fn is_whole_volume(&self) -> bool {
        self.item.get("subPath").is_empty() && self.item.get("subPathExpr").is_empty()
    }
}

/// The volumes of a pod, by name.
pub struct Volumes(FxHashMap<&'static str, (Node, bool)>);

impl Volumes {
    pub fn of(workload: Workload) -> Self {
        let volumes = workload.pod_spec().get("volumes").items();
        let volumes =
            volumes.map(|it| (it.get("name"), it, it.get("persistentVolumeClaim").exists()));
        let templates = workload.get("spec").get("volumeClaimTemplates").items();
        let all = volumes.chain(templates.map(|it| (it.at("/metadata/name"), it, true)));
        Self(all.filter_map(|(name, it, is_claim)| Some((name.text()?, (it, is_claim)))).collect())
    }

    pub fn mounted_in(&self, container: Container) -> Mounts {
        let mounts = container.get("volumeMounts").items().filter_map(|item| {
            let &(volume, is_claim) = self.0.get(item.get("name").text()?)?;
            let path = item.get("mountPath").text()?.trim_end_matches('/');
            Some(Mount { item, path, volume, is_claim })
        });
        let mut mounts: Vec<_> = mounts.collect();
        mounts.sort_by_key(|mount| mount.path);
        Mounts(mounts)
    }
}

/// Sorted by path.
pub struct Mounts(pub Vec<Mount>);

impl Mounts {
    pub fn has_one_below(&self, folder: &str) -> bool {
        let start = format!("{}/", folder.trim_end_matches('/'));
        let next = self.0.get(self.0.partition_point(|mount| *mount.path < *start));
        next.is_some_and(|mount| mount.path.starts_with(&start))
    }

    /// The innermost mount that holds a file, and the file's path within it.
    pub fn holding<'p>(&self, path: &'p str) -> Option<(Mount, &'p str)> {
        let ends = [path.len()].into_iter().chain(path.rmatch_indices('/').map(|(at, _)| at));
        ends.filter(|end| *end > 0).find_map(|end| {
            let at = self.0.binary_search_by_key(&&path[..end], |mount| mount.path).ok()?;
            Some((self.0[at], path[end..].trim_start_matches('/')))
        })
    }
}
