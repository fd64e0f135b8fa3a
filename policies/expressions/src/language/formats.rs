//! The named formats, as in `format.dns1123Label().validate(name)`.

use cel::Env;
use cel::common::types::STRING_TYPE as TEXT;
use relations::name_syntax::{LABEL, SUBDOMAIN, Syntax};
use relations::text::{is_base64, is_date, is_time, is_uuid, words};

use super::functions::*;
use super::urls::Url;

const NAMES: &str = "byte date datetime dns1035Label dns1035LabelPrefix dns1123Label dns1123LabelPrefix \
    dns1123Subdomain dns1123SubdomainPrefix labelValue qualifiedName uri uuid";

#[derive(Clone, Copy, Debug, PartialEq)]
struct Format(&'static str);

named!(Format, "kubernetes.NamedFormat");

pub fn add(env: &mut Env) {
    for name in words(NAMES) {
        let function = format!("format.{name}");
        env.add_overload_with(&function, &function, Vec::new(), move |_| give(Format(name)))
            .expect("it is declared once");
    }
    global(env, "format.named", [TEXT], |it| {
        let name = words(NAMES).find(|name| *name == text(&it[0]));
        give_optional(name.map(|name| Box::new(Opaque(Format(name))) as _))
    });
    method(env, "validate", [Format::own_type(), TEXT], |it| {
        give_optional(
            fault(inner::<Format>(&it[0]).0, text(&it[1])).map(|fault| list_of_texts([fault])),
        )
    });
}

fn fault(format: &str, text: &str) -> Option<String> {
    if let Some(whole) = format.strip_suffix("Prefix") {
        // The server takes a final dash, and overlooks the character before it.
        let start =
            text.strip_suffix('-').and_then(|it| Some(&it[..it.char_indices().next_back()?.0]));
        return fault(whole, &start.map_or(text.into(), |start| format!("{start}a")));
    }
    let syntax = match format {
        "dns1035Label" => Syntax::ServiceName,
        "dns1123Label" => LABEL,
        "dns1123Subdomain" => SUBDOMAIN,
        "labelValue" => Syntax::LabelValue,
        "qualifiedName" => Syntax::LabelKey,
        _ => return (!fits(format, text)).then(|| format!("is no valid {format}")),
    };
    syntax.fault(text).map(|fault| fault.to_string())
}

fn fits(format: &str, text: &str) -> bool {
    match format {
        "byte" => !text.is_empty() && is_base64(text),
        "date" => is_date(text),
        "datetime" => is_time(text),
        "uri" => Url::parse(text).is_some(),
        _ => is_uuid(text),
    }
}
