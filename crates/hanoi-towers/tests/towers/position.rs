use hanoi_towers::Peg::{Left, Middle, Right};
use hanoi_towers::{Move, Peg, Position, Puzzle};
use pretty_assertions::assert_eq;

#[test]
fn refused_move_names_its_rule_and_changes_nothing() {
    let before = Position::from_pegs(&[Right, Left, Left]);
    for (from, to, rule) in [
        (Left, Left, "a disk must go to another peg"),
        (Middle, Left, "peg 2 has no disk to take"),
        (Left, Right, "disk 2 may not lie on the smaller disk 1"),
    ] {
        let mut position = before.clone();
        assert_eq!(position.apply(Move { from, to }).unwrap_err().to_string(), rule);
        assert_eq!(position, before);
    }
}

#[test]
fn position_tells_where_each_disk_is() {
    let position = Position::from_pegs(&[Right, Left, Right, Left]);
    assert_eq!(position.stacks(), [vec![4, 2], vec![], vec![3, 1]]);
    assert_eq!(position.pegs(), [Right, Left, Right, Left]);
    assert_eq!(Peg::ALL.map(|peg| position.top(peg)), [Some(2), None, Some(1)]);
}

#[test]
fn spare_peg_is_the_one_whose_number_makes_six() {
    for from in Peg::ALL {
        for puzzle in Peg::ALL.map(|to| Puzzle::new(3, from, to)).into_iter().flatten() {
            assert_eq!(from.number() + puzzle.to().number() + puzzle.spare().number(), 6);
        }
    }
}

#[test]
fn move_counts_are_oeis_a000225_up_to_64_disks() {
    let count = |disks: u32| Puzzle::new(disks, Left, Right).unwrap().move_count();
    assert_eq!([0, 1, 2, 3, 10, 64].map(count), [0, 1, 3, 7, 1023, 18_446_744_073_709_551_615]);
}

#[test]
fn puzzle_has_at_most_64_disks() {
    let error = Puzzle::new(65, Left, Right).unwrap_err();
    assert_eq!(error.to_string(), "65 disks is more than the limit of 64");
}
