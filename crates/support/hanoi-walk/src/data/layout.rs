//! Sets the figures of a scene beside and under one another.

use hanoi_cli::text::shortened;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Ink, Item};
use super::figure::{Figure, Form, Role};
use super::{nodes, table};

/// A title gets this many columns, so that figures under one another line up. It may take twice that.
const TITLE: usize = 8;

/// The columns between two figures.
const SPACE: usize = 3;

/// Lays out the `figures` in `width` columns. Each of them is folded to fit, and to `height` rows
/// if it is a grid.
pub(crate) fn lay_out(figures: &[Figure], width: usize, height: usize) -> Canvas {
    let shared = shared_nodes(figures);
    let mut all = Canvas::default();
    let mut shelf = 0;
    let mut beside: Option<usize> = None;
    for figure in figures {
        let canvas = with_title(figure, &shared, width, height);
        // Two narrow figures share a shelf. The second starts at its middle if it can, and so stays put.
        // A chain has a shelf to itself, since two in a row would look like one.
        let is_chain = matches!(figure.form, Form::Chain(_));
        match beside.take().filter(|&x| !is_chain && x + canvas.width() <= width) {
            Some(x) => all.paste(canvas, x, shelf),
            None => {
                shelf = all.height();
                beside = Some((canvas.width() + SPACE).max(width / 2)).filter(|_| !is_chain);
                all.paste(canvas, 0, shelf);
            }
        }
    }
    all
}

fn with_title(figure: &Figure, shared: &[usize], width: usize, height: usize) -> Canvas {
    let title = shortened(&figure.title, 2 * TITLE);
    let left = TITLE.max(title.width() + 1);
    let room = width.saturating_sub(left);
    let (drawn, top) = match &figure.form {
        Form::Table(cells) => (table::lay_out(cells, room.saturating_sub(TITLE / 2), height), 0),
        Form::Chain(vertices) => (nodes::chain(vertices, shared, room), 0),
        Form::Tree(vertices) => (nodes::tree(vertices, shared, room), 1),
    };
    let mut canvas =
        Canvas { items: vec![Item::label(0, 1, &title, Ink::Title)], strokes: Vec::new() };
    if figure.is_old {
        canvas.items.push(Item::label(0, 0, "(old?)", Ink::Faint));
    }
    if !figure.names.is_empty() {
        canvas.items.push(Item::label(
            0,
            2,
            &shortened(&figure.names.join(","), left - 1),
            Ink::Name,
        ));
    }
    canvas.paste(drawn, left, top);
    canvas
}

/// Returns the numbers of the nodes to which more than one link leads.
fn shared_nodes(figures: &[Figure]) -> Vec<usize> {
    let mut shared = Vec::new();
    for figure in figures {
        let (Form::Chain(vertices) | Form::Tree(vertices)) = &figure.form else { continue };
        for vertex in vertices {
            match vertex.role {
                Role::Shared(number) if !shared.contains(&number) => shared.push(number),
                _ => {}
            }
        }
    }
    shared
}
