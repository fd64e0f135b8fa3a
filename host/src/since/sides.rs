//! Loads, from the work tree and from the base, the sets that the change can affect.
//!
//! Each side is first loaded with its renders deferred, which shows what its sets are made from.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::{Arc, mpsc};

use anyhow::Result;
use plimsoll_engine::verdict::Change;

use super::base_tree::BaseTree;
use super::deployers::Deployers;
use super::linked::{self, Clue};
use super::pair::Pair;
use super::reads::{Reads, Survey};
use super::requests::Requests;
use super::{ignored, objects};
use crate::enforce::Enforcement;
use crate::input::contents::Render;
use crate::input::reader::Reader;
use crate::input::{self, Loaded, Outline, Recipe, RenderGate, Request};

type SetName = Option<String>;

pub struct Sides<'a> {
    tree: BaseTree,
    requests: &'a Requests,
    /// Of the work tree.
    survey: Arc<Survey>,
    work_gate: RenderGate,
    base_gate: RenderGate,
    may_skip: bool,
    /// Those of the work tree.
    sets: HashSet<SetName>,
    skipped: HashMap<SetName, Skipped>,
    /// The keys of untouched renders that no set has, such as the bare ones of what is deployed.
    superseded: HashSet<String>,
}

#[derive(Default)]
struct Skipped {
    reads: Vec<Arc<Reads>>,
    /// The keys of the renders that it can do without.
    recipes: Vec<String>,
}

impl<'a> Sides<'a> {
    pub fn new(tree: BaseTree, requests: &'a Requests, reader: Reader, may_skip: bool) -> Self {
        let (survey, (work_gate, base_gate, sets, skipped, superseded)) =
            (Survey::new(reader).into(), Default::default());
        Self { tree, requests, survey, work_gate, base_gate, may_skip, sets, skipped, superseded }
    }

    /// The sets that the change touches, and those that are linked to its objects.
    pub fn load(&mut self, request: Request) -> Result<Pair> {
        let surveyed = self.choose_skipped(request)?;
        let pair = self.complete(request, surveyed.map(Some))?;
        let clues = linked::clues_in_objects(&objects::compare(&pair));
        if self.link(&clues) { self.reload(request) } else { Ok(pair) }
    }

    /// Gives what it has loaded of the work tree and of the base.
    fn choose_skipped(&mut self, request: Request) -> Result<[Loaded; 2]> {
        let (survey, deployers) = (self.survey.clone(), Deployers::default());
        let changed = self.tree.changed.clone();
        let (sender, met) = mpsc::channel();
        let gate = self.work_gate.deferring(move |recipe| {
            let reads = survey.reads_of(recipe);
            let is_deferred =
                !reads.may_be_among(&changed) && !deployers.may_be_in(&reads, &survey.reader);
            _ = sender.send((recipe.clone(), is_deferred));
            is_deferred
        });
        let work = input::load(&Request { gate: Some(&gate), ..request })?;
        ignored::settle(&work.outlines, &mut self.tree, &self.survey)?;
        self.share_renders(&work);
        // What the change touches may have held a deployer in the base.
        let mut deferred = HashSet::new();
        for (recipe, is_deferred) in met.try_iter().filter(|(it, _)| self.is_untouched(it)) {
            self.base_gate.adopt(&self.work_gate, &recipe);
            deferred.extend(is_deferred.then_some(recipe.key));
        }
        self.superseded.clone_from(&deferred);
        work.all_renders().for_each(|render| _ = self.superseded.remove(&render.recipe.key));
        let gate = self.base_gate.deferring(move |recipe| deferred.contains(&recipe.key));
        let base = self.in_base(request, &gate, input::load)?;

        let keys = |sets: &[Outline]| {
            let mut keys = HashMap::<SetName, BTreeSet<String>>::new();
            sets.iter()
                .for_each(|it| _ = keys.entry(it.name.clone()).or_default().insert(it.key.clone()));
            keys
        };
        let (keys, old_keys) = (keys(&work.outlines), keys(&base.outlines));
        self.sets = keys.keys().cloned().collect();
        self.skipped.clear();
        for set in &work.outlines {
            let skipped = self.skipped.entry(set.name.clone()).or_default();
            skipped.reads.extend(self.survey.reads_of_set(set));
            let deferred = set.renders.iter().filter(|render| render.is_deferred);
            skipped.recipes.extend(deferred.map(|render| render.recipe.key.clone()));
        }
        self.skipped.retain(|name, set| {
            // Whether a plain file is a manifest depends on the Kustomizations around it.
            self.may_skip
                && name.is_some()
                && keys.get(name) == old_keys.get(name)
                && !set.reads.iter().any(|reads| reads.may_be_among(&self.tree.changed))
        });
        Ok([work, base])
    }

    /// Stops skipping the sets that fit a clue. False if there is none.
    pub fn link(&mut self, clues: &BTreeSet<Clue>) -> bool {
        let sets = Vec::from_iter(self.skipped.iter().map(|(name, set)| (name, &set.reads[..])));
        let linked =
            Vec::from_iter(linked::find(clues, sets, &self.survey.reader).into_iter().cloned());
        linked.iter().for_each(|name| _ = self.skipped.remove(name));
        !linked.is_empty()
    }

    /// All sets but the skipped ones.
    pub fn reload(&self, request: Request) -> Result<Pair> {
        self.complete(request, [None, None])
    }

    /// What was loaded of a side stands, if it lacks no render of a set that is checked.
    fn complete(&self, request: Request, [work, base]: [Option<Loaded>; 2]) -> Result<Pair> {
        let mut work = self.load_unskipped(work, &self.work_gate, |gate| {
            input::load(&Request { gate: Some(gate), ..request })
        })?;
        self.share_renders(&work);
        let base = self.load_unskipped(base, &self.base_gate, |gate| {
            self.in_base(request, gate, input::load)
        })?;
        work.notices.extend(self.tree.notices.clone());
        if request.verbose {
            let names = BTreeSet::from_iter(self.skipped.keys().flatten());
            work.log.extend(names.into_iter().map(|name| format!("skipped {name}")));
        }
        let mut pair = Pair::new(work, base, &self.tree.changed);
        pair.tolerate_old_errors(&self.tree.changed, &self.survey);
        Ok(pair)
    }

    fn load_unskipped(
        &self,
        mut earlier: Option<Loaded>,
        gate: &RenderGate,
        load: impl Fn(&RenderGate) -> Result<Loaded>,
    ) -> Result<Loaded> {
        let of_skipped = self.skipped.values().flat_map(|set| &set.recipes);
        let mut deferred: HashSet<_> = of_skipped.chain(&self.superseded).cloned().collect();
        loop {
            let keys = deferred.clone();
            let anew = || load(&gate.deferring(move |recipe| keys.contains(&recipe.key)));
            let mut loaded = earlier.take().map_or_else(anew, Ok)?;
            let skipped = loaded.outlines.iter().filter(|it| self.is_skipped(it));
            let skipped: HashSet<_> = skipped.map(|it| it.name.clone()).collect();
            loaded.sets.retain(|set| !skipped.contains(&set.name));
            // A set that is checked may share a render with one that is skipped.
            let checked = loaded.outlines.iter().filter(|it| !skipped.contains(&it.name));
            let lacking = checked.flat_map(|set| &set.renders).filter(|it| it.is_deferred);
            let lacking = Vec::from_iter(lacking.map(|render| &render.recipe.key));
            if lacking.is_empty() {
                return Ok(loaded);
            }
            lacking.into_iter().for_each(|key| _ = deferred.remove(key));
        }
    }

    /// A bare render becomes a set again if what deploys it turns out to fail. It is still untouched.
    fn is_skipped(&self, set: &Outline) -> bool {
        let is_superseded = |render: &Render| self.superseded.contains(&render.recipe.key);
        let has_returned =
            !self.sets.contains(&set.name) && set.files.is_empty() && !set.renders.is_empty();
        self.skipped.contains_key(&set.name)
            || self.may_skip && has_returned && set.renders.iter().all(is_superseded)
    }

    /// Enforced rules judge everything, whatever the change is.
    pub fn load_views(&self, request: Request, enforcement: &Enforcement) -> Result<Vec<Pair>> {
        let work = enforcement.read_views(&Request {
            gate: Some(&self.work_gate),
            catalog: None,
            ..request
        })?;
        work.iter().for_each(|view| self.share_renders(view));
        let base = self.in_base(request, &self.base_gate, |it| enforcement.read_views(it))?;
        let pair = |(at, work): (usize, Loaded)| {
            let base = base.get(at).or(base.last()).cloned().unwrap_or_default();
            let mut pair = Pair::new(work, base, &self.tree.changed);
            if enforcement.tolerates_existing() {
                pair.tolerate_old_errors(&self.tree.changed, &self.survey);
            }
            pair
        };
        Ok(work.into_iter().enumerate().map(pair).collect())
    }

    pub fn counts(&self) -> Change {
        let skipped_sets = self.skipped.len();
        Change { checked_sets: self.sets.len() - skipped_sets, skipped_sets, ..Change::default() }
    }

    /// Where nothing that a render reads has changed, its result serves the base too.
    fn share_renders(&self, work: &Loaded) {
        let recipes = work.all_renders().map(|it| &it.recipe);
        for recipe in recipes.filter(|it| self.is_untouched(it)) {
            self.base_gate.adopt(&self.work_gate, recipe);
        }
    }

    fn is_untouched(&self, recipe: &Recipe) -> bool {
        !self.survey.reads_of(recipe).may_be_among(&self.tree.changed)
    }

    /// Has `read` read the base's version of what `work` asks for.
    fn in_base<T>(
        &self,
        work: Request,
        gate: &RenderGate,
        read: impl FnOnce(&Request) -> Result<T>,
    ) -> Result<T> {
        self.tree.inside(|| read(&self.requests.for_base(Request { gate: Some(gate), ..work })))?
    }
}
