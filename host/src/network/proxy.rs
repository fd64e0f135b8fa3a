//! Which proxy a request goes through.

use std::net::IpAddr;

use anyhow::{Context, Result};
use ipnet::IpNet;
use url::Url;

/// `HTTPS_PROXY` is for HTTPS and `HTTP_PROXY` for HTTP. `ALL_PROXY` is not read, as in Go.
pub fn from_environment(target: &Url) -> Result<Option<Url>> {
    let name = if target.scheme() == "https" { "HTTPS_PROXY" } else { "HTTP_PROXY" };
    if super::is_loopback(target) || is_exempt(target, &variable("NO_PROXY").unwrap_or_default()) {
        return Ok(None);
    }
    variable(name).map(|proxy| parse(&proxy, name)).transpose()
}

/// `host:port` means an HTTP proxy. The message names the `setting`, whose value may hold a password.
pub fn parse(proxy: &str, setting: &str) -> Result<Url> {
    let scheme = if proxy.contains("://") { "" } else { "http://" };
    let url = Url::parse(&format!("{scheme}{}", proxy.trim())).ok();
    let mut url = url
        .filter(|url| matches!(url.scheme(), "http" | "https" | "socks5" | "socks5h"))
        .with_context(|| format!("{setting} is not an http://, https:// or socks5:// address"))?;
    if url.scheme().starts_with("socks5") {
        // Go always leaves it to the proxy to look up names, which others call `socks5h`.
        _ = url.set_scheme("socks5h");
        _ = url.set_port(url.port().or(Some(1080)));
    }
    Ok(url)
}

fn variable(name: &str) -> Option<String> {
    let value = |name: &str| std::env::var(name).ok().filter(|value| !value.trim().is_empty());
    value(name).or_else(|| value(&name.to_lowercase()))
}

/// An item that is no name, address or range, such as `<local>`, matches nothing.
fn is_exempt(target: &Url, no_proxy: &str) -> bool {
    let host = target.host_str().unwrap_or_default().trim_matches(['[', ']']);
    let address = host.parse::<IpAddr>().ok();
    let names_host = |name: &str| match address {
        Some(address) => name.trim_matches(['[', ']']).parse() == Ok(address),
        None => match name.trim_start_matches('*') {
            "" => false,
            below if below.starts_with('.') => host.ends_with(below),
            domain => host == domain || host.ends_with(&format!(".{domain}")),
        },
    };
    let port = format!(":{}", target.port_or_known_default().unwrap_or_default());
    no_proxy.to_lowercase().split([',', ' ', '\t', '\n']).any(|item| {
        item == "*"
            || item
                .parse::<IpNet>()
                .is_ok_and(|range| address.is_some_and(|it| range.contains(&it)))
            || names_host(item)
            || item.strip_suffix(&port).is_some_and(names_host)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_proxy_takes_names_ports_and_ranges_and_passes_over_the_rest() {
        for (target, exempting, not_exempting) in [
            (
                "https://r.corp.example/",
                &["*", "corp.example", ".corp.example", "*.corp.example", "a, R.corp.example:443,"]
                    [..],
                &["", ",", "orp.example", ".r.corp.example", "r.corp.example:80", "<local>"][..],
            ),
            (
                "https://192.0.2.7:6443/",
                &["192.0.2.7", "192.0.2.7:6443", "169.254/16 192.0.2.0/24"],
                &["2.7", "192.0.2.7:443", "192.0.3.0/24"],
            ),
            (
                "https://[2001:db8::1]/",
                &["2001:db8::1", "[2001:db8::1]:443", "2001:db8::/32"],
                &["::1"],
            ),
        ] {
            let target = target.parse().unwrap();
            exempting.iter().for_each(|list| assert!(is_exempt(&target, list), "{list}"));
            not_exempting.iter().for_each(|list| assert!(!is_exempt(&target, list), "{list}"));
        }
    }

    #[test]
    fn a_proxy_needs_no_scheme_and_a_bad_one_is_not_quoted() {
        let parsed =
            |text| parse(text, "HTTPS_PROXY").map_or_else(|it| it.to_string(), String::from);
        assert_eq!(parsed("proxy.example:3128"), "http://proxy.example:3128/");
        assert_eq!(parsed("socks5://proxy.example"), "socks5h://proxy.example:1080");
        assert!(parsed("ftp://me:hunter2@proxy.example").starts_with("HTTPS_PROXY is not an http"));
    }
}
