//! Renders a chart for a deployer.

use std::sync::Arc;

use plimsoll_abi::indexed::Json;
use plimsoll_manifests::provenance::{Layer, Values, Written};
use plimsoll_manifests::read_documents;
use serde_json::json;

use super::deployer::{has_placeholder, subject};
use super::job::{Job, Stop};
use crate::input::contents::Contents;
use crate::input::path::SourcePath;
use crate::input::reader::Reader;
use crate::input::recipe::Source;
use crate::input::remote::sounds_unreachable;
use crate::input::render::RenderOptions;
use crate::input::render::helm::{Chart, Deployment, Halt, failure, refusals, values};
use crate::input::render::tool::Failure;
use crate::input::scratch::Scratch;
use crate::input::tree::{Owner, Tree};
use crate::input::unevaluated::Obstacle;

pub struct Release {
    pub options: RenderOptions,
    pub deployment: Deployment,
    /// Some of its values are in a Secret, or in a ConfigMap that is not in the input.
    pub has_unknown_values: bool,
    /// Those that are files, and below them those that are assigned singly.
    layers: [Vec<Layer>; 2],
    scratch: Scratch,
}

impl Release {
    pub fn new(name: String, namespace: Option<&str>, job: &Job) -> Result<Self, Stop> {
        let RenderOptions {
            kube_version,
            cluster_apis,
            api_versions,
            remote,
            keeps_test_hooks,
            ..
        } = job.options.render.clone();
        let options = RenderOptions {
            release_name: name,
            namespace: namespace.map(String::from).or(job.options.render.namespace.clone()),
            cluster_apis: cluster_apis
                .into_iter()
                .chain(job.destination.apis.iter().cloned())
                .collect(),
            kube_version,
            api_versions,
            remote,
            keeps_test_hooks,
            ..RenderOptions::default()
        };
        let (deployment, layers) = Default::default();
        Ok(Self {
            options,
            deployment,
            has_unknown_values: false,
            layers,
            scratch: Scratch::new()?,
        })
    }

    pub fn add_file(&mut self, tree: &Tree, file: &SourcePath, job: &mut Job) {
        job.uses(tree, file);
        self.options.values.push(file.clone());
        let layer = values::of_file(&tree.shown(file), job.setting.reader);
        let elsewhere = |layer| Layer {
            written: Written::Whole(job.deployer.clone(), "/metadata/name".into()),
            ..layer
        };
        self.layers[0].extend(
            layer.map(|layer| if tree.is_working_tree() { layer } else { elsewhere(layer) }),
        );
    }

    /// `name` is that of the file that `text` is, if it is one.
    pub fn add_text(
        &mut self,
        name: &str,
        text: &str,
        written: Written,
        reader: &Reader,
    ) -> Result<(), Stop> {
        let file =
            self.scratch.write(format!("values-{}.yaml", self.options.values.len()), text)?;
        self.options.values.push(SourcePath::new(&file));
        let document =
            read_documents(name, text.into(), &reader.limits).ok().and_then(|mut it| it.pop());
        self.layers[0].extend(document.map(|it| Layer { document: Arc::new(it), written }));
        Ok(())
    }

    pub fn add_json(
        &mut self,
        values: Json,
        written: Written,
        reader: &Reader,
    ) -> Result<(), Stop> {
        if values.is_null() {
            Ok(())
        } else {
            self.add_text("", &json!(values).to_string(), written, reader)
        }
    }

    /// As `--set`, or with `is_string` as `--set-string` of the whole of `value`.
    pub fn assign(
        &mut self,
        key: &str,
        value: &str,
        is_string: bool,
        written: Written,
        reader: &Reader,
    ) {
        match is_string {
            true => self.options.set_json.push(format!("{key}={}", json!(value))),
            false => self.options.set.push(format!("{key}={value}")),
        }
        let document = values::of_assignment(key, value, reader);
        self.layers[1].extend(document.map(|it| Layer { document: Arc::new(it), written }));
    }

    /// `folder` is the chart's, in `tree`.
    pub fn render(
        mut self,
        tree: &Tree,
        folder: &SourcePath,
        job: &mut Job,
    ) -> Result<Contents, Stop> {
        let reader = job.setting.reader;
        if has_placeholder(&self.options.release_name) {
            let remedy = "check it together with what sets the variable";
            return Err(Obstacle::new(
                "its release's name has a variable that nothing in the input sets",
                remedy,
            )
            .into());
        }
        tree.require_whole(folder)?;
        let chart = Chart::load(folder.clone(), reader);
        let is_own = tree.is_working_tree() && folder.real.is_dir();
        job.uses(tree, &chart.file());
        if tree.is_working_tree() {
            job.outcome.sources.push(Source::Chart(tree.shown(&chart.file()).folder()));
        }
        if job.is_dry_run {
            return Ok(Contents::default());
        }
        self.options.source = Some(tree.clone());
        self.deployment.values = Values(self.layers.concat());
        self.deployment.origin = (!is_own).then(|| job.place());

        let mut errors = Vec::new();
        self.deployment.is_followed = true;
        let mut rendered = chart.run(&self.options, &self.deployment, reader);
        if let Err(Halt::Tool(Failure::Refused(said))) = &rendered {
            let refusals = refusals::parse(said, chart.field("name").unwrap_or_default());
            let given = &self.deployment.values;
            for refusal in &refusals {
                let is_unknown =
                    match given.get(&refusal.pointer).and_then(|(value, _)| value.as_str()) {
                        Some(value) => has_placeholder(value),
                        None => {
                            self.has_unknown_values
                                && (refusal.is_about_absence()
                                    || given.get(&refusal.pointer).is_none())
                        }
                    };
                if !is_unknown {
                    let reason = failure::masked(&refusal.reason, &chart, &self.options, reader);
                    let key = Some(refusal.pointer.trim_start_matches('/').replace('/', "."))
                        .filter(|it| !it.is_empty());
                    let key = key.map_or("its values".into(), |key| format!("`{key}`"));
                    let message = format!(
                        "{}: the chart's schema refuses {key}: {reason}\nhelp: see the chart's values.schema.json",
                        subject(job.deployer)
                    );
                    errors.push(
                        given
                            .trace(&refusal.pointer)
                            .unwrap_or_else(|| job.place())
                            .problem(message),
                    );
                }
            }
            if !refusals.is_empty() {
                self.deployment.skips_schema = true;
                rendered = chart.run(&self.options, &self.deployment, reader);
            }
        }
        // Many charts refuse an upgrade unless `lookup` finds the passwords of the installed release.
        if rendered.is_err() && self.options.is_upgrade && failure::may_need_cluster(&chart, reader)
        {
            self.options.is_upgrade = false;
            rendered = chart.run(&self.options, &self.deployment, reader);
        }
        let is_explained = !errors.is_empty();
        job.outcome.contents.errors.append(&mut errors);

        let mut contents = match rendered {
            Ok(contents) => contents,
            Err(_) if is_explained => return Err(Stop::Explained),
            Err(Halt::Obstacle(obstacle)) => return Err(obstacle.into()),
            Err(Halt::Tool(failure)) => return Err(self.explain(failure, &chart, is_own, job)),
        };
        job.outcome.is_partial |= self.has_unknown_values;
        std::mem::take(&mut contents.used)
            .iter()
            .for_each(|file| job.uses(tree, &SourcePath::new(file.as_ref())));
        if is_own {
            job.outcome.contents.rendered.push(tree.shown(&chart.file()).folder());
        } else {
            let name = subject(job.deployer);
            for object in &mut contents.objects {
                object.rendered_from = Some(name.as_str().into());
                object.delivery_mut().is_third_party = tree.owner == Owner::ThirdParty;
            }
            for missing in &mut contents.unevaluated {
                missing.at = job.place();
            }
        }
        Ok(contents)
    }

    fn explain(&self, failure: Failure, chart: &Chart, is_own: bool, job: &Job) -> Stop {
        let reader = job.setting.reader;
        let said = match failure {
            Failure::NotInstalled => {
                return Obstacle::fault("helm is not on PATH", "install it").into();
            }
            Failure::Other(cause) => {
                return Obstacle::fault(format!("helm failed: {cause}"), "mend the chart").into();
            }
            Failure::Refused(said) => said,
        };
        let cause = failure::masked(&said, chart, &self.options, reader);
        let cause = format!(
            "helm could not render its chart: {}",
            cause.replace(&*self.scratch.root.to_string_lossy(), "…")
        );
        let has_open_value = |layer: &Layer| has_placeholder_below(layer.document.json());
        let obstacle = if failure::fails_in_lookup(&said, chart, reader) {
            Obstacle::new(
                cause,
                "the chart uses `lookup`, which needs a cluster: give it the value that it looks up",
            )
        } else if self.has_unknown_values || self.layers.iter().flatten().any(has_open_value) {
            Obstacle::new(
                cause,
                "it may need a value that is in a Secret or outside the input: give it in the repository",
            )
        } else if job.is_from_defaults
            && self.layers.iter().flatten().any(|it| has_blank_below(it.document.json()))
        {
            Obstacle::new(
                cause,
                "it comes from a chart whose defaults leave some of its values empty: give that chart its values in a [[target]]",
            )
        } else if sounds_unreachable(&said) {
            Obstacle::new(cause, "the chart's schema refers to one on the network: try again")
        } else {
            Obstacle::fault(cause, "mend its values, or the chart")
        };
        match failure::blamed_line(&said, chart, reader).filter(|_| is_own) {
            Some(template) => Stop::ObstacleAt(obstacle, template),
            None => obstacle.into(),
        }
    }
}

/// Templates in values, for `tpl`, are no placeholders.
fn has_placeholder_below(json: Json) -> bool {
    json.as_str().is_some_and(|text| has_placeholder(&text.replace("{{", "")))
        || json.array().iter().any(has_placeholder_below)
        || json.map().iter().any(|(_, value)| has_placeholder_below(value))
}

fn has_blank_below(json: Json) -> bool {
    json.map().iter().any(|(_, it)| it.is_null() || it.as_str() == Some("") || has_blank_below(it))
}
