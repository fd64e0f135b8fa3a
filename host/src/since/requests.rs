//! What to read on each side. Paths are made relative, so that each means the same in both trees.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Result, ensure};

use super::base_tree::BaseTree;
use crate::config::Config;
use crate::input::Request;
use crate::input::path::{SourcePath, is_stdin, relative, working_folder};
use crate::input::render::kustomize::Catalog;

pub struct Requests {
    work: Paths,
    /// Today's configuration with the base's own targets, and without what the base lacks.
    base: Paths,
}

#[derive(Clone)]
struct Paths {
    checked: Vec<PathBuf>,
    values: Vec<PathBuf>,
    config: Config,
    catalog: OnceLock<Arc<Catalog>>,
}

impl Requests {
    pub fn new(request: &Request, tree: &BaseTree) -> Result<Self> {
        let mut checked = Vec::new();
        for path in request.paths {
            ensure!(!is_stdin(path), "--since compares files, and cannot read standard input");
            let portable = portable(path, tree);
            let name = path.display();
            ensure!(
                portable.is_relative(),
                "--since cannot compare {name}: it is outside the checkout"
            );
            checked.push(portable);
        }
        // Without a path, --cluster would audit the cluster.
        if checked.is_empty() && request.targets.is_empty() {
            checked.push(".".into());
        }
        let values = request.values.iter().map(|file| portable(file, tree)).collect();
        let mut config = request.config.clone();
        config.path = config.path.as_ref().map(|path| portable(path, tree));
        let work = Paths { checked, values, config, catalog: OnceLock::new() };

        let (mut base, here) = (work.clone(), working_folder());
        // A change that brings the first configuration only describes what was there.
        if let Some(Ok(own)) = tree.inside(|| work.config.path.as_deref().map(Config::read))? {
            base.config.file.targets = own.file.targets;
        }
        base.config.file.schemas.clear();
        base.redirect_targets(&here, tree);
        tree.inside(|| base.drop_what_is_absent())?;
        Ok(Self { work, base })
    }

    pub fn for_work<'a>(&'a self, request: Request<'a>) -> Request<'a> {
        self.work.put_into(request)
    }

    pub fn for_base<'a>(&'a self, work: Request<'a>) -> Request<'a> {
        Request {
            // The base has only what Git tracked then.
            honour_gitignore: false,
            may_lack_targets: true,
            schemas: &[],
            verbose: false,
            ..self.base.put_into(work)
        }
    }
}

impl Paths {
    fn put_into<'a>(&'a self, request: Request<'a>) -> Request<'a> {
        let Self { checked, values, config, catalog } = self;
        Request {
            paths: checked,
            values,
            config,
            exclude_root: config.root(),
            catalog: Some(catalog),
            ..request
        }
    }

    /// An absolute path in a target would lead from the base back into the work tree.
    fn redirect_targets(&mut self, here: &Path, tree: &BaseTree) {
        let root = SourcePath::new(&here.join(self.config.root())).real;
        let redirect = |path: &mut PathBuf| {
            let real = SourcePath::new(&root.join(&path)).real;
            if (path.is_absolute() || !root.starts_with(&tree.top)) && real.starts_with(&tree.top) {
                *path = tree.counterpart(&real).unwrap_or(real);
            }
        };
        for target in &mut self.config.file.targets {
            target.paths.iter_mut().chain(&mut target.values).for_each(redirect);
            for glob in target.each.iter_mut().chain(&mut target.each_values) {
                let mut path = PathBuf::from(&glob);
                redirect(&mut path);
                *glob = path.to_string_lossy().into_owned();
            }
        }
    }

    /// Without a values file that the change adds, the base is what it was.
    fn drop_what_is_absent(&mut self) {
        self.values.retain(|file| file.is_file());
        let root = self.config.root().to_owned();
        for target in &mut self.config.file.targets {
            target.values.retain(|file| root.join(file).is_file());
        }
    }
}

/// Relative if the path is in the checkout, and otherwise absolute.
fn portable(path: &Path, tree: &BaseTree) -> PathBuf {
    let SourcePath { name, real } = SourcePath::new(path);
    match PathBuf::from(name) {
        name if name.is_relative() && !name.starts_with("..") => name,
        _ if real.starts_with(&tree.top) => relative(&real, &working_folder()),
        _ => real,
    }
}
