//! `plimsoll rules`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use plimsoll_engine::ConfiguredRule;

use super::flags::PolicyFlags;
use crate::config::Config;
use crate::enforce::EnforcedFile;
use crate::manual::RuleInForce;
use crate::{engine, manual, policies, terminal};

/// List the rules, built-in and your own, and what is in force for each
#[derive(clap::Args)]
pub struct Args {
    #[arg(short, long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    catalog: Catalog,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// A line for each rule
    #[default]
    Text,
    /// All that the modules say about their rules
    Json,
    /// A reference page
    Markdown,
}

/// Where the rules come from.
#[derive(clap::Args)]
pub struct Catalog {
    #[command(flatten)]
    policies: PolicyFlags,
    /// The configuration file [default: the nearest plimsoll.toml]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Show the rules as this file enforces them
    #[arg(long, value_name = "FILE")]
    enforce: Option<PathBuf>,
}

impl Catalog {
    /// Lends `show` every rule, by id, as `check` would have it.
    pub fn with_rules(&self, show: impl FnOnce(&[RuleInForce]) -> Result<()>) -> Result<u8> {
        let (config, request) = (Config::load(self.config.as_deref())?, self.policies.request());
        let load_enforced = |file| EnforcedFile::load(file, &request, &config, &[]);
        let enforced = self.enforce.as_deref().map(load_enforced).transpose()?;
        let enforced_ids = enforced.as_ref().map(|it| it.ids.clone()).unwrap_or_default();
        let engine = engine::start(&config.limits)?;
        let policies =
            policies::load_beside(enforced_ids, &request, &config, &engine)?.require_all()?;

        let own = config.for_engine();
        let all = ConfiguredRule::all(&policies, &own)?.into_iter().filter(|rule| rule.can_run);
        let mut rules =
            BTreeMap::from_iter(all.map(|it| (it.enabled.id.clone(), RuleInForce::new(it, &own))));
        if let Some(file) = &enforced {
            let (selection, its_config) = (file.select(&config)?, file.config.for_engine());
            for rule in file.configured_rules()? {
                let mut rule = RuleInForce::new(rule, &its_config);
                rule.enforced_by = self.enforce.as_ref().map(|path| path.display().to_string());
                let running = selection.rules.iter().find(|it| it.id == rule.enabled.id);
                running.inspect(|it| rule.raise(it.severity, &own));
                // The repository may turn on what the file leaves off.
                let turns_on =
                    |own: &RuleInForce| own.is_on && own.choices.contains_key("severity");
                if rule.is_on || !rules.get(&rule.enabled.id).is_some_and(turns_on) {
                    rules.insert(rule.enabled.id.clone(), rule);
                }
            }
        }
        show(&Vec::from_iter(rules.into_values())).map(|()| 0)
    }
}

pub fn run(args: Args) -> Result<u8> {
    args.catalog.with_rules(|rules| {
        Ok(terminal::print(|out| match args.format {
            Format::Text => manual::write_list(rules, out),
            Format::Json => manual::write_json(rules, out),
            Format::Markdown => manual::write_reference(rules, out),
        })?)
    })
}
