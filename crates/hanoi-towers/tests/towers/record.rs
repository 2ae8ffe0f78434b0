use hanoi_towers::record::{self, Event};
use hanoi_towers::{Tower, hanoi};
use pretty_assertions::assert_eq;

#[test]
fn log_has_refused_calls_and_calls_on_other_towers_too() {
    let mut towers = [Tower::new(), Tower::with_rings(1)];
    record::start(&towers);
    assert!(towers[0].take_ring().is_err());
    Tower::new().place_ring(towers[1].take_ring().unwrap()).unwrap();

    let expected = [
        Event::Take { tower: Some(0), size: None },
        Event::Take { tower: Some(1), size: Some(1) },
        Event::Place { tower: None, size: 1 },
    ];
    assert_eq!(record::stop(), expected);
}

#[test]
fn log_stops_growing_at_its_limit() {
    record::start(&[]);
    hanoi(16, &mut Tower::with_rings(16), &mut Tower::new(), &mut Tower::new()).unwrap();
    assert_eq!(record::stop().len(), 100_000);
}
