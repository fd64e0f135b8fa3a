//! A map whose values are made when they are asked for, and may be unknown.

use std::any::Any;
use std::fmt;
use std::sync::{Arc, OnceLock};

use cel::ExecutionError;
use cel::common::traits::{self, Container, Indexer, Iterable, Sizer, Zeroer};
use cel::common::types::{CelInt, CelList, CelString, MAP_TYPE, Type};
use cel::common::value::{CowVal, StaticVal, Val};
use plimsoll_sdk::Node;

use super::{Typing, built_in, of_text};
use crate::language::{Boxed, Failure, are_equal, trail};

#[derive(Clone, Default)]
pub struct Mapping {
    source: Option<Source>,
    /// These hide the fields of `source`.
    entries: Arc<Vec<Entry>>,
    keys: OnceLock<CelList<'static>>,
}

#[derive(Clone, Copy)]
struct Source {
    node: Node,
    typing: Typing,
    is_judged: bool,
}

#[derive(Clone)]
pub struct Entry {
    key: String,
    value: Result<Arc<dyn Val>, Failure>,
    /// What the value was made from.
    field: Option<Node>,
}

impl Entry {
    pub fn new(key: &str, value: Result<Boxed, Failure>) -> Self {
        Self { key: key.into(), value: value.map(Arc::from), field: None }
    }

    pub fn unknown(key: &str, why: &str) -> Self {
        Self::new(key, Err(Failure::Unknown(why.into())))
    }

    pub fn made_from(self, field: Option<Node>) -> Self {
        Self { field, ..self }
    }
}

impl Mapping {
    pub fn of(node: Node, typing: Typing, is_judged: bool) -> Self {
        Self { source: Some(Source { node, typing, is_judged }), ..Self::default() }
    }

    pub fn with(mut self, entries: impl IntoIterator<Item = Entry>) -> Self {
        Arc::make_mut(&mut self.entries).extend(entries);
        self
    }

    fn look_up(&self, key: &dyn Val) -> Option<Result<CowVal<'_, 'static>, Failure>> {
        let key = key.downcast_ref::<CelString>()?.inner();
        if let Some(entry) = self.entries.iter().rfind(|it| it.key == key) {
            entry.field.inspect(|field| trail::read(*field));
            return Some(entry.value.as_deref().map(CowVal::Borrowed).map_err(Failure::clone));
        }
        let Source { node, typing, is_judged } = self.source?;
        let value = match typing {
            Typing::BuiltIn { name, is_in_pod } => {
                is_judged.then(|| trail::read(node.get(key)));
                built_in::Holder { node, name, is_in_pod, is_judged }.field(key)
            }
            Typing::Custom(schema) => {
                let key = schema.unescape(key);
                is_judged.then(|| trail::read(node.get(&key)));
                schema.field(node, &key, is_judged)
            }
        };
        Some(value?.map(CowVal::Owned))
    }

    fn keys(&self) -> &CelList<'static> {
        self.keys.get_or_init(|| {
            let mut keys =
                self.source.map_or(Vec::new(), |Source { node, typing, .. }| match typing {
                    Typing::BuiltIn { name, is_in_pod } => {
                        built_in::Holder { node, name, is_in_pod, is_judged: false }.keys()
                    }
                    Typing::Custom(schema) => schema.keys(node),
                });
            keys.extend(self.entries.iter().map(|it| it.key.as_str()));
            keys.sort_unstable();
            keys.dedup();
            Vec::from_iter(keys.into_iter().map(of_text)).into()
        })
    }
}

impl StaticVal for Mapping {}

impl Val for Mapping {
    fn get_type(&self) -> &Type {
        Self::cel_type()
    }

    fn cel_type() -> &'static Type {
        static TYPE: Type = MAP_TYPE;
        &TYPE
    }

    fn as_container(&self) -> Option<&dyn Container> {
        Some(self)
    }

    fn as_indexer<'b, 'v>(&'b self) -> Option<&'b (dyn Indexer + 'v)>
    where
        Self: 'v,
    {
        Some(self)
    }

    fn as_iterable<'b, 'v>(&'b self) -> Option<&'b (dyn Iterable + 'v)>
    where
        Self: 'v,
    {
        Some(self)
    }

    fn as_sizer(&self) -> Option<&dyn Sizer> {
        Some(self)
    }

    fn as_zeroer(&self) -> Option<&dyn Zeroer> {
        Some(self.keys())
    }

    fn equals(&self, other: &dyn Val) -> bool {
        other.get_type().kind() == MAP_TYPE.kind() && are_equal(self, other).unwrap_or(false)
    }

    fn clone_as_boxed<'v>(&self) -> Box<dyn Val + 'v> {
        Box::new(Self { source: self.source, entries: self.entries.clone(), keys: OnceLock::new() })
    }

    fn as_any(&self) -> Option<&dyn Any> {
        Some(self)
    }
}

impl Container for Mapping {
    fn contains(&self, key: &dyn Val) -> Result<bool, ExecutionError> {
        Ok(self.look_up(key).is_some())
    }
}

impl Indexer for Mapping {
    fn get<'b, 'v>(&'b self, key: &dyn Val) -> Result<CowVal<'b, 'v>, ExecutionError>
    where
        Self: 'v,
    {
        let name = || key.downcast_ref::<CelString>().map_or("", CelString::inner).to_owned();
        self.look_up(key)
            .ok_or_else(|| ExecutionError::NoSuchKey(name().into()))?
            .map_err(trail::raise)
    }

    fn steal<'v>(self: Box<Self>, key: &dyn Val) -> Result<Box<dyn Val + 'v>, ExecutionError>
    where
        Self: 'v,
    {
        Indexer::get(&*self, key).map(CowVal::into_owned)
    }
}

impl Iterable for Mapping {
    fn iter<'b, 'v>(&'b self) -> Box<dyn traits::Iterator<'b, 'v> + 'b>
    where
        Self: 'v,
    {
        Iterable::iter(self.keys())
    }
}

impl Sizer for Mapping {
    fn size(&self) -> CelInt {
        self.keys().size()
    }
}

impl fmt::Debug for Mapping {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a map")
    }
}
