use std::sync::mpsc;

use hanoi_towers::support::observer::{Event, observe, places};
use hanoi_towers::{Tower, hanoi};
use pretty_assertions::assert_eq;

#[test]
fn observer_sees_refused_calls_and_calls_on_other_towers_until_it_is_dropped() {
    let mut towers = [Tower::new(), Tower::with_rings(2), Tower::new()];
    let (sender, events) = mpsc::channel();
    let observing = observe(towers.each_ref(), move |event| sender.send(event).unwrap());
    assert!(towers[0].take_ring().is_err());
    Tower::new().place_ring(towers[1].take_ring().unwrap()).unwrap();
    drop(observing);
    assert!(towers[1].take_ring().is_ok());

    let expected = [
        Event::Take { tower: Some(0), size: None },
        Event::Take { tower: Some(1), size: Some(1) },
        Event::Place { tower: None, size: 1 },
    ];
    assert_eq!(Vec::from_iter(events), expected);
}

#[test]
fn places_are_counted_with_no_observer() {
    let before = places();
    hanoi(10, &mut Tower::with_rings(10), &mut Tower::new(), &mut Tower::new()).unwrap();
    assert_eq!(places() - before, 1023);
}
