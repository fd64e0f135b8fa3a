use plimsoll_sdk::prelude::*;
use relations::command_line::{is_shell, words};
use relations::images::is_bare_system;

/// A command is written as if a shell read it, and none does.
///
/// Each item of `command` and `args` reaches the program as one word, with its spaces and quotes.
///
/// ```yaml
/// command: [/bin/till serve]              # no program has that name
/// args:
///   - --config /etc/till/till.yaml        # the fix: --config=/etc/till/till.yaml
///   - --name="till"                       # the quotes become part of the name
/// ```
///
/// It also finds `&&`, `|` or `>` without a shell, and words after the script of `sh -c`, which the
/// script never sees. It reads `exec` probes and hooks too. A program's name that cannot exist is an
/// error. The rest are warnings, since an image's entry point may be a script that splits words again.
/// Redis and Envoy, which split them themselves, are left alone.
#[rule(severity = "error")]
fn malformed_command(container: Container, report: &mut Report) {
    let has_program = !container.get("command").is_empty() || is_bare_system(container);
    check(container, &words(container).collect::<Vec<_>>(), has_program, report);
    let probes = ["livenessProbe", "readinessProbe", "startupProbe"].map(|it| container.get(it));
    let hooks = container.get("lifecycle").entries().map(|(_, hook)| hook);
    for command in probes.into_iter().chain(hooks).map(|it| it.get("exec").get("command")) {
        check(container, &command.items().collect::<Vec<_>>(), true, report);
    }
}

fn check(container: Container, fields: &[Node], has_program: bool, report: &mut Report) {
    let words: Vec<_> = fields.iter().map(|it| it.as_str().unwrap_or_default()).collect();
    let Some(first) = words.first() else { return };
    if has_program && is_no_program(first) {
        report
            .at(fields[0], format!("{container} takes a flag, or several words, for its program"))
            .help("name the program alone, and make each other word an item of the list");
        return;
    }
    let found = match words.iter().position(|word| is_shell(word)) {
        Some(shell) => lost_word(&words, shell),
        None if splits_its_own_words(container) => None,
        None => (0..words.len()).find_map(|at| Some((at, unsplit(&words, at, has_program)?))),
    };
    if let Some((at, (fault, help))) = found {
        let message = format!("{container} {fault}");
        report.at(fields[at], message).help(help).at_most(Severity::Warning);
    }
}

/// What is wrong, and what to do.
type Fault = (&'static str, &'static str);

fn is_no_program(word: &str) -> bool {
    let is_for_windows = word.contains(['\\', ':']) && word.contains(".exe");
    let head = literal_parts(word).next().unwrap_or_default();
    (head.starts_with('-') || head.trim().contains(' ')) && !is_for_windows
}

fn splits_its_own_words(container: Container) -> bool {
    let name = relations::images::name(container);
    ["envoy", "keydb", "redis", "valkey"].iter().any(|it| name.starts_with(it))
        && !name.contains("exporter")
}

/// The first word after a script that reads no arguments.
fn lost_word(words: &[&str], shell: usize) -> Option<(usize, Fault)> {
    let options = words[shell + 1..].iter().take_while(|word| word.starts_with('-'));
    let has_script = options.clone().any(|it| !it.starts_with("--") && it.ends_with('c'));
    let script = shell + 1 + options.count();
    let next = words.get(script + 1)?;
    let reads_arguments = ["$@", "$*", "$0", "$1", "${@", "${*", "${0", "${1"];
    let is_lost = has_script
        && !reads_arguments.iter().any(|it| words[script].contains(it))
        && !matches!(*next, "" | "--")
        && !is_shell(next);
    let fault =
        ("has words after its shell script, which never sees them", "join them to the script");
    is_lost.then_some((script + 1, fault))
}

fn unsplit(words: &[&str], at: usize, has_program: bool) -> Option<Fault> {
    let word = words[at];
    if has_program && matches!(word, "&&" | "||" | "|" | ">" | ">>") {
        return Some(("uses a shell's operator without a shell", "run the command with `sh -c`"));
    }
    let rest = word.strip_prefix('-')?.trim_start_matches('-');
    let (flag, value) = rest.split_once([' ', '='])?;
    // `-m 64` works with getopt, and a flag such as `--extra-args` takes other flags.
    let is_value = at > 0
        && !words[at - 1].contains('=')
        && ["args", "opts", "options", "flags"].iter().any(|it| words[at - 1].ends_with(it));
    let is_flag =
        flag.len() > 1 && flag.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    if !is_flag || is_value || value.trim().is_empty() {
        None
    } else if rest[flag.len()..].starts_with(' ') {
        Some((
            "passes a flag and its value as one word",
            "join them with `=`, or make them two items",
        ))
    } else {
        let inside = |quote| {
            value.strip_prefix(quote)?.strip_suffix(quote).filter(|it: &&str| !it.contains(quote))
        };
        // With `-D`, or a list inside, the program may well expect them.
        let is_plain =
            |it: &str| !it.is_empty() && !it.contains([',', '=']) && word.starts_with("--");
        let fault = ("passes quotes as part of a flag's value", "remove the inner quotes");
        inside('"').or(inside('\'')).is_some_and(is_plain).then_some(fault)
    }
}
