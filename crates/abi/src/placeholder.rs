//! The parts of a text that another tool fills in later.

use std::ops::Range;

/// Whether `text` has a part that something else fills in later. No rule should judge that part.
///
/// These are `${…}`, `$(…)`, `$NAME`, `{{…}}`, `{%…%}`, `#{…}`, `((name))`, `<name>` and `__NAME__`, and a
/// whole text in parentheses that has a `$name`, as Chainsaw writes an expression.
/// [`literal_parts`] gives the rest of the text, which can still be wrong.
pub fn is_placeholder(text: &str) -> bool {
    first_placeholder(text).is_some()
}

/// The text before, between and after the [placeholders](is_placeholder). There is one more part
/// than there are placeholders, and a part may be empty.
///
/// ```
/// # use plimsoll_abi::placeholder::literal_parts;
/// let parts: Vec<_> = literal_parts("docker.io/{{ app }}:${TAG}").collect();
/// assert_eq!(parts, ["docker.io/", ":", ""]);
/// ```
pub fn literal_parts(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let found = first_placeholder(text);
        rest = found.as_ref().map(|found| &text[found.end..]);
        Some(found.map_or(text, |found| &text[..found.start]))
    })
}

fn first_placeholder(text: &str) -> Option<Range<usize>> {
    let bytes = text.as_bytes();
    if let [b'(', inside @ .., b')'] = bytes
        && inside.windows(2).take(100).any(|it| matches!(it, [b'$', b'a'..=b'z']))
    {
        return Some(0..bytes.len());
    }
    let mut starts = (0..bytes.len()).filter(|at| MAY_OPEN[usize::from(bytes[*at])]);
    starts.find_map(|start| Some(start..start + length(&bytes[start..])?))
}

/// One look-up for each byte is cheaper in the sandbox than six comparisons.
static MAY_OPEN: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0;
    while byte < table.len() {
        table[byte] = matches!(byte as u8, b'$' | b'{' | b'#' | b'<' | b'_' | b'(');
        byte += 1;
    }
    table
};

/// The length of the placeholder that `text` starts with.
fn length(text: &[u8]) -> Option<usize> {
    let is_in_name = |byte: &u8| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'_');
    match text {
        // An escaped placeholder is for the tool after the next one.
        [b'$', b'$', b'{' | b'(', ..] => length(&text[1..]).map(|length| length + 1),
        [b'$' | b'#', b'{', ..] | [b'{', b'{' | b'%', ..] => Some(bracketed(text, b'{', b'}')),
        [b'$', b'(', ..] | [b'(', b'(', b'A'..=b'Z' | b'a'..=b'z', ..] => {
            Some(bracketed(text, b'(', b')'))
        }
        [b'$', b'A'..=b'Z', rest @ ..] => {
            Some(2 + rest.iter().take_while(|it| is_in_name(it)).count())
        }
        [b'_', b'_', b'A'..=b'Z', ..] => {
            let name = &text[..text.iter().take_while(|it| is_in_name(it)).take(100).count()];
            name[2..].windows(2).rposition(|pair| pair == b"__").map(|at| at + 4)
        }
        // Go prints these for a value that it lacks, and nothing will replace them.
        _ if text.starts_with(b"<nil>") || text.starts_with(b"<no value>") => None,
        [b'<', first, rest @ ..] if first.is_ascii_alphabetic() => {
            let is_inside = |it: &&u8| it.is_ascii_alphanumeric() || b"-_.:/# ".contains(it);
            let inside = rest.iter().take_while(is_inside).count();
            (rest.get(inside) == Some(&b'>')).then_some(inside + 3)
        }
        _ => None,
    }
}

/// Up to the bracket that closes the first one, or all of `text` if none does.
fn bracketed(text: &[u8], open: u8, close: u8) -> usize {
    let mut depth = 0;
    let closes_first = |byte: &u8| {
        depth += i64::from(*byte == open) - i64::from(*byte == close);
        *byte == close && depth == 0
    };
    text.iter().position(closes_first).map_or(text.len(), |at| at + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_leaves_the_text_around_it() {
        let forms = [
            "${X}",
            "${X:-${Y}}",
            "${{X}}",
            "$${X}",
            "$(X)",
            "$X_1",
            "{{ x }}",
            "{% x %}",
            "#{x}",
            "((x))",
            "<your name>",
            "__X__Y__",
        ];
        for form in forms {
            let text = format!("é-{form}-z");
            assert_eq!(literal_parts(&text).collect::<Vec<_>>(), ["é-", "-z"], "{form}");
        }
        assert_eq!(literal_parts("a${b").collect::<Vec<_>>(), ["a", ""]);
    }

    #[test]
    fn an_expression_of_chainsaw_is_the_whole_text() {
        for text in ["($namespace)", "(join('-', [$namespace, 'a']))"] {
            assert_eq!(literal_parts(text).collect::<Vec<_>>(), ["", ""], "{text}");
        }
        assert!(!is_placeholder("(^a$|b)") && !is_placeholder("a($b)"));
    }

    #[test]
    fn lookalikes_are_literal() {
        for text in ["", "$", "/$1", "a<b", "<nil>", "<no value>", "__name__", "__X", "{a}", "#1"] {
            assert_eq!(literal_parts(text).collect::<Vec<_>>(), [text]);
        }
    }
}
