//! `plimsoll normalize`.

use anyhow::Result;
use plimsoll_engine::verdict::Outcome;
use plimsoll_release::{Entry, ObjectSet, SetParts};
use serde::Serializer;
use serde_json::Value;

use super::flags::{InputFlags, NetworkFlags};
use crate::bundle::Network;
use crate::input::Request;
use crate::{input, terminal};

/// Print the objects as policies see them, as one JSON array
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    network: NetworkFlags,
}

pub fn run(args: Args) -> Result<u8> {
    let config = args.input.load_config()?;
    let Network { offline, plain_http } = args.network.network();
    let loaded = input::load(&Request { offline, plain_http, ..args.input.request(&config) })?;
    loaded.log.iter().for_each(|line| terminal::say(line));
    let entries = loaded.sets.iter().flat_map(|set| {
        let namespace = set.namespace.as_deref();
        let parts = SetParts { manifests: &set.manifests, namespace, ..SetParts::default() };
        ObjectSet::new(parts).entries.into_iter().filter(|entry| !entry.object.context_only)
    });
    terminal::print(|out| {
        serde_json::Serializer::pretty(&mut *out).collect_seq(entries.map(placed))?;
        writeln!(out)
    })?;
    loaded.notices.iter().for_each(|notice| terminal::say(&format!("notice: {notice}")));
    loaded.errors.iter().for_each(|error| terminal::say(&format!("error: {error}")));
    Ok(if loaded.errors.is_empty() { Outcome::Passed } else { Outcome::Incomplete } as u8)
}

/// A policy is told the namespace beside the object. Here it can only be shown in it.
fn placed(entry: Entry) -> Value {
    let mut object = serde_json::json!(entry.object.json());
    if let (Some(namespace), Some(Value::Object(metadata))) =
        (entry.namespace, object.get_mut("metadata"))
    {
        metadata.insert("namespace".into(), namespace.into());
    }
    object
}
