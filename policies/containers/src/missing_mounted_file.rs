use plimsoll_sdk::prelude::*;
use relations::command_line::texts;

use crate::mounts::{Mount, Volumes};

/// A container is told to read a file that the ConfigMap or Secret mounted there does not have.
///
/// The mount hides whatever the image has in that folder, so the program does not find its file.
///
/// ```yaml
/// args: [--config=/etc/till/config.yaml]    # the key is `config.yml`
/// volumeMounts: [{name: settings, mountPath: /etc/till}]
/// ---
/// kind: ConfigMap
/// data: {config.yml: …}
/// ```
///
/// It reads the paths with an extension in arguments and variables. It leaves alone scripts of several
/// lines or with a test, optional volumes, objects that the input lacks or has without keys, and
/// Secrets of a type whose keys something else adds.
#[rule(severity = "warning", kinds = ["workloads", "ConfigMap", "Secret"])]
fn missing_mounted_file(set: &Set, report: &mut Report) {
    for workload in set.workloads().filter(|workload| workload.is_checked()) {
        let mut volumes = workload.pod_spec().get("volumes").items();
        if !volumes.any(|it| it.get("configMap").or(it.get("secret")).exists()) {
            continue;
        }
        let volumes = Volumes::of(workload);
        for container in workload.containers() {
            let mounts = volumes.mounted_in(container);
            for (field, text) in texts(container).filter(|(_, text)| is_plain(text)) {
                let mut places = paths(text).filter_map(|path| Some((path, mounts.holding(path)?)));
                let lacking =
                    places.find_map(|(path, (mount, file))| Some((path, lacks(set, mount, file)?)));
                if let Some((path, files)) = lacking {
                    report
                        .at(
                            field,
                            format!(
                                "{container} names `{path}`, and the volume there has no such file"
                            ),
                        )
                        .related(files, "the files of that volume")
                        .help("use the name of one of these, or add the file");
                }
            }
        }
    }
}

fn is_plain(text: &str) -> bool {
    text.contains('/')
        && !text.trim_end().contains('\n')
        && !text.contains("[ ")
        && !text.contains("test ")
}

fn paths(text: &str) -> impl Iterator<Item = &str> {
    let has_extension = |path: &str| {
        path.rsplit('/').next().is_some_and(|name| name.contains('.') && !name.ends_with('.'))
    };
    let is_literal =
        |path: &str| path.chars().all(|c| c.is_ascii_alphanumeric() || "/._-".contains(c));
    let words = text.split([' ', '=', ',', ';', ':', '"', '\'', '\n']);
    words.filter(move |it| {
        it.starts_with('/') && has_extension(it) && is_literal(it) && !it.contains("/.")
    })
}

/// The list of the volume's files, if it is known and `file` is not in it.
fn lacks(set: &Set, mount: Mount, file: &str) -> Option<Node> {
    let source = mount.files();
    if !source.exists()
        || file.is_empty()
        || !mount.is_whole_volume()
        || source.get("optional").is_true()
    {
        return None;
    }
    let items = source.get("items");
    if !items.is_empty() {
        let may_be_it = |path: &str| {
            is_placeholder(path)
                || path.strip_prefix(file).is_some_and(|it| it.is_empty() || it.starts_with('/'))
        };
        let mut paths = items.items().filter_map(|item| item.get("path").text());
        return (!paths.any(|path| may_be_it(path.trim_start_matches("./")))).then_some(items);
    }
    let (kind, name) = match source.get("secretName").text() {
        Some(name) => ("Secret", name),
        None => ("ConfigMap", source.get("name").text()?),
    };
    let [object] = set.resolve(kind, Reference::new(source).named(name))[..] else { return None };
    let lists = ["data", "stringData", "binaryData"].map(|key| object.get(key));
    let listed = lists.into_iter().find(|list| !list.is_empty())?;
    let is_injected = object
        .annotations()
        .entries()
        .chain(object.labels().entries())
        .any(|(key, _)| key.contains("inject"));
    let is_settled = object.is_checked()
        && object.get("type").text().is_none_or(|it| it != "kubernetes.io/service-account-token");
    let may_have = |list: &Node| {
        list.has_key(file)
            || list.is_placeholder()
            || list.entries().any(|(key, _)| is_placeholder(key))
    };
    (is_settled && !is_injected && !lists.iter().any(may_have)).then_some(listed)
}
