//! The URLs of repositories, as manifests spell them.

use std::net::IpAddr;

use crate::input::unevaluated::Obstacle;

/// The scheme, which is `ssh` for `git@host:path`, and what follows the user's name.
fn split(url: &str) -> (&str, &str) {
    let (scheme, rest) = match url.split_once("://") {
        Some(parts) => parts,
        None if url.split('/').next().is_some_and(|start| start.contains('@')) => ("ssh", url),
        None => ("", url),
    };
    let authority = rest.split('/').next().unwrap_or_default();
    (scheme, &rest[authority.rfind('@').map_or(0, |at| at + 1)..])
}

/// With its port.
pub fn host(url: &str) -> &str {
    let authority = split(url).1.split(['/', '?', '#']).next().unwrap_or_default();
    if url.contains("://") { authority } else { authority.split(':').next().unwrap_or_default() }
}

pub fn is_loopback(url: &str) -> bool {
    let authority = host(url).parse::<http::uri::Authority>().ok();
    let name = authority.as_ref().map_or("", |it| it.host()).trim_matches(['[', ']']);
    name == "localhost" || name.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
}

/// For messages: a URL may hold a token.
pub fn without_login(url: &str) -> String {
    let (scheme, rest) = split(url);
    let rest = rest.split('?').next().unwrap_or_default();
    if url.contains("://") { format!("{scheme}://{rest}") } else { rest.into() }
}

/// The host and path, in one spelling for every protocol.
fn canonical(url: &str) -> String {
    let (host, rest) = (host(url), split(url).1);
    let name = host.rsplit_once(':').map_or(host, |(name, _)| name);
    let path = rest[host.len()..].trim_matches([':', '/']).trim_end_matches(".git");
    format!("{name}/{path}").to_lowercase()
}

pub fn same_repository(left: &str, right: &str) -> bool {
    canonical(left) == canonical(right)
}

pub fn repository_name(url: &str) -> String {
    canonical(url).rsplit('/').next().unwrap_or_default().into()
}

/// Refuses what is no address on a network, and so could be a local path, a command or an option.
pub fn require(url: &str, schemes: &[&str]) -> Result<(), Obstacle> {
    let is_odd = |character: char| character.is_control() || matches!(character, ' ' | '\\');
    let is_address = schemes.contains(&split(url).0)
        && url.starts_with(char::is_alphanumeric)
        && host(url).starts_with(|first: char| first.is_alphanumeric() || first == '[')
        && !url.contains(is_odd);
    if !is_address {
        let cause = format!("`{}` is no {} address", without_login(url), schemes.join(" or "));
        return Err(Obstacle::new(cause, "correct the URL"));
    }
    let authority = url.split_once("://").and_then(|(_, rest)| rest.split('/').next());
    if split(url).0 != "ssh"
        && authority
            .is_some_and(|it| it.rsplit_once('@').is_some_and(|(login, _)| login.contains(':')))
    {
        let cause =
            format!("the URL of {} holds a password, which plimsoll does not use", host(url));
        return Err(Obstacle::new(cause, "take it out of the URL, and log in with git or helm"));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_repository_has_many_spellings() {
        let spellings = [
            "git@git.example:Shop/Till.git",
            "git@git.example/shop/till",
            "ssh://git@git.example:22/shop/till",
            "https://user:token@git.example/shop/till/",
        ];
        for url in spellings {
            assert!(same_repository(url, "https://git.example/shop/till"), "{url}");
            assert!(!without_login(url).contains("token"));
        }
        assert!(!same_repository(spellings[0], "https://git.example/other/till"));
    }

    #[test]
    fn only_addresses_on_a_network_are_taken() {
        let takes = |url| require(url, &["https", "ssh"]).is_ok();
        assert!(takes("https://git.example/till") && takes("git@git.example:till"));
        let refused = [
            "file:///etc",
            "/etc",
            "../till",
            "ext::sh -c id",
            "--upload-pack=id@host:till",
            "ssh://-oProxyCommand=id/till",
            "https://user:token@git.example/till",
        ];
        assert_eq!(refused.into_iter().find(|url| takes(url)), None);
    }
}
