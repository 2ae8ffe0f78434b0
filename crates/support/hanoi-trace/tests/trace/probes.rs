#![allow(clippy::needless_borrow, reason = "the borrows are what chooses among the three traits")]

use std::mem;
use std::panic::catch_unwind;

use hanoi_trace::json::Json;
use hanoi_trace::probe::{
    self, Host, MAX_DEPTH, MAX_STEPS, MAX_VALUE, Show, WithDebug, WithNeither, WithParts,
};
use hanoi_trace::{Call, Kind, Stop, Trace};
use pretty_assertions::assert_eq;

use crate::source::source;

fn record(run: impl FnOnce() + std::panic::UnwindSafe) -> Trace {
    probe::start(Host::QuietTest);
    let _ = catch_unwind(run);
    Trace::read(&probe::finish(), "")
}

#[test]
fn events_become_a_tree_of_calls_also_in_another_process() {
    let source = source(&[("lib.rs", "fn f(n: u8) -> u8 { f(n - 1) }")]);
    let function = source.all(Kind::Function).next().unwrap().id();
    let parameter = source.all(Kind::Binding).next().unwrap().id();
    let enter = |n: u8| {
        probe::see(parameter, (&&Show(&n)).traced(), false);
        probe::enter(function)
    };
    let trace = record(|| {
        mem::forget(enter(2));
        let running = enter(1);
        probe::note(|| "a \"note\"\n".to_string());
        probe::returning(function, (&&Show(&7)).traced());
        drop(running);
        mem::forget(enter(0));
    });
    let text = trace.encode();
    assert_eq!(Trace::decode(&text).as_ref(), Some(&trace));
    assert_eq!(Trace::decode(&text[..text.len() - 1]), None);
    assert_eq!(Trace::decode(&text.replace("Leave", "Left")), None);

    let calls = Call::all(&trace, &source);
    let facts: Vec<_> = calls
        .iter()
        .map(|call| (call.to_string(), call.parent, call.result.map(|result| result.text())))
        .collect();
    let expected =
        [("f(n=2)", None, None), ("f(n=1)", Some(0), Some("7")), ("f(n=0)", Some(0), None)];
    assert_eq!(facts, expected.map(|(call, parent, result)| (call.to_string(), parent, result)));
    assert_eq!([1, 2].map(|index| calls[index].notes(&trace).len()), [1, 0]);
}

#[test]
fn endless_run_is_stopped_at_its_limit() {
    let deep = record(|| (0..u64::MAX).for_each(|_| mem::forget(probe::enter(0))));
    assert_eq!((deep.stop, deep.events.len()), (Some(Stop::Depth), MAX_DEPTH));
    let long = record(|| (0..u64::MAX).for_each(|_| probe::at(0)));
    assert_eq!((long.stop, long.events.len()), (Some(Stop::Steps), MAX_STEPS));
    let changing = |n: u64| probe::see(0, (&&Show(&[n; 1000])).traced(), false);
    assert_eq!(record(|| (0..u64::MAX).for_each(changing)).stop, Some(Stop::Steps));
    let same = |_: u64| probe::see(0, (&&Show(&[0; 1000])).traced(), false);
    assert_eq!(record(|| (0..u64::MAX).for_each(same)).stop, Some(Stop::Steps));
}

#[test]
fn value_is_shown_by_its_parts_or_by_its_debug_and_up_to_a_limit() {
    struct Secret;
    #[derive(Debug)]
    struct Foreign(#[allow(dead_code, reason = "only its `Debug` reads it")] u8);
    let trace = record(|| {
        probe::see(0, (&&Show(&Secret)).traced(), false);
        probe::see(1, (&&Show(&[Foreign(1), Foreign(2)])).traced(), false);
        probe::see(2, (&&Show(&"é".repeat(1 << 20))).traced(), false);
        probe::see(3, (&&Show(&vec![7_u8; 1 << 20])).traced(), false);
        probe::see(4, (&&Show("a\u{fdd1}b")).traced(), false);
        probe::at(0);
    });
    let values: Vec<_> = trace.seen(&trace.events[0]).map(|(_, value)| value).collect();
    let [None, Some(foreign), Some(text), Some(list), Some(marked)] = values[..] else {
        panic!("{values:?}")
    };
    assert_eq!(
        Vec::from_iter(foreign.children().map(|item| item.to_string())),
        ["Foreign(1)", "Foreign(2)"]
    );
    assert_eq!(text.to_string(), format!("\"{}...", "é".repeat(MAX_VALUE / 2 - 1)));
    assert_eq!((list.children().len(), list.left_out()), (1000, (1 << 20) - 1000));
    assert_eq!(marked.to_string(), "\"a\"...");
}
