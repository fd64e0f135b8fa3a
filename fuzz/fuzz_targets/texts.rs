//! The small languages inside manifests and the configuration take any text.
//!
//! The input is two texts with a line feed between them: an expression, and what it is applied to.
//! A compiled pattern is never freed, so pass `-- -fork=1`, which starts afresh now and then.

#![no_main]
#![expect(dead_code, reason = "only their readers are fuzzed")]

// The host and the engine have no public API to reach these by.
#[path = "../../crates/engine/src/config/label_selector.rs"]
mod label_selector;
#[path = "../../host/src/input/deploy/flux/substitution.rs"]
mod substitution;
#[path = "../../host/src/input/remote/versions.rs"]
mod versions;

use plimsoll_abi::{glob, placeholder};
use plimsoll_sdk::{Duration, Image, Quantity};
use relations::pattern::Pattern;
use relations::{command_line, text};
use substitution::Variable;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (written, value) = input.split_once('\n').unwrap_or((input, ""));
    let find = |name: &str| match name.len() % 3 {
        0 => Variable::Hidden,
        1 => Variable::Set(value),
        _ => Variable::Unset,
    };
    _ = (substitution::substitute(written, &find), substitution::only_variable(written));
    _ = (versions::highest(value.split(' '), written), versions::any_in(written));
    _ = label_selector::LabelSelector::try_from(written.to_owned());
    _ = (glob::matches(written, value), placeholder::literal_parts(input).count());
    _ = (Quantity::parse(written), Duration::parse(written), Image::new(written).tag());
    _ = (text::Cidr::parse(written), text::is_time(written), text::is_go_duration(written));
    _ = command_line::commands(input).count();
    if let Some(found) = Pattern::new(written).and_then(|it| it.find(value, 0)) {
        assert!(value.get(found).is_some());
    }
});
