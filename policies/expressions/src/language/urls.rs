//! `url` and its methods. Go's reading differs from a browser's, which the `url` crate follows.

use std::collections::HashMap;

use cel::Env;
use cel::common::types::{CelMap, CelMapKey, STRING_TYPE as TEXT};
use cel::common::value::CowVal;
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use relations::text::is_scheme;

use super::functions::*;

const ESCAPED_IN_PATHS: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'<')
    .add(b'>')
    .add(b'\\')
    .add(b'^')
    .add(b'`')
    .add(b'{')
    .add(b'|')
    .add(b'}');

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Url {
    scheme: String,
    host: String,
    path: String,
    query: String,
}

named!(Url, "kubernetes.URL");

pub fn add(env: &mut Env) {
    let own = || [Url::own_type()];
    global(env, "url", [TEXT], |it| {
        give(
            Url::parse(text(&it[0]))
                .ok_or_else(|| error(format!("`{}` is no URL", text(&it[0]))))?,
        )
    });
    global(env, "isURL", [TEXT], |it| give_bool(Url::parse(text(&it[0])).is_some()));
    method(env, "getScheme", own(), |it| give_text(&inner::<Url>(&it[0]).scheme));
    method(env, "getHost", own(), |it| give_text(&inner::<Url>(&it[0]).host));
    method(env, "getHostname", own(), |it| {
        give_text(split_port(&inner::<Url>(&it[0]).host).0.trim_matches(['[', ']']))
    });
    method(env, "getPort", own(), |it| give_text(split_port(&inner::<Url>(&it[0]).host).1));
    method(env, "getEscapedPath", own(), |it| {
        give_text(utf8_percent_encode(&inner::<Url>(&it[0]).path, ESCAPED_IN_PATHS).to_string())
    });
    method(env, "getQuery", own(), |it| Ok(CowVal::owned(parameters(&inner::<Url>(&it[0]).query))));
}

impl Url {
    /// It needs a scheme, or a path that starts with `/`.
    pub fn parse(text: &str) -> Option<Self> {
        let (scheme, rest) =
            text.split_once(':').filter(|it| is_scheme(it.0)).unwrap_or(("", text));
        let rest = rest.split('#').next()?;
        let (rest, query) = rest.split_once('?').unwrap_or((rest, ""));
        let (authority, path) = match rest.strip_prefix("//") {
            Some(rest) => rest.split_at(rest.find('/').unwrap_or(rest.len())),
            None if rest.starts_with('/') || text == "*" => ("", rest),
            None if scheme.is_empty() => return None,
            None => ("", ""),
        };
        let host = authority.rsplit('@').next()?;
        let is_in_host = |c: char| c.is_alphanumeric() || "!\"$%&'()*+,-.:;<=>[]_~".contains(c);
        let is_valid = host.chars().all(is_in_host)
            && split_port(host).1.chars().all(|c| c.is_ascii_digit())
            && host.starts_with('[') == host.contains(']')
            && !text.contains(|c: char| c.is_ascii_control())
            && has_whole_escapes(path);
        is_valid.then(|| Self {
            scheme: scheme.to_lowercase(),
            host: host.into(),
            path: path.into(),
            query: query.into(),
        })
    }
}

fn split_port(host: &str) -> (&str, &str) {
    host.rsplit_once(':').filter(|(_, port)| !port.contains(']')).unwrap_or((host, ""))
}

fn has_whole_escapes(text: &str) -> bool {
    text.split('%').skip(1).all(|it| it.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2)
}

fn parameters<'v>(query: &str) -> CelMap<'v> {
    let decode =
        |text: &str| percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned();
    let mut by_name = HashMap::<_, Vec<_>>::new();
    for pair in
        query.split('&').filter(|it| !it.is_empty() && !it.contains(';') && has_whole_escapes(it))
    {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        by_name.entry(decode(name)).or_default().push(decode(value));
    }
    let entries =
        by_name.into_iter().map(|(name, values)| (CelMapKey::from(name), list_of_texts(values)));
    HashMap::from_iter(entries).into()
}
