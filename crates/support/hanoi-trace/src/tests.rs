//! The reader of source and the three rewriters, on generated Rust that is full of rare syntax.

use std::cell::RefCell;
use std::path::Path;
use std::{env, panic};

use fastrand::Rng;

use crate::source::{File, Source};
use crate::traced::{self, Start};
use crate::{cut, edit};

/// `HANOI_FUZZ_CASES` asks for more.
const CASES: u64 = 400;

// In a form, `¶I`, `¶S`, `¶E`, `¶P` and `¶T` stand for an item, a statement, an expression, a
// pattern and a type. Each list has a form on each line, and starts with those that have no parts.

const ITEMS: &str = r#"struct Unit;
use std::{fmt, mem as m};
macro_rules! twice { ($x:expr) => { $x + $x }; }
extern "C" { fn abs(n: i32) -> i32; }
fn f(n: u32, text: &str) -> ¶T { ¶S ¶S ¶E }
fn g(¶P: ¶T, _: ¶T) { ¶S ¶S }
pub(crate) const fn f(n: u32) -> u32 { ¶S f(¶E) }
const/**/unsafe fn h() -> u32 { f(¶E) }
async fn r#loop<'a, T: Ord + 'a, U:, V = u8, const N: usize>(é: &'a T) where U: Fn(), { ¶S }
#[inline] /** é */ fn f<T: ?Sized +>(#[allow(unused)] n: &T) -> impl Sized { #![allow(unused)] ¶S ¶E }
fn never() -> ! { ¶S loop { ¶S } }
#[test] fn own() { ¶S }
#[derive(Clone)] pub enum Kind<T> { A = ¶E, B(T), C { n: ¶T } }
impl<T> Unit where T: Copy { const N: ¶T = ¶E; fn f(&self, n: u8) -> ¶T { ¶S ¶E } twice!{} }
impl<T> Shape for T { type A = ¶T; fn f(mut self: Box<Self>) { ¶S } }
trait Shape<const N: usize = { ¶E }> { const N: u8 = ¶E; fn g(); fn f(&'a mut self) -> u8 { ¶E } }
static mut TABLE: ¶T = ¶E;
const _: () = { ¶S };
mod inner { #![allow(unused)] ¶I ¶I }
union Both { n: ¶T }"#;

const STATEMENTS: &str = r#";
let late;
return;
/* /*probe 99*/ /*end of probe*/ /*edit 9999*/ /*original*/ */
¶E;
¶E;;
¶I
¶I;
let ¶P = ¶E;
let ¶P: ¶T = ¶E;;
let ¶P = (¶E) else { ¶S return };
let again = |¶P| ¶E;
#[cfg(any())] let n = ¶E;
#[allow(unused)] { ¶S }
{ ¶S };
twice! { ¶E }
twice![¶E];;
if (¶E) { ¶S ¶S }
if n == 0 { ¶S } else { ¶S };
if let ¶P = (¶E) { ¶S }
while let ¶P = (¶E) && n > 0 { ¶S }
'outer: for ¶P in (¶E) { ¶S continue 'outer }
match (¶E) { | ¶P if (¶E) => { ¶S } #[cfg(all())] ¶P => ¶E }
¶E; // A comment can end a line.↵"#;

const EXPRESSIONS: &str = r###"n
0x1F_u32
1.
text.0.1
self
r#loop
'塔'
b'\''
"é{n}{{n}} {text:n$} {n//{n} { n } \u{a}"
r#"{n}"é"#
c"{n}"
"a\↵  b"
..
return
f::<{ 1 + 1 }>
<¶T as Shape>::f(¶E)
f(¶E, ¶E,)
(¶E).f::<¶T>(¶E)?
(¶E)(¶E)
n - (¶E) * f(¶E)
text + &f(¶E) + "\n"
n > 0 && (¶E) || (¶E)
n <<= ¶E
[n, _] = ¶E
-(¶E) as ¶T
&raw const n[¶E]
(¶E)..=(¶E)
(¶E,)
[¶E; 3]
(Unit { n, #[cfg(all())] 0: ¶E, ..(¶E) })
|| ¶E
move |_: ¶T, ¶P| -> ¶T { ¶S ¶E }
text.map(|¶P| ¶E)
async move { ¶S ¶E }.await
const { ¶E }
unsafe { ¶S ¶E }
'block: { ¶S break 'block (¶E) }
{ ¶S ¶E }
{ ¶S }
loop { ¶S }
if (¶E) { ¶E } else if let ¶P = n { ¶S } else { ¶E }
match n { ¶P => ¶E, ¶P => { ¶S } }
match n {}
return ¶E
format!("{n}{} {text}", ¶E, text = ¶E)
vec![¶E; ¶E]
matches!(¶E, ¶P if n > 0)
std::println! { }
twice!(=> ¶E)"###;

const PATTERNS: &str = r#"n
_
ref mut text
-1
"{n}"
'a'..='é'
None
twice!(n)
(¶P, ..)
[¶P, rest @ ..]
&(¶P)
n @ (¶P | ¶P)
Some(¶P)
Unit { n, ref text, 0: ¶P, .. }
Kind::<[u8; 1 + 1]>::B(¶P)"#;

const TYPES: &str = r#"u32
()
String
&'static str
twice!(u8)
impl Fn(u8) -> u8
Result<¶T, // A comment can end a line.↵ ¶T>
&mut [¶T]
[¶T; ¶E]
(¶T,↵¶T)
for<'a> fn(n: ¶T)"#;

/// Returns `form` with all its parts filled in, to the given depth.
fn generate(form: &str, depth: u32, random: &mut Rng) -> String {
    let mut parts = form.split('¶');
    let mut text = parts.next().unwrap().to_string();
    for part in parts {
        let (letter, rest) = part.split_at(1);
        let lists = [ITEMS, STATEMENTS, EXPRESSIONS, PATTERNS, TYPES];
        let forms = lists["ISEPT".find(letter).unwrap()].lines();
        let forms: Vec<&str> = forms.filter(|form| depth > 0 || !form.contains('¶')).collect();
        text += &generate(random.choice(forms).unwrap(), depth.saturating_sub(1), random);
        text += rest;
    }
    text
}

#[track_caller]
fn assert_is_rust(copy: &[File]) {
    let text = &copy[0].text;
    if let Err(error) = syn::parse_file(text) {
        let (before, after) = text.split_at(error.span().byte_range().start);
        panic!("{error}, at «» in this copy: {:?}", format!("{before}«»{after}"));
    }
}

fn check(text: &str) {
    let source = Source::read_with(Path::new(""), "lib.rs", &|_| Ok(text.to_string())).unwrap();
    assert_eq!(source.rewrite(&|_, text| text)[0].text, text);

    assert_is_rust(&cut::copy(&source));

    let copies = RefCell::new(Vec::new());
    let compile = |files: &[File]| {
        copies.borrow_mut().extend_from_slice(files);
        Ok(Vec::new())
    };
    traced::build(&source, Start::Test, &compile).unwrap();
    assert_is_rust(&copies.borrow());
    assert_eq!(copies.borrow()[0].text.lines().count(), text.lines().count());

    // An edit need not be Rust, since rustc sorts those out. Its error can be at any place.
    assert_is_rust(&edit::copy(&source, &[]));
    let mut edits = edit::small_edits(&source, &|_| true, Some(("é", "\n")));
    let copy = edit::copy(&source, &edits).remove(0).text;
    let places = copy.match_indices("*/").map(|(byte, end)| vec![&copy[..byte + end.len()]]);
    edit::drop_blamed(&mut edits, &places.take(20).collect::<Vec<Vec<&str>>>(), 0);
}

#[test]
fn any_rust_is_read_and_each_copy_of_it_is_rust() {
    let cases = env::var("HANOI_FUZZ_CASES").map_or(CASES, |count| count.parse().unwrap());
    let mut valid = 0;
    let mut failing = Vec::new();
    for seed in 0..cases {
        let mut random = Rng::with_seed(seed);
        let start = random.choice(["", "", "#!/usr/bin/env rust↵", "#![allow(unused)]"]).unwrap();
        let form = format!("{start}¶I fn f(n: u32, text: String) -> ¶T {{ ¶S ¶S ¶E }}");
        let line_end = random.choice(["\n", "\r\n"]).unwrap();
        let text = generate(&form, random.u32(1..4), &mut random).replace('↵', line_end);
        if syn::parse_file(&text).is_ok() {
            valid += 1;
            if panic::catch_unwind(|| check(&text)).is_err() {
                failing.push(text);
            }
        }
    }
    assert!(valid > cases / 2, "only {valid} of {cases} programs are Rust");
    let shortest = failing.iter().min_by_key(|text| text.len());
    assert_eq!(shortest, None, "{} of {valid} programs fail", failing.len());
}
