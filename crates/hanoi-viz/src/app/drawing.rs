//! Lets a walkthrough draw towers.

use hanoi_cli::look::Look;
use hanoi_walk::Drawing;

use super::svg;
use crate::Picture;
use crate::picture::ink::Glyphs;
use crate::picture::text::Room;

/// In a big window, disks are drawn up to this many times as wide.
const MAX_STRETCH: usize = 3;

const CSS: &str = "\
figure .moved { stroke: currentColor; stroke-width: min(3px, var(--row) / 6); }
.pegs { display: flex; border-top: 3px solid #888; white-space: nowrap; }
.pegs span { flex: 1 1 0; min-width: 0; }
";

impl Drawing for Picture {
    fn text(&self, width: usize, height: usize, look: Look) -> String {
        let room = Room { width, height, stretch: MAX_STRETCH };
        self.lines(room, Glyphs::choose(look.is_ascii())).join("\n")
    }

    fn html(&self) -> String {
        svg::element(self)
    }

    fn css(&self) -> &'static str {
        CSS
    }

    fn svg(&self) -> (String, usize, usize) {
        svg::group(self)
    }
}
