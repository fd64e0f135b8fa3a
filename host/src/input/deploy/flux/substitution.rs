//! The `${name}` of Flux's `postBuild`, with the forms that it has from bash.

use plimsoll_abi::glob;

/// Defaults may nest, but not without end.
const DEEPEST: usize = 32;

/// What all expansions in one object may come to. No server takes an object that large.
const MOST_BYTES: usize = 8 << 20;

pub enum Variable<'a> {
    Set(&'a str),
    /// A Secret sets it, so not even a default holds.
    Hidden,
    Unset,
}

/// It quotes nothing, since the text may be a Secret's.
#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    Malformed,
    /// Nested replacements multiply.
    TooLarge,
}

/// `text` with its variables filled in. One that is not known, and has no default, stays as it is.
pub fn substitute<'a>(text: &str, find: &dyn Fn(&str) -> Variable<'a>) -> Result<String, Refusal> {
    fill(text, find, 0, &mut 0)
}

/// The name of the variable, if `text` is just one `${…}`.
pub fn only_variable(text: &str) -> Option<&str> {
    let inner = text.strip_prefix("${")?;
    (closing_brace(inner)? + 1 == inner.len()).then(|| split_name(inner).0)
}

fn fill<'a>(
    mut text: &str,
    find: &dyn Fn(&str) -> Variable<'a>,
    depth: usize,
    expanded: &mut usize,
) -> Result<String, Refusal> {
    let mut result = String::with_capacity(text.len());
    while let Some((before, after)) = text.split_once('$') {
        result += before;
        let Some(inner) = after.strip_prefix('{') else {
            result.push('$');
            text = after.strip_prefix('$').unwrap_or(after);
            continue;
        };
        let end = closing_brace(inner).filter(|_| depth < DEEPEST).ok_or(Refusal::Malformed)?;
        let value = expand(&inner[..end], find, depth, expanded)?;
        *expanded += value.as_ref().map_or(0, String::len);
        if *expanded > MOST_BYTES {
            return Err(Refusal::TooLarge);
        }
        result += &value.unwrap_or_else(|| format!("${{{}}}", &inner[..end]));
        text = &inner[end + 1..];
    }
    Ok(result + text)
}

fn closing_brace(text: &str) -> Option<usize> {
    let mut open = 1;
    let closes = |&(at, character): &(usize, char)| {
        open += i32::from(text[at..].starts_with("${")) - i32::from(character == '}');
        open == 0
    };
    text.char_indices().find(closes).map(|(at, _)| at)
}

fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(text.len()))
}

/// `None` if the value is not known.
fn expand<'a>(
    expression: &str,
    find: &dyn Fn(&str) -> Variable<'a>,
    depth: usize,
    expanded: &mut usize,
) -> Result<Option<String>, Refusal> {
    const DEFAULTS: [&str; 5] = [":=", ":-", ":?", ":+", "="];
    const OTHERS: [&str; 13] =
        ["^^", "^", ",,", ",", "##", "#", "%%", "%", "//", "/#", "/%", "/", ":"];

    let (name, rest) = split_name(expression.strip_prefix('#').unwrap_or(expression));
    let operator =
        DEFAULTS.into_iter().chain(OTHERS).find(|it| rest.starts_with(it)).unwrap_or_default();
    if name.is_empty() || operator.is_empty() && !rest.is_empty() {
        return Err(Refusal::Malformed);
    }
    let argument = fill(&rest[operator.len()..], find, depth + 1, expanded)?;
    let value = match find(name) {
        Variable::Set("") | Variable::Unset if DEFAULTS.contains(&operator) => {
            return Ok(Some(argument));
        }
        Variable::Hidden | Variable::Unset => return Ok(None),
        Variable::Set(value) if expression.starts_with('#') => {
            return Ok(Some(value.len().to_string()));
        }
        Variable::Set(value) => value,
    };
    let (first, others) = value.split_at(value.chars().next().map_or(0, char::len_utf8));
    Ok(Some(match operator {
        "^^" => value.to_uppercase(),
        ",," => value.to_lowercase(),
        "^" => first.to_uppercase() + others,
        "," => first.to_lowercase() + others,
        "#" | "##" | "%" | "%%" => trim(value, operator, &argument).into(),
        "/" | "//" | "/#" | "/%" => replace(value, operator, &argument)?,
        ":" => part(value, &argument).unwrap_or(value).into(),
        _ => value.into(),
    }))
}

fn trim<'v>(value: &'v str, operator: &str, pattern: &str) -> &'v str {
    let cuts = (0..=value.len()).filter_map(|at| value.split_at_checked(at));
    let is_prefix = operator.starts_with('#');
    let cuts = cuts.map(|(start, end)| if is_prefix { (start, end) } else { (end, start) });
    let rests = cuts
        .filter(|(cut, _)| !cut.is_empty() && glob::matches(pattern, cut))
        .map(|(_, rest)| rest);
    let rest = if operator.len() == 1 {
        rests.max_by_key(|it| it.len())
    } else {
        rests.min_by_key(|it| it.len())
    };
    rest.unwrap_or(value)
}

fn replace(value: &str, operator: &str, argument: &str) -> Result<String, Refusal> {
    let argument = argument.replace("\\/", "\0");
    let (old, new) = argument.split_once('/').unwrap_or((&argument, ""));
    let [old, new] = [old, new].map(|it| it.replace('\0', "/"));
    Ok(match operator {
        "/" => value.replacen(&old, &new, 1),
        "//" if value.matches(&old).count().saturating_mul(new.len()) > MOST_BYTES => {
            return Err(Refusal::TooLarge);
        }
        "//" => value.replace(&old, &new),
        "/#" => value.strip_prefix(&old).map_or(value.into(), |rest| new + rest),
        _ => value.strip_suffix(&old).map_or(value.into(), |rest| format!("{rest}{new}")),
    })
}

/// `argument` is a position, and perhaps a length.
fn part<'v>(value: &'v str, argument: &str) -> Option<&'v str> {
    let (start, length) =
        argument.split_once(':').map_or((argument, None), |(start, length)| (start, Some(length)));
    let start: isize = start.parse().ok()?;
    let start =
        if start < 0 { value.len().saturating_add_signed(start) } else { start.unsigned_abs() };
    let end = length.map_or(Some(usize::MAX), |it| Some(start.saturating_add(it.parse().ok()?)))?;
    value.get(start.min(value.len())..end.min(value.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_not_known_stays_and_what_is_malformed_is_refused() {
        let find = |name: &str| if name == "secret" { Variable::Hidden } else { Variable::Unset };
        let text = "${unset} ${unset^^} ${secret:=default}";
        assert_eq!(substitute(text, &find).as_deref(), Ok(text));
        for text in ["${a.b}", "${}", "${a", &format!("{}{}", "${a:=".repeat(99), "}".repeat(99))] {
            assert_eq!(substitute(text, &find), Err(Refusal::Malformed), "{text}");
        }
    }

    #[test]
    fn replacements_that_multiply_are_refused() {
        let nested = |depth| format!("{}x{}", "${v//a/".repeat(depth), "}".repeat(depth));
        let find = |_: &str| Variable::Set("aaaaaaaaaa");
        assert_eq!(substitute(&nested(2), &find), Ok("x".repeat(100)));
        assert_eq!(substitute(&nested(20), &find), Err(Refusal::TooLarge));
        assert_eq!(substitute(&nested(6).repeat(10), &find), Err(Refusal::TooLarge));
    }
}
