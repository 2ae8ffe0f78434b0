//! # 20. A sum as a tree
//!
//! In `(1 + 2) - 3`, one side of the minus is a calculation of its own. We call any such calculation a `Sum`.
//! The data is recursive: a `Sum` is a number, or it
//! has **two smaller sums inside it**. A function on such a tree has one case for each kind of `Sum`, and one call
//! for each part. You don't have to find the smaller problems: the type lists them.
//!
//! Write `value(sum)`, which returns its value, and `text(sum)`, which returns it as a `String`. Both must be recursions.
//! If `Box` and `match` are too much at once, warm up with [linked data](../../docs/lesson-5-linked-data.md), exercises 60 to 64.
//!
//! ## Example
//!
//! | The tree | `text` | `value` |
//! |---|---|---|
//! | `Number(3)` | `3` | 3 |
//! | `Plus(Number(1), Number(2))` | `(1 + 2)` | 3 |
//! | `Minus(Plus(Number(1), Number(2)), Number(5))` | `((1 + 2) - 5)` | -2 |
//!
//! ## The Rust you need
//!
//! A wooden doll is solid, or it has a smaller doll inside it:
//!
//! ```rust
//! enum Doll {
//!     Solid(u32),
//!     Hollow(Box<Doll>),
//! }
//!
//! fn core(doll: &Doll) -> u32 {
//!     match doll {
//!         Doll::Solid(size) => *size,
//!         Doll::Hollow(inner) => core(inner),
//!     }
//! }
//! assert_eq!(core(&Doll::Hollow(Box::new(Doll::Solid(7)))), 7);
//! ```
//!
//! - An `enum` is one of several kinds, and `match` has a case for each.
//! - A `Box` holds a value that is kept elsewhere. Without it, a `Doll` would have to be bigger than itself.
//! - The cases get references to the parts. `*size` is the number itself, and `inner` can be passed on as it is.
//! - `size.to_string()` makes a `String` of a number.
//!
//! Hint: Which kind of `Sum` has no smaller `Sum` in it?
//!
//! Hint: Suppose that you have the value of the left side, and of the right side. What is the value of their `Minus`?
//!
//! Hint: One case of `text` is `Sum::Plus(left, right) => format!("({} + {})", text(left), text(right))`.
//!
//! Next: [exercise 21: try, and take it back](../21-exact-change/README.md).

/// A sum such as `(1 + 2) - 3`, as a tree.
#[derive(Debug)]
pub enum Sum {
    /// A number on its own.
    Number(i32),
    /// One sum plus another.
    Plus(Box<Sum>, Box<Sum>),
    /// The first sum minus the second.
    Minus(Box<Sum>, Box<Sum>),
}

/// Returns the value of `sum`.
pub fn value(sum: &Sum) -> i32 {
    match sum {
        Sum::Number(number) => *number,
        Sum::Plus(left, right) => value(left) + value(right),
        Sum::Minus(left, right) => value(left) - value(right),
    }
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    match sum {
        Sum::Number(number) => number.to_string(),
        Sum::Plus(left, right) => format!("({} + {})", text(left), text(right)),
        Sum::Minus(left, right) => format!("({} - {})", text(left), text(right)),
    }
}

fn main() {
    const NUMBERS: [i32; 7] = [9, 2, 4, 12, 0, -5, 1000];

    fn joined(is_plus: bool, left: Sum, right: Sum) -> Sum {
        let sign = if is_plus { Sum::Plus } else { Sum::Minus };
        sign(Box::new(left), Box::new(right))
    }

    /// Returns a sum of `count` numbers. The `seed` chooses its shape.
    fn seeded(count: u64, seed: &mut u64) -> Sum {
        *seed = *seed * 48_271 % 0x7fff_ffff;
        if count == 1 {
            return Sum::Number(NUMBERS[(*seed % 7) as usize]);
        }
        let on_the_left = 1 + *seed / 2 % (count - 1);
        let is_plus = *seed % 2 == 0;
        joined(is_plus, seeded(on_the_left, seed), seeded(count - on_the_left, seed))
    }

    let mut sums = Vec::from(NUMBERS.map(Sum::Number));
    for left in NUMBERS {
        for right in NUMBERS {
            for is_plus in [true, false] {
                sums.push(joined(is_plus, Sum::Number(left), Sum::Number(right)));
            }
        }
    }
    let mut seed = 1883;
    for count in [3, 4, 5, 6, 8, 12, 30] {
        sums.extend((0..12).map(|_| seeded(count, &mut seed)));
    }
    for sum in &sums {
        value(sum);
        text(sum);
    }
}
