//! Expands `#[rule]`.

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Error, Expr, ExprLit, FnArg, Ident, ItemFn, Lit, LitStr, Meta, Result, ReturnType};
use syn::{Signature, Token, Type, Visibility};

const SHAPE: &str = "a rule is `fn name(subject: S, report: &mut Report)`, where `S` is `Object`, \
    `Workload`, `Container`, `Typed<T>` or `&Set`, with `settings: &Settings` last if it has any";

pub fn expand(arguments: TokenStream, function: TokenStream) -> TokenStream {
    let function: ItemFn = match syn::parse2(function) {
        Ok(function) => function,
        Err(error) => return error.into_compile_error(),
    };
    let name = &function.sig.ident;
    let visibility = match &function.vis {
        Visibility::Inherited => quote!(pub(crate)),
        written => quote!(#written),
    };
    let comments = function.attrs.iter().filter(|attribute| attribute.path().is_ident("doc"));
    // The constant stays on an error, so that `policy!` adds no second one.
    let value = rule(arguments, &function).unwrap_or_else(Error::into_compile_error);
    quote! {
        #(#comments)*
        #[allow(non_upper_case_globals)]
        #visibility const #name: ::plimsoll_sdk::Rule = { #value };
    }
}

fn rule(arguments: TokenStream, function: &ItemFn) -> Result<TokenStream> {
    let Options { severity, kinds, context, needs, part_of, opt_in, former_ids, prepare } =
        Options::parse(arguments)?;
    let Parameters { subject, report, settings } = Parameters::parse(&function.sig)?;
    let (summary, documentation) = manual(function)?;
    let name = &function.sig.ident;
    let id = name.unraw().to_string().replace('_', "-");

    let sdk = quote!(::plimsoll_sdk::__private);
    let subject = quote_spanned!(subject.span()=> <#subject as ::plimsoll_sdk::__private::Subject>);
    let report = quote_spanned! {report.span()=>
        <#report as ::plimsoll_sdk::__private::ReportParameter>::from_report
    };
    let kinds = kinds.unwrap_or(quote!(#subject::KINDS));
    let [context, needs] = [context, needs].map(|it| it.unwrap_or(quote!(&[])));
    let part_of = part_of.map_or(quote!(None), |id| quote!(Some(#id)));
    if let (None, Some(prepare)) = (settings, &prepare) {
        let message = "the rule needs a last parameter, a reference to what this function makes";
        return Err(Error::new_spanned(prepare, message));
    }
    let prepare = settings.map(|it| match prepare {
        Some(prepare) => quote!(#prepare),
        None => quote_spanned!(it.span()=> ::std::result::Result::<#it, _>::Ok),
    });
    let schema = prepare.as_ref().map_or(quote!(None), |it| quote!(Some(|| #sdk::schema_of(#it))));
    let read_settings = (prepare.as_ref())
        .map(|it| quote!(let ::std::option::Option::Some(settings) = call.prepare(report, #it) else { return };));
    let pass_settings = settings.map(|_| quote!(&settings));

    Ok(quote! {
        #function
        let kinds: &[&str] = #kinds;
        assert!(!kinds.is_empty(), "say which kinds the rule reads, as in `kinds = [\"Service\"]`");
        ::plimsoll_sdk::Rule {
            id: #id,
            former_ids: &[#(#former_ids),*],
            summary: #summary,
            documentation: #documentation,
            severity: ::plimsoll_sdk::Severity::#severity,
            opt_in: #opt_in,
            kinds,
            context: #context,
            needs: #needs,
            part_of: #part_of,
            whole_set: #subject::WHOLE_SET,
            settings_schema: #schema,
            run: |call, report| {
                #read_settings
                #subject::each(call, report, |subject, report| {
                    #name(subject, #report(report), #pass_settings)
                })
            },
        }
    })
}

struct Options {
    severity: Ident,
    kinds: Option<TokenStream>,
    context: Option<TokenStream>,
    needs: Option<TokenStream>,
    part_of: Option<LitStr>,
    opt_in: bool,
    former_ids: Vec<LitStr>,
    prepare: Option<syn::Path>,
}

impl Options {
    fn parse(arguments: TokenStream) -> Result<Self> {
        let (mut severity, mut kinds, mut context, mut opt_in) = (None, None, None, false);
        let (mut former_ids, mut prepare, mut needs, mut part_of) = (Vec::new(), None, None, None);
        let parser = syn::meta::parser(|option| {
            if option.path.is_ident("severity") {
                severity = Some(parse_severity(&option.value()?.parse()?)?);
            } else if option.path.is_ident("kinds") {
                kinds = Some(parse_kinds(option.value()?)?);
            } else if option.path.is_ident("context") {
                context = Some(parse_kinds(option.value()?)?);
            } else if option.path.is_ident("opt_in") {
                opt_in = true;
            } else if option.path.is_ident("needs") {
                needs = Some(parse_kinds(option.value()?)?);
            } else if option.path.is_ident("part_of") {
                part_of = Some(option.value()?.parse()?);
            } else if option.path.is_ident("former_ids") {
                former_ids = parse_strings(option.value()?)?;
            } else if option.path.is_ident("prepare") {
                prepare = Some(option.value()?.parse()?);
            } else {
                return Err(option.error(
                    "expected `severity`, `kinds`, `context`, `needs`, `part_of`, `opt_in`, `former_ids` or `prepare`",
                ));
            }
            Ok(())
        });
        parser.parse2(arguments)?;
        let missing = "a rule needs a severity, as in `#[rule(severity = \"warning\")]`";
        Ok(Self {
            severity: severity.ok_or(Error::new(Span::call_site(), missing))?,
            kinds,
            context,
            needs,
            part_of,
            opt_in,
            former_ids,
            prepare,
        })
    }
}

fn parse_severity(text: &LitStr) -> Result<Ident> {
    let variant = match text.value().as_str() {
        "error" => "Error",
        "warning" => "Warning",
        "note" => "Note",
        _ => return Err(Error::new(text.span(), "expected \"error\", \"warning\" or \"note\"")),
    };
    Ok(Ident::new(variant, text.span()))
}

/// `deployments` or `apps/v1/Deployment` would select nothing, and the rule would always pass.
/// A list of kinds, or the name of a constant that several rules share.
fn parse_kinds(value: ParseStream) -> Result<TokenStream> {
    if value.peek(Ident) || value.peek(Token![crate]) {
        let constant: syn::Path = value.parse()?;
        return Ok(quote!(#constant));
    }
    let kinds = parse_strings(value)?.into_iter().map(check_kind).collect::<Result<Vec<_>>>()?;
    Ok(quote!(&[#(#kinds),*]))
}

fn parse_strings(value: ParseStream) -> Result<Vec<LitStr>> {
    let list;
    syn::bracketed!(list in value);
    Ok(Punctuated::<LitStr, Token![,]>::parse_terminated(&list)?.into_iter().collect())
}

fn check_kind(kind: LitStr) -> Result<LitStr> {
    let text = kind.value();
    let is_kind = text.starts_with(|c: char| c.is_ascii_uppercase()) && !text.contains(['/', '*']);
    if is_kind
        || matches!(&*text, "*" | "workloads" | "definitions" | "cel-definitions")
        || text.starts_with("*.")
    {
        return Ok(kind);
    }
    let expected = "expected a kind such as \"Service\" or \"Certificate.cert-manager.io\", or \
                    \"*.group\", \"workloads\" or \"*\"";
    Err(Error::new(kind.span(), expected))
}

struct Parameters<'f> {
    subject: &'f Type,
    report: &'f Type,
    settings: Option<&'f Type>,
}

impl<'f> Parameters<'f> {
    fn parse(signature: &'f Signature) -> Result<Self> {
        if let ReturnType::Type(..) = signature.output {
            let message = "a rule returns nothing: it reports with `report.at(field, message)`";
            return Err(Error::new_spanned(&signature.output, message));
        }
        if signature.asyncness.is_some() || !signature.generics.params.is_empty() {
            return Err(Error::new_spanned(signature, "a rule is neither async nor generic"));
        }
        let types = signature.inputs.iter().map(|input| match input {
            FnArg::Typed(parameter) => Ok(&*parameter.ty),
            FnArg::Receiver(receiver) => Err(Error::new_spanned(receiver, SHAPE)),
        });
        match *types.collect::<Result<Vec<_>>>()? {
            [subject, report] => Ok(Self { subject, report, settings: None }),
            [subject, report, Type::Reference(settings)] if settings.mutability.is_none() => {
                Ok(Self { subject, report, settings: Some(&settings.elem) })
            }
            [_, _, settings] => Err(Error::new_spanned(settings, SHAPE)),
            _ => Err(Error::new_spanned(signature, SHAPE)),
        }
    }
}

/// The comment's first paragraph, and the rest.
fn manual(function: &ItemFn) -> Result<(String, String)> {
    let mut comment = String::new();
    for attribute in &function.attrs {
        if let Meta::NameValue(pair) = &attribute.meta
            && pair.path.is_ident("doc")
            && let Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) = &pair.value
        {
            let line = line.value();
            comment.extend([line.strip_prefix(' ').unwrap_or(&line), "\n"]);
        }
    }
    let comment = comment.trim();
    if comment.is_empty() {
        let message = "a rule needs a `///` comment whose first sentence says what is wrong";
        return Err(Error::new(function.sig.ident.span(), message));
    }
    let (summary, rest) = comment.split_once("\n\n").unwrap_or((comment, ""));
    Ok((summary.replace('\n', " "), rest.trim().to_owned()))
}
