//! What one evaluation has met. The `cel` crate hands its functions no state, so it is kept here.

use std::cell::RefCell;

use cel::ExecutionError;
use plimsoll_sdk::Node;

use super::Failure;

/// The server stops an expression at a cost of a million, and a step of a loop costs at least three.
pub const MOST_STEPS: u64 = 340_000;

#[derive(Default)]
struct Trail {
    /// The field of the judged object that was read last.
    field: Option<Node>,
    /// The lists of the loops that are running.
    ranges: Vec<Option<Node>>,
    unknown: Option<Failure>,
    steps: u64,
}

thread_local!(static TRAIL: RefCell<Trail> = RefCell::default());

pub fn begin() {
    TRAIL.take();
}

pub fn end() -> (Option<Failure>, Option<Node>) {
    let Trail { unknown, field, .. } = TRAIL.take();
    (unknown, field)
}

pub fn read(field: Node) {
    TRAIL.with_borrow_mut(|trail| trail.field = Some(field));
}

pub fn enter_loop() {
    TRAIL.with_borrow_mut(|trail| trail.ranges.push(trail.field));
}

/// Unless one item decided it, the loop as a whole has read its list.
pub fn leave_loop(is_decided_by_an_item: bool) {
    TRAIL.with_borrow_mut(|trail| {
        let range = trail.ranges.pop().flatten();
        if !is_decided_by_an_item {
            trail.field = range.or(trail.field);
        }
    });
}

/// Nothing absorbs its error.
pub fn spend(steps: u64) -> Result<(), ExecutionError> {
    TRAIL.with_borrow_mut(|trail| {
        trail.steps += steps;
        if trail.steps > MOST_STEPS {
            return Err(ExecutionError::IterationBudgetExceeded { limit: MOST_STEPS });
        }
        Ok(())
    })
}

/// An error that `||`, `&&`, `all` and `exists` absorb where the rest decides.
pub fn raise(failure: Failure) -> ExecutionError {
    let message = match failure {
        Failure::Error(message) => message,
        other => {
            TRAIL.with_borrow_mut(|trail| _ = trail.unknown.get_or_insert(other));
            String::new()
        }
    };
    ExecutionError::function_error("", message)
}

pub fn unknown(why: impl Into<String>) -> ExecutionError {
    raise(Failure::Unknown(why.into()))
}
