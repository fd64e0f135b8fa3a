//! Answers a registry's `WWW-Authenticate` challenge: with a password, or with a token from the service that it names.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use http::Method;
use serde_json::Value;
use url::{Url, form_urlencoded};

use super::credentials::Credentials;
use super::transport::{Authorization, Request, Response, Transport};
use crate::network::host_of;

/// The `Authorization` header to try next, or `None` if there is nothing that the registry would accept.
pub fn answer(
    transport: &Transport,
    refusal: &Response,
    credentials: Option<&Credentials>,
    scope: &str,
) -> Result<Option<String>> {
    let headers = refusal.headers.get_all("www-authenticate");
    let challenges =
        challenges(&headers.iter().filter_map(|it| it.to_str().ok()).collect::<Vec<_>>().join(","));
    match (credentials, challenges.get("bearer")) {
        (Some(Credentials::RegistryToken(token)), _) => Ok(Some(format!("Bearer {token}"))),
        (_, Some(parameters)) => {
            Ok(token(transport, parameters, credentials, scope)?.map(|it| format!("Bearer {it}")))
        }
        (Some(Credentials::Password { user, password }), _) if challenges.contains_key("basic") => {
            Ok(Some(basic(user, password)))
        }
        _ => Ok(None),
    }
}

fn basic(user: &str, password: &str) -> String {
    format!("Basic {}", BASE64_STANDARD.encode(format!("{user}:{password}")))
}

fn token(
    transport: &Transport,
    challenge: &Parameters,
    credentials: Option<&Credentials>,
    scope: &str,
) -> Result<Option<String>> {
    let realm = Url::parse(
        challenge.get("realm").context("the registry asks for a token, but not from where")?,
    )?;
    let scopes = scopes(challenge.get("scope").map_or("", String::as_str), scope);
    let service = challenge.get("service").map(|service| ("service", service.as_str()));
    let mut with_query = realm.clone();
    with_query
        .query_pairs_mut()
        .extend_pairs(scopes.iter().map(|it| ("scope", *it)).chain(service));
    let response = match credentials {
        Some(Credentials::IdentityToken(token)) => {
            let form = form_urlencoded::Serializer::new(String::new())
                .append_pair("scope", &scopes.join(" "))
                .extend_pairs(service)
                .append_pair("grant_type", "refresh_token")
                .append_pair("client_id", "plimsoll")
                .append_pair("refresh_token", token)
                .finish();
            let body = Some(("application/x-www-form-urlencoded", form.as_bytes()));
            transport.send(&Request { body, ..Request::new(Method::POST, realm.clone()) }, None)?
        }
        Some(Credentials::Password { user, password }) => {
            let login = Authorization { origin: realm.origin(), value: basic(user, password) };
            transport.send(&Request::new(Method::GET, with_query), Some(&login))?
        }
        _ => transport.send(&Request::new(Method::GET, with_query), None)?,
    };
    if matches!(response.status.as_u16(), 400 | 401 | 403) {
        return Ok(None);
    }
    ensure!(
        response.status.is_success(),
        "the token service {} answered {}",
        host_of(&realm),
        response.status
    );
    let granted: Value = serde_json::from_slice(&response.body).unwrap_or_default();
    match ["token", "access_token"]
        .iter()
        .find_map(|key| granted[key].as_str().filter(|token| !token.is_empty()))
    {
        Some(token) => Ok(Some(token.to_owned())),
        None => bail!("the token service {} gave no token", host_of(&realm)),
    }
}

/// Those that the registry demands come first, since some token services read only one. `needed`
/// replaces a demand for fewer actions, which saves a second login in a push.
fn scopes<'a>(demanded: &'a str, needed: &'a str) -> Vec<&'a str> {
    let is_covered = |scope: &&str| needed.split(',').next() == Some(scope) || *scope == needed;
    demanded.split_whitespace().filter(|scope| !is_covered(scope)).chain([needed]).collect()
}

type Parameters = BTreeMap<String, String>;

/// By scheme. Commas separate both the challenges and their parameters, except within quotes.
fn challenges(header: &str) -> BTreeMap<String, Parameters> {
    let mut challenges = BTreeMap::<_, Parameters>::new();
    let mut scheme = String::new();
    let mut quoted = false;
    for item in header.split(|character| {
        quoted ^= character == '"';
        character == ',' && !quoted
    }) {
        let (words, value) =
            item.split_once('=').map_or((item, None), |(words, value)| (words, Some(value)));
        let mut words = words.split_whitespace().map(str::to_ascii_lowercase);
        let parameter = value.and_then(|value| {
            Some((words.next_back()?, value.trim().trim_matches('"').to_owned()))
        });
        scheme = words.next().unwrap_or(scheme);
        challenges.entry(scheme.clone()).or_default().extend(parameter);
    }
    challenges
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn several_challenges_share_a_header() {
        let found = challenges(
            r#"Negotiate, BASIC realm="a, b", Bearer realm="https://t/?a=b",scope="x:pull,push", service=r"#,
        );
        assert_eq!(
            format!("{found:?}"),
            r#"{"basic": {"realm": "a, b"}, "bearer": {"realm": "https://t/?a=b", "scope": "x:pull,push", "service": "r"}, "negotiate": {}}"#
        );
    }
}
