// expect: pass
mod line {
    pub fn cross<F: FnMut((u8, u8))>(n: u32, ends: (u8, u8), emit: &mut F) {
        if n == 0 {
            return;
        }
        let (a, b) = ends;
        for (journey, hop) in [((a, b), (a, 2)), ((b, a), (2, b))] {
            cross(n - 1, journey, emit);
            emit(hop);
        }
        cross(n - 1, ends, emit);
    }
}

pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    let mut moves = Vec::new();
    line::cross(n, (fr, to), &mut |m| moves.push(m));
    moves
}
