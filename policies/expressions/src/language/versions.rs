//! `semver` and its methods.

use cel::Env;
use cel::common::types::{BOOL_TYPE as BOOL, STRING_TYPE as TEXT};
use cel::common::value::CowVal;
use semver::{BuildMetadata, Version};

use super::functions::*;

named!(Version, "kubernetes.Semver");

pub fn add(env: &mut Env) {
    global(env, "semver", [TEXT], |it| give(parse(&it).map_err(error)?));
    global(env, "semver", [TEXT, BOOL], |it| give(parse(&it).map_err(error)?));
    global(env, "isSemver", [TEXT], |it| give_bool(parse(&it).is_ok()));
    global(env, "isSemver", [TEXT, BOOL], |it| give_bool(parse(&it).is_ok()));
    add_comparisons::<Version>(env);
    method(env, "major", [Version::own_type()], |it| {
        give_int(inner::<Version>(&it[0]).major as i64)
    });
    method(env, "minor", [Version::own_type()], |it| {
        give_int(inner::<Version>(&it[0]).minor as i64)
    });
    method(env, "patch", [Version::own_type()], |it| {
        give_int(inner::<Version>(&it[0]).patch as i64)
    });
}

/// A second argument asks to take `v1.02` for `1.2.0`. The build takes no part in comparisons.
fn parse(arguments: &[CowVal]) -> Result<Version, semver::Error> {
    let (written, is_lenient) =
        (text(&arguments[0]), arguments.get(1).is_some_and(|it| is_true(&**it)));
    let version = Version::parse(&if is_lenient { completed(written) } else { written.into() })?;
    Ok(Version { build: BuildMetadata::EMPTY, ..version })
}

fn completed(written: &str) -> String {
    fn without_zeros(mut part: &str) -> &str {
        while part.starts_with('0') && part[1..].starts_with(|c: char| c.is_ascii_digit()) {
            part = &part[1..];
        }
        part
    }
    let mut parts = Vec::from_iter(
        written.strip_prefix('v').unwrap_or(written).splitn(3, '.').map(without_zeros),
    );
    parts.resize(3, "0");
    parts.join(".")
}
