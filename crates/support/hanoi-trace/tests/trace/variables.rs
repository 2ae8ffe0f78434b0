//! What the variables hold, as worked out by hand.

use std::collections::HashSet;

use hanoi_trace::{Event, Replay, State, Variable};
use pretty_assertions::assert_eq;

use crate::programs::trace;
use crate::source::source;

/// Each call of `look` is a moment to look at the stack.
const PROGRAM: &str = r#"
fn look() {}
fn pick(chosen: &mut Vec<u8>, n: u8) {
    chosen.push(n);
    if n > 1 { pick(chosen, n - 1) } else { look() }
}
fn clear(part: &mut [u8]) { part[0] = 0; look() }
struct Pair<T> { left: T, right: T }
fn eat<T>(_food: T) { look() }
fn both<T>(_food: T) -> bool { true }
fn pass(pair: (&mut Vec<u8>, u8)) { pick(pair.0, pair.1) }
fn hold(_item: Vec<u8>) { look() }
use std::{cell::RefCell, rc::Rc};
fn empty(cell: Rc<RefCell<Option<Vec<u8>>>>) { look(); eat(cell.borrow_mut().take()); }
fn write(out: &mut dyn std::io::Write) { out.write_all(b"a").unwrap(); look() }
const fn set(number: &mut u8) -> u8 { *number = 2; 0 }
fn side(pair: &mut Pair<u8>) { let side = &mut pair.left; look(); *side = 2; }
fn keep(list: Vec<u8>) -> Vec<u8> { look(); list }
macro_rules! around { ($list:expr, $call:expr) => { $list.push(7); $call; $list.pop(); look(); } }
fn bump(number: &mut u8) { *number += 1; look() }
fn hide(list: Vec<u8>, n: u8) { let mut list = list; let n = n + 1; list[0] = n; look() }
fn main() {
    { let mut list = vec![]; pick(&mut list, 2); clear(&mut list[1..]); look(); }
    { let text = String::from("a"); if text.len() > 5 { eat(text); } look(); }
    { let text = String::from("b"); if text.len() < 5 { eat(text); } look(); }
    { let pair = Pair { left: vec![1], right: vec![2] }; look(); let left = pair.left; look(); }
    { let count = std::cell::Cell::new(1); let n = 3; let mut later; look(); later = n; later += count.get(); }
    { let text = String::from("c"); let option: Option<String> = None; if let Some(_inner) = option {} let _done = true || both(text); look(); }
    { let late; late = if true { 1 } else { 2 }; look(); }
    { let mut total = 0; [5].iter().for_each(|_item| look()); total += 1; }
    { pass((&mut vec![], 1)); }
    { let mut list = vec![1, 2]; let first = &list[0]; look(); list.clear(); look(); }
    { let mut rows = vec![vec![1], vec![2]]; hold(rows.pop().unwrap()); }
    { let mut rows = vec![vec![1], vec![3]]; for row in rows.iter_mut() { if row[0] == 3 { look(); } row[0] += 1; } }
    { let shared = Rc::new(RefCell::new(Some(vec![1]))); empty(Rc::clone(&shared)); }
    { let mut list = vec![1]; for item in list.drain(..) { look(); } }
    { let mut map = std::collections::HashMap::new(); pick(map.entry(1).or_default(), 1); }
    { let mut bytes = Vec::<u8>::new(); write(&mut bytes); }
    { let mut pair = Pair { left: 1, right: 1 }; let mut bump = || { pair.left += 1; look() }; bump(); }
    { let mut number = 1; eat(set(&mut number)); }
    { let mut pair = Pair { left: 1, right: 1 }; eat(side(&mut pair)); }
    { let mut total = 0; let mut add = |by: u8| { total += by; }; eat(add(2)); }
    { let mut pair = Pair { left: vec![1], right: vec![2] }; pair.left = keep(pair.left); }
    { let n = 1; let mut list = vec![]; around!(list, pick(&mut list, n)); look(); }
    { let mut rows = vec![vec![1]]; for row in rows.iter_mut() { around!(row, ()); } look(); }
    { hide(vec![1], 1); }
    { let mut range = 1..5; bump(&mut range.start); look(); }
    { let mut list = vec![1, 2]; eat(Vec::pop(&mut list)); }
    { let mut option = Some(4); eat(option.as_mut().map(std::mem::take)); }
    { let mut rest = &mut [1, 2][..]; while let [first, tail @ ..] = rest { if *first == 2 { look() } rest = tail; } }
    { let mut next = Some(vec![1]); while let Some(mut list) = next { if list[0] == 2 { look(); break } list[0] = 2; next = Some(list); } }
}
"#;

fn shown(variable: &Variable<'_>) -> String {
    let name = variable.binding.name();
    match (variable.value, variable.state) {
        (Some(value), _) if value.is_old(&mut HashSet::new()) => format!("{name}={value} Old"),
        (Some(value), _) => format!("{name}={value}"),
        (None, State::Current) => name.to_string(),
        (None, state) => format!("{name} {state:?}"),
    }
}

#[test]
#[ignore = "rests on rustc's wording"]
fn waiting_calls_show_what_is_current_old_or_moved() {
    let source = source(&[("lib.rs", PROGRAM)]);
    let trace = trace(&source);
    let mut replay = Replay::new(&trace, &source);
    let mut looks = Vec::new();
    for event in &trace.events {
        let stack = replay.follow(event);
        if matches!(*event, Event::Enter { function, .. } if source.piece(function).name() == "look")
        {
            let calls = stack.unwrap().calls();
            let calls = calls[..calls.len() - 1]
                .iter()
                .map(|call| Vec::from_iter(call.iter().map(shown)).join(", "));
            looks.push(Vec::from_iter(calls).join(" | "));
        }
    }
    let expected = [
        "list=[2, 1] | chosen=[2, 1], n=2 | chosen=[2, 1], n=1",
        "list=[2, 0] | part=[0]",
        "list=[2, 0]",
        "text=\"a\"",
        "text Moved | _food=\"b\"",
        "text Moved",
        "pair=Pair { left: [1], right: [2] }",
        "pair=Pair { left: (moved), right: [2] }, left=[1]",
        "count=Cell { value: 1 }, n=3, later",
        "text=\"c\", option=None, _done=true",
        "late=1",
        "total=0, _item=5",
        " | pair=([1], 1) | chosen=[1], n=1",
        "list=[1, 2], first=1",
        "list=[], first",
        "rows=[[1]] | _item=[2]",
        "rows=[[2], [3]], row=[3]",
        "shared=RefCell { value: Some([1]) } | cell=RefCell { value: Some([1]) }",
        "shared=RefCell { value: None } | cell=RefCell { value: None } | _food=Some([1])",
        "list=[1] Old, item=1",
        "map={} Old | chosen=[1], n=1",
        "bytes=[] Old | out",
        "pair=Pair { left: 2, right: 1 } | ",
        "number=2 | _food=0",
        "pair=Pair { left: 1, right: 1 } | pair=Pair { left: 1, right: 1 }, side=1",
        "pair=Pair { left: 2, right: 1 } | _food=()",
        "total=2 | _food=()",
        "pair=Pair { left: (moved), right: [2] } | list=[1]",
        "n=1, list=[7, 1] | chosen=[7, 1], n=1",
        "n=1, list=[7, 1] Old",
        "n=1, list=[7]",
        "rows=[[1]] Old, row=[1] Old",
        "rows=[[1]]",
        " | list, n=1, list=[2], n=2",
        "range=1..5 Old | number=2",
        "range=2..5",
        "list=[1] | _food=Some(2)",
        "option=Some(0) | _food=Some(4)",
        "rest=[2], first, tail=[]",
        "next PartlyMoved, list=[2]",
    ];
    assert_eq!(looks, expected);
}
