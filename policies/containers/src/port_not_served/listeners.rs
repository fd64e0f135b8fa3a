//! The flags and variables that tell a program where to listen.

use plimsoll_sdk::prelude::*;
use relations::command_line::{Setting, settings};

/// Keys, in lower case and without separators, that mean the program's own main port.
const MAIN: [&str; 15] = [
    "addr",
    "appport",
    "bind",
    "bindaddr",
    "bindaddress",
    "httpaddr",
    "httpport",
    "listen",
    "listenaddr",
    "listenaddress",
    "listenport",
    "port",
    "serverport",
    "weblistenaddress",
    "webport",
];

pub struct Listener {
    pub setting: Setting,
    pub port: i64,
    pub is_on_loopback: bool,
}

pub fn listeners(container: Container) -> Vec<Listener> {
    let all = settings(container);
    let is_host = |it: &&Setting| it.key.eq_ignore_ascii_case("host");
    let host = all.iter().find(is_host).map(|it| it.value);
    let read = |setting: &Setting| {
        let (address, port) = setting.value.rsplit_once(':').unwrap_or(("", setting.value));
        let port = i64::from(port.parse::<u16>().ok().filter(|port| *port > 0)?);
        let key = setting.plain_key();
        // Beside another host, `port` is where the program connects to.
        let address = if key == "port" { host.unwrap_or(address) } else { address };
        let is_on_loopback =
            is_loopback(address) && (key.contains("listen") || key.contains("bind"));
        let is_main = MAIN.contains(&&*key) && matches!(address, "" | "0.0.0.0" | "::" | "[::]");
        (is_main || is_on_loopback).then_some(Listener { setting: *setting, port, is_on_loopback })
    };
    all.iter().filter_map(read).collect()
}

pub fn is_loopback(host: &str) -> bool {
    matches!(host, "127.0.0.1" | "localhost" | "[::1]" | "::1")
}
