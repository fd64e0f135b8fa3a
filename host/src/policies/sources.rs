//! Gathers the modules and defaults of all sources. Nothing is compiled here.

use anyhow::{Context, Result, ensure};
use plimsoll_engine::config::RuleConfig;
use plimsoll_engine::{Binary, RuleDefault};
use plimsoll_manifests::Problem;
use serde::Deserialize;

use super::admission::AdmissionFiles;
use super::files::{self, Content};
use super::pins::Pinning;
use super::request::PolicyRequest;
use super::source::{Address, Source, unreadable};
use crate::bundle::Bundle;
use crate::config::Config;

#[derive(Default)]
pub struct Gathered {
    /// Each once, however often it is named.
    pub binaries: Vec<Binary>,
    /// In the order of their sources.
    pub defaults: Vec<RuleDefault>,
    /// Sources that were refused or could not be read.
    pub errors: Vec<Problem>,
    pub notices: Vec<Problem>,
    pub admission_files: AdmissionFiles,
}

/// Fails for a wrong call, and for a lock file that `--locked` refuses.
pub fn gather(request: &PolicyRequest, config: &Config) -> Result<Gathered> {
    let sources = Source::all(request, config)?;
    let mut pinning = Pinning::start(&sources, request, config)?;
    let mut gathered = Gathered::default();
    for source in &sources {
        if let Err(error) = gathered.add_source(source, &mut pinning, config) {
            gathered.errors.push(source.failure(&error, config));
        }
    }
    gathered.notices = pinning.finish();
    gathered.add_admission_policies();
    Ok(gathered)
}

impl Gathered {
    fn add_source(
        &mut self,
        source: &Source,
        pinning: &mut Pinning,
        config: &Config,
    ) -> Result<()> {
        let keys = source.keys()?;
        let path = match &source.address {
            Address::Path(path) => path,
            Address::Registry(reference) => {
                let bundle = pinning.obtain(reference, source, &keys)?;
                return self.add_bundle(&bundle, &reference.to_string());
            }
        };
        for file in files::list(path)? {
            crate::files_read::note(&file);
            let name = file.display().to_string();
            let added =
                files::read(&file, &keys, &config.limits).and_then(|content| match content {
                    Content::Bundle(bundle) => self.add_bundle(&bundle, &name),
                    Content::Documents(documents) => {
                        self.admission_files.add(&name, documents);
                        Ok(())
                    }
                    Content::Module(bytes) => {
                        self.add_module(bytes, name);
                        Ok(())
                    }
                });
            self.errors.extend(added.err().map(|error| unreadable(&file, &error)));
        }
        Ok(())
    }

    pub fn add_bundle(&mut self, bundle: &Bundle, name: &str) -> Result<()> {
        let defaults = bundle.metadata.rules.iter().map(|(id, json)| {
            let config = RuleConfig::deserialize(json)
                .with_context(|| format!("its defaults for `{id}` are not valid"))?;
            ensure!(config.settings_file.is_none(), "its defaults for `{id}` name a settings file");
            Ok(RuleDefault { bundle: name.into(), id: id.clone(), config, lines: None })
        });
        self.defaults.extend(defaults.collect::<Result<Vec<_>>>()?);
        for (module, bytes) in bundle.modules() {
            self.add_module(bytes.to_vec(), format!("{name}#{module}"));
        }
        Ok(())
    }

    /// Once all files are added.
    pub fn add_admission_policies(&mut self) {
        let (rules, errors) = self.admission_files.rules();
        self.defaults.splice(..0, rules);
        self.errors.extend(errors);
    }

    pub fn add_module(&mut self, bytes: Vec<u8>, name: String) {
        if self.binaries.iter().all(|known| *known.bytes != *bytes) {
            self.binaries.push(Binary::new(bytes, name));
        }
    }
}
