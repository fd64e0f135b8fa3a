//! The macros of `plimsoll-sdk`. Use them through that crate.

#![forbid(unsafe_code)]

mod rule;
mod settings;

use proc_macro::TokenStream;

/// Makes a function a rule.
///
/// ```text
/// /// What is wrong, in one sentence.
/// ///
/// /// Why it matters, and how to fix it, in Markdown.
/// #[rule(severity = "warning", kinds = ["Service", "workloads"], opt_in)]
/// fn rule_id(subject: Subject, report: &mut Report, settings: &Settings) {}
/// ```
///
/// - The function's name, with dashes for underscores, is the rule's id. Name the fault.
/// - `Subject` is `Object`, `Workload`, `Container` or `Typed<T>` to be called for each one that
///   is checked, or `&Set` to be called once. `settings` is optional.
/// - `severity` is `error`, `warning` or `note`.
/// - `kinds` is all that the rule is handed: `Kind`, `Kind.group`, `*.group`, `workloads` or `*`.
///   It defaults to `workloads` for `Workload` and `Container`, and to `*` for `Object` and `&Set`.
///   Rules can share a list: `kinds = KINDS` names a constant of type `&[&str]`.
/// - `context` names more kinds, which the rule reads and does not judge: through `Object::context`,
///   or in its `Set`. A module is not called for their sake alone.
/// - `opt_in` leaves the rule off until `--rule` or a severity in plimsoll.toml turns it on.
/// - `needs` names kinds of which a set must hold one for the rule to run. Until then, its module is not
///   even compiled. `"cel-definitions"` is a CRD with CEL rules for a checked object.
/// - `part_of = "id"` makes it more code of another module's rule, whose id, severity and `match` it takes.
/// - `former_ids = ["old-id"]` keeps configuration, waivers and baselines working after a rename.
/// - `prepare = NAME` names a `fn(Settings) -> Result<T, InvalidSetting>`, which checks the settings
///   and does costly work once. The rule's last parameter is then `&T`.
#[proc_macro_attribute]
pub fn rule(arguments: TokenStream, function: TokenStream) -> TokenStream {
    rule::expand(arguments.into(), function.into()).into()
}

/// Makes a struct a rule's settings, or a struct or an enum a part of them.
///
/// Keys and variants are spelt with dashes in plimsoll.toml, and comments on fields are shown by
/// `plimsoll explain`. A key that is left out takes its value from the struct's `Default`; with
/// `#[settings(required)]` there is no default, and only `Option` fields may be left out.
#[proc_macro_attribute]
pub fn settings(arguments: TokenStream, item: TokenStream) -> TokenStream {
    settings::expand(arguments.into(), item.into())
        .unwrap_or_else(syn::Error::into_compile_error)
        .into()
}
