use plimsoll_sdk::prelude::*;
use relations::command_line::{settings, words};
use relations::images::official_name;

use crate::mounts::{Mount, Mounts, Volumes};

/// The mode of a ConfigMap's or a Secret's files, unless the volume gives one.
const DEFAULT_MODE: i64 = 0o644;

const SYSTEM_FOLDERS: [&str; 6] = ["/bin", "/etc", "/lib", "/sbin", "/usr", "/usr/bin"];

/// A container cannot use a volume in the way that it is mounted.
///
/// The container fails with "permission denied", or does not start:
///
/// - A volume is mounted at `/`, or the container's program is a ConfigMap's or Secret's file without
///   the right to execute. These are errors.
/// - A file is mounted inside the folder of a ConfigMap or Secret, or such a folder hides one of the system's.
/// - The official PostgreSQL has its data at the top of a disk, where `lost+found` makes `initdb` refuse.
/// - A user other than root has a persistent volume to write to, and no `fsGroup`. A new disk belongs
///   to root.
/// - Such a user, again without `fsGroup`, has a Secret's or ConfigMap's files that only root may read.
///
/// ```yaml
/// securityContext: {runAsUser: 1000}    # the fix: add `fsGroup: 1000`
/// containers:
///   - volumeMounts: [{name: data, mountPath: /var/lib/till}]
/// volumeClaimTemplates:
///   - metadata: {name: data}
/// ```
///
/// The last two need a `runAsUser`, since OpenShift assigns both. They leave alone a pod in which an init
/// container may change the owner, and claims that the input shows to be `ReadWriteMany` or bound by
/// hand, on which `fsGroup` often has no effect.
#[rule(severity = "error", kinds = ["workloads", "PersistentVolumeClaim"])]
fn unusable_mount(set: &Set, report: &mut Report) {
    for workload in set.checked_workloads() {
        let mut containers =
            workload.containers().filter(|it| !it.get("volumeMounts").is_empty()).peekable();
        if containers.peek().is_none() {
            continue;
        }
        let volumes = Volumes::of(workload);
        let mut is_owner_fixed = workload.pod_spec().get("securityContext").get("fsGroup").exists()
            || workload.is_custom()
            || workload.containers().any(may_change_owner);
        for container in containers {
            let mounts = volumes.mounted_in(container);
            check_start(container, &mounts, report);
            mounts.0.iter().for_each(|mount| check_place(container, &mounts, *mount, report));
            check_postgres(set, container, &mounts, report);
            if !is_owner_fixed
                && container.security("runAsUser").as_i64().is_some_and(|user| user > 0)
            {
                // One `fsGroup` mends them all.
                is_owner_fixed = check_owner(set, container, &mounts, report);
            }
        }
    }
}

fn check_start(container: Container, mounts: &Mounts, report: &mut Report) {
    if let Some(mount) = mounts
        .0
        .first()
        .filter(|it| it.path.is_empty() && container.security("windowsOptions").is_empty())
    {
        report
            .at(
                mount.item.get("mountPath"),
                format!("{container} mounts a volume at `/`, so it cannot start"),
            )
            .help("mount it at a folder, or mount one file with `subPath`");
    }
    let program = container.at("/command/0");
    if let Some((mount, file)) = program.text().and_then(|path| mounts.holding(path))
        && let Some(mode) = mode_of(mount, mount.item.get("subPath").text().unwrap_or(file))
        && mode & 0o111 == 0
    {
        report
            .at(
                program,
                format!("{container} runs `{program}`, which its volume does not make executable"),
            )
            .related(mount.files(), "the volume")
            .help("set `defaultMode: 0755` on the volume, or run the file with its interpreter");
    }
}

fn check_place(container: Container, mounts: &Mounts, mount: Mount, report: &mut Report) {
    let (folder, name) = mount.path.rsplit_once('/').unwrap_or_default();
    let is_folder_of_files = |it: &Mount| it.files().exists() && it.is_whole_volume();
    let is_file = !mount.is_whole_volume() && name.contains('.') && !name.ends_with(".d");
    let (fault, help) = if is_folder_of_files(&mount) && SYSTEM_FOLDERS.contains(&mount.path) {
        (
            "hides a folder of the system",
            "mount it at a folder of its own, or one file with `subPath`",
        )
    } else if is_file && mounts.holding(folder).is_some_and(|(it, _)| is_folder_of_files(&it)) {
        ("is a file inside a read-only volume", "join the two in a `projected` volume")
    } else {
        return;
    };
    let field = mount.item.get("mountPath");
    let message = format!("the mount at `{field}` of {container} {fault}");
    report.at(field, message).help(help).at_most(Severity::Warning);
}

fn check_postgres(set: &Set, container: Container, mounts: &Mounts, report: &mut Report) {
    let is_as_built = official_name(container) == Some("postgres")
        && container.get("command").is_empty()
        && container.get("envFrom").is_empty()
        && container.workload().pod_spec().get("initContainers").is_empty();
    if !is_as_built {
        return;
    }
    let named = settings(container).into_iter().find(|it| it.key == "PGDATA");
    let folder = named.map_or("/var/lib/postgresql/data", |it| it.value);
    if let Some((mount, "")) = mounts.holding(folder)
        && mount.is_claim
        && mount.is_whole_volume()
        && is_new_disk(set, mount)
    {
        report
            .at(
                mount.item.get("mountPath"),
                format!("{container} has its data at the top of a disk, where `lost+found` stops `initdb`"),
            )
            .help(format!("for a new database, set `PGDATA` to `{}/pgdata`", mount.path))
            .at_most(Severity::Warning);
    }
}

/// Whether it found a fault.
fn check_owner(set: &Set, container: Container, mounts: &Mounts, report: &mut Report) -> bool {
    let group = container.security("runAsGroup").as_i64();
    // Without a group of its own, the user is often in root's.
    let readable = if group.is_some_and(|group| group > 0) { 0o004 } else { 0o044 };
    let fault = |mount: &Mount| match mode_of(*mount, "") {
        Some(mode) if mode & readable == 0 => Some("read the files of"),
        _ => (mount.is_claim && is_new_disk(set, *mount)).then_some("write to"),
    };
    let Some((mount, deed)) = mounts.0.iter().find_map(|it| Some((it, fault(it)?))) else {
        return false;
    };
    let (name, user) = (mount.item.get("name"), container.security("runAsUser"));
    report
        .at(
            name,
            format!(
                "{container} runs as user {user} without an `fsGroup`, so it cannot {deed} `{name}`"
            ),
        )
        .related(user, "its user")
        .help(format!(
            "set `fsGroup: {}` in the pod's `securityContext`",
            group.or(user.as_i64()).unwrap_or_default()
        ))
        .at_most(Severity::Warning);
    true
}

/// `None` unless the volume is a ConfigMap or a Secret whose mode is a number.
fn mode_of(mount: Mount, file: &str) -> Option<i64> {
    let source = Some(mount.files()).filter(|source| source.exists())?;
    let mut items = source.get("items").items();
    let item = items
        .find(|item| item.get("path") == file || (file.is_empty() && item.get("mode").exists()));
    let mode =
        item.map_or(source.get("defaultMode"), |it| it.get("mode").or(source.get("defaultMode")));
    if mode.exists() { mode.as_i64() } else { Some(DEFAULT_MODE) }
}

fn is_new_disk(set: &Set, mount: Mount) -> bool {
    let source = mount.volume.get("persistentVolumeClaim");
    let named = source.get("claimName").text();
    let namespace = source.object().namespace();
    let claim = named.map_or(Some(mount.volume), |it| {
        set.get("PersistentVolumeClaim", namespace, it).map(Object::node)
    });
    claim.map(|claim| claim.get("spec")).is_some_and(|spec| {
        !mount.item.get("readOnly").is_true()
            && !source.get("readOnly").is_true()
            && !spec.get("accessModes").strings().any(|mode| mode.ends_with("Many"))
            && spec.get("volumeName").is_empty()
            && spec.get("storageClassName").as_str() != Some("")
    })
}

fn may_change_owner(container: Container) -> bool {
    container.role() == ContainerRole::Init
        && (container.security("runAsUser").as_i64().is_none_or(|user| user == 0)
            || words(container).filter_map(Node::text).any(|it| it.contains("chown")))
}
