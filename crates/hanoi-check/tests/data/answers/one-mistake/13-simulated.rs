// expect: pass
struct Game {
    at: Vec<u8>,
    played: Vec<(u8, u8)>,
}

impl Game {
    fn bring(&mut self, count: usize, goal: u8) {
        for disk in (0..count).rev() {
            let from = self.at[disk];
            if from != goal {
                self.bring(disk, 6 - from - goal);
                self.played.push((from, goal));
                self.at[disk] = goal;
            }
        }
    }
}

pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    let mut game = Game { at: pegs.to_vec(), played: vec![] };
    game.bring(pegs.len(), goal);
    game.played
}
