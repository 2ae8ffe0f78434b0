//! The doubling with each disk, and what each way of solving costs.
//!
//! Run it as `cargo bench -p hanoi-string`.

use std::hint::black_box;
use std::io::{self, Write};
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, Throughput};
use hanoi_towers::Tower;

fn string(disks: u32) {
    black_box(hanoi_string::hanoi(disks, 1, 3, 2));
}

fn towers(disks: u32) {
    let [src, spr, dst] = &mut [Tower::with_rings(disks), Tower::new(), Tower::new()];
    hanoi_towers::hanoi(disks, src, spr, dst).expect("the lecture's moves are legal");
    black_box(dst);
}

fn streaming(disks: u32) {
    hanoi_string::write_moves(disks, 1, 3, 2, &mut Copier(Vec::new())).expect("copying can't fail");
}

/// Copies each write once, as a pipe would. `io::sink` would never look at the bytes.
struct Copier(Vec<u8>);

impl Write for Copier {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.clear();
        black_box(&mut self.0).write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn doubling(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("doubling");
    for disks in 12..=16 {
        group.bench_function(BenchmarkId::new("string", disks), |b| b.iter(|| string(disks)));
    }
    for disks in 12..=16 {
        group.bench_function(BenchmarkId::new("towers", disks), |b| b.iter(|| towers(disks)));
    }
    group.finish();
}

fn twenty_disks(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("twenty disks");
    group.throughput(Throughput::Elements((1 << 20) - 1));
    group.bench_function("string", |b| b.iter(|| string(20)));
    group.bench_function("towers", |b| b.iter(|| towers(20)));
    group.bench_function("streaming", |b| b.iter(|| streaming(20)));
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    doubling(&mut criterion);
    twenty_disks(&mut criterion);
}
