use hanoi_testing::course::write;
use hanoi_trace::{Change, Kind, Piece, Source, small_edits};
use pretty_assertions::assert_eq;

/// Reads a library of these files.
pub fn source(files: &[(&str, &str)]) -> Source {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| write(folder.path().join(name), text));
    Source::read(folder.path()).unwrap()
}

#[test]
fn places_are_counted_as_rustc_counts_them_in_each_file() {
    let source = source(&[
        ("lib.rs", "\u{feff}mod deep; fn a() { b() }\r\n"),
        ("deep/mod.rs", "mod inner;"),
        ("deep/inner.rs", "\r\n/* é */ fn b() {\tc() }"),
    ]);
    let place = |call: Piece<'_>| format!("{}:{}:{}", call.file().name, call.line(), call.column());
    let places: Vec<String> = source.all(Kind::Call).map(place).collect();
    assert_eq!(places, ["lib.rs:1:20", "deep/inner.rs:2:18"]);
}

#[test]
fn function_is_known_by_its_name_where_it_calls_itself() {
    for (code, expected) in [
        ("fn f(n: u8) { f(n); g() } fn g() {}", &["f(n)"][..]),
        ("fn f() { self::f() }", &["self::f()"]),
        ("fn f(list: Vec<u8>) { list.f(); other::f() }", &[]),
        ("fn f(f: fn()) { f() }", &[]),
        ("impl T { fn f(&self) { format!(\"{}\", self.f()) } }", &["self.f()"]),
    ] {
        let source = source(&[("lib.rs", code)]);
        let calls = source.functions("f").next().unwrap().own_calls();
        assert_eq!(calls.into_iter().map(Piece::text).collect::<Vec<&str>>(), expected, "{code}");
    }
}

#[test]
fn name_stands_for_the_nearest_binding_before_it() {
    let source =
        source(&[("lib.rs", "fn f(x: u8) {\nlet x = x;\n{ let x = 1; }\nformat!(\"{x}\"); }")]);
    let bindings = source.all(Kind::Name).map(|name| name.binding().unwrap().line());
    assert_eq!(bindings.collect::<Vec<usize>>(), [1, 2]);
}

#[test]
fn only_the_wanted_functions_are_edited() {
    let source =
        source(&[("lib.rs", "fn f(a: u8, b: u8) -> u8 { f(a, b) }\nfn g() -> u8 { 1 + 2 }")]);
    let edits = small_edits(&source, &|function| function.name() == "f", None);
    assert!(edits.iter().any(|edit| edit.change == Change::Arguments));
    assert!(edits.iter().all(|edit| edit.blamed.line() == 1));
}
