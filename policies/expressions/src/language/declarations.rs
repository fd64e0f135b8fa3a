//! Finds the variables and functions that an expression uses and that do not exist.

use cel::common::ast::{CallExpr, EntryExpr, Expr};
use cel::{Env, IdedExpr};
use relations::text::words;

use super::Mistake;

const TYPES: &str =
    "bool bytes double int list map null_type optional_type string type uint google";
/// These are never evaluated, since `authorizer` is unknown.
const OF_THE_AUTHORIZER: &str = "allowed check error errored fieldSelector group labelSelector name namespace \
    path reason resource serviceAccount subresource";

pub fn check(tree: &IdedExpr, variables: &[&str], env: &Env) -> Result<(), Mistake> {
    let all = |trees: &mut dyn Iterator<Item = &IdedExpr>| {
        Vec::from_iter(trees).into_iter().try_for_each(|it| check(it, variables, env))
    };
    match &tree.expr {
        Expr::Ident(name) if variables.contains(&&**name) || words(TYPES).any(|it| it == name) => {
            Ok(())
        }
        Expr::Ident(name) => {
            let known =
                variables.iter().filter(|it| !it.starts_with('@')).map(|it| format!("`{it}`"));
            let known = Vec::from_iter(known).join(", ");
            Err(Mistake::Certain(format!("there is no variable `{name}`, only {known}")))
        }
        Expr::Select(select) => check(&select.operand, variables, env),
        Expr::List(list) => all(&mut list.elements.iter()),
        Expr::Map(map) => all(&mut map.entries.iter().flat_map(|entry| match &entry.expr {
            EntryExpr::MapEntry(entry) => [&entry.key, &entry.value],
            EntryExpr::StructField(field) => [&field.value, &field.value],
        })),
        Expr::Comprehension(it) => {
            all(&mut [&it.iter_range, &it.accu_init].into_iter())?;
            let own = [&it.iter_var, &it.accu_var].into_iter().chain(&it.iter_var2);
            let inner = Vec::from_iter(variables.iter().copied().chain(own.map(String::as_str)));
            [&it.loop_cond, &it.loop_step, &it.result]
                .iter()
                .try_for_each(|it| check(it, &inner, env))
        }
        Expr::Call(call) if is_qualified(call, env) => all(&mut call.args.iter()),
        Expr::Call(call) if exists(&call.func_name, env) => {
            all(&mut call.target.as_deref().into_iter().chain(&call.args))
        }
        Expr::Call(call) => Err(Mistake::UnknownFunction(call.func_name.clone())),
        Expr::Struct(it) => Err(Mistake::UnknownFunction(it.type_name.clone())),
        Expr::Literal(_) | Expr::Unspecified => Ok(()),
    }
}

/// As `sets.contains(a, b)` is.
fn is_qualified(call: &CallExpr, env: &Env) -> bool {
    let Some(Expr::Ident(library)) = call.target.as_ref().map(|it| &it.expr) else { return false };
    env.function(&format!("{library}.{}", call.func_name)).is_some()
}

fn exists(name: &str, env: &Env) -> bool {
    let is_operator = !name.starts_with(|c: char| c.is_ascii_alphabetic()) || name.contains('@');
    is_operator || env.function(name).is_some() || words(OF_THE_AUTHORIZER).any(|it| it == name)
}
