use plimsoll_sdk::prelude::*;
use relations::command_line::{is_shell, settings, words};

use crate::mounts::{Mounts, Volumes};

/// Flags and variables, in lower case and without separators, that name a folder to write to.
const FOLDERS: [&str; 8] =
    ["cachedir", "datadir", "logdir", "pgdata", "storagetsdbpath", "tempdir", "tmpdir", "workdir"];

/// A container evidently writes to a place that is read-only.
///
/// It fails with "Read-only file system". That is every place but its volumes under
/// `readOnlyRootFilesystem`, and always the mount of a ConfigMap or a Secret.
///
/// ```yaml
/// securityContext: {readOnlyRootFilesystem: true}
/// args: [--data-dir=/var/lib/till]    # the fix: mount a volume there
/// ```
///
/// It knows that a container writes where a flag or variable such as `--data-dir` or `TMPDIR` points, and
/// where a script of one line sends `>`. The images of nginx, PostgreSQL, MySQL and MariaDB need some
/// writable volume to start.
#[rule(severity = "warning")]
fn read_only_destination(workload: Workload, report: &mut Report) {
    let mut volumes = None;
    for container in workload.containers() {
        let is_locked = container.get("securityContext").get("readOnlyRootFilesystem").is_true();
        if !is_locked && container.get("volumeMounts").is_empty() {
            continue;
        }
        let mounts = volumes.get_or_insert_with(|| Volumes::of(workload)).mounted_in(container);
        let is_read_only = |path: &str| match mounts.holding(path) {
            Some((mount, _)) => !mount.is_writable(),
            // A volume below the folder may be all that the program writes to.
            None => {
                is_locked
                    && !path.starts_with("/dev/")
                    && !path.starts_with("/proc/")
                    && !mounts.has_one_below(path)
            }
        };
        if let Some((field, path)) = destinations(container).find(|(_, path)| is_read_only(path)) {
            report
                .at(field, format!("{container} writes to `{path}`, which is read-only"))
                .help("mount an `emptyDir` or a persistent volume there, or write elsewhere");
        } else if is_locked && needs_scratch(container, &mounts) {
            report
                .at(container.get("image"), format!("{container} has no place to write, and its image needs one"))
                .help("mount an `emptyDir` where it writes as it starts, such as `/tmp` and `/var/run`");
        }
    }
}

fn destinations(container: Container) -> impl Iterator<Item = (Node, &'static str)> {
    let named = settings(container).into_iter().filter(|it| {
        let key = it.value.starts_with('/').then(|| it.plain_key());
        key.is_some_and(|key| FOLDERS.iter().any(|folder| key.ends_with(folder)))
    });
    let scripts = words(container).skip_while(|word| !word.as_str().is_some_and(is_shell));
    let scripts = scripts.filter_map(|it| {
        Some((it, it.text().filter(|it| !it.trim().contains('\n') && !it.contains("||"))?))
    });
    let redirected = scripts.flat_map(|(field, script)| {
        let rests = script.split("> ").skip(1);
        rests.filter_map(move |rest| Some((field, rest.split([' ', ';', '\n']).next()?)))
    });
    let all = named.map(|it| (it.field, it.value)).chain(redirected);
    all.filter(|(_, path)| path.starts_with('/') && !path.contains('$') && !is_placeholder(path))
}

fn needs_scratch(container: Container, mounts: &Mounts) -> bool {
    let programs = ["mariadb", "mysql", "nginx", "nginx-unprivileged", "postgres"];
    programs.contains(&relations::images::name(container))
        && container.get("command").is_empty()
        && container.get("args").is_empty()
        && !mounts.0.iter().any(|mount| mount.is_writable())
}
