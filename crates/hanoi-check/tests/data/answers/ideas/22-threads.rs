// expect: pass
pub fn gray(n: u32) -> Vec<String> {
    if n == 0 {
        return vec![String::new()];
    }
    let shorter = std::thread::spawn(move || gray(n - 1)).join().unwrap();
    let zeros = shorter.iter().map(|word| format!("0{word}"));
    zeros.chain(shorter.iter().rev().map(|word| format!("1{word}"))).collect()
}
