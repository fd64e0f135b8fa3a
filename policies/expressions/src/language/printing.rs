//! Values as Go prints them, in `string()` and `format()`.

use cel::ExecutionError;
use cel::common::types::{CelBool, CelDouble, CelInt, CelList, CelString, CelUInt, Kind};
use cel::common::value::{CowVal, Val};

use super::functions::{Answer, error, give_text, items};

pub fn for_string<'b, 'v>(value: CowVal<'b, 'v>) -> Answer<'b, 'v> {
    match value.downcast_ref::<CelDouble>() {
        Some(number) => give_text(shortest(*number.inner())),
        None => Ok(value),
    }
}

/// Lists and maps become text, since only `%s` takes them.
pub fn for_format<'b, 'v>(arguments: &(dyn Val + 'v)) -> Answer<'b, 'v> {
    let convert = |it: &(dyn Val + 'v)| match it.get_type().kind() {
        Kind::List | Kind::Map => Ok(Box::new(CelString::from(literal(it)?)) as Box<dyn Val>),
        _ => Ok(it.clone_as_boxed()),
    };
    let converted: Result<Vec<_>, ExecutionError> =
        items(arguments).into_iter().map(convert).collect();
    Ok(CowVal::owned(CelList::from(converted?)))
}

fn literal(value: &dyn Val) -> Result<String, ExecutionError> {
    let each = |print: &dyn Fn(&dyn Val) -> Result<String, ExecutionError>| {
        items(value).into_iter().map(print).collect::<Result<Vec<_>, _>>()
    };
    let scalar = (value.downcast_ref::<CelString>().map(|it| format!("{:?}", it.inner())))
        .or_else(|| value.downcast_ref::<CelInt>().map(|it| it.inner().to_string()))
        .or_else(|| value.downcast_ref::<CelUInt>().map(|it| it.inner().to_string()))
        .or_else(|| value.downcast_ref::<CelBool>().map(|it| it.inner().to_string()))
        .or_else(|| value.downcast_ref::<CelDouble>().map(|it| format!("{:.6}", it.inner())));
    match (value.get_type().kind(), value.as_indexer()) {
        (Kind::NullType, _) => Ok("null".into()),
        (Kind::List, _) => Ok(format!("[{}]", each(&literal)?.join(", "))),
        (Kind::Map, Some(map)) => {
            let mut entries =
                each(&|key| Ok(format!("{}:{}", literal(key)?, literal(&*map.get(key)?)?)))?;
            entries.sort();
            Ok(format!("{{{}}}", entries.join(", ")))
        }
        _ => scalar
            .ok_or_else(|| error(format!("cannot format a {} in a list", value.get_type().name()))),
    }
}

/// Go's `%g`.
fn shortest(number: f64) -> String {
    let scientific = format!("{number:e}");
    let parts = scientific
        .split_once('e')
        .and_then(|(digits, power)| Some((digits, power.parse::<i32>().ok()?)));
    match parts {
        Some((digits, power)) if !(-4..6).contains(&power) => format!("{digits}e{power:+03}"),
        None if number.is_infinite() => if number > 0.0 { "+Inf" } else { "-Inf" }.into(),
        _ => number.to_string(),
    }
}
