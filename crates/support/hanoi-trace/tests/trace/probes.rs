use std::mem;
use std::panic::catch_unwind;

use hanoi_trace::json::Json;
use hanoi_trace::probe::{
    self, Host, MAX_DEPTH, MAX_STEPS, MAX_VALUE, Show, WithDebug, WithoutDebug,
};
use hanoi_trace::{Kind, Stop, Trace};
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
        probe::see(parameter, Show(&n).traced());
        probe::enter(function)
    };
    let trace = record(|| {
        mem::forget(enter(2));
        let running = enter(1);
        probe::note(|| "a \"note\"\n".to_string());
        probe::returning(function, Show(&7).traced());
        drop(running);
        mem::forget(enter(0));
    });
    let text = trace.encode();
    assert_eq!(Trace::decode(&text).as_ref(), Some(&trace));
    assert_eq!(Trace::decode(&text[..text.len() - 1]), None);
    assert_eq!(Trace::decode(&text.replace("Leave", "Left")), None);

    let calls = trace.calls(&source);
    let facts: Vec<_> =
        calls.iter().map(|call| (call.to_string(), call.parent, call.result)).collect();
    let expected =
        [("f(n=2)", None, None), ("f(n=1)", Some(0), Some("7")), ("f(n=0)", Some(0), None)];
    assert_eq!(facts, expected.map(|(call, parent, result)| (call.to_string(), parent, result)));
    assert_eq!([1, 2].map(|index| trace.notes(&calls[index]).len()), [1, 0]);
}

#[test]
fn endless_run_is_stopped_at_its_limit() {
    let deep = record(|| (0..u64::MAX).for_each(|_| mem::forget(probe::enter(0))));
    assert_eq!((deep.stop, deep.events.len()), (Some(Stop::Depth), MAX_DEPTH));
    let long = record(|| (0..u64::MAX).for_each(|_| probe::at(0)));
    assert_eq!((long.stop, long.events.len()), (Some(Stop::Steps), MAX_STEPS));
    let large = |n: u64| probe::see(0, Show(&[n; MAX_VALUE]).traced());
    let full = record(|| (0..u64::MAX).for_each(large));
    assert!(full.stop == Some(Stop::Steps) && full.values.len() < probe::MAX_LOG / MAX_VALUE);
}

#[test]
#[allow(clippy::needless_borrow, reason = "the borrow is what chooses between the two traits")]
fn value_is_shown_up_to_a_limit_and_only_if_it_has_debug() {
    struct Secret;
    let trace = record(|| {
        probe::see(0, (&Show(&Secret)).traced());
        probe::see(1, (&Show(&"é".repeat(1 << 20))).traced());
    });
    assert_eq!(trace.values[0].text, None);
    assert_eq!(trace.values[1].text, Some(format!("\"{}...", "é".repeat(MAX_VALUE / 2 - 1))));
}
