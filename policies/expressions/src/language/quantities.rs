//! `quantity` and its methods.

use std::cmp::Ordering;

use cel::Env;
use cel::common::types::{CelDouble, INT_TYPE as INT, STRING_TYPE as TEXT};
use cel::common::value::CowVal;
use plimsoll_sdk::Quantity;

use super::functions::*;

#[derive(Clone, Copy, Debug)]
struct Amount {
    quantity: Quantity,
    /// The server goes by how it was written: `1000m` and `1.5Gi` are no integers.
    has_fraction: bool,
}

named!(Amount, "kubernetes.Quantity");

pub fn add(env: &mut Env) {
    let own = Amount::own_type;
    global(env, "quantity", [TEXT], |it| {
        give(
            Amount::parse(text(&it[0]))
                .ok_or_else(|| error(format!("`{}` is no quantity", text(&it[0]))))?,
        )
    });
    global(env, "isQuantity", [TEXT], |it| give_bool(Amount::parse(text(&it[0])).is_some()));
    global(env, "sign", [own()], |it| {
        give_int(amount(&it[0]).quantity.cmp(&Quantity::default()) as i64)
    });
    add_comparisons::<Amount>(env);
    method(env, "asApproximateFloat", [own()], |it| {
        Ok(CowVal::owned(CelDouble::from(amount(&it[0]).quantity.as_f64())))
    });
    method(env, "isInteger", [own()], |it| give_bool(amount(&it[0]).integer().is_some()));
    method(env, "asInteger", [own()], |it| {
        give_int(amount(&it[0]).integer().ok_or_else(|| error("cannot convert value to integer"))?)
    });
    for other in [own, || INT] {
        method(env, "add", [own(), other()], |it| give(amount(&it[0]).plus(amount(&it[1]), 1)));
        method(env, "sub", [own(), other()], |it| give(amount(&it[0]).plus(amount(&it[1]), -1)));
    }
}

/// Of a quantity or an integer.
fn amount(value: &CowVal) -> Amount {
    let whole = || Amount { quantity: one() * int(value), has_fraction: false };
    value.downcast_ref::<Opaque<Amount>>().map_or_else(whole, |it| it.0)
}

fn one() -> Quantity {
    Quantity::parse("1").unwrap_or_default()
}

impl Amount {
    fn parse(text: &str) -> Option<Self> {
        let quantity = Quantity::parse(text).filter(|_| text.trim() == text)?;
        let suffix = text.trim_start_matches(|c: char| c.is_ascii_digit() || "+-.".contains(c));
        let decimals = text[..text.len() - suffix.len()].split_once('.').map_or(0, |it| it.1.len());
        let last_place = Quantity::parse(&format!("0.{}1{suffix}", "0".repeat(decimals)))? * 10;
        let has_fraction = last_place < one() || decimals > 0 && suffix.ends_with('i');
        Some(Self { quantity, has_fraction })
    }

    fn plus(self, other: Self, sign: i64) -> Self {
        let has_fraction = self.has_fraction || other.has_fraction;
        Self { quantity: self.quantity + other.quantity * sign, has_fraction }
    }

    fn integer(self) -> Option<i64> {
        // Floating point comes near it, and what is left is small enough to be exact.
        let near = self.quantity.as_f64() as i64;
        let exact = near.checked_add((self.quantity - one() * near).as_f64() as i64)?;
        (!self.has_fraction && one() * exact == self.quantity).then_some(exact)
    }
}

impl PartialEq for Amount {
    fn eq(&self, other: &Self) -> bool {
        self.quantity == other.quantity
    }
}

impl PartialOrd for Amount {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.quantity.partial_cmp(&other.quantity)
    }
}
