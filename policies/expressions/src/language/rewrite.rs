//! Where the `cel` crate differs from the server, an expression is rewritten to call these functions.
//! Their names start with `@`, so no user can write them.

use cel::common::ast::{
    CallExpr, ComprehensionExpr, EntryExpr, Expr, ListExpr, LiteralValue, operators,
};
use cel::common::types::{CelBool, CelMap, CelOptional, DYN_TYPE as ANY, Kind, STRING_TYPE};
use cel::common::value::{CowVal, Val};
use cel::{Env, IdedExpr};

use super::functions::{Answer, give_bool, global, is_true};
use super::{equality, printing, trail};

pub fn add(env: &mut Env) {
    global(env, "@authorizer", [], |_| Err(trail::unknown("it asks the authorizer")));
    global(env, "@has", [ANY, STRING_TYPE], |it| {
        let holder = it[0].downcast_ref::<CelOptional>().map_or(Some(&*it[0]), CelOptional::inner);
        let map =
            holder.filter(|it| it.get_type().kind() == Kind::Map).and_then(|it| it.as_container());
        give_bool(map.map_or(Ok(false), |map| map.contains(&*it[1]))?)
    });
    global(env, "@holder", [ANY], |mut it| holder(it.remove(0)));
    global(env, "@equals", [ANY, ANY], |it| give_bool(equality::are_equal(&*it[0], &*it[1])?));
    global(env, "@among", [ANY, ANY], |it| give_bool(equality::is_among(&*it[0], &*it[1])?));
    global(env, "@enter", [ANY], |mut it| {
        trail::enter_loop();
        Ok(it.remove(0))
    });
    // The crate counts steps only where it also copies the result, whole objects included.
    global(env, "@step", [ANY], |mut it| trail::spend(1).map(|()| it.remove(0)));
    global(env, "@steps", [ANY], |mut it| {
        let size = it[0].as_sizer().map_or(0, |list| *list.size().inner());
        trail::spend(size.unsigned_abs()).map(|()| it.remove(0))
    });
    global(env, "@leave", [ANY, ANY], |mut it| {
        let is_test = it[1].downcast_ref::<CelBool>().is_some();
        trail::leave_loop(is_test && is_true(&*it[0]) != is_true(&*it[1]));
        Ok(it.remove(0))
    });
    global(env, "@printable", [ANY], |mut it| printing::for_string(it.remove(0)));
    global(env, "@arguments", [ANY], |it| printing::for_format(&*it[0]));
}

/// To the server, null or a scalar has no fields. To the crate, asking for one is an error.
fn holder<'b, 'v>(value: CowVal<'b, 'v>) -> Answer<'b, 'v> {
    let inner = value.downcast_ref::<CelOptional>().map_or(Some(&*value), CelOptional::inner);
    if inner.is_none_or(|it| it.as_indexer().is_some()) {
        return Ok(value);
    }
    let empty: Box<dyn Val> = Box::new(CelMap::default());
    Ok(CowVal::owned(CelOptional::of(empty)))
}

pub fn rewrite(tree: &mut IdedExpr) {
    let follows_optional = is_optional(tree);
    match &mut tree.expr {
        Expr::Ident(name) if name == "authorizer" => *tree = call("@authorizer", None, Vec::new()),
        Expr::Select(select) if names_type(&select.operand) => {}
        Expr::Select(select) => {
            rewrite(&mut select.operand);
            let field = node(Expr::Literal(LiteralValue::String(select.field.clone().into())));
            let mut holder = std::mem::take(&mut *select.operand);
            if follows_optional && !select.test {
                wrap(&mut holder, "@holder");
            }
            // The crate tries each `a.b.c` as the name of one variable first, which an index spares it.
            *tree = call(
                if select.test { "@has" } else { operators::INDEX },
                None,
                vec![holder, field],
            );
        }
        Expr::List(list) => list.elements.iter_mut().for_each(rewrite),
        Expr::Map(map) => {
            for entry in &mut map.entries {
                if let EntryExpr::MapEntry(entry) = &mut entry.expr {
                    [&mut entry.key, &mut entry.value].into_iter().for_each(rewrite);
                }
            }
        }
        Expr::Comprehension(it) => {
            let reads_a_list = !matches!(it.iter_range.expr, Expr::List(_));
            let ComprehensionExpr { iter_range, accu_init, loop_cond, loop_step, result, .. } =
                &mut **it;
            [iter_range, accu_init, loop_cond, loop_step, result].into_iter().for_each(rewrite);
            // `all` starts as true and `exists` as false, and an item that changes it ends the loop.
            let is_test = matches!(it.accu_init.expr, Expr::Literal(LiteralValue::Boolean(_)));
            match is_test {
                true => wrap(&mut it.loop_cond, "@step"),
                false => wrap(&mut it.iter_range, "@steps"),
            }
            if reads_a_list {
                wrap(&mut it.iter_range, "@enter");
                let start = if is_test {
                    it.accu_init.clone()
                } else {
                    node(Expr::Literal(LiteralValue::Null))
                };
                *tree = call("@leave", None, vec![std::mem::take(tree), start]);
            }
        }
        Expr::Call(it) => {
            it.target.as_deref_mut().into_iter().chain(&mut it.args).for_each(rewrite);
            if let Some(other) = rewrite_call(it, follows_optional) {
                *tree = other;
            }
        }
        _ => {}
    }
}

/// Changes the call, or gives what stands in its place.
fn rewrite_call(it: &mut CallExpr, follows_optional: bool) -> Option<IdedExpr> {
    let is_literal = |tree: &IdedExpr| matches!(tree.expr, Expr::Literal(_));
    match (it.func_name.as_str(), &mut it.args[..]) {
        (operators::OPT_SELECT | operators::OPT_INDEX | operators::INDEX, [holder, _])
            if follows_optional =>
        {
            wrap(holder, "@holder");
        }
        (operators::EQUALS | operators::NOT_EQUALS, sides) if !sides.iter().any(is_literal) => {
            let equals = call("@equals", None, std::mem::take(&mut it.args));
            let is_negated = it.func_name == operators::NOT_EQUALS;
            return Some(if is_negated {
                call(operators::LOGICAL_NOT, None, vec![equals])
            } else {
                equals
            });
        }
        (operators::IN, _) => it.func_name = "@among".into(),
        ("string", [value]) => wrap(value, "@printable"),
        ("format", [arguments]) => wrap(arguments, "@arguments"),
        ("or" | "orValue", [fallback]) if !is_literal(fallback) => {
            return Some(lazily(
                *it.target.take()?,
                std::mem::take(fallback),
                it.func_name == "orValue",
            ));
        }
        _ => {}
    }
    None
}

/// The server evaluates the fallback only if the optional is empty.
fn lazily(optional: IdedExpr, fallback: IdedExpr, unwraps: bool) -> IdedExpr {
    let held = || node(Expr::Ident("@held".into()));
    let present = if unwraps { call("value", Some(held()), Vec::new()) } else { held() };
    let has_value = call("hasValue", Some(held()), Vec::new());
    node(Expr::Comprehension(Box::new(ComprehensionExpr {
        iter_range: node(Expr::List(ListExpr::default())),
        iter_var: "@unused".into(),
        iter_var2: None,
        accu_var: "@held".into(),
        accu_init: optional,
        loop_cond: node(Expr::Literal(LiteralValue::Boolean(false.into()))),
        loop_step: held(),
        result: call(operators::CONDITIONAL, None, vec![has_value, present, fallback]),
    })))
}

/// As the start of `google.protobuf.Duration` does.
fn names_type(tree: &IdedExpr) -> bool {
    match &tree.expr {
        Expr::Select(select) => select.field == "protobuf" && names_type(&select.operand),
        Expr::Ident(name) => name == "google",
        _ => false,
    }
}

/// Whether it is a chain of selections with a `?` in it.
fn is_optional(tree: &IdedExpr) -> bool {
    match &tree.expr {
        Expr::Select(select) => is_optional(&select.operand),
        Expr::Call(it) if it.func_name == operators::INDEX => is_optional(&it.args[0]),
        Expr::Call(it) => matches!(&*it.func_name, operators::OPT_SELECT | operators::OPT_INDEX),
        _ => false,
    }
}

fn wrap(tree: &mut IdedExpr, function: &str) {
    *tree = call(function, None, vec![std::mem::take(tree)]);
}

fn call(function: &str, target: Option<IdedExpr>, args: Vec<IdedExpr>) -> IdedExpr {
    node(Expr::Call(CallExpr { func_name: function.into(), target: target.map(Box::new), args }))
}

fn node(expr: Expr) -> IdedExpr {
    IdedExpr { id: 0, expr }
}
