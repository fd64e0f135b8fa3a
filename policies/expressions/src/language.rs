//! Compiles and evaluates one expression.

mod declarations;
mod equality;
mod formats;
mod functions;
mod lists;
mod patterns;
mod printing;
mod quantities;
mod rewrite;
pub mod trail;
mod urls;
mod versions;

use std::sync::{Arc, LazyLock};

use cel::common::types::{CelBool, CelString};
use cel::common::value::{CowVal, Val};
use cel::{Context, Env, ExecutionError, IdedExpr, Value, extensions};
pub use equality::are_equal;
use plimsoll_sdk::{Node, Object, Report, Unevaluated};
use trail::MOST_STEPS;

pub type Boxed = Box<dyn Val>;

static ENVIRONMENT: LazyLock<Arc<Env>> = LazyLock::new(|| {
    let mut env = Env::stdlib();
    let of_cel = [
        extensions::lists,
        extensions::network,
        extensions::sets,
        extensions::strings,
        extensions::two_var_comprehensions,
    ];
    of_cel.into_iter().try_for_each(|it| env.add_extension(it)).expect("they do not overlap");
    let of_kubernetes = [
        formats::add,
        lists::add,
        patterns::add,
        quantities::add,
        rewrite::add,
        urls::add,
        versions::add,
    ];
    of_kubernetes.into_iter().for_each(|add| add(&mut env));
    Arc::new(env)
});

pub struct Expression {
    text: String,
    tree: IdedExpr,
}

/// Why a text is no expression.
pub enum Mistake {
    Certain(String),
    /// A later Kubernetes may have it.
    UnknownFunction(String),
}

#[derive(Clone, Debug)]
pub enum Failure {
    /// The server would get an error too.
    Error(String),
    /// Why only the server can tell.
    Unknown(String),
    TooCostly,
}

/// The variables of an evaluation.
pub struct Scope(Context<'static, 'static>);

impl Expression {
    /// It may use `variables`, and no others.
    pub fn compile(text: &str, variables: &[&str]) -> Result<Self, Mistake> {
        let parsed = ENVIRONMENT.parser().enable_ident_escape_syntax(true).parse(text);
        let mut tree = parsed.map_err(|errors| {
            let first = errors.errors.first();
            let cause = first.map(|it| format!("{}, at column {}", it.msg, it.pos.1));
            Mistake::Certain(cause.unwrap_or_default())
        })?;
        declarations::check(&tree, variables, &ENVIRONMENT)?;
        rewrite::rewrite(&mut tree);
        Ok(Self { text: text.trim().into(), tree })
    }

    /// Its start, for a message.
    pub fn on_one_line(&self) -> String {
        let text = Vec::from_iter(self.text.split_whitespace()).join(" ");
        let (shown, rest) = text.split_at(text.floor_char_boundary(120));
        [shown, if rest.is_empty() { "" } else { "…" }].concat()
    }

    pub fn uses(&self, variable: &str) -> bool {
        self.tree.references().has_variable(variable)
    }
}

impl Mistake {
    pub fn words(&self) -> String {
        match self {
            Self::Certain(cause) => cause.clone(),
            Self::UnknownFunction(name) => format!("plimsoll knows no function `{name}`"),
        }
    }
}

impl Scope {
    pub fn new() -> Self {
        Self(Context::with_env(ENVIRONMENT.clone()))
    }

    pub fn set(&mut self, name: &str, value: Boxed) {
        self.0.add_variable_as_val(name, value);
    }

    /// Also gives the field that decided it, as far as that can be told.
    pub fn evaluate(&self, expression: &Expression) -> (Result<Boxed, Failure>, Option<Node>) {
        trail::begin();
        let result = Value::resolve_val(&expression.tree, &self.0).map(CowVal::into_owned);
        let (unknown, field) = trail::end();
        let result = result.map_err(|error| match error {
            ExecutionError::IterationBudgetExceeded { .. } => Failure::TooCostly,
            // What is unknown might have made the error irrelevant, as in `unknown || error`.
            error => unknown.unwrap_or_else(|| Failure::Error(describe(error))),
        });
        (result, field)
    }

    pub fn test(&self, expression: &Expression) -> (Result<bool, Failure>, Option<Node>) {
        let (result, field) = self.evaluate(expression);
        let as_bool = |value: Boxed| {
            let wrong = || {
                Failure::Error(format!("it gives a {}, and no boolean", value.get_type().name()))
            };
            value.downcast_ref::<CelBool>().map(|it| *it.inner()).ok_or_else(wrong)
        };
        (result.and_then(as_bool), field)
    }

    /// The server falls back on the plain message for anything but one line of text.
    pub fn message(&self, expression: &Expression) -> Option<String> {
        let value = self.evaluate(expression).0.ok()?;
        let text = value.downcast_ref::<CelString>()?.inner().trim();
        (!text.is_empty() && !text.contains('\n')).then(|| text.into())
    }
}

fn describe(error: ExecutionError) -> String {
    match error {
        ExecutionError::NoSuchKey(key) => format!("no such key: {key}"),
        ExecutionError::FunctionError { message, .. } => message,
        other => other.to_string(),
    }
}

impl Failure {
    /// For one that decides nothing about `object`.
    pub fn report(self, object: Object, report: &mut Report) -> &mut Unevaluated {
        match self {
            Self::Unknown(why) | Self::Error(why) => report.unevaluated(object, why),
            Self::TooCostly => {
                let why = format!(
                    "an expression takes more than {MOST_STEPS} steps, and the server would stop it too"
                );
                report.unevaluated(object, why).fails()
            }
        }
    }
}
