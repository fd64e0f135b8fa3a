//! JSON pointers (RFC 6901).

use std::borrow::Cow;

/// The unescaped tokens of a pointer. The empty pointer has none.
#[inline]
pub fn tokens(pointer: &str) -> impl Iterator<Item = Cow<'_, str>> {
    let mut rest = pointer.strip_prefix('/');
    std::iter::from_fn(move || {
        let text = rest?;
        // Plain loops: the standard searchers cost more to set up than a token takes to pass.
        let (mut end, mut is_escaped) = (0, false);
        while let Some(&byte) = text.as_bytes().get(end).filter(|byte| **byte != b'/') {
            is_escaped |= byte == b'~';
            end += 1;
        }
        rest = text.get(end + 1..);
        let token = text.get(..end)?;
        Some(if is_escaped { Cow::Owned(unescape(token)) } else { Cow::Borrowed(token) })
    })
}

#[cold]
fn unescape(token: &str) -> String {
    token.replace("~1", "/").replace("~0", "~")
}

/// The pointer that leads through these keys and indexes.
pub fn of(tokens: &[&str]) -> String {
    let mut pointer = String::new();
    tokens.iter().for_each(|token| push(&mut pointer, token));
    pointer
}

/// Appends a key or an index.
pub fn push(pointer: &mut String, token: &str) {
    pointer.push('/');
    for character in token.chars() {
        match character {
            '~' => pointer.push_str("~0"),
            '/' => pointer.push_str("~1"),
            other => pointer.push(other),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn tokens_survive_escaping() {
        let tokens = ["a/b", "~1", "", "0"];
        let pointer = super::of(&tokens);
        assert_eq!(pointer, "/a~1b/~01//0");
        assert_eq!(super::tokens(&pointer).collect::<Vec<_>>(), tokens);
    }
}
