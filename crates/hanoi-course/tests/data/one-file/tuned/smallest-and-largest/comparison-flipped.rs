// expect: fail at 10: the smaller of the two maxima is chosen
pub fn min_max(items: &[i32]) -> (i32, i32) {
    if items.len() < 2 {
        (items[0], items[0])
    } else {
        let (front, back) = items.split_at(items.len() / 2);
        let (min1, max1) = min_max(front);
        let (min2, max2) = min_max(back);
        let min = if min1 < min2 { min1 } else { min2 };
        let max = if max1 < max2 { max1 } else { max2 };
        (min, max)
    }
}
