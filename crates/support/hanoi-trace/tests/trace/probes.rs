use std::panic::catch_unwind;

use hanoi_trace::json::Json;
use hanoi_trace::probe::{self, MAX_DEPTH, MAX_STEPS, MAX_VALUE, Show, WithDebug, WithoutDebug};
use hanoi_trace::{Kind, Stop, Trace};
use pretty_assertions::assert_eq;

use crate::source::source;

fn record(run: impl FnOnce() + std::panic::UnwindSafe) -> Trace {
    probe::start();
    let _ = catch_unwind(run);
    probe::finish()
}

#[test]
fn events_become_a_tree_of_calls_also_in_another_process() {
    let source = source(&[("lib.rs", "fn f(n: u8) -> u8 { f(n - 1) }")]);
    let function = source.all(Kind::Function).next().unwrap().id();
    let enter = |n: u8| probe::enter(function, || vec![("n", Some(n.to_string()))]);
    let trace = record(|| {
        enter(2);
        enter(1);
        probe::note(|| "a \"note\"\n".to_string());
        probe::leave(|| (Some("7".to_string()), Vec::new()));
        enter(0);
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
    let deep = record(|| (0..u64::MAX).for_each(|_| probe::enter(0, Vec::new)));
    assert_eq!((deep.stop, deep.events.len()), (Some(Stop::Depth), MAX_DEPTH));
    let long = record(|| (0..u64::MAX).for_each(|_| probe::at(0)));
    assert_eq!((long.stop, long.events.len()), (Some(Stop::Steps), MAX_STEPS));
}

#[test]
#[allow(clippy::needless_borrow, reason = "the borrow is what chooses between the two traits")]
fn value_is_shown_up_to_a_limit_and_only_if_it_has_debug() {
    struct Secret;
    assert_eq!((&Show(&Secret)).show(), None);
    let long = (&Show(&vec![1; 1 << 20])).show().unwrap();
    assert!(long.len() == MAX_VALUE + 3 && long.ends_with("..."));
}
