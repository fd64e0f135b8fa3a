use plimsoll_sdk::prelude::*;
use relations::command_line::{commands, is_shell, words};
use relations::images::{is_bare_system, official_name};

/// Official images whose Alpine variants have no bash.
const PLAIN_ON_ALPINE: [&str; 7] =
    ["golang", "haproxy", "memcached", "nginx", "node", "python", "redis"];

/// Images that hold one program and no shell.
const WITHOUT_SHELL: [&str; 3] =
    ["gcr.io/distroless/", "rancher/kubectl:", "registry.k8s.io/kubectl:"];

/// A container runs a program that its well-known image does not have, or runs none.
///
/// It fails with "executable file not found", or a script that waits for something loops for ever. A
/// bare system image without a command ends at once, and is restarted again and again.
///
/// ```yaml
/// image: busybox:1.37
/// command: [bash, -c, "until curl ledger; do sleep 1; done"]    # it has sh and wget
/// ```
///
/// It knows that BusyBox and Alpine lack `bash`, `curl` and `kubectl`, that some images built on Alpine lack
/// `bash`, and that distroless images and two of kubectl have no shell. It reads commands, `exec` probes
/// and hooks, and leaves alone a container that installs packages. It is a warning, since a mirror may
/// hold another image under that name.
#[rule(severity = "warning")]
fn missing_program(container: Container, report: &mut Report) {
    let image = container.get("image");
    if is_bare_system(container) && ends_at_once(container) {
        report
            .at(
                image,
                format!("{container} has no command, so the shell of `{image}` ends at once"),
            )
            .help("give it a `command`");
    }
    let lacking = lacking(container);
    let installs = |word: Node| word.text().is_some_and(|it| it.contains("apk "));
    if lacking.is_empty() || words(container).any(installs) {
        return;
    }
    let has_program = !container.get("command").is_empty() || is_bare_system(container);
    let own = has_program.then(|| words(container).collect());
    let probes = ["livenessProbe", "readinessProbe", "startupProbe"].map(|it| container.get(it));
    let handlers = probes.into_iter().chain(container.get("lifecycle").entries().map(|it| it.1));
    let others = handlers.map(|it| it.get("exec").get("command").items().collect());
    for line in own.into_iter().chain(others) {
        if let Some((field, program)) = programs(line).find(|(_, it)| lacking.contains(it)) {
            report
                .at(field, format!("{container} runs `{program}`, which `{image}` does not have"))
                .help("use a program that the image has, or another image");
            return;
        }
    }
}

fn ends_at_once(container: Container) -> bool {
    let pod = container.workload().pod_spec();
    container.role() == ContainerRole::Main
        && words(container).next().is_none()
        && !container.get("stdin").is_true()
        && !container.get("tty").is_true()
        && !container.workload().is_custom()
        && container.workload().at("/spec/selector").exists()
        && pod.get("restartPolicy").text().is_none_or(|policy| policy == "Always")
}

fn lacking(container: Container) -> &'static [&'static str] {
    let image = container.get("image").as_str().unwrap_or_default();
    let image = image.strip_prefix("docker.io/").unwrap_or(image);
    match official_name(container) {
        Some("alpine" | "busybox") => &["bash", "curl", "kubectl"],
        Some(name) if PLAIN_ON_ALPINE.contains(&name) && image.contains("alpine") => &["bash"],
        _ if image.starts_with("curlimages/curl") => &["bash"],
        _ if WITHOUT_SHELL.iter().any(|it| image.starts_with(it)) && !image.contains("debug") => {
            &["bash", "sh", "sleep"]
        }
        _ => &[],
    }
}

/// The program of a command line, and those of its script. One outside the usual folders may be in a volume.
fn programs(line: Vec<Node>) -> impl Iterator<Item = (Node, &'static str)> {
    let runs_script = line.first().and_then(|it| it.text()).is_some_and(is_shell);
    let first = line.first().and_then(|field| Some((*field, field.text()?)));
    let scripts = line.into_iter().skip(1).filter(move |_| runs_script);
    // Such a script has another way if the program is not there.
    let looks_first = |it: &str| it.contains("command -v") || it.contains("which ");
    let scripts =
        scripts.filter_map(move |it| Some((it, it.text().filter(|it| !looks_first(it))?)));
    let in_scripts =
        scripts.flat_map(|(field, script)| commands(script).map(move |it| (field, it[0])));
    first.into_iter().chain(in_scripts).map(|(field, path)| {
        (field, path.strip_prefix("/bin/").or(path.strip_prefix("/usr/bin/")).unwrap_or(path))
    })
}
