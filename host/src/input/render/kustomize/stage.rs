//! A private copy of Kustomizations and their files, for a build that needs them changed.
//!
//! Flux lets a Kustomization read any file of its source. kustomize can only allow a Kustomization
//! its own folder, or the whole machine. So each such file is copied into the folder that names it,
//! and kustomize keeps its restriction.

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};

use plimsoll_manifests::provenance::Trace;
use serde_json::{Value, json};

use super::kustomization::{CHART_KEYS, Kustomization, RESOURCE_KEYS};
use crate::input::path::{SourcePath, cleaned, relative};
use crate::input::remote::{Remote, without_login};
use crate::input::render::options::RenderOptions;
use crate::input::scratch::Scratch;
use crate::input::tree::Tree;
use crate::input::unevaluated::{Obstacle, Unevaluated};

pub struct Stage {
    scratch: Scratch,
    /// The remote bases and charts that `--remote skip` took out.
    pub left_out: Vec<Unevaluated>,
}

impl Stage {
    /// With a `tree`, the Kustomizations may read all of it, and nothing else.
    pub fn new(
        included: &[&Kustomization],
        tree: Option<&Tree>,
        options: &RenderOptions,
    ) -> Result<Self, Obstacle> {
        let remote = &options.remote;
        let mut stage = Self { scratch: Scratch::new()?, left_out: Vec::new() };
        for each in included {
            let mut json = json!(each.json());
            let renamed = stage.copy_files(each, tree)?;
            rename(&mut json, &renamed);
            if options.enable_helm {
                stage.add_charts(each, &mut json, tree, remote)?;
            }
            stage.leave_out_bases(each, &mut json, remote)?;
            let file = place(&each.file.real);
            match each.document {
                Some(_) => _ = stage.scratch.write(file, json.to_string())?,
                None => stage.scratch.copy(&each.file.real, file)?,
            }
        }
        Ok(stage)
    }

    pub fn path_of(&self, folder: &SourcePath) -> PathBuf {
        self.scratch.root.join(place(&folder.real))
    }

    /// A message of kustomize's, as if it had built the originals.
    pub fn unstaged(&self, message: &str) -> String {
        message.replace(&*self.scratch.root.to_string_lossy(), "")
    }

    /// Gives the new spelling of each reference that needs one.
    fn copy_files<'k>(
        &self,
        own: &'k Kustomization,
        tree: Option<&Tree>,
    ) -> Result<HashMap<&'k str, String>, Obstacle> {
        let folder = &own.folder.real;
        tree.map_or(Ok(()), |tree| {
            tree.require(&SourcePath::new(&own.file.real), own.file.file_name())
        })?;
        let mut renamed = HashMap::new();
        for (at, (written, path)) in own.references.iter().enumerate() {
            tree.map_or(Ok(()), |tree| tree.require(path, written))?;
            let as_written = cleaned(&folder.join(written));
            if path.real.is_dir() {
                std::fs::create_dir_all(self.path_of(path))?;
                if as_written != path.real || Path::new(written).is_absolute() {
                    renamed.insert(
                        written.as_str(),
                        format!("./{}", relative(&path.real, folder).display()),
                    );
                }
            } else if tree.is_some() && !as_written.starts_with(folder) {
                let name = format!(
                    "_outside/{at}/{}",
                    as_written.file_name().unwrap_or_default().display()
                );
                self.scratch.copy(&path.real, place(folder).join(&name))?;
                renamed.insert(written.as_str(), name);
            } else if as_written != own.file.real {
                self.scratch.copy(&path.real, place(&as_written))?;
            }
        }
        Ok(renamed)
    }

    fn add_charts(
        &mut self,
        own: &Kustomization,
        json: &mut Value,
        tree: Option<&Tree>,
        remote: &Remote,
    ) -> Result<(), Obstacle> {
        for chart in &own.charts {
            if tree.is_some() && chart.steers_helm {
                let cause = format!(
                    "{} sets `configHome`, or has a chart's field that helm would take for an option",
                    own.file.name
                );
                return Err(Obstacle::fault(cause, "take it out"));
            }
            let home = own.folder.join(&chart.path);
            tree.map_or(Ok(()), |tree| {
                tree.require(&home, &chart.path).and(tree.require_whole(&home))
            })?;
            let source = match &chart.folder {
                Some(folder) => folder.real.clone(),
                None if chart.reference.repository.is_empty() => continue,
                None => match remote.chart(&chart.reference) {
                    Err(Obstacle::Skipped)
                        if remove(json, &CHART_KEYS, |it| it["name"] == *chart.reference.name) =>
                    {
                        self.leave_out(own, format!("chart {}", chart.reference.name));
                        continue;
                    }
                    result => result?,
                },
            };
            self.scratch.copy(&source, place(&cleaned(&own.folder.real.join(&chart.path))))?;
        }
        Ok(())
    }

    /// Without a remote Component or patch the other objects would be wrong, so only resources go.
    fn leave_out_bases(
        &mut self,
        own: &Kustomization,
        json: &mut Value,
        remote: &Remote,
    ) -> Result<(), Obstacle> {
        for url in &own.remotes {
            match remote.refusal(url) {
                Some(Obstacle::Skipped) if remove(json, &RESOURCE_KEYS, |it| it == url) => {
                    self.leave_out(own, format!("base {}", without_login(url)));
                }
                Some(refusal) => return Err(refusal),
                None => {}
            }
        }
        Ok(())
    }

    fn leave_out(&mut self, own: &Kustomization, subject: String) {
        let at = Trace { file: own.file.name.clone(), line: None, column: None };
        self.left_out.push(Unevaluated::new(at, subject, Obstacle::Skipped, true));
    }
}

/// Where an absolute path is in the copy.
fn place(real: &Path) -> PathBuf {
    real.components().filter(|part| matches!(part, Component::Normal(_))).collect()
}

/// Whether any item of these lists was removed.
fn remove(json: &mut Value, keys: &[&str], is_meant: impl Fn(&Value) -> bool) -> bool {
    let remove_from = |key: &&str| {
        let list = json.get_mut(key).and_then(Value::as_array_mut);
        list.map_or(0, |list| list.extract_if(.., |item| is_meant(item)).count())
    };
    keys.iter().map(remove_from).sum::<usize>() > 0
}

/// A generator's file may be written as `key=path`.
fn rename(json: &mut Value, renamed: &HashMap<&str, String>) {
    match json {
        Value::String(text) => {
            let start = if renamed.contains_key(text.as_str()) {
                0
            } else {
                text.find('=').map_or(0, |at| at + 1)
            };
            if let Some(new) = renamed.get(&text[start..]) {
                text.replace_range(start.., new);
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|item| rename(item, renamed)),
        Value::Object(fields) => {
            let paths =
                fields.iter_mut().filter(|(key, _)| *key != "literals" && *key != "valuesInline");
            paths.for_each(|(_, value)| rename(value, renamed));
        }
        _ => {}
    }
}
