// expect: fail at 11, 12: the largest goes on before the smaller tower has come back
const MID: u8 = 2;

pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    if n < 1 {
        Vec::new()
    } else {
        let k = n - 1;
        let mut m = end_to_end(k, fr, to);
        m.push((fr, MID));
        m.push((MID, to));
        m.extend(end_to_end(k, to, fr));
        m.extend(end_to_end(k, fr, to));
        m
    }
}
