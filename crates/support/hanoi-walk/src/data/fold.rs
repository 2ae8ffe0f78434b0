//! Chooses what to draw of a row that is too long.

/// Returns the indexes of the things that fit into `room`, with a `None` for each gap between them.
///
/// Each thing has its size in `sizes`, and a gap takes `gap`. Those near a `focus` are kept, and
/// those near the two ends come next.
pub(super) fn kept(
    sizes: &[usize],
    focus: &[usize],
    room: usize,
    gap: usize,
) -> Vec<Option<usize>> {
    let count = sizes.len();
    if sizes.iter().sum::<usize>() <= room {
        return (0..count).map(Some).collect();
    }
    let distance = |index: usize| {
        let to_end = (3 * index).min(3 * (count - 1 - index) + 1) + 1;
        focus.iter().map(|&place| place.abs_diff(index)).fold(to_end, usize::min)
    };
    let mut nearest: Vec<usize> = (0..count).collect();
    nearest.sort_by_cached_key(|&index| distance(index));

    let mut is_kept = vec![false; count];
    let mut used = gap;
    for (rank, index) in nearest.into_iter().enumerate() {
        // It splits its gap in two, shortens it, or closes it.
        let sides =
            [index.wrapping_sub(1), index + 1].map(|side| is_kept.get(side) == Some(&false));
        used = used - gap + sizes[index] + gap * sides.iter().filter(|&&is_gap| is_gap).count();
        if used > room && rank > 0 {
            break;
        }
        is_kept[index] = true;
    }
    let mut kept: Vec<Option<usize>> =
        (0..count).map(|index| is_kept[index].then_some(index)).collect();
    kept.dedup();
    kept
}
