use plimsoll_sdk::prelude::*;
use relations::command_line::settings;

use crate::mounts::Volumes;
use relations::images::official_name;

/// Flags and variables, in lower case and without separators, that say where the data is kept.
const DATA_FOLDERS: [&str; 5] = ["datadir", "datapath", "dbpath", "pgdata", "storagetsdbpath"];

/// A container has a persistent volume, and keeps its data somewhere else.
///
/// All is well until the pod is replaced, and the data goes with it.
///
/// ```yaml
/// image: postgres:17
/// volumeMounts:
///   - {name: data, mountPath: /var/lib/postgres}    # should be /var/lib/postgresql/data
/// ```
///
/// The data's place is what a flag or variable such as `--data-dir` or `PGDATA` says, else that of the
/// official image of PostgreSQL, MySQL, MariaDB, MongoDB or Redis. It is silent if any mount is at, above
/// or below that place, or if such an image has a command, arguments or files that may move its data.
#[rule(severity = "warning")]
fn data_outside_volume(workload: Workload, report: &mut Report) {
    let has_claim = !workload.get("spec").get("volumeClaimTemplates").is_empty()
        || workload
            .pod_spec()
            .get("volumes")
            .items()
            .any(|it| it.get("persistentVolumeClaim").exists());
    if !has_claim {
        return;
    }
    let volumes = Volumes::of(workload);
    for container in workload.containers().filter(|it| it.role() == ContainerRole::Main) {
        let mounts = volumes.mounted_in(container);
        let Some(claim) = mounts.0.iter().find(|it| it.is_claim && it.is_writable()) else {
            continue;
        };
        let mut places: Vec<_> = (settings(container).into_iter())
            .filter(|it| DATA_FOLDERS.iter().any(|key| it.plain_key().ends_with(key)))
            .map(|it| it.value)
            .collect();
        let is_as_built =
            ["command", "args", "envFrom"].iter().all(|key| container.get(key).is_empty());
        if places.is_empty() && is_as_built && !mounts.0.iter().any(|it| it.files().exists()) {
            places.extend(official_name(container).and_then(default_place));
        }
        let is_outside = |path: &&str| {
            path.starts_with('/')
                && !is_placeholder(path)
                && mounts.holding(path).is_none()
                && !mounts.has_one_below(path)
        };
        if let Some(place) = places.first().filter(|_| places.iter().all(is_outside)) {
            report
                .at(
                    claim.item.get("mountPath"),
                    format!(
                        "{container} keeps its data in `{place}`, outside its persistent volume"
                    ),
                )
                .help(format!(
                    "mount the volume at `{place}`, or have the program use `{}`",
                    claim.path
                ));
        }
    }
}

fn default_place(image: &str) -> Option<&'static str> {
    Some(match image {
        "mariadb" | "mysql" => "/var/lib/mysql",
        "mongo" => "/data/db",
        // From version 18 it is below this, and no longer in `data`.
        "postgres" => "/var/lib/postgresql",
        "redis" => "/data",
        _ => return None,
    })
}
