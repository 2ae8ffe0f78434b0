//! The page that shows each value and each print whole.

use crate::run::Run;
use crate::scene::Scene;

/// Returns the calls from the running one outwards, then its results, and then all that was printed.
pub(super) fn rows(scene: &Scene, run: &Run, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for frame in scene.frames.iter().rev() {
        let line = run.source[frame.line].number;
        lines.push(format!(" {}: {}, at line {line}", frame.function, frame.state));
        let variables = frame.arguments.iter().chain(&frame.locals);
        lines.extend(variables.map(|variable| format!("   {}", variable.text(usize::MAX))));
    }
    for value in &scene.values {
        lines.push(format!(" {}", value.name));
        lines.extend(value.lines.iter().map(|line| format!("   {line}")));
    }
    if scene.printed > 0 {
        lines.push(" Output".to_string());
        lines.extend(run.prints[..scene.printed].concat().lines().map(|line| format!("   {line}")));
    }
    let options = textwrap::Options::new(width).subsequent_indent("     ");
    lines.iter().flat_map(|line| textwrap::wrap(line, &options)).map(String::from).collect()
}
