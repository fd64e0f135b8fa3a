//! Kubernetes' functions on lists, and those on optionals that the crate lacks.

use std::cmp::Ordering;

use cel::common::types::{CelList, CelOptional, DYN_TYPE as ANY, Kind, LIST_TYPE as LIST};
use cel::common::value::{CowVal, Val};
use cel::{Env, ExecutionError};

use super::equality::{are_equal, is_among};
use super::functions::{Answer, error, give_bool, give_int, give_optional, global, items, method};

pub fn add(env: &mut Env) {
    method(env, "isSorted", [LIST], |it| {
        let orders = items(&*it[0])
            .windows(2)
            .map(|pair| compare(pair[0], pair[1]))
            .collect::<Result<Vec<_>, _>>()?;
        give_bool(!orders.contains(&Ordering::Greater))
    });
    method(env, "sum", [LIST], |it| sum(&*it[0]));
    method(env, "min", [LIST], |it| extreme(&*it[0], Ordering::Less));
    method(env, "max", [LIST], |it| extreme(&*it[0], Ordering::Greater));
    method(env, "indexOf", [LIST, ANY], |it| give_int(*positions(&it)?.first().unwrap_or(&-1)));
    method(env, "lastIndexOf", [LIST, ANY], |it| give_int(*positions(&it)?.last().unwrap_or(&-1)));
    method(env, "includes", [ANY, ANY], |it| {
        let is_list = it[0].get_type().kind() == Kind::List;
        give_bool(if is_list { is_among(&*it[1], &*it[0])? } else { are_equal(&*it[0], &*it[1])? })
    });
    method(env, "first", [LIST], |it| {
        give_optional(items(&*it[0]).first().map(|it| it.clone_as_boxed()))
    });
    method(env, "last", [LIST], |it| {
        give_optional(items(&*it[0]).last().map(|it| it.clone_as_boxed()))
    });
    method(env, "unwrapOpt", [LIST], |it| present(&*it[0]));
    global(env, "optional.unwrap", [LIST], |it| present(&*it[0]));
}

fn compare(left: &dyn Val, right: &dyn Val) -> Result<Ordering, ExecutionError> {
    left.as_comparer().ok_or_else(|| error("these items have no order"))?.compare(right)
}

fn sum<'b, 'v>(list: &(dyn Val + 'v)) -> Answer<'b, 'v> {
    let mut items = items(list).into_iter();
    let Some(first) = items.next() else { return give_int(0) };
    let add = |sum: Box<dyn Val + 'v>, item| {
        Ok(sum.as_adder().ok_or_else(|| error("these items have no sum"))?.add(item)?.into_owned())
    };
    items.try_fold(first.clone_as_boxed(), add).map(CowVal::Owned)
}

fn extreme<'b, 'v>(list: &(dyn Val + 'v), wanted: Ordering) -> Answer<'b, 'v> {
    let mut items = items(list).into_iter();
    let mut best =
        items.next().ok_or_else(|| error("`min` and `max` need a list that is not empty"))?;
    for item in items {
        if compare(item, best)? == wanted {
            best = item;
        }
    }
    Ok(CowVal::Owned(best.clone_as_boxed()))
}

fn positions(arguments: &[CowVal]) -> Result<Vec<i64>, ExecutionError> {
    let matches = items(&*arguments[0]).into_iter().map(|it| are_equal(it, &*arguments[1]));
    (0..)
        .zip(matches)
        .filter_map(|(at, is_it)| is_it.map(|is_it| is_it.then_some(at)).transpose())
        .collect()
}

fn present<'b, 'v>(list: &(dyn Val + 'v)) -> Answer<'b, 'v> {
    let values = items(list).into_iter().filter_map(|it| it.downcast_ref::<CelOptional>()?.inner());
    Ok(CowVal::owned(CelList::from(Vec::from_iter(values.map(Val::clone_as_boxed)))))
}
