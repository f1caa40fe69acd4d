//! One struct or variant, and the words that stand for it.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote};
use syn::parse::ParseStream;
use syn::{Attribute, Error, Fields, Ident, LitStr, Member, Token, Type};

pub(crate) struct Form {
    path: TokenStream,
    members: Vec<Member>,
    /// A variable for each field.
    pub(crate) bindings: Vec<Ident>,
    pub(crate) kinds: Vec<Type>,
    pub(crate) parts: Vec<Part>,
    /// Other spellings, which are only read.
    pub(crate) aliases: Vec<Vec<Part>>,
    /// The text of the first keyword's button.
    pub(crate) label: Option<String>,
}

pub(crate) enum Part {
    Keyword(String),
    Field(usize),
}

impl Form {
    pub(crate) fn new(
        variant: Option<&Ident>,
        fields: &Fields,
        attributes: &[Attribute],
    ) -> Result<Self, Error> {
        let keyword = variant.map(|name| Part::Keyword(kebab_case(&name.to_string())));
        let mut form = Self {
            path: variant.map_or_else(|| quote!(Self), |name| quote!(Self::#name)),
            members: fields.members().collect(),
            bindings: (0..fields.len()).map(|index| format_ident!("field_{index}")).collect(),
            kinds: fields.iter().map(|field| field.ty.clone()).collect(),
            parts: keyword.into_iter().chain((0..fields.len()).map(Part::Field)).collect(),
            aliases: Vec::new(),
            label: None,
        };
        for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident("words")) {
            attribute.parse_args_with(|input: ParseStream<'_>| form.configure(input))?;
        }
        if form.parts.is_empty() {
            return Err(Error::new(Span::call_site(), "it needs a word: add `#[words(\"word\")]`"));
        }
        Ok(form)
    }

    /// The pattern or expression that has `field` of each binding.
    pub(crate) fn value(&self, field: impl Fn(&Ident) -> TokenStream) -> TokenStream {
        let (path, members, fields) = (&self.path, &self.members, self.bindings.iter().map(field));
        quote!(#path { #(#members: #fields),* })
    }

    fn configure(&mut self, input: ParseStream<'_>) -> Result<(), Error> {
        while !input.is_empty() {
            if input.peek(LitStr) {
                self.parts = self.parts_of(&input.parse()?)?;
            } else {
                let (key, _, text) =
                    (input.parse::<Ident>()?, input.parse::<Token![=]>()?, input.parse()?);
                match key.to_string().as_str() {
                    "alias" => self.aliases.push(self.parts_of(&text)?),
                    "label" => self.label = Some(text.value()),
                    _ => return Err(Error::new(key.span(), "expected `alias` or `label`")),
                }
            }
            input.parse::<Option<Token![,]>>()?;
        }
        Ok(())
    }

    fn parts_of(&self, pattern: &LitStr) -> Result<Vec<Part>, Error> {
        let fault = |cause: String| Error::new(pattern.span(), cause);
        let names: Vec<String> =
            self.members.iter().map(|it| it.to_token_stream().to_string()).collect();
        let part = |word: &str| match word.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'))
        {
            Some(name) if !name.contains('}') => {
                let index = names.iter().position(|known| known == name);
                index.map(Part::Field).ok_or_else(|| fault(format!("there is no field `{name}`")))
            }
            _ if word.contains(['{', '}']) => {
                Err(fault(format!("in `{word}`, a field must be a word by itself")))
            }
            _ => Ok(Part::Keyword(word.to_owned())),
        };
        let parts: Vec<Part> =
            pattern.value().split_whitespace().map(part).collect::<Result<_, _>>()?;
        let uses = |index| {
            parts.iter().filter(|part| matches!(part, Part::Field(it) if *it == index)).count()
        };
        match (0..names.len()).find(|&index| uses(index) != 1) {
            Some(index) => Err(fault(format!("`{{{}}}` must be there once", names[index]))),
            None => Ok(parts),
        }
    }
}

fn kebab_case(name: &str) -> String {
    let letter = |(index, letter): (usize, char)| {
        (index > 0 && letter.is_uppercase()).then_some('-').into_iter().chain(letter.to_lowercase())
    };
    name.char_indices().flat_map(letter).collect()
}

#[cfg(test)]
mod tests {
    use syn::{Variant, parse_quote};

    use super::*;

    #[test]
    fn a_pattern_must_name_each_field_once() {
        let variants: [(Variant, &str); 4] = [
            (
                parse_quote!(
                    #[words("{form} {to}")]
                    Step { from: u8, to: u8 }
                ),
                "no field `form`",
            ),
            (
                parse_quote!(
                    #[words("{0}")]
                    Step(u8, u8)
                ),
                "`{1}` must be there once",
            ),
            (
                parse_quote!(
                    #[words("{0}-{1}")]
                    Step(u8, u8)
                ),
                "a word by itself",
            ),
            (
                parse_quote!(
                    #[words(title = "Go")]
                    Step
                ),
                "expected `alias` or `label`",
            ),
        ];
        for (variant, cause) in variants {
            let error = Form::new(Some(&variant.ident), &variant.fields, &variant.attrs).err();
            assert!(error.unwrap().to_string().contains(cause), "{cause}");
        }
    }
}
