//! Tries 1 to 8 switches.

use ex22::gray;
use hanoi_check::tutor;

hanoi_check::cap_memory!();

#[test]
fn one_switch_flips_at_each_step() {
    tutor::examine(|exam| {
        for n in 1..=8 {
            // OEIS A003188, in binary.
            let word = |step: u32| format!("{:0width$b}", step ^ (step / 2), width = n as usize);
            let right: Vec<String> = (0..2_u32.pow(n)).map(word).collect();
            exam.check_value(n, format!("gray({n})"), || gray(n), right)?;
        }
        exam.require_recursion("gray")
    });
}
