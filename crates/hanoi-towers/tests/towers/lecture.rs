use hanoi_towers::{BrokenRule, Ring, Tower, hanoi};
use pretty_assertions::assert_eq;

/// Runs the lecture's function, and returns the error's text and where the rings are.
fn run(n: u32, mut towers: [Tower; 3]) -> (Option<String>, String) {
    let [src, spr, dst] = &mut towers;
    let error = hanoi(n, src, spr, dst).err().map(|error| error.to_string());
    (error, format!("{towers:?}"))
}

fn start(rings: u32) -> [Tower; 3] {
    [Tower::with_rings(rings), Tower::new(), Tower::new()]
}

#[test]
fn whole_tower_ends_on_the_destination() {
    for n in 0..=12 {
        let expected = format!("[[], [], {:?}]", (1..=n).rev().collect::<Vec<u32>>());
        assert_eq!(run(n, start(n)), (None, expected));
    }
}

#[test]
fn only_the_top_n_rings_move() {
    assert_eq!(run(0, start(3)), (None, "[[3, 2, 1], [], []]".into()));
    assert_eq!(run(2, start(3)), (None, "[[3], [], [2, 1]]".into()));
}

#[test]
fn too_few_rings_is_an_error_that_stops_the_run() {
    let error = "an empty tower has no ring to take".to_string();
    assert_eq!(run(3, start(2)), (Some(error), "[[], [2, 1], []]".into()));
}

#[test]
fn refused_ring_comes_back_in_the_error_and_the_tower_is_unchanged() {
    let mut tower = Tower::with_rings(2);
    let rule = tower.place_ring(Ring::new(2)).unwrap_err().into_rule();
    assert_eq!(rule, BrokenRule::LargerOnSmaller { ring: Ring::new(2), top: 1 });
    assert_eq!(tower.sizes(), [2, 1]);
}

#[test]
fn ring_may_lie_on_one_of_its_own_size() {
    assert_eq!(Tower::with_rings(1).place_ring(Ring::new(1)), Ok(()));
}

#[test]
fn rings_come_off_smallest_first_until_none_is_left() {
    let mut tower = Tower::with_rings(2);
    assert_eq!(tower.take_ring(), Ok(Ring::new(1)));
    assert_eq!(tower.take_ring(), Ok(Ring::new(2)));
    assert_eq!(tower.take_ring(), Err(BrokenRule::EmptyTower.into()));
}
