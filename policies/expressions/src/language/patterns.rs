//! `matches`, `find` and `findAll`, in Go's syntax.

use std::cell::RefCell;

use cel::common::types::{INT_TYPE as INT, STRING_TYPE as TEXT};
use cel::common::value::CowVal;
use cel::{Env, ExecutionError};
use relations::pattern::{Pattern, syntax_error};
use rustc_hash::FxHashMap;

use super::functions::{error, give_bool, give_text, global, int, list_of_texts, method, text};
use super::trail;

thread_local!(static COMPILED: RefCell<FxHashMap<String, Option<Pattern>>> = RefCell::default());

pub fn add(env: &mut Env) {
    global(env, "matches", [TEXT, TEXT], |it| give_bool(!find(&it, 1)?.is_empty()));
    method(env, "matches", [TEXT, TEXT], |it| give_bool(!find(&it, 1)?.is_empty()));
    method(env, "find", [TEXT, TEXT], |it| give_text(find(&it, 1)?.concat()));
    method(env, "findAll", [TEXT, TEXT], |it| Ok(list_of_texts(find(&it, usize::MAX)?).into()));
    method(env, "findAll", [TEXT, TEXT, INT], |it| {
        Ok(list_of_texts(find(&it, int(&it[2]).try_into().unwrap_or(usize::MAX))?).into())
    });
}

/// The arguments are the text and the pattern.
fn find<'a>(arguments: &'a [CowVal], most: usize) -> Result<Vec<&'a str>, ExecutionError> {
    let (text, source) = (text(&arguments[0]), text(&arguments[1]));
    COMPILED.with_borrow_mut(|known| {
        if !known.contains_key(source) {
            known.insert(source.into(), Pattern::new(source));
        }
        match &known[source] {
            Some(pattern) if pattern.is_exact_for(text) => Ok(find_all(pattern, text, most)),
            _ => Err(match syntax_error(source) {
                Some(cause) => error(format!("the pattern `{source}` is not valid: {cause}")),
                None => trail::unknown(format!(
                    "the pattern `{source}` needs Unicode's tables, or is very large"
                )),
            }),
        }
    })
}

fn find_all<'t>(pattern: &Pattern, text: &'t str, most: usize) -> Vec<&'t str> {
    let (mut found, mut from, mut last_end) = (Vec::new(), 0, None);
    while found.len() < most && from <= text.len() {
        let Some(range) = pattern.find(text, from) else { break };
        // Go leaves out an empty match that touches the one before it.
        if !range.is_empty() || last_end != Some(range.end) {
            found.push(&text[range.clone()]);
        }
        let next = text[range.end..].chars().next().map_or(1, char::len_utf8);
        (from, last_end) = (range.end + if range.is_empty() { next } else { 0 }, Some(range.end));
    }
    found
}
