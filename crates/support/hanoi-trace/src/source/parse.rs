//! Turns syn's syntax tree into nodes.

use std::ops::Range;

use quote::ToTokens;
use syn::parse::ParseStream;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, Token};

use super::definition::Definition;
use super::node::{Kind, Node, Role};

/// Adds the nodes of one file, each before those inside it.
pub(super) fn parse(file: usize, text: &str, nodes: &mut Vec<Node>) -> syn::Result<()> {
    // Spaces take the place of a script's `#!` line, so that all after it keeps its place.
    let is_script = text.strip_prefix("#!").is_some_and(|rest| !rest.trim_start().starts_with('['));
    let start = if is_script { text.find('\n').unwrap_or(text.len()) } else { 0 };
    let syntax: syn::File = syn::parse_str(&(" ".repeat(start) + &text[start..]))?;
    let line_ends = text.match_indices('\n').map(|(byte, _)| byte).collect();
    let mut parser =
        Parser { file, text, line_ends, nodes, parent: None, role: Role::Part, owner: None };
    parser.add(Kind::File, 0..text.len(), |parser| parser.visit_file(&syntax));
    Ok(())
}

struct Parser<'a> {
    file: usize,
    text: &'a str,
    line_ends: Vec<usize>,
    nodes: &'a mut Vec<Node>,
    parent: Option<usize>,
    /// The role of the next node.
    role: Role,
    /// The type or the trait whose functions are being read.
    owner: Option<String>,
}

fn bytes(syntax: &impl Spanned) -> Range<usize> {
    syntax.span().byte_range()
}

fn last_word(path: &syn::Path) -> String {
    path.segments.last().map(|segment| segment.ident.to_string()).unwrap_or_default()
}

impl Parser<'_> {
    /// Adds a node, and whatever `inside` adds as its children.
    fn add(
        &mut self,
        kind: Kind,
        bytes: Range<usize>,
        inside: impl FnOnce(&mut Self),
    ) -> &mut Node {
        let id = self.nodes.len();
        let parent = self.parent.replace(id);
        self.nodes.push(Node {
            kind,
            role: std::mem::replace(&mut self.role, Role::Part),
            name: String::new(),
            written_type: None,
            owner: None,
            definition: None,
            file: self.file,
            line: self.line_ends.partition_point(|&end| end < bytes.start) + 1,
            bytes,
            parent,
            children: Vec::new(),
            ids: id..id,
        });
        if let Some(parent) = parent {
            self.nodes[parent].children.push(id);
        }
        inside(self);
        self.parent = parent;
        self.nodes[id].ids.end = self.nodes.len();
        &mut self.nodes[id]
    }

    fn leaf(&mut self, kind: Kind, bytes: Range<usize>) -> &mut Node {
        self.add(kind, bytes, |_| {})
    }

    fn expression(&mut self, role: Role, expression: &Expr) {
        self.role = role;
        self.visit_expr(expression);
    }

    fn arguments<'e>(&mut self, arguments: impl IntoIterator<Item = &'e Expr>) {
        for argument in arguments {
            self.expression(Role::Argument, argument);
        }
    }

    fn body(&mut self, block: &syn::Block) {
        self.role = Role::Body;
        self.visit_block(block);
    }

    fn callee(&mut self, bytes: Range<usize>, name: &str) {
        self.role = Role::Callee;
        self.leaf(Kind::Path, bytes).name = name.to_string();
    }

    fn function(&mut self, attributes: &[syn::Attribute], sig: &syn::Signature, body: &syn::Block) {
        let whole = bytes(sig).start..bytes(body).end;
        if attributes.iter().any(|attribute| attribute.path().is_ident("test")) {
            self.leaf(Kind::Test, whole).name = sig.ident.to_string();
            return;
        }
        let is_sealed = sig.constness.is_some() || sig.asyncness.is_some() || sig.abi.is_some();
        let kind = if is_sealed { Kind::SealedFunction } else { Kind::Function };
        let written_type = match &sig.output {
            syn::ReturnType::Default => "()".to_string(),
            syn::ReturnType::Type(_, result) => self.text[bytes(result)].to_string(),
        };
        let is_fixed = self.parent.is_some_and(|id| self.nodes[id].kind == Kind::TraitImpl);
        let owner = self.owner.clone();
        let node = self.add(kind, whole, |parser| {
            if !is_fixed {
                parser.type_parameters(&sig.generics);
            }
            sig.inputs.iter().for_each(|input| parser.visit_fn_arg(input));
            parser.body(body);
        });
        node.name = sig.ident.to_string();
        node.written_type = Some(written_type);
        node.owner = owner;
    }

    fn type_parameters(&mut self, generics: &syn::Generics) {
        let clauses = generics.where_clause.iter().flat_map(|clause| &clause.predicates);
        let clauses: Vec<&str> = clauses.map(|clause| &self.text[bytes(clause)]).collect();
        for parameter in generics.type_params() {
            let own = format!("{}:", parameter.ident);
            let is_closure = |bounds: &&str| bounds.starts_with(&own) && bounds.contains("Fn");
            if !clauses.iter().chain([&&self.text[bytes(parameter)]]).any(is_closure) {
                let name = bytes(&parameter.ident);
                let end = parameter.colon_token.as_ref().map_or(name.end, |colon| bytes(colon).end);
                self.leaf(Kind::TypeParameter, name.start..end);
            }
        }
    }

    fn data_type(&mut self, item: &syn::Item, generics: &syn::Generics, definition: Definition) {
        let node = self.add(Kind::Type, bytes(item), |parser| parser.type_parameters(generics));
        node.definition = Some(Box::new(definition));
    }

    /// Adds the names in the braces of a format string, such as `to` in `"{to:3}"`.
    fn names_in_braces(&mut self, literal: Range<usize>) {
        let text = self.text;
        for (offset, _) in text[literal.clone()].match_indices('{') {
            let start = literal.start + offset + 1;
            let Some(length) = text[start..literal.end].find(['}', ':']) else { continue };
            let name = &text[start..start + length];
            let is_word = name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
            if is_word && syn::parse_str::<syn::Ident>(name).is_ok() {
                self.role = Role::Argument;
                self.leaf(Kind::Name, start..start + length).name = name.to_string();
            }
        }
    }

    /// Adds the children of an expression, and returns its name if it has one.
    fn parts(&mut self, expression: &Expr) -> Option<String> {
        match expression {
            Expr::Call(call) => {
                self.expression(Role::Callee, &call.func);
                self.arguments(&call.args);
                let Expr::Path(callee) = &*call.func else { return None };
                return Some(last_word(&callee.path));
            }
            Expr::MethodCall(call) => {
                self.visit_expr(&call.receiver);
                self.callee(bytes(&call.method), &call.method.to_string());
                self.arguments(&call.args);
                return Some(call.method.to_string());
            }
            Expr::Path(path) => return Some(last_word(&path.path)),
            Expr::Tuple(tuple) => self.arguments(&tuple.elems),
            Expr::Array(array) => self.arguments(&array.elems),
            Expr::Struct(structure) => {
                for field in &structure.fields {
                    let is_short = field.colon_token.is_none();
                    let role = if is_short { Role::Shorthand } else { Role::Argument };
                    self.expression(role, &field.expr);
                }
                structure.rest.iter().for_each(|rest| self.visit_expr(rest));
            }
            Expr::If(choice) => {
                self.expression(Role::Condition, &choice.cond);
                self.visit_block(&choice.then_branch);
                choice.else_branch.iter().for_each(|(_, branch)| self.visit_expr(branch));
            }
            Expr::While(repeat) => {
                self.expression(Role::Condition, &repeat.cond);
                self.body(&repeat.body);
            }
            Expr::ForLoop(repeat) => {
                self.visit_pat(&repeat.pat);
                self.expression(Role::Value, &repeat.expr);
                self.body(&repeat.body);
            }
            Expr::Loop(repeat) => self.body(&repeat.body),
            Expr::Closure(closure) => {
                closure.inputs.iter().for_each(|input| self.visit_pat(input));
                self.expression(Role::Body, &closure.body);
                return Some("closure".to_string());
            }
            Expr::Const(_) | Expr::Async(_) => {}
            _ => visit::visit_expr(self, expression),
        }
        sign_of(expression)
    }
}

/// Returns the name of a field, or the sign of what leads to a place in memory or changes one.
fn sign_of(expression: &Expr) -> Option<String> {
    let sign = match expression {
        Expr::Field(field) => return Some(field.member.to_token_stream().to_string()),
        Expr::Index(_) => "[]",
        Expr::Assign(_) => "=",
        Expr::Cast(_) => "as",
        Expr::Unary(syn::ExprUnary { op: syn::UnOp::Deref(_), .. }) => "*",
        _ => return None,
    };
    Some(sign.to_string())
}

fn kind_of(expression: &Expr) -> Kind {
    match expression {
        Expr::Call(_) | Expr::MethodCall(_) => Kind::Call,
        Expr::Path(path) if path.path.get_ident().is_some() => Kind::Name,
        Expr::Path(_) => Kind::Path,
        Expr::Tuple(_) | Expr::Array(_) | Expr::Struct(_) => Kind::List,
        Expr::If(_) => Kind::If,
        Expr::Let(_) => Kind::IfLet,
        Expr::Match(_) => Kind::Match,
        Expr::While(_) | Expr::ForLoop(_) | Expr::Loop(_) => Kind::Loop,
        Expr::Closure(_) => Kind::Closure,
        Expr::Return(_) => Kind::Return,
        Expr::Binary(_) => Kind::Binary,
        Expr::Range(_) => Kind::Range,
        Expr::Paren(_) => Kind::Parens,
        Expr::Reference(_) => Kind::Reference,
        Expr::Field(_) => Kind::Field,
        Expr::Try(_) => Kind::Try,
        Expr::Const(_) | Expr::Async(_) | Expr::Verbatim(_) => Kind::Opaque,
        _ => Kind::Other,
    }
}

/// Returns the name before the `::` in a call of this item's functions.
fn owner_of(item: &syn::Item) -> Option<String> {
    match item {
        syn::Item::Impl(block) => Some(match &*block.self_ty {
            syn::Type::Path(name) => last_word(&name.path),
            other => format!("<{}>", other.to_token_stream()),
        }),
        syn::Item::Trait(own) => Some(own.ident.to_string()),
        _ => None,
    }
}

/// Returns whether this is a `#[path]`, or a `#[cfg_attr]` that could give one.
fn names_a_file(attribute: &syn::Attribute) -> bool {
    match &attribute.meta {
        syn::Meta::List(list) => {
            list.tokens.clone().into_iter().any(|word| word.to_string() == "path")
        }
        other => other.path().is_ident("path"),
    }
}

/// Reads the arguments of macros such as `format!(a, b)` and `vec![a; b]`.
fn macro_arguments(input: ParseStream<'_>) -> syn::Result<Vec<Expr>> {
    let mut arguments = Vec::new();
    while !input.is_empty() {
        arguments.push(input.parse()?);
        input.parse::<Option<Token![,]>>()?;
        input.parse::<Option<Token![;]>>()?;
    }
    Ok(arguments)
}

impl Visit<'_> for Parser<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        let outer_owner = std::mem::replace(&mut self.owner, owner_of(item));
        match item {
            syn::Item::Fn(function) => {
                self.function(&function.attrs, &function.sig, &function.block)
            }
            syn::Item::Mod(module) if module.attrs.iter().any(names_a_file) => {
                self.leaf(Kind::Opaque, bytes(item));
            }
            syn::Item::Mod(module) => {
                let inside = |parser: &mut Self| visit::visit_item_mod(parser, module);
                self.add(Kind::Module, bytes(item), inside).name = module.ident.to_string();
            }
            syn::Item::Impl(block @ syn::ItemImpl { trait_: Some((_, path, _)), .. }) => {
                let node = self.add(Kind::TraitImpl, bytes(item), |parser| {
                    parser.type_parameters(&block.generics);
                    block.items.iter().for_each(|inner| parser.visit_impl_item(inner));
                });
                node.name = last_word(path);
            }
            syn::Item::Impl(block) => {
                self.type_parameters(&block.generics);
                block.items.iter().for_each(|inner| self.visit_impl_item(inner));
            }
            syn::Item::Trait(own) => {
                self.type_parameters(&own.generics);
                let name = own.generics.gt_token.as_ref().map_or(bytes(&own.ident), bytes);
                self.leaf(Kind::TypeParameter, own.colon_token.as_ref().map_or(name, bytes));
                own.items.iter().for_each(|inner| self.visit_trait_item(inner));
            }
            syn::Item::Struct(data) => {
                self.data_type(item, &data.generics, Definition::of_struct(data));
            }
            syn::Item::Enum(data) => {
                self.data_type(item, &data.generics, Definition::of_enum(data))
            }
            syn::Item::Macro(_) | syn::Item::Verbatim(_) => {
                _ = self.leaf(Kind::Opaque, bytes(item))
            }
            syn::Item::Const(_) | syn::Item::Static(_) => {
                self.add(Kind::SealedFunction, bytes(item), |parser| {
                    visit::visit_item(parser, item)
                });
            }
            _ => visit::visit_item(self, item),
        }
        self.owner = outer_owner;
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        self.function(&method.attrs, &method.sig, &method.block);
    }

    fn visit_trait_item_fn(&mut self, method: &syn::TraitItemFn) {
        if let Some(body) = &method.default {
            self.function(&method.attrs, &method.sig, body);
        }
    }

    // Neither is code that runs.
    fn visit_attribute(&mut self, _: &syn::Attribute) {}
    fn visit_type(&mut self, _: &syn::Type) {}

    fn visit_block(&mut self, block: &syn::Block) {
        self.add(Kind::Block, bytes(block), |parser| visit::visit_block(parser, block));
    }

    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        match statement {
            syn::Stmt::Item(item) => self.visit_item(item),
            // A spare semicolon does nothing, and its expression has no place in the text.
            syn::Stmt::Expr(Expr::Verbatim(tokens), _) if tokens.is_empty() => {}
            syn::Stmt::Local(local) => {
                self.add(Kind::Let, bytes(local), |parser| {
                    parser.visit_pat(&local.pat);
                    match &local.init {
                        Some(init) if init.diverge.is_none() => {
                            let value = parser.nodes.len();
                            parser.expression(Role::Value, &init.expr);
                            if let (syn::Pat::Ident(name), Expr::Closure(_)) =
                                (&local.pat, &*init.expr)
                            {
                                parser.nodes[value].name = name.ident.to_string();
                            }
                        }
                        Some(init) => parser.visit_local_init(init),
                        None => {}
                    }
                });
            }
            _ => {
                let inside = |parser: &mut Self| visit::visit_stmt(parser, statement);
                self.add(Kind::Statement, bytes(statement), inside);
            }
        }
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.add(Kind::Arm, bytes(arm), |parser| {
            parser.visit_pat(&arm.pat);
            arm.guard.iter().for_each(|(_, guard)| parser.expression(Role::Condition, guard));
            parser.expression(Role::Body, &arm.body);
        });
    }

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Block(block) if block.label.is_none() => self.visit_block(&block.block),
            Expr::Macro(call) => self.visit_macro(&call.mac),
            Expr::Lit(literal) => self.visit_lit(&literal.lit),
            _ => {
                let mut name = None;
                let text = self.text;
                let inside = |parser: &mut Self| name = parser.parts(expression);
                let node = self.add(kind_of(expression), bytes(expression), inside);
                node.name = name.unwrap_or_default();
                if let Expr::Cast(cast) = expression {
                    node.written_type = Some(text[bytes(&cast.ty)].to_string());
                }
            }
        }
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let name = last_word(&call.path);
        let Ok(arguments) = call.parse_body_with(macro_arguments) else {
            self.leaf(Kind::Opaque, bytes(call));
            return;
        };
        let node = self.add(Kind::Macro, bytes(call), |parser| {
            parser.callee(bytes(&call.path), &name);
            parser.arguments(&arguments);
        });
        node.name = name;
    }

    fn visit_lit(&mut self, literal: &syn::Lit) {
        let place = bytes(literal);
        match literal {
            syn::Lit::Int(_) => self.leaf(Kind::Number, place),
            syn::Lit::Str(_) | syn::Lit::Char(_) => {
                self.add(Kind::Text, place.clone(), |parser| parser.names_in_braces(place))
            }
            _ => self.leaf(Kind::Other, place),
        };
    }

    fn visit_bin_op(&mut self, operator: &syn::BinOp) {
        self.leaf(Kind::Operator, bytes(operator));
    }

    fn visit_range_limits(&mut self, dots: &syn::RangeLimits) {
        self.leaf(Kind::Operator, bytes(dots));
    }

    fn visit_pat_ident(&mut self, binding: &syn::PatIdent) {
        self.leaf(Kind::Binding, bytes(&binding.ident)).name = binding.ident.to_string();
        binding.subpat.iter().for_each(|(_, inner)| self.visit_pat(inner));
    }

    fn visit_pat_type(&mut self, typed: &syn::PatType) {
        self.visit_pat(&typed.pat);
        let is_parameter = self.parent.is_some_and(|owner| self.nodes[owner].kind != Kind::Let);
        if is_parameter && matches!(*typed.pat, syn::Pat::Wild(_)) {
            self.leaf(Kind::Binding, bytes(&typed.pat)).name = "_".to_string();
        }
        if let (syn::Pat::Ident(_), Some(binding)) = (&*typed.pat, self.nodes.last_mut()) {
            binding.written_type = Some(self.text[bytes(&typed.ty)].to_string());
        }
        let referred =
            if let syn::Type::Reference(outer) = &*typed.ty { &outer.elem } else { &typed.ty };
        if matches!(**referred, syn::Type::ImplTrait(_))
            && !self.text[bytes(referred)].contains("Fn")
        {
            self.leaf(Kind::TypeParameter, bytes(referred)).name = "impl".to_string();
        }
    }

    fn visit_receiver(&mut self, receiver: &syn::Receiver) {
        let written_type = self.text[bytes(receiver)].to_string();
        let node = self.leaf(Kind::Binding, bytes(&receiver.self_token));
        node.name = "self".to_string();
        node.written_type = Some(written_type);
    }
}
