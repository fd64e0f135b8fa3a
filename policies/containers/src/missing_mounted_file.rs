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
/// It reads the paths with an extension in arguments and variables. A folder takes the place of the file
/// if a `subPath` is no key, or if a mount at the file's own path has no `subPath`. It leaves alone scripts of several
/// lines or with a test, optional volumes, objects that the input lacks or has without keys, and
/// Secrets of a type whose keys something else adds.
#[rule(severity = "warning", kinds = ["workloads", "ConfigMap", "Secret"])]
fn missing_mounted_file(set: &Set, report: &mut Report) {
    for workload in set.checked_workloads() {
        let mut volumes = workload.pod_spec().get("volumes").items();
        if !volumes.any(|it| it.get("configMap").or(it.get("secret")).exists()) {
            continue;
        }
        let volumes = Volumes::of(workload);
        for container in workload.containers() {
            let mounts = volumes.mounted_in(container);
            mounts.0.iter().for_each(|mount| check_mount(set, container, *mount, report));
            for (field, text) in texts(container).filter(|(_, text)| is_plain(text)) {
                let mut places = paths(text).filter_map(|path| Some((path, mounts.holding(path)?)));
                let lacking = places.find_map(|(path, (mount, file))| {
                    let is_inside = mount.is_whole_volume() && !file.is_empty();
                    Some((
                        path,
                        files(set, mount).filter(|it| is_inside && !it.may_have(file))?.list,
                    ))
                });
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

fn check_mount(set: &Set, container: Container, mount: Mount, report: &mut Report) {
    let field = mount.item.get("subPath");
    let name = mount.path.rsplit('/').next().unwrap_or_default();
    if let Some(file) = field.text().filter(|it| !is_placeholder(it) && !it.starts_with('.'))
        && let Some(files) = files(set, mount).filter(|it| !it.may_have(file.trim_end_matches('/')))
    {
        report
            .at(
                field,
                format!(
                    "{container} mounts `{file}`, which its volume lacks, and gets an empty folder"
                ),
            )
            .related(files.list, "the files of that volume")
            .help("use the name of one of these, or add the file");
    } else if mount.is_whole_volume()
        && name.contains('.')
        && files(set, mount).is_some_and(|files| files.names().any(|it| it == name))
        && !texts(container).any(|(_, text)| text.contains(&format!("{name}/")))
    {
        let field = mount.item.get("mountPath");
        report
            .at(
                field,
                format!("{container} gets a folder at `{field}`, with the file `{name}` inside"),
            )
            .help(format!("add `subPath: {name}`, or mount the volume at the file's folder"));
    }
}

/// The files of a volume.
struct Files {
    /// The volume's `items`, or else a mapping of the object's keys.
    list: Node,
    object: Option<Object>,
}

impl Files {
    fn names(&self) -> impl Iterator<Item = &'static str> {
        let paths = self.list.items().filter_map(|item| item.get("path").text());
        let maps = self.object.into_iter().flat_map(key_maps);
        let keys = maps.flat_map(Node::entries).map(|(key, _)| key);
        paths.map(|path| path.trim_start_matches("./")).chain(keys)
    }

    fn may_have(&self, file: &str) -> bool {
        let is_in = |map: Node| map.has_key(file) || map.is_placeholder();
        let is_it = |name: &str| {
            name.strip_prefix(file).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        self.object.into_iter().flat_map(key_maps).any(is_in)
            || self.names().any(|name| is_it(name) || is_placeholder(name))
    }
}

fn key_maps(object: Object) -> [Node; 3] {
    ["data", "stringData", "binaryData"].map(|key| object.get(key))
}

/// `None` unless the input shows them all.
fn files(set: &Set, mount: Mount) -> Option<Files> {
    let source = Some(mount.files()).filter(|it| it.exists() && !it.get("optional").is_true())?;
    if !source.get("items").is_empty() {
        return Some(Files { list: source.get("items"), object: None });
    }
    let (kind, name) = match source.get("secretName").text() {
        Some(name) => ("Secret", name),
        None => ("ConfigMap", source.get("name").text()?),
    };
    let [object] = set.resolve(kind, Reference::new(source).named(name))[..] else { return None };
    let list = key_maps(object).into_iter().find(|map| !map.is_empty())?;
    let mut marks = object.annotations().entries().chain(object.labels().entries());
    let is_settled = object.is_checked()
        && object.get("type") != "kubernetes.io/service-account-token"
        && !marks.any(|(key, _)| key.contains("inject"));
    is_settled.then_some(Files { list, object: Some(object) })
}
