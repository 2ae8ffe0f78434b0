//! What the test has to know of a function that is asked for, and which types it can store.

use hanoi_check::tutor::exchange::Refusal;
use quote::ToTokens;
use regex_lite::{NoExpand, Regex};
use syn::visit::{self, Visit};

use super::part::{Function, Kind, Part, bytes, line};
use super::program::Program;

/// The types of the standard library that have `hanoi_check::tutor::recorded::Data`.
const STANDARD: &str = "u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64 bool char str \
    String Box Rc Vec VecDeque HashSet BTreeSet HashMap BTreeMap Option Result";

const MAX_TUPLE: usize = 6;

pub struct Signature<'a> {
    pub part: &'a Part,
    pub parameters: Vec<Parameter>,
    pub result: String,
}

pub struct Parameter {
    pub name: String,
    /// An expression for a reference to its value, at the start of the function.
    pub value: String,
    /// The type of the variable that the test keeps it in.
    pub owned_type: String,
    pub passing: Passing,
}

#[derive(PartialEq)]
pub enum Passing {
    Value,
    Shared,
    Mutable,
}

impl Signature<'_> {
    pub fn new<'a>(program: &Program, part: &'a Part) -> Result<Signature<'a>, Refusal> {
        let Function { signature, .. } = part.function().expect("only functions are asked for");
        let name = &part.name;
        let generics = &signature.generics;
        if generics.params.len() > generics.lifetimes().count()
            || part.owner.as_ref().is_some_and(|owner| owner.has_type_parameters)
        {
            let tip = "write one type, such as `i32`, in the place of each type parameter";
            return Err(Refusal::new(part.line, format!("`{name}` is generic"), tip));
        }
        if signature.constness.is_some()
            || signature.asyncness.is_some()
            || signature.unsafety.is_some()
        {
            let problem = format!("`{name}` is `const`, `async` or `unsafe`");
            return Err(Refusal::new(part.line, problem, "make it a plain `pub fn`"));
        }
        let parameters = signature.inputs.iter().map(|input| Parameter::new(program, part, input));
        let parameters = parameters.collect::<Result<Vec<Parameter>, Refusal>>()?;
        let result = match &signature.output {
            syn::ReturnType::Default => "()".to_string(),
            syn::ReturnType::Type(_, result) => written(program, part, result)?,
        };
        if result == "()" && parameters.iter().all(|one| one.passing != Passing::Mutable) {
            let problem = format!("`{name}` returns nothing, and has no `&mut` parameter");
            let tip = "a test does not see what is printed, so return it as a `String`";
            return Err(Refusal::new(part.line, problem, tip));
        }
        Ok(Signature { part, parameters, result })
    }
}

impl Parameter {
    fn new(program: &Program, part: &Part, input: &syn::FnArg) -> Result<Parameter, Refusal> {
        let (name, mut value, own_type) = match input {
            syn::FnArg::Receiver(own) => ("self".to_string(), "&self".to_string(), &*own.ty),
            syn::FnArg::Typed(own) => {
                let name = program.text[bytes(&own.pat)].trim_start_matches("mut ").to_string();
                (name, reference_to(&own.pat)?, &*own.ty)
            }
        };
        let (passing, inner) = match own_type {
            syn::Type::Reference(own) if own.mutability.is_some() => (Passing::Mutable, &*own.elem),
            syn::Type::Reference(own) => (Passing::Shared, &*own.elem),
            _ => (Passing::Value, own_type),
        };
        if passing == Passing::Mutable {
            value = format!("&&*{name}");
        }
        let owned_type = match inner {
            syn::Type::Slice(list) => format!("Vec<{}>", written(program, part, &list.elem)?),
            _ if inner.to_token_stream().to_string() == "str" => "String".to_string(),
            _ => written(program, part, inner)?,
        };
        Ok(Parameter { name, value, owned_type, passing })
    }
}

fn reference_to(pattern: &syn::Pat) -> Result<String, Refusal> {
    match pattern {
        syn::Pat::Ident(own) => Ok(format!("&{}", own.ident)),
        syn::Pat::Tuple(own) => {
            let items = own.elems.iter().map(reference_to);
            Ok(format!("&({})", items.collect::<Result<Vec<String>, Refusal>>()?.join(", ")))
        }
        _ => Err(Refusal::new(line(pattern), "this parameter is a pattern", "give it a name")),
    }
}

/// Returns a type in the signature of `function` as the test writes it, if it can be stored.
fn written(program: &Program, function: &Part, own: &syn::Type) -> Result<String, Refusal> {
    check_type(program, own, &[])?;
    let pattern = |text: &str| Regex::new(text).expect("the pattern is valid");
    // The type of `self` stands nowhere in the text.
    let is_self = own.to_token_stream().to_string() == "Self";
    let text = if is_self { "Self" } else { &program.text[bytes(own)] };
    let owner = function.owner.as_ref().map_or("", |owner| &program.text[owner.own_type.clone()]);
    let text = pattern(r"\bSelf\b").replace_all(text, NoExpand(owner));
    let text = pattern(r"'\w+").replace_all(&text, "'_");
    Ok(Vec::from_iter(text.split_whitespace()).join(" "))
}

/// Returns the file's own types that these functions take or return, if they can be stored.
pub fn stored_types<'a>(
    program: &'a Program,
    functions: &[Signature<'_>],
) -> Result<Vec<&'a syn::Item>, Refusal> {
    let mut types = Vec::from_iter(functions.iter().map(|function| function.result.as_str()));
    types.extend(
        functions.iter().flat_map(|own| &own.parameters).map(|own| own.owned_type.as_str()),
    );
    let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let names: Vec<&str> = types.iter().flat_map(|text| text.split(is_gap)).collect();
    let is_named = |part: &Part| matches!(part.kind, Kind::Type(_)) && names.contains(&&*part.name);

    let mut items = Vec::new();
    for part in program.reached(is_named) {
        let Kind::Type(item) = &part.kind else { continue };
        let (generics, inner): (_, Vec<&syn::Type>) = match item {
            syn::Item::Struct(own) => {
                (&own.generics, own.fields.iter().map(|field| &field.ty).collect())
            }
            syn::Item::Enum(own) => {
                let fields = own.variants.iter().flat_map(|variant| &variant.fields);
                (&own.generics, fields.map(|field| &field.ty).collect())
            }
            syn::Item::Type(own) => (&own.generics, vec![&own.ty]),
            _ => continue,
        };
        let parameters = Vec::from_iter(generics.type_params().map(|one| one.ident.to_string()));
        inner.into_iter().try_for_each(|own| check_type(program, own, &parameters))?;
        items.push(item);
    }
    Ok(items)
}

/// The type may name these type `parameters`.
pub fn check_type(
    program: &Program,
    own: &syn::Type,
    parameters: &[String],
) -> Result<(), Refusal> {
    let types = program.parts.iter().filter(|part| !matches!(part.kind, Kind::Function(_)));
    let mut names = Vec::from_iter(STANDARD.split_whitespace().chain(["Self"]));
    names.extend(types.map(|part| &part.name).chain(parameters).map(String::as_str));
    let mut search = Search { names, unknown: None };
    search.visit_type(own);
    let Some(unknown) = search.unknown else { return Ok(()) };
    Err(Refusal::new(
        line(unknown),
        format!("a test can't store a value of the type `{}`", &program.text[bytes(unknown)]),
        "use numbers, texts, tuples, collections, `Option`, `Box`, and structs or enums of those",
    ))
}

/// Looks for a type that can't be stored.
struct Search<'a> {
    names: Vec<&'a str>,
    unknown: Option<&'a syn::Type>,
}

impl<'a> Visit<'a> for Search<'a> {
    fn visit_type(&mut self, own: &'a syn::Type) {
        let is_known = match own {
            syn::Type::Path(own) => own
                .path
                .segments
                .last()
                .is_some_and(|last| self.names.iter().any(|name| last.ident == name)),
            syn::Type::Reference(own) => own.mutability.is_none(),
            syn::Type::Tuple(own) => own.elems.len() != 1 && own.elems.len() <= MAX_TUPLE,
            syn::Type::Array(_) | syn::Type::Slice(_) | syn::Type::Paren(_) => true,
            _ => false,
        };
        if !is_known {
            self.unknown.get_or_insert(own);
        }
        visit::visit_type(self, own);
    }
}
