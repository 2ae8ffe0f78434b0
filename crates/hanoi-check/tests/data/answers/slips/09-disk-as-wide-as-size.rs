// expect: fail at 16: a disk is s characters wide
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let width = 2 * n + 1;
    let mut text = String::new();
    for y in (0..n).rev() {
        let a = shape(&towers[0], y);
        let b = shape(&towers[1], y);
        let c = shape(&towers[2], y);
        text += &format!("{a:^width$} {b:^width$} {c:^width$}\n");
    }
    text + &"-".repeat(3 * width + 2) + "\n"
}

fn shape(tower: &Vec<usize>, y: usize) -> String {
    match tower.get(y) {
        Some(count) => "=".repeat(*count),
        None => "|".to_string(),
    }
}
