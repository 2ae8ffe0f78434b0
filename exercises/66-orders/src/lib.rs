//! Exercise 66: All orders. The task is in `README.md`.

/// Adds to `found` a list for each order of `items`: `chosen`, followed by the items in that order.
///
/// It leaves `chosen` as it was.
pub fn orders(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    todo!("write `orders`, first for items={items:?}, chosen={chosen:?}, found={found:?}")
}
