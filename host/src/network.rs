//! Proxies and certificates, treated as kubectl, crane and other Go programs treat them.

pub mod proxy;
pub mod trust;

use url::{Host, Url};

pub fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}

/// The host and port. Messages show only these, since the rest may hold a password or a token.
pub fn host_of(url: &Url) -> &str {
    &url[url::Position::BeforeHost..url::Position::AfterPort]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_literal_loopback_names_are_loopback() {
        let is_local = |host: &str| is_loopback(&format!("http://{host}/").parse().unwrap());
        assert!(["localhost:1", "127.0.0.2", "[::1]:5000"].into_iter().all(is_local));
        assert!(!["localhost.example", "127.0.0.1.example", "192.0.2.1"].into_iter().any(is_local));
    }
}
