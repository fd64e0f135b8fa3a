//! JSON pointers (RFC 6901).

use std::borrow::Cow;

/// The unescaped tokens of a pointer. The empty pointer has none.
pub fn tokens(pointer: &str) -> impl Iterator<Item = Cow<'_, str>> {
    pointer.split('/').skip(1).map(|token| {
        if token.contains('~') {
            Cow::Owned(token.replace("~1", "/").replace("~0", "~"))
        } else {
            Cow::Borrowed(token)
        }
    })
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
        let mut pointer = String::new();
        let tokens = ["a/b", "~1", "", "0"];
        tokens.iter().for_each(|token| super::push(&mut pointer, token));
        assert_eq!(pointer, "/a~1b/~01//0");
        assert_eq!(super::tokens(&pointer).collect::<Vec<_>>(), tokens);
    }
}
