//! What a container is told when it starts: its command, flags and variables.

use plimsoll_sdk::prelude::*;

const SHELLS: [&str; 8] = ["ash", "bash", "cmd", "dash", "powershell", "pwsh", "sh", "zsh"];

/// The items of `command`, then those of `args`.
pub fn words(container: Container) -> impl Iterator<Item = Node> + Clone {
    container.get("command").items().chain(container.get("args").items())
}

/// The words, then the literal values of its variables.
pub fn texts(container: Container) -> impl Iterator<Item = (Node, &'static str)> + Clone {
    let values = container.get("env").items().map(|variable| variable.get("value"));
    words(container).chain(values).filter_map(|field| Some((field, field.text()?)))
}

/// Whether a word is a program that interprets scripts.
pub fn is_shell(word: &str) -> bool {
    let program = word.rsplit(['/', '\\']).next().unwrap_or(word);
    SHELLS.contains(&program.strip_suffix(".exe").unwrap_or(program))
}

/// A flag with a value, or a variable.
#[derive(Clone, Copy)]
pub struct Setting {
    /// Without a flag's dashes.
    pub key: &'static str,
    pub value: &'static str,
    /// What holds the value.
    pub field: Node,
}

impl Setting {
    /// In lower case and without separators, so that `--data-dir` and `DATA_DIR` have the same.
    pub fn plain_key(&self) -> String {
        self.key.to_ascii_lowercase().replace(['-', '_', '.'], "")
    }
}

/// Each `--key=value`, `--key value` and variable with a literal value.
pub fn settings(container: Container) -> Vec<Setting> {
    let mut found = Vec::new();
    let mut open_flag = None;
    for (field, word) in words(container).filter_map(|it| Some((it, it.as_str()?))) {
        let flag = word.strip_prefix('-').map(|it| it.trim_start_matches('-'));
        let pair = flag.map_or(open_flag.zip(Some(word)), |flag| flag.split_once('='));
        found.extend(pair.map(|(key, value)| Setting { key, value, field }));
        open_flag = flag.filter(|_| pair.is_none());
    }
    for variable in container.get("env").items() {
        let field = variable.get("value");
        let pair = variable.get("name").text().zip(field.text());
        found.extend(pair.map(|(key, value)| Setting { key, value, field }));
    }
    found
}

/// The hosts that it evidently connects to: those in URLs, in variables such as `DB_HOST`, and after
/// `nc -z` or a client's `-h`.
pub fn hosts_called(container: Container) -> Vec<(Node, &'static str)> {
    let host_in = |text: &'static str| {
        let authority = text.split(['/', ' ', '\n', '"', '\'']).next().unwrap_or_default();
        let address = authority.rsplit('@').next().unwrap_or_default();
        address.split([':', ',', ';']).next().filter(|host| !host.is_empty())
    };
    let mut hosts = Vec::new();
    for (field, text) in texts(container) {
        let rests =
            ["://", "nc -z ", "nc -zv ", "nc -vz ", " -h "].map(|it| text.split(it).skip(1));
        hosts.extend(rests.into_iter().flatten().filter_map(|rest| Some((field, host_in(rest)?))));
    }
    for Setting { key, value, field } in settings(container) {
        let is_address =
            ["_HOST", "_HOSTNAME", "_ADDR", "_ADDRESS", "PGHOST"].map(|it| key.ends_with(it));
        if is_address.contains(&true) && !value.contains("://") {
            hosts.extend(host_in(value).map(|host| (field, host)));
        }
    }
    hosts
}

/// The words of each simple command of a shell script, from its program on. Quotes are not read, so this
/// is only good for finding a known program.
pub fn commands(script: &str) -> impl Iterator<Item = Vec<&str>> {
    let is_keyword = |word: &&str| {
        matches!(
            *word,
            "!" | "do" | "elif" | "else" | "exec" | "if" | "then" | "until" | "while" | "{"
        )
    };
    let lines = script.lines().filter(|line| !line.trim_start().starts_with('#'));
    let parts = lines.flat_map(|line| line.split([';', '|', '&', '(', ')', '`']));
    let all = parts.map(move |part| part.split_whitespace().skip_while(is_keyword).collect());
    all.filter(|words: &Vec<_>| !words.is_empty())
}
