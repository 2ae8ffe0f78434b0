// expect: pass
use std::sync::Mutex;

static KNOWN: Mutex<[u64; 65]> = Mutex::new([0; 65]);

pub fn count_moves(n: u32) -> u64 {
    if n > 0 && KNOWN.lock().unwrap()[n as usize] == 0 {
        let moves = 2 * count_moves(n - 1) + 1;
        KNOWN.lock().unwrap()[n as usize] = moves;
    }
    KNOWN.lock().unwrap()[n as usize]
}
