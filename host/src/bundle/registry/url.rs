//! Addresses, as far as needed to decide who is sent what.

use std::fmt;
use std::net::IpAddr;

use anyhow::{Context, Result};
use http::Uri;

/// An absolute `http` or `https` address. It displays as its host alone, since a query may hold a token.
#[derive(Clone)]
pub struct Url(Uri);

impl Url {
    pub fn parse(text: &str) -> Result<Self> {
        let uri = text.parse::<Uri>().ok().filter(|uri| {
            matches!(uri.scheme_str(), Some("http" | "https"))
                && uri.authority().is_some_and(|authority| !authority.as_str().contains('@'))
        });
        Ok(Self(
            uri.context("the registry named an address that is not a plain HTTP or HTTPS one")?,
        ))
    }

    /// Where a `Location` or `Link` in the answer from this address leads.
    pub fn join(&self, target: &str) -> Result<Self> {
        let scheme = self.scheme();
        let path = self.0.path();
        Self::parse(&match target.split(['/', '?']).next() {
            Some(first) if first.contains(':') => target.to_owned(),
            _ if target.starts_with("//") => format!("{scheme}:{target}"),
            _ if target.starts_with('/') => format!("{scheme}://{self}{target}"),
            _ if target.starts_with('?') => format!("{scheme}://{self}{path}{target}"),
            _ => format!(
                "{scheme}://{self}{}/{target}",
                path.rsplit_once('/').map_or("", |(folder, _)| folder)
            ),
        })
    }

    pub fn with_query(&self, pairs: &[(&str, &str)]) -> Result<Self> {
        let separator = if self.0.query().is_some() { '&' } else { '?' };
        Self::parse(&format!("{}{separator}{}", self.0, form(pairs)))
    }

    pub fn with_https(&self) -> Result<Self> {
        Self::parse(&format!(
            "https://{self}{}",
            self.0.path_and_query().map_or("/", |rest| rest.as_str())
        ))
    }

    pub fn uri(&self) -> &Uri {
        &self.0
    }

    pub fn is_https(&self) -> bool {
        self.scheme() == "https"
    }

    pub fn is_loopback(&self) -> bool {
        let host = self.host();
        host == "localhost"
            || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    }

    pub fn has_origin_of(&self, other: &Self) -> bool {
        (self.scheme(), self.host(), self.port()) == (other.scheme(), other.host(), other.port())
    }

    fn scheme(&self) -> &str {
        self.0.scheme_str().unwrap_or_default()
    }

    fn host(&self) -> String {
        self.0.host().unwrap_or_default().to_ascii_lowercase()
    }

    fn port(&self) -> u16 {
        self.0.port_u16().unwrap_or(if self.is_https() { 443 } else { 80 })
    }
}

impl fmt::Display for Url {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.0.authority().map_or("", |authority| authority.as_str()))
    }
}

pub fn form(pairs: &[(&str, &str)]) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn url(text: &str) -> Url {
        Url::parse(text).unwrap()
    }

    #[test]
    fn locations_resolve_against_the_request() {
        let base = url("https://r.example:5000/v2/a/blobs/uploads/?x=1");
        for (target, resolved) in [
            ("http://other.example/b?c=d", "http://other.example/b?c=d"),
            ("//other.example/b", "https://other.example/b"),
            ("/b?to=https://c", "https://r.example:5000/b?to=https://c"),
            ("?n=2", "https://r.example:5000/v2/a/blobs/uploads/?n=2"),
            ("17", "https://r.example:5000/v2/a/blobs/uploads/17"),
        ] {
            assert_eq!(base.join(target).unwrap().uri().to_string(), resolved);
        }
        assert!(base.join("file:///b").is_err());
        assert!(base.join("https://r.example:5000@other.example/").is_err());
    }

    #[test]
    fn an_origin_is_scheme_host_and_port() {
        let origin = url("https://r.example/");
        assert!(origin.has_origin_of(&url("https://R.example:443/v2/")));
        for other in ["http://r.example:443/", "https://r.example:444/", "https://cdn.r.example/"] {
            assert!(!origin.has_origin_of(&url(other)), "{other}");
        }
    }

    #[test]
    fn only_literal_loopback_names_are_loopback() {
        for host in ["localhost:1", "127.0.0.2", "[::1]:5000"] {
            assert!(url(&format!("http://{host}/")).is_loopback(), "{host}");
        }
        for host in ["localhost.example", "127.0.0.1.example", "192.0.2.1"] {
            assert!(!url(&format!("http://{host}/")).is_loopback(), "{host}");
        }
    }
}
