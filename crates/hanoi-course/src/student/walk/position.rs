//! What was on the towers that a student's code was lent, after each event of its trace.

use hanoi_check::tutor::exchange::Note;
use hanoi_towers::{Ring, Tower};
use hanoi_trace::{Event, Trace};

#[derive(Clone, Default)]
pub(super) struct Position {
    /// The index of the event that has led to it.
    pub event: usize,
    /// The rings on each peg, bottom first.
    pegs: Vec<Vec<u32>>,
    /// The ring that this event has offered to a peg.
    pub offered: Option<u32>,
    /// Why that peg has refused it.
    pub refusal: Option<String>,
}

impl Position {
    pub fn towers(&self) -> Vec<Tower> {
        self.pegs.iter().map(|rings| tower(rings)).collect()
    }

    pub fn rings(&self) -> Vec<u32> {
        self.pegs.concat()
    }

    fn peg(&mut self, number: Option<u8>) -> Option<&mut Vec<u32>> {
        self.pegs.get_mut(usize::from(number?) - 1)
    }

    fn follow(&mut self, note: Note) -> Option<()> {
        match note {
            Note::Take(peg) => _ = self.peg(peg)?.pop(),
            Note::Place { ring, to, .. } => {
                self.offered = Some(ring);
                let rings = self.peg(to)?;
                match tower(rings).place_ring(Ring::new(ring)) {
                    Ok(()) => rings.push(ring),
                    Err(error) => self.refusal = Some(error.to_string()),
                }
            }
            _ => {}
        }
        Some(())
    }
}

fn tower(rings: &[u32]) -> Tower {
    let mut tower = Tower::new();
    for &ring in rings {
        tower.place_ring(Ring::new(ring)).expect("a real tower has held these rings");
    }
    tower
}

/// Returns the first position, and each later one. The towers follow each take and each place, and
/// whatever a probe sees in them: code can also swap two of them whole.
pub(super) fn positions(start: &[Tower], trace: &Trace) -> Vec<Position> {
    let mut all =
        vec![Position { pegs: start.iter().map(Tower::sizes).collect(), ..Position::default() }];
    for (index, event) in trace.events.iter().enumerate() {
        let before = &all[all.len() - 1].pegs;
        let mut position = Position { event: index, pegs: before.clone(), ..Position::default() };
        if let Event::Note(note) = event {
            Note::read(note).and_then(|note| position.follow(note));
        }
        for (seen, tower) in trace.seen(event) {
            let peg = position.peg(seen.label.as_ref().and_then(|label| label.parse().ok()));
            let rings = tower.and_then(|tower| {
                tower.children().map(|ring| ring.text().parse::<u32>().ok()).collect()
            });
            if let Some((peg, rings)) = peg.zip(rings) {
                *peg = rings;
            }
        }
        if position.pegs != *before || position.offered.is_some() {
            all.push(position);
        }
    }
    all
}
