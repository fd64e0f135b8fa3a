//! Declares functions to the `cel` crate, in few words.

use std::any::Any;
use std::cmp::Ordering;
use std::fmt::Debug;

use cel::common::functions::Function;
use cel::common::types::{CelBool, CelInt, CelList, CelOptional, CelString, Type};
use cel::common::value::{CowVal, StaticVal, Val};
use cel::{Env, ExecutionError};

pub type Answer<'b, 'v> = Result<CowVal<'b, 'v>, ExecutionError>;

pub fn global<const N: usize>(env: &mut Env, name: &str, types: [Type; N], function: Function) {
    let id = id(name, &types);
    env.add_overload(name, &id, Vec::from(types), function).expect("it is declared once");
}

/// The first of `types` is the receiver's.
pub fn method<const N: usize>(env: &mut Env, name: &str, types: [Type; N], function: Function) {
    let (id, mut types) = (id(name, &types) + ".", Vec::from(types));
    env.add_member_overload(name, &id, types.remove(0), types, function)
        .expect("it is declared once");
}

fn id(name: &str, types: &[Type]) -> String {
    types.iter().fold(name.into(), |id, it| id + " " + it.name())
}

// The declared types have been checked by the time that these are called.

pub fn text<'a>(value: &'a CowVal) -> &'a str {
    value.downcast_ref::<CelString>().map_or("", CelString::inner)
}

pub fn int(value: &CowVal) -> i64 {
    value.downcast_ref::<CelInt>().map_or(0, |it| *it.inner())
}

pub fn is_true(value: &dyn Val) -> bool {
    value.downcast_ref::<CelBool>().is_some_and(|it| *it.inner())
}

pub fn inner<'a, T: Named>(value: &'a CowVal) -> &'a T {
    &value.downcast_ref::<Opaque<T>>().expect("its type was declared").0
}

/// The items of a list, or the keys of a map.
pub fn items<'b, 'v>(value: &'b (dyn Val + 'v)) -> Vec<&'b (dyn Val + 'v)> {
    let Some(mut items) = value.as_iterable().map(|it| it.iter()) else { return Vec::new() };
    std::iter::from_fn(|| items.next()).collect()
}

pub fn give_bool<'b, 'v>(value: bool) -> Answer<'b, 'v> {
    Ok(CowVal::owned(CelBool::from(value)))
}

pub fn give_int<'b, 'v>(value: i64) -> Answer<'b, 'v> {
    Ok(CowVal::owned(CelInt::from(value)))
}

pub fn give_text<'b, 'v>(value: impl Into<String>) -> Answer<'b, 'v> {
    Ok(CowVal::owned(CelString::from(value.into())))
}

pub fn give_optional<'b, 'v>(value: Option<Box<dyn Val + 'v>>) -> Answer<'b, 'v> {
    Ok(CowVal::owned(CelOptional::from(value)))
}

pub fn give<'b, 'v, T: Named>(value: T) -> Answer<'b, 'v> {
    Ok(CowVal::owned(Opaque(value)))
}

pub fn list_of_texts<'v>(texts: impl IntoIterator<Item = impl Into<String>>) -> Box<dyn Val + 'v> {
    let boxed = texts.into_iter().map(|it| Box::new(CelString::from(it.into())) as Box<dyn Val>);
    Box::new(CelList::from(Vec::from_iter(boxed)))
}

pub fn error(message: impl ToString) -> ExecutionError {
    ExecutionError::function_error("", message)
}

/// A type that expressions can only pass to functions.
pub trait Named: Clone + Debug + PartialEq + Send + Sync + 'static {
    fn declared() -> &'static Type;

    fn own_type() -> Type {
        Self::declared().to_owned()
    }
}

#[derive(Clone, Debug)]
pub struct Opaque<T>(pub T);

impl<T: Named> StaticVal for Opaque<T> {}

impl<T: Named> Val for Opaque<T> {
    fn get_type(&self) -> &Type {
        T::declared()
    }

    fn cel_type() -> &'static Type {
        T::declared()
    }

    fn equals(&self, other: &dyn Val) -> bool {
        other.downcast_ref::<Self>().is_some_and(|it| it.0 == self.0)
    }

    fn clone_as_boxed<'v>(&self) -> Box<dyn Val + 'v> {
        Box::new(self.clone())
    }

    fn as_any(&self) -> Option<&dyn Any> {
        Some(self)
    }
}

/// Makes `$type` an opaque type of this name.
macro_rules! named {
    ($type:ty, $name:literal) => {
        impl Named for $type {
            fn declared() -> &'static cel::common::types::Type {
                use cel::common::types::{Kind, Type};
                static TYPE: Type = Type::simple_type(Kind::Opaque, $name);
                &TYPE
            }
        }
    };
}
pub(super) use named;

pub fn add_comparisons<T: Named + PartialOrd>(env: &mut Env) {
    fn order<T: Named + PartialOrd>(pair: &[CowVal]) -> Ordering {
        inner::<T>(&pair[0]).partial_cmp(inner(&pair[1])).unwrap_or(Ordering::Equal)
    }
    let pair = || [T::own_type(), T::own_type()];
    method(env, "compareTo", pair(), |it| give_int(order::<T>(&it) as i64));
    method(env, "isGreaterThan", pair(), |it| give_bool(order::<T>(&it).is_gt()));
    method(env, "isLessThan", pair(), |it| give_bool(order::<T>(&it).is_lt()));
}
