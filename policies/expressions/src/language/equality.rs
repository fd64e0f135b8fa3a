//! Equality that sees through views of objects, and knows when it cannot tell.

use cel::ExecutionError;
use cel::common::types::{CelOptional, Kind};
use cel::common::value::Val;

use super::functions::{error, items};
use crate::values::Unordered;

type Verdict = Result<bool, ExecutionError>;

pub fn are_equal(left: &dyn Val, right: &dyn Val) -> Verdict {
    if let (Some(left), Some(right)) =
        (left.downcast_ref::<CelOptional>(), right.downcast_ref::<CelOptional>())
    {
        return match (left.inner(), right.inner()) {
            (Some(left), Some(right)) => are_equal(left, right),
            (left, right) => Ok(left.is_none() && right.is_none()),
        };
    }
    let kind = left.get_type().kind();
    if kind != right.get_type().kind() || !matches!(kind, Kind::List | Kind::Map) {
        return Ok(left.equals(right));
    }
    let (own, others) = (items(left), items(right));
    if own.len() != others.len() {
        return Ok(false);
    }
    match (left.as_indexer(), right.as_indexer(), right.as_container()) {
        (Some(left), Some(values), Some(keys)) if kind == Kind::Map => all(own.iter().map(|key| {
            Ok(keys.contains(*key)? && are_equal(&*left.get(*key)?, &*values.get(*key)?)?)
        })),
        _ if left.downcast_ref::<Unordered>().is_some() => {
            all(others.iter().map(|it| is_among(*it, left)))
        }
        _ => all(own.iter().zip(others).map(|(left, right)| are_equal(*left, right))),
    }
}

pub fn is_among(sought: &dyn Val, holder: &dyn Val) -> Verdict {
    if holder.get_type().kind() != Kind::List {
        return holder
            .as_container()
            .ok_or_else(|| error("`in` needs a list or a map"))?
            .contains(sought);
    }
    all(items(holder).into_iter().map(|it| Ok(!are_equal(it, sought)?))).map(|is_absent| !is_absent)
}

/// One that is false decides, even after one that is unknown.
fn all(verdicts: impl Iterator<Item = Verdict>) -> Verdict {
    let mut so_far = Ok(true);
    for verdict in verdicts {
        match verdict {
            Ok(false) => return Ok(false),
            Ok(true) => {}
            Err(_) => so_far = verdict,
        }
    }
    so_far
}
