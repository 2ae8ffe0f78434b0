//! The whole tree of calls as one picture, for a slide.

use std::collections::HashMap;

use hanoi_cli::text::counted;
use unicode_width::UnicodeWidthStr;

use super::call::{COLOURS, TreeCall};
use crate::markup::{escaped, svg_text};

/// More than fit on a slide. The levels below are folded into the calls that make them.
const MAX_LEAVES: usize = 24;
const MAX_LEVELS: usize = 12;

// In pixels.
const LETTER: usize = 9;
const BOX_HEIGHT: usize = 40;
const LEVEL: usize = 64;
const GAP: usize = 8;
const MARGIN: usize = 16;

struct Tree<'a> {
    calls: &'a [TreeCall],
    /// For each call, those of its calls that are drawn.
    children: Vec<Vec<usize>>,
    /// For each call, how many calls are folded into it.
    folded: Vec<usize>,
    /// How often each repeated call is made.
    counts: HashMap<usize, usize>,
}

/// Draws the `calls`. Those that are repeated have a colour and a count.
pub fn tree_svg(calls: &[TreeCall]) -> String {
    let (tree, roots, levels) = Tree::fold(calls);
    let made = calls.iter().filter(|call| call.is_counted).count();
    let repeats: usize = tree.counts.values().map(|count| count - 1).sum();
    let mut caption = counted(made as u64, "call");
    if repeats > 0 {
        caption += &format!(", {repeats} of them repeated");
    }
    let mut shapes = String::new();
    let mut right = MARGIN;
    for root in roots {
        tree.draw(root, right, MARGIN, &mut shapes);
        right += tree.width(root);
    }
    let width = right.max(MARGIN + caption.len() * LETTER) + MARGIN;
    let height = levels * LEVEL + 2 * MARGIN + GAP;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="ui-monospace, Consolas, monospace" font-size="14" text-anchor="middle">
<title>A tree of {caption}</title>
<rect width="100%" height="100%" fill="#fff"/>
{shapes}<text x="{}" y="{}">{caption}</text>
</svg>
"##,
        width / 2,
        height - MARGIN,
    )
}

impl<'a> Tree<'a> {
    /// Returns the tree with as many levels as fit, its roots, and the number of those levels.
    fn fold(calls: &'a [TreeCall]) -> (Tree<'a>, Vec<usize>, usize) {
        let mut children = vec![Vec::new(); calls.len()];
        let mut roots = Vec::new();
        let mut counts = HashMap::new();
        for (index, call) in calls.iter().enumerate() {
            call.parent.map_or(&mut roots, |parent| &mut children[parent]).push(index);
            call.repeats.iter().for_each(|&number| *counts.entry(number).or_default() += 1);
        }
        roots.truncate(MAX_LEAVES);
        let mut level = roots.clone();
        let mut leaves = roots.len();
        let mut levels = 1;
        let mut drawn = vec![Vec::new(); calls.len()];
        while levels < MAX_LEVELS {
            let shown = |&call: &usize| &children[call][..children[call].len().min(MAX_LEAVES)];
            let below: Vec<usize> = level.iter().flat_map(shown).copied().collect();
            leaves += below.len() - level.iter().filter(|call| !shown(call).is_empty()).count();
            if below.is_empty() || leaves > MAX_LEAVES {
                break;
            }
            level.iter().for_each(|call| drawn[*call] = shown(call).to_vec());
            level = below;
            levels += 1;
        }
        // A call comes after its parent, so going backwards finds each one complete.
        let mut folded = vec![0; calls.len()];
        for (index, call) in calls.iter().enumerate().rev() {
            if let Some(parent) = call.parent.filter(|&parent| !drawn[parent].contains(&index)) {
                folded[parent] += folded[index] + 1;
            }
        }
        (Tree { calls, children: drawn, folded, counts }, roots, levels)
    }

    /// Returns the second line of a call's box.
    fn result(&self, index: usize) -> String {
        match &self.calls[index] {
            TreeCall { result, changes, .. } if result.is_empty() => changes.clone(),
            TreeCall { result, changes, .. } if changes.is_empty() => format!("= {result}"),
            TreeCall { result, changes, .. } => format!("= {result}, {changes}"),
        }
    }

    fn box_width(&self, index: usize) -> usize {
        self.calls[index].label.width().max(self.result(index).width()) * LETTER + GAP
    }

    /// Returns the room that a call and all below it take.
    fn width(&self, index: usize) -> usize {
        (self.box_width(index) + GAP).max(self.width_below(index))
    }

    fn width_below(&self, index: usize) -> usize {
        self.children[index].iter().map(|&child| self.width(child)).sum()
    }

    fn draw(&self, index: usize, left: usize, top: usize, svg: &mut String) {
        let call = &self.calls[index];
        let middle = left + self.width(index) / 2;
        let bottom = top + BOX_HEIGHT;
        let mut next = middle - self.width_below(index) / 2;
        for &child in &self.children[index] {
            let end = next + self.width(child) / 2;
            *svg += &format!(
                "<path d=\"M{middle} {bottom}L{end} {}\" stroke=\"#777\"/>\n",
                top + LEVEL
            );
            self.draw(child, next, top + LEVEL, svg);
            next += self.width(child);
        }
        let width = self.box_width(index);
        let x = middle - width / 2;
        let fill = call.repeats.map_or("#fff", |number| COLOURS[number % COLOURS.len()]);
        *svg += &format!(
            r##"<g><rect x="{x}" y="{top}" width="{width}" height="{BOX_HEIGHT}" rx="6" fill="{fill}" stroke="#555"/>"##
        );
        let mut write = |y: usize, text: &str| {
            *svg += &svg_text(&format!(r#"x="{middle}" y="{y}""#), &escaped(text));
        };
        write(top + 18, &call.label);
        write(top + 34, &self.result(index));
        if self.folded[index] > 0 {
            write(bottom + 16, &format!("+{}", self.folded[index]));
        }
        if let Some(number) = call.repeats {
            let count = self.counts[&number];
            let half = count.to_string().len() * 4 + 7;
            let centre = x + width + 2 - half;
            *svg += &format!(
                r##"<rect x="{}" y="{}" width="{}" height="15" rx="7" fill="#222"/><text x="{centre}" y="{}" font-size="12" fill="#fff">{count}×</text>"##,
                centre - half,
                top - 11,
                2 * half,
                top + 1,
            );
        }
        *svg += "</g>\n";
    }
}
