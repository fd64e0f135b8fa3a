//! Evaluates the rules at each level of a resource, beside its previous version.

use std::cell::RefCell;
use std::rc::Rc;

use cel::common::types::CelOptional;
use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashMap;

use crate::language::{Expression, Failure, Scope};
use crate::values::{Schema, Typing, of_node};

pub struct Broken {
    pub field: Node,
    /// The rule's `fieldPath`, as a JSON pointer.
    pub below: String,
    pub message: String,
    pub rule: Node,
}

type Fault = Result<Broken, Failure>;

/// By their texts: the versions of a definition share most.
#[derive(Default)]
struct Compiled(RefCell<FxHashMap<&'static str, Result<Rc<Expression>, Failure>>>);

struct Walk<'a> {
    object: Object,
    dropped: Option<&'a str>,
    compiled: &'static Compiled,
    faults: Vec<Fault>,
}

pub fn faults(object: Object, schema: Schema, dropped: Option<&str>) -> Vec<Fault> {
    let compiled = object.context().shared(|_| Compiled::default());
    let mut walk = Walk { object, dropped, compiled, faults: Vec::new() };
    let previous = object
        .previous()
        .filter(|it| it.api_version() == object.api_version() && !it.is_metadata_only());
    walk.visit(object.node(), previous.map(Object::node), schema, object.node());
    walk.faults
}

impl Walk<'_> {
    /// `shown` is `value`, or its nearest ancestor in the manifest if `value` is a default.
    fn visit(&mut self, value: Node, old: Option<Node>, schema: Schema, shown: Node) {
        if !value.exists()
            || !schema.node.exists()
            || self.faults.iter().any(|it| matches!(it, Err(Failure::TooCostly)))
        {
            return;
        }
        let old = old.filter(|it| it.exists());
        for rule in schema.node.get("x-kubernetes-validations").items() {
            let fault = self.apply(rule, value, old, schema).transpose();
            self.faults.extend(fault.map(|message| {
                Ok(Broken {
                    field: shown,
                    below: pointer_of(rule.get("fieldPath")),
                    message: message?,
                    rule,
                })
            }));
        }
        let dropped = self.dropped.take();
        let shown_for = |child: Node| if child.object() == shown.object() { child } else { shown };
        for item in value.items() {
            let keys = schema.node.get("x-kubernetes-list-map-keys").strings();
            let of = |item, key| schema.item().value_of(item, key);
            let is_same = |other: &Node| keys.clone().all(|key| of(*other, key) == of(item, key));
            let old_item =
                old.filter(|_| schema.list_type() == "map").and_then(|it| it.items().find(is_same));
            self.visit(item, old_item, schema.item(), shown_for(item));
        }
        if value.value() == Value::Map {
            let mut keys = schema.keys(value);
            keys.sort_unstable();
            keys.dedup();
            for key in keys.into_iter().filter(|key| dropped != Some(key)) {
                let field = schema.value_of(value, key);
                self.visit(
                    field,
                    old.map(|it| schema.value_of(it, key)),
                    schema.member(key),
                    shown_for(field),
                );
            }
        }
    }

    /// The message, if the rule is broken.
    fn apply(
        &self,
        rule: Node,
        value: Node,
        old: Option<Node>,
        schema: Schema,
    ) -> Result<Option<String>, Failure> {
        let test = self.compile(rule.get("rule"))?;
        let (is_transition, is_optional) =
            (test.uses("oldSelf"), rule.get("optionalOldSelf").is_true());
        // The server lets a value stay that it already has.
        let is_stored = old.is_some_and(|it| it == value)
            && self.object.previous().is_some_and(|it| it.origin() == Origin::Cluster);
        if if is_transition { old.is_none() && !is_optional } else { is_stored } {
            return Ok(None);
        }
        let (mut scope, typing) = (Scope::new(), Typing::Custom(schema));
        scope.set("self", of_node(value, typing, false)?);
        match old.filter(|_| is_transition).map(|it| of_node(it, typing, false)).transpose()? {
            old if is_optional => scope.set("oldSelf", Box::new(CelOptional::from(old))),
            Some(old) => scope.set("oldSelf", old),
            None => {}
        }
        match scope.test(&test).0 {
            Ok(true) => Ok(None),
            Ok(false) => {
                let expression = Some(rule.get("messageExpression")).filter(|it| it.exists());
                let made = expression.and_then(|it| scope.message(&*self.compile(it).ok()?));
                let message =
                    made.or_else(|| rule.get("message").text().map(|it| it.trim().into()));
                Ok(Some(
                    message.unwrap_or_else(|| format!("`{}` does not hold", test.on_one_line())),
                ))
            }
            Err(Failure::Error(cause)) => {
                Ok(Some(format!("`{}` failed: {cause}", test.on_one_line())))
            }
            Err(other) => Err(other),
        }
    }

    fn compile(&self, field: Node) -> Result<Rc<Expression>, Failure> {
        let text = field.as_str().unwrap_or_default();
        let compile = || {
            let compiled = Expression::compile(text, &["self", "oldSelf"]);
            compiled
                .map(Rc::new)
                .map_err(|it| Failure::Unknown(format!("it does not compile: {}", it.words())))
        };
        self.compiled.0.borrow_mut().entry(text).or_insert_with(compile).clone()
    }
}

/// Of a path such as `.spec['a.b']`.
fn pointer_of(path: Node) -> String {
    let (mut rest, mut pointer) = (path.as_str().unwrap_or_default(), String::new());
    loop {
        let quoted = rest.strip_prefix("['").and_then(|it| it.split_once("']"));
        let plain =
            rest.strip_prefix('.').map(|it| it.split_at(it.find(['.', '[']).unwrap_or(it.len())));
        let Some((key, after)) = quoted.or(plain) else { return pointer };
        plimsoll_sdk::pointer::push(&mut pointer, key);
        rest = after;
    }
}
