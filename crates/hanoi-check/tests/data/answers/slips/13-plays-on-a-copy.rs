// expect: pass
trait Position {
    fn bring(&mut self, goal: u8, note: &mut dyn FnMut(u8, u8));
}

impl Position for [u8] {
    fn bring(&mut self, goal: u8, note: &mut dyn FnMut(u8, u8)) {
        let [smaller @ .., largest] = self else { return };
        if *largest != goal {
            smaller.bring(*largest ^ goal, note);
            note(std::mem::replace(largest, goal), goal);
        }
        smaller.bring(goal, note);
    }
}

pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    let mut moves = Vec::new();
    pegs.to_vec().bring(goal, &mut |a, b| moves.push((a, b)));
    moves
}
