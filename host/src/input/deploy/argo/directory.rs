//! An Application's source of plain files.

use std::collections::BTreeSet;
use std::sync::Arc;

use plimsoll_manifests::Found;
use plimsoll_manifests::provenance::Provenance;

use super::source::Opened;
use crate::input::contents::Contents;
use crate::input::deploy::deployer::{subject, text};
use crate::input::deploy::job::{Job, Stop};
use crate::input::deploy::source::glob;
use crate::input::render::kustomize::is_configuration;
use crate::input::scratch::files_below;
use crate::input::tree::Owner;
use crate::input::unevaluated::Obstacle;

const SKIP_MARKER: &str = "+argocd:skip-file-rendering";

pub fn read(source: &Opened, job: &mut Job) -> Result<Contents, Stop> {
    let (Opened { tree, folder, .. }, reader) = (source, job.setting.reader);
    let own = source.json.get("directory");
    let pattern = |key: &str| text(own, key).map(|it| glob(it, true)).transpose();
    let (included, excluded) = (pattern("/include")?, pattern("/exclude")?);
    let files: Vec<_> = match own.get("recurse").is_true() {
        true => tree
            .require_whole(folder)
            .map(|()| files_below(&folder.real))?
            .collect::<Result<_, _>>()?,
        false => std::fs::read_dir(&folder.real)?
            .map(|it| it.map(|it| it.path()))
            .collect::<Result<_, _>>()?,
    };

    let mut parts = Vec::new();
    for file in BTreeSet::from_iter(files) {
        let below = file.strip_prefix(&folder.real).unwrap_or(&file);
        let extension = file.extension().and_then(|it| it.to_str()).unwrap_or_default();
        let is_wanted = included.as_ref().is_none_or(|it| it.is_match(below))
            && !excluded.as_ref().is_some_and(|it| it.is_match(below));
        let path = folder.join(below);
        if !is_wanted
            || !["yaml", "yml", "json", "jsonnet"].contains(&extension)
            || !file.is_file()
            || job.excludes(tree, &path)
        {
            continue;
        }
        tree.require(&path, &below.to_string_lossy())?;
        if extension == "jsonnet" {
            job.note(Err(Obstacle::unsupported("plimsoll evaluates no Jsonnet").into()));
        } else if !reader.text(&path).contains(SKIP_MARKER) {
            job.uses(tree, &path);
            parts.push(
                reader.bytes(&path).map_or_else(Contents::failed, |it| {
                    reader.parse(&path.name, it, Found::Walked)
                }),
            );
        }
    }
    let mut contents = Contents::from_iter(parts);
    contents.objects.retain(|object| !is_configuration(object));
    if !tree.is_working_tree() {
        let (place, name) = (job.place(), subject(job.deployer));
        let errors = contents.errors.iter().map(|it| {
            place.problem(format!("{name}: {}", it.to_string().replace(&tree.root.name, "")))
        });
        contents =
            Contents { errors: errors.collect(), objects: contents.objects, ..Contents::default() };
        let provenance = Arc::new(Provenance::Reference(place));
        for object in &mut contents.objects {
            object.set_provenance(provenance.clone());
            object.rendered_from = Some(name.as_str().into());
            object.delivery_mut().is_third_party = tree.owner == Owner::ThirdParty;
        }
    }
    Ok(contents)
}
