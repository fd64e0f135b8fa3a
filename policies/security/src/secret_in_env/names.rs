//! What a variable's name says about its value.

use rustc_hash::FxHashSet;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Credential {
    Password,
    Token,
    Key,
    /// `*_SECRET` is as often the name of a Kubernetes Secret.
    SecretOrItsName,
}

impl Credential {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Password => "a password",
            Self::Token => "a token",
            Self::Key | Self::SecretOrItsName => "a secret key",
        }
    }
}

/// Words that may follow a credential's name without changing what it is. Digits at the end of
/// a word do not count, so `b` and `base` stand for `B64` and `BASE64` too.
const QUALIFIERS: &str = "admin b base dev hex new old primary prod production root \
                          secondary staging value";
/// `SORT_KEY` and `CACHE_KEY` are no secrets, so the word before `KEY` must say so.
const BEFORE_KEY: &str = "access account admin api auth client encryption hmac jwt license master \
                          private secret shared signing";
const BEFORE_SECRET: &str = "api app client consumer cookie csrf encryption hmac jwt nextauth \
                             session shared signing";
const NOT_BEFORE_PASS: &str = "by fastcgi first grpc multi proxy second single two uwsgi";
const NOT_BEFORE_TOKEN: &str = "bos eos initial max next pad page start stop unk";
/// Keys that every browser is handed, and switches.
const DISCLAIMERS: &str = "allow disable enable public publishable require skip use";

/// The last word decides: `PASSWORD_FILE` is a file, and `TOKEN_TTL` a time.
pub fn credential(name: &str) -> Option<Credential> {
    let mut words = words_backwards(name).skip_while(|word| is_one_of(word, QUALIFIERS));
    let last = words.next()?;
    let before = words.next().unwrap_or_default();
    // Names such as `PGPASSWORD` run their words together.
    let ends_with = |endings: &str| endings.split(' ').any(|it| strip_ending(last, it).is_some());
    let before_ending = |ending: &str| {
        strip_ending(last, ending).map(|start| if start.is_empty() { before } else { start })
    };
    let credential = if ends_with("password passwd passphrase")
        || (is_one_of(last, "pass") && !is_one_of(before, NOT_BEFORE_PASS))
        || (is_one_of(last, "pwd pw") && !before.is_empty())
    {
        Credential::Password
    } else if ends_with("token") && !is_one_of(before, NOT_BEFORE_TOKEN) {
        Credential::Token
    } else if before_ending("key").is_some_and(|word| is_one_of(word, BEFORE_KEY))
        || before_ending("secret").is_some_and(|word| is_one_of(word, BEFORE_SECRET))
    {
        Credential::Key
    } else if ends_with("secret credential credentials") {
        Credential::SecretOrItsName
    } else {
        return None;
    };
    // etcd's is the cluster's name.
    let is_harmless = name.ends_with("INITIAL_CLUSTER_TOKEN")
        || words_backwards(name).any(|word| is_one_of(word, DISCLAIMERS));
    (!is_harmless).then_some(credential)
}

/// Beside `DB_SECRET_NAME`, `DB_SECRET_KEY` says which key of that Secret to read.
pub fn is_key_of_secret(name: &str, declared: &FxHashSet<&str>) -> bool {
    name.strip_suffix("_KEY").is_some_and(|stem| {
        stem.ends_with("SECRET")
            && (declared.contains(stem) || declared.contains(&*format!("{stem}_NAME")))
    })
}

/// Whether `word` is in a list with spaces between its words, in any case.
pub fn is_one_of(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

pub fn strip_ending<'t>(text: &'t str, ending: &str) -> Option<&'t str> {
    let (start, end) = text.split_at_checked(text.len().checked_sub(ending.len())?)?;
    end.eq_ignore_ascii_case(ending).then_some(start)
}

/// Splits `DB_PASSWORD_2`, `db.password` and `dbPassword` alike.
fn words_backwards(name: &str) -> impl Iterator<Item = &str> {
    let parts = name.rsplit(|c: char| !c.is_ascii_alphanumeric()).flat_map(|mut part| {
        std::iter::from_fn(move || {
            let is_hump =
                |pair: &[u8]| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase();
            let start = part.as_bytes().windows(2).rposition(is_hump).map_or(0, |at| at + 1);
            let word;
            (part, word) = part.split_at(start);
            (!word.is_empty()).then_some(word)
        })
    });
    parts
        .map(|word| word.trim_end_matches(|c: char| c.is_ascii_digit()))
        .filter(|it| !it.is_empty())
}
