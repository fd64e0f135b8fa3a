//! `plimsoll bundle inspect`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use plimsoll_engine::{Binary, Module};

use super::read_keys;
use crate::bundle::{self, Bundle, Digest, Key};
use crate::cli::flags::NetworkFlags;
use crate::config::Config;
use crate::engine;
use crate::policies::Address;
use crate::terminal::{self, inert};

/// Show a bundle's digest, modules, rules and signatures
#[derive(clap::Args)]
pub struct Args {
    /// A bundle file or oci://REF
    source: String,
    /// Refuse the bundle unless this cosign public key signed it
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    #[command(flatten)]
    network: NetworkFlags,
}

pub fn run(Args { source, key, network }: Args) -> Result<()> {
    let network = network.network();
    let (address, keys) = (Address::parse(&source, Path::new(""))?, read_keys(key)?);
    let bundle = match &address {
        Address::Path(path) => bundle::read_file(path).and_then(|it| bundle::verified(it, &keys)),
        Address::Registry(reference) if network.offline => {
            bundle::obtain(reference, bundle::last_seen(reference).as_ref(), &keys, network)
        }
        Address::Registry(reference) => bundle::refresh(reference, &keys, network.plain_http),
    };
    let bundle = bundle.with_context(|| format!("cannot use {address}"))?;

    let binaries = (bundle.modules()).map(|(name, bytes)| Binary::new(bytes.to_vec(), name.into()));
    let modules = engine::start(&Config::load(None)?.limits)?.load(binaries.collect());
    let modules = modules.into_iter().collect::<Result<Vec<_>, _>>()?;
    let lines = describe(&bundle, &modules, keys.first());
    Ok(terminal::print(|out| lines.iter().try_for_each(|line| writeln!(out, "{}", inert(line))))?)
}

fn describe(bundle: &Bundle, modules: &[Module], key: Option<&Key>) -> Vec<String> {
    let mut lines = vec![
        format!("Name:    {}", bundle.metadata.name),
        format!("Version: {}", bundle.metadata.version),
        format!("Digest:  {}", bundle.digest()),
    ];
    let mut section = |title: &str, items: Vec<String>| {
        lines.push(format!("{title}:{}", if items.is_empty() { " none" } else { "" }));
        lines.extend(items.iter().map(|item| format!("  {item}")));
    };

    let contents = bundle.modules().zip(modules).flat_map(|((file, bytes), module)| {
        let it = &module.description;
        let (size, digest) = (bytes.len(), Digest::of(bytes));
        let rules = it.rules.iter().map(|rule| {
            let opt_in = if rule.opt_in { ", opt-in" } else { "" };
            format!("  {} ({}{opt_in}): {}", rule.id, rule.severity, rule.summary)
        });
        [format!("{file}: {} {}, {size} bytes, {digest}", it.name, it.version)]
            .into_iter()
            .chain(rules)
    });
    section("Modules", contents.collect());
    let defaults = bundle.metadata.rules.iter().map(|(id, rule)| {
        let mut rule = rule.clone();
        if let Some(policy) = rule.get_mut("admission-policy") {
            *policy = "…".into();
        }
        format!("{id}: {rule}")
    });
    section("Defaults", defaults.collect());

    let signatures = bundle::signatures(bundle).map(|signature| {
        let standing = match key {
            _ if signature.subject != *bundle.digest() => "made for another bundle".into(),
            Some(key) if key.made(&signature) => format!("verified with {}", key.path.display()),
            Some(_) => "by another key".into(),
            None => "not verified; give --key".into(),
        };
        format!("{}: {standing}", signature.format)
    });
    section("Signatures", signatures.collect());
    lines
}
