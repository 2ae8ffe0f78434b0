//! The page that shows each value and each print whole.

use crate::frame::Variable;
use crate::run::Run;
use crate::scene::Scene;

/// Returns the calls from the running one outwards, then its results, and then all that was printed.
pub(super) fn rows(scene: &Scene, run: &Run, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for frame in scene.frames.iter().rev() {
        let line = run.source[frame.line].number;
        lines.push(format!(" {}: {}, at line {line}", frame.function, frame.state));
        if !frame.expression.is_empty() {
            lines.push(format!("   {}", frame.expression));
        }
        let variables = frame.arguments.iter().chain(&frame.locals);
        for text in variables.map(Variable::whole_text) {
            // A value of several lines starts on a line of its own, so that they line up.
            let text = if text.contains('\n') { text.replacen('=', "=\n", 1) } else { text };
            lines.extend(text.lines().map(|line| format!("   {line}")));
        }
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
