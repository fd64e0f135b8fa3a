//! The order of OpenShift's Cluster Version Operator.

use std::fmt;

use plimsoll_sdk::prelude::*;
use relations::cvo::{CvoFile, DEFAULT_LEVEL};

use super::step::{Delay, Step};

#[derive(Clone, Copy)]
pub struct Position {
    file: CvoFile,
    /// Among all the manifests, by level, file name and document.
    pub rank: usize,
    /// A level, or a part of one: a Job runs alone, and so divides its level.
    stage: usize,
}

/// Files whose order is not just that of their levels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lane {
    Component(u32, &'static str),
    /// The component of a folder's files that have no prefix.
    Unprefixed(&'static str),
    /// The files of a folder whose prefix has the default level. A release renames the unprefixed
    /// ones, so how the two sorts interleave is not known.
    PrefixedAlike(&'static str),
}

pub fn place(steps: &mut [Step], file_of: &dyn Fn(Object) -> Option<CvoFile>) {
    let mut sorted = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let Some(file) = file_of(step.object) else { continue };
        let (level, name) = (file.level, file.name);
        let released_as = match file.component {
            Some(component) => format!("{component}_{name}"),
            None => format!("{}_{}/{name}", last_part(file.folder), file.folder),
        };
        sorted.push(((level, released_as, index), file));
    }
    sorted.sort_unstable_by(|left, right| left.0.cmp(&right.0));

    let (mut stage, mut open_level) = (0, None);
    for (rank, ((level, _, index), file)) in sorted.into_iter().enumerate() {
        let is_job = steps[index].object.is("Job");
        stage += usize::from(is_job || open_level != Some(level));
        open_level = (!is_job).then_some(level);
        steps[index].cvo = Some(Position { file, rank, stage });
    }
}

fn last_part(folder: &str) -> &str {
    folder.rsplit_once('/').map_or(folder, |(_, name)| name)
}

impl Position {
    /// How late `need` is for this position, if it is.
    pub fn delay(&self, need: &Self) -> Option<Delay> {
        if self.unordered_lane().is_some_and(|lane| need.lanes().contains(&Some(lane))) {
            None
        } else if self.stage == need.stage && self.component() != need.component() {
            Some(Delay::CvoParallel)
        } else {
            (need.rank > self.rank).then_some(Delay::Cvo)
        }
    }

    pub fn component(&self) -> Lane {
        let CvoFile { level, component, folder, .. } = self.file;
        component.map_or(Lane::Unprefixed(folder), |name| Lane::Component(level, name))
    }

    /// The lanes that it is in.
    pub fn lanes(&self) -> [Option<Lane>; 2] {
        let is_alike = self.file.component.is_some() && self.file.level == DEFAULT_LEVEL;
        [Some(self.component()), is_alike.then_some(Lane::PrefixedAlike(self.file.folder))]
    }

    /// The lane that may come before it or after it.
    pub fn unordered_lane(&self) -> Option<Lane> {
        let CvoFile { level, component, folder, .. } = self.file;
        let lane = component.map_or(Lane::PrefixedAlike(folder), |_| Lane::Unprefixed(folder));
        (level == DEFAULT_LEVEL).then_some(lane)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.file.component {
            Some(component) => write!(out, "level {} of `{component}`", self.file.level),
            None => write!(out, "level {}, for a file without a prefix", self.file.level),
        }
    }
}
