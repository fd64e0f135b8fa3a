//! Expands `#[settings]`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Error, Item, Result};

pub fn expand(arguments: TokenStream, item: TokenStream) -> Result<TokenStream> {
    let fields = match (syn::parse2(item.clone())?, arguments.to_string().as_str()) {
        (Item::Struct(_), "") => quote!(default, deny_unknown_fields),
        (Item::Struct(_), "required") | (Item::Enum(_), "") => quote!(deny_unknown_fields),
        _ => {
            let expected = "expected `#[settings]` on a struct or an enum, or \
                            `#[settings(required)]` on a struct";
            return Err(Error::new_spanned(arguments, expected));
        }
    };
    // Serializing is what puts the defaults in the schema.
    Ok(quote! {
        #[derive(
            ::plimsoll_sdk::__private::serde::Deserialize,
            ::plimsoll_sdk::__private::serde::Serialize,
            ::plimsoll_sdk::__private::schemars::JsonSchema,
        )]
        #[serde(crate = "::plimsoll_sdk::__private::serde", rename_all = "kebab-case", #fields)]
        #[schemars(crate = "::plimsoll_sdk::__private::schemars")]
        #item
    })
}
