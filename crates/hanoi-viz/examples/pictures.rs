//! Makes the pictures and the walkthrough pages in `docs`. A picture is made by running the commands in a terminal and copying its screen.
//!
//! From the course's top folder: `cargo run --example pictures`

use std::process::{Command, ExitCode};
use std::{env, fs, io};

use hanoi_testing::{CommandBuilder, Terminal};
use vt100::{Cell, Color, Screen};

const CELL: (u16, u16) = (9, 18);
const PAPER: &str = "#1c1c1c";
const INK: &str = "#e4e4e4";
const SECONDS_EACH: f64 = 1.5;

/// What a terminal shows.
type Rows = Vec<Vec<Cell>>;

fn main() -> io::Result<ExitCode> {
    // With arguments, this program is the one that is being filmed.
    if env::args().len() > 1 {
        return Ok(hanoi_viz::app::cli::main());
    }
    let this = env::current_exe()?.to_string_lossy().into_owned();

    let mut printer = Terminal::run(&this, "4 --at 5", (36, 8));
    printer.exit_code();
    fs::write("docs/step.svg", film(&[cells(printer.screen())]))?;

    let mut walk = Terminal::run(&this, "walk 3 --lesson string --at 3", (80, 22));
    let screen = cells(walk.expect("q quit").settle().screen());
    fs::write("docs/stack.svg", film(&[code_above_stack(&screen)]))?;

    for (lesson, page, back) in [
        ("string", "docs/walk-1.html", "lesson-1-call-stack"),
        ("towers", "docs/walk-2.html", "lesson-2-towers"),
    ] {
        let html =
            Command::new(&this).args(["3", "--format", "html", "--lesson", lesson]).output()?;
        let with_link = format!("<body>\n{}\n", link_to(back));
        fs::write(page, String::from_utf8_lossy(&html.stdout).replacen("<body>\n", &with_link, 1))?;
    }

    let tree = "run -q -p hanoi-course -- walk docs/examples/fib.rs --call fib(6) -o docs/fib.svg";
    Command::new(env!("CARGO")).args(tree.split(' ')).status()?;

    let mut command = CommandBuilder::new(env!("CARGO"));
    command.args("run -q -p hanoi-course -- walk --source docs/broken/second-call.rs".split(' '));
    command.cwd(env::current_dir()?);
    let mut bug = Terminal::spawn(command, (80, 24));
    let mut screens = vec![cells(bug.expect("q quit").press("x").settle().screen())];
    screens.push(screens[0].clone());
    for keys in ["s", "  ", " ", "m", "u", "m", "  ", " ", "m", "x"] {
        screens.push(cells(bug.press(keys).settle().screen()));
    }
    fs::write("docs/bug.svg", film(&screens))?;
    Ok(ExitCode::SUCCESS)
}

/// Returns a link to a lesson: to its page in the book, or else to its file in `docs`.
fn link_to(lesson: &str) -> String {
    let is_in_docs =
        r#"location.protocol === "file:" && /docs.walk-\d.html$/.test(location.pathname)"#;
    let style = "#back { position: absolute; top: .4rem; right: .6rem } \
        body:not(.embedded) h1 { margin-right: 5rem } .embedded #back { display: none }";
    let script = format!(r#"if ({is_in_docs}) back.href = "{lesson}.md""#);
    format!(
        r#"<a id="back" href="{lesson}.html">← Lesson</a><style>{style}</style><script>{script}</script>"#
    )
}

fn cells(screen: &Screen) -> Rows {
    let (rows, columns) = screen.size();
    let row =
        |row: u16| (0..columns).filter_map(|column| screen.cell(row, column)).cloned().collect();
    (0..rows).map(row).collect()
}

/// Returns the walkthrough's two panes, one above the other. Side by side, a phone can't show them.
fn code_above_stack(screen: &Rows) -> Rows {
    let text = |row: &[Cell]| -> String { row.iter().map(Cell::contents).collect() };
    let top = screen.iter().position(|row| text(row).contains("stack")).expect("there is a stack");
    let bar = screen[top].iter().position(|cell| cell.contents() == "│").expect("and a bar");
    // The last row has the keys.
    let panes = &screen[top..screen.len() - 1];
    let code = panes.iter().map(|row| row[..bar].to_vec());
    let stack = panes.iter().map(|row| row[bar + 1..].to_vec());
    code.chain([Vec::new()]).chain(stack.filter(|row| !text(row).trim().is_empty())).collect()
}

/// Stacks the screens like a strip of film, and jumps from one to the next.
fn film(screens: &[Rows]) -> String {
    let (rows, columns) = (screens[0].len() as u16, screens[0][0].len() as u16);
    let (width, height, count) = (columns * CELL.0, rows * CELL.1, screens.len() as u16);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="ui-monospace,Menlo,Consolas,monospace" font-size="15" style="white-space:pre">
<style>rect{{shape-rendering:crispEdges}} #film{{animation:play {}s steps({count}) infinite}} @keyframes play{{to{{transform:translateY(-{}px)}}}} @media(prefers-reduced-motion){{#film{{animation:none}}}}</style>
<rect width="{width}" height="{height}" fill="{PAPER}"/><g id="film">
"#,
        f64::from(count) * SECONDS_EACH,
        height * count,
    );
    for (index, screen) in (0..).zip(screens) {
        for (row, cells) in (0..).zip(screen) {
            let mut column = 0;
            for run in cells.chunk_by(|a, b| style(a) == style(b)) {
                svg += &draw(run, column * CELL.0, index * height + row * CELL.1);
                column += run.len() as u16;
            }
        }
        svg += "\n";
    }
    svg + "</g></svg>\n"
}

/// Returns the colour behind a cell, the colour of its letter, and whether that is bold.
fn style(cell: &Cell) -> (String, String, bool) {
    let (back, fore) = (colour(cell.bgcolor(), PAPER), colour(cell.fgcolor(), INK));
    // A font's full block leaves gaps between rows, which a terminal doesn't.
    if cell.inverse() || cell.contents() == "█" {
        (fore, back, cell.bold())
    } else {
        (back, fore, cell.bold())
    }
}

fn colour(colour: Color, default: &str) -> String {
    let Color::Idx(index @ 16..=231) = colour else { return default.to_string() };
    let level = |place: u8| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / place % 6)];
    format!("#{:02x}{:02x}{:02x}", level(36), level(6), level(1))
}

fn draw(run: &[Cell], x: u16, y: u16) -> String {
    let (back, fore, bold) = style(&run[0]);
    let mut svg = String::new();
    if back != PAPER {
        let (width, height) = (run.len() as u16 * CELL.0, CELL.1);
        svg +=
            &format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{back}"/>"#);
    }
    // Each letter is given its own place, so that the picture holds with any font.
    let (mut places, mut text) = (Vec::new(), String::new());
    for (index, cell) in
        (0..).zip(run).filter(|(_, cell)| !["", " ", "█"].contains(&cell.contents()))
    {
        places.push((x + index * CELL.0).to_string());
        text += &cell.contents().replace('&', "&amp;").replace('<', "&lt;");
    }
    if !text.is_empty() {
        let (places, y) = (places.join(" "), y + 14);
        let weight = if bold { r#" font-weight="bold""# } else { "" };
        svg += &format!(r#"<text x="{places}" y="{y}" fill="{fore}"{weight}>{text}</text>"#);
    }
    svg
}
