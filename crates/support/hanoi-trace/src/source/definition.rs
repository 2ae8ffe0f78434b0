//! What has to be known of a struct or an enum, to write an `impl` for it on one line.

use quote::ToTokens;

#[derive(Debug)]
pub(crate) struct Definition {
    /// All of an `impl` before its trait, as in `impl<T: Ord>`.
    pub start: String,
    /// The type, as in `Tree<T>`.
    pub name: String,
    pub type_parameters: Vec<String>,
    /// The clauses after its `where`.
    pub clauses: Vec<String>,
    pub derives_debug: bool,
    /// A struct has one.
    pub variants: Vec<Variant>,
}

#[derive(Debug)]
pub(crate) struct Variant {
    /// How a pattern names it, as in `Self::Leaf`.
    pub path: String,
    pub name: String,
    /// Their names, or else their numbers.
    pub fields: Vec<String>,
}

impl Definition {
    pub(super) fn of_struct(data: &syn::ItemStruct) -> Definition {
        let only = Variant::new("Self".to_string(), &data.ident, &data.fields);
        Definition::new(&data.attrs, &data.ident, &data.generics, vec![only])
    }

    pub(super) fn of_enum(data: &syn::ItemEnum) -> Definition {
        let variant = |variant: &syn::Variant| {
            Variant::new(format!("Self::{}", variant.ident), &variant.ident, &variant.fields)
        };
        let variants = data.variants.iter().map(variant).collect();
        Definition::new(&data.attrs, &data.ident, &data.generics, variants)
    }

    fn new(
        attributes: &[syn::Attribute],
        name: &syn::Ident,
        generics: &syn::Generics,
        variants: Vec<Variant>,
    ) -> Definition {
        let derives_debug = |attribute: &syn::Attribute| {
            attribute.path().is_ident("derive") && text(attribute).contains("Debug")
        };
        let (parameters, arguments, clauses) = generics.split_for_impl();
        Definition {
            start: format!("impl{}", text(&parameters)),
            name: format!("{name}{}", text(&arguments)),
            type_parameters: generics.type_params().map(|one| one.ident.to_string()).collect(),
            clauses: clauses.iter().flat_map(|all| &all.predicates).map(text).collect(),
            derives_debug: attributes.iter().any(derives_debug),
            variants,
        }
    }
}

impl Variant {
    fn new(path: String, name: &syn::Ident, fields: &syn::Fields) -> Variant {
        let fields = fields.members().map(|member| text(&member)).collect();
        Variant { path, name: name.to_string(), fields }
    }
}

fn text(syntax: &impl ToTokens) -> String {
    syntax.to_token_stream().to_string()
}
