//! The last step of 64 disks costs what the first does.

use std::hint::black_box;

use criterion::Criterion;
use hanoi_towers::{Peg, Puzzle};
use hanoi_viz::Step;

fn one_step_of_64_disks(criterion: &mut Criterion) {
    let puzzle = Puzzle::new(64, Peg::Left, Peg::Right).expect("64 is the limit");
    let mut group = criterion.benchmark_group("one step of 64 disks");
    group.bench_function("first", |b| b.iter(|| Step::at(puzzle, black_box(1))));
    group.bench_function("last", |b| b.iter(|| Step::at(puzzle, black_box(u64::MAX))));
    group.finish();
}

fn main() {
    one_step_of_64_disks(&mut Criterion::default().configure_from_args());
}
