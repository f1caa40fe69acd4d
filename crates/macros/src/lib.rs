//! The `Words` derive.
//!
//! Depend on `strata-games-sdk`, which re-exports what authors need. The rest may change in any release.

mod form;

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DeriveInput, Error, Ident, parse_macro_input};

use self::form::{Form, Part};

/// Implements `Words`, `Display` and `FromStr`; and `Keyword` for an enum with no fields. The trait `Words`
/// describes the attribute.
#[proc_macro_derive(Words, attributes(words))]
pub fn derive_words(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let input = parse_macro_input!(input as DeriveInput);
    expand(&input).unwrap_or_else(Error::into_compile_error).into()
}

fn expand(input: &DeriveInput) -> Result<TokenStream, Error> {
    let name = &input.ident;
    let forms = match &input.data {
        _ if !input.generics.params.is_empty() => {
            return Err(Error::new_spanned(&input.generics, "`Words` takes no generic type"));
        }
        Data::Struct(data) => vec![Form::new(None, &data.fields, &input.attrs)?],
        Data::Enum(data) => {
            let forms =
                data.variants.iter().map(|it| Form::new(Some(&it.ident), &it.fields, &it.attrs));
            forms.collect::<Result<_, _>>()?
        }
        Data::Union(_) => {
            return Err(Error::new_spanned(name, "`Words` takes a struct or an enum"));
        }
    };
    let (spellings, readings) = (forms.iter().map(spelling), forms.iter().map(reading));
    let keyword = keyword(name, &forms);
    Ok(quote! {
        #[automatically_derived]
        impl ::strata_sdk::words::Words for #name {
            fn spell(&self, out: &mut ::strata_sdk::words::Spelling<'_>) {
                match self { #(#spellings)* }
            }

            fn read(
                input: &::strata_sdk::words::Input<'_>,
                at: usize,
                then: &mut dyn FnMut(Self, usize) -> bool,
            ) -> bool {
                false #(|| #readings)*
            }
        }

        #[automatically_derived]
        impl ::std::fmt::Display for #name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                ::strata_sdk::words::Spelling::write(self, f)
            }
        }

        #[automatically_derived]
        impl ::std::str::FromStr for #name {
            type Err = ::strata_sdk::Refusal;

            fn from_str(text: &str) -> ::std::result::Result<Self, Self::Err> {
                ::strata_sdk::words::parse(text)
            }
        }

        #keyword
    })
}

/// A match arm that writes the words of `form`.
fn spelling(form: &Form) -> TokenStream {
    let mut label = form.label.as_ref();
    let parts = form.parts.iter().map(|part| match part {
        Part::Field(index) => {
            let field = &form.bindings[*index];
            quote!(::strata_sdk::words::Words::spell(#field, out);)
        }
        Part::Keyword(word) => {
            let label = label.take().map_or_else(|| quote!(None), |label| quote!(Some(#label)));
            quote!(out.keyword(#word, #label);)
        }
    });
    let value = form.value(|field| quote!(#field));
    quote!(#value => { #(#parts)* })
}

/// An expression that reads the words of `form`, or of its aliases, and passes the value on.
fn reading(form: &Form) -> TokenStream {
    let value = form.value(|field| quote!(::std::clone::Clone::clone(&#field)));
    let ways = [&form.parts].into_iter().chain(&form.aliases).map(|parts| {
        parts.iter().rev().fold(quote!(then(#value, at)), |rest, part| match part {
            Part::Field(index) => {
                let (field, kind) = (&form.bindings[*index], &form.kinds[*index]);
                quote!(<#kind as ::strata_sdk::words::Words>::read(input, at, &mut |#field, at| #rest))
            }
            Part::Keyword(word) => quote!(input.keyword(at, #word).is_some_and(|at| #rest)),
        })
    });
    quote!(#(#ways)||*)
}

fn keyword(name: &Ident, forms: &[Form]) -> Option<TokenStream> {
    let word = |form: &Form| match &form.parts[..] {
        [Part::Keyword(word)] if form.bindings.is_empty() => Some(word.clone()),
        _ => None,
    };
    let words: Vec<String> = forms.iter().map(word).collect::<Option<_>>()?;
    let values: Vec<_> = forms.iter().map(|form| form.value(|_| quote!())).collect();
    let indices = 0..forms.len();
    Some(quote! {
        #[automatically_derived]
        impl ::strata_sdk::words::Keyword for #name {
            const ALL: &'static [Self] = &[#(#values),*];

            #[inline]
            fn index(self) -> usize {
                match self { #(#values => #indices,)* }
            }

            #[inline]
            fn word(self) -> &'static str {
                match self { #(#values => #words,)* }
            }
        }
    })
}
