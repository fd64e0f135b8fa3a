//! `plimsoll bundle pack`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::builder::NonEmptyStringValueParser;
use plimsoll_engine::{RuleDefault, RuleFilter};

use super::print_result;
use crate::bundle::{self, Bundle, Metadata};
use crate::config::Config;
use crate::policies::files::{self, Content};
use crate::policies::{self, Gathered};
use crate::{engine, files_read};

/// Pack modules into a bundle file, and print its digest
#[derive(clap::Args)]
pub struct Args {
    /// Modules, files of ValidatingAdmissionPolicies, or folders of them
    #[arg(value_name = "MODULE", required_unless_present = "defaults")]
    modules: Vec<PathBuf>,
    /// The bundle's name
    #[arg(long, value_parser = NonEmptyStringValueParser::new())]
    name: String,
    /// The bundle's version
    #[arg(long, value_parser = NonEmptyStringValueParser::new())]
    version: String,
    /// Defaults, and rules made with `from` or `cel`: a file of [rules.ID] tables, as in plimsoll.toml
    #[arg(long, value_name = "FILE")]
    defaults: Option<PathBuf>,
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

pub fn run(Args { modules, name, version, defaults, output }: Args) -> Result<()> {
    let defaults = defaults.as_deref().map(read_defaults).transpose()?.unwrap_or_default();
    // The user's own limits: a module may need them raised.
    let limits = Config::load(None)?.file.limits;
    let (mut by_name, mut gathered) = (BTreeMap::new(), Gathered::default());
    for source in &modules {
        let cannot_pack = |path: &Path| format!("cannot pack {}", path.display());
        for file in files::list(source).with_context(|| cannot_pack(source))? {
            let bytes =
                match files::read(&file, &[], &limits).with_context(|| cannot_pack(&file))? {
                    Content::Module(bytes) => bytes,
                    Content::Documents(documents) => {
                        files_read::note(&file);
                        gathered.admission_files.add(&file.display().to_string(), documents);
                        continue;
                    }
                    // Such as the last one that was packed from this folder.
                    Content::Bundle(_) if file != *source => continue,
                    Content::Bundle(_) => bail!("{}: it is a bundle already", cannot_pack(&file)),
                };
            files_read::note(&file);
            let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let known = by_name.entry(name).or_insert_with(|| bytes.clone());
            ensure!(*known == bytes, "{}: another module has that file name", cannot_pack(&file));
            gathered.add_module(bytes, file.display().to_string());
        }
    }

    gathered.add_admission_policies();

    // What would fail in every repository that uses the bundle fails here.
    let engine = engine::start(&limits)?;
    let policies = policies::beside_builtin(gathered, &engine)?.require_all()?;
    engine.select(
        &policies,
        &RuleFilter { only: Vec::new(), skip: vec!["*".into()] },
        defaults.for_engine(),
    )?;

    let mut rules = defaults.rules.clone();
    for RuleDefault { id, config, .. } in &policies.defaults {
        rules.entry(id.clone()).or_default().admission_policy.clone_from(&config.admission_policy);
    }
    let rules = rules.into_iter().map(|(id, rule)| (id, serde_json::json!(rule)));
    let bundle = Bundle::pack(&Metadata { name, version, rules: rules.collect() }, &by_name)
        .context("cannot pack this bundle")?;
    bundle::write_file(&output, &bundle)?;
    print_result(bundle.digest())
}

fn read_defaults(path: &Path) -> Result<Config> {
    let config = Config::read(path)?;
    if let Some(key) = config.keys().filter(|key| !matches!(*key, "rules" | "version")).min() {
        let message = format!("a bundle carries only [rules], and would lose `{key}`");
        bail!(config.problem(&format!("/{key}"), message));
    }
    Ok(config)
}
