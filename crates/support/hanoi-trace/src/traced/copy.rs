//! Writes the probes into a copy, as text. No line of the source changes its number.

use std::cell::RefCell;

use super::plan::{Plan, Probe, Start};
use super::show::{PROBE, USE_SHOW, parts_of, shown, shown_as_text};
use crate::source::{File, Kind, Piece, Role, Source};

/// The file that holds the expression to trace. rustc's errors in it are headed by this name.
pub(crate) const CALL_FILE: &str = "--call";

/// These stand around all that is put in. The first is followed by the probe's index and `*/`.
/// Without its space, a `/` in the source before it would start a comment to the end of the line.
pub(super) const PROBE_STARTS: &str = " /*probe ";
pub(super) const PROBE_ENDS: &str = "/*end of probe*/";

/// Other macros may print the text of their arguments, as `dbg!` does, or take them for patterns.
const PLAIN_MACROS: [&str; 9] =
    ["eprint", "eprintln", "format", "panic", "print", "println", "vec", "write", "writeln"];

pub(super) struct TracedCopy<'a> {
    pub source: &'a Source,
    pub files: Vec<File>,
    pub probes: Vec<Probe<'a>>,
}

pub(super) struct Writer<'a, 'p> {
    plan: &'p Plan<'a>,
    probes: RefCell<Vec<Probe<'a>>>,
}

pub(super) fn write<'a>(source: &'a Source, plan: &Plan<'a>) -> TracedCopy<'a> {
    let writer = Writer { plan, probes: RefCell::default() };
    let mut files = source.rewrite(&|piece, text| writer.rewrite(piece, text));
    if plan.start != Start::Test {
        // Edition 2015 knows a crate only by this line. A library in a package has a root of its own.
        let roots = files
            .iter_mut()
            .enumerate()
            .filter(|(index, file)| *index == 0 || file.name.ends_with("lib.rs"));
        roots.for_each(|(_, root)| root.text += "\nextern crate hanoi_trace;");
    }
    if let Start::Expression(_) = plan.start {
        files[0].text += "\nstruct TracedCall;";
        if source.main().is_none() {
            files[0].text += &format!("fn main() {{ {} }}", starter(plan.start));
        }
    }
    TracedCopy { source, files, probes: writer.probes.into_inner() }
}

/// Returns the first statement of `main`.
fn starter(start: Start) -> String {
    match start {
        Start::Test => String::new(),
        Start::Main => format!("{PROBE}::start_program();"),
        Start::Expression(_) => format!("if {PROBE}::start_program() {{ TracedCall::run(); }}"),
    }
}

/// Returns the item that works out the expression. As an `impl` of a type in the first file, it can
/// be called from there, however private its own module is.
fn expression_runner() -> String {
    let value = shown(&format!("include!({CALL_FILE:?})"));
    format!(
        "impl crate::TracedCall {{ pub fn run() {{ {USE_SHOW} {PROBE}::finish_program({value}); }} }}"
    )
}

/// Returns the type of a call's result, if the source gives one that a `let` can have too.
fn result_type(frame: Piece<'_>) -> Option<String> {
    let written = frame.written_type().filter(|written| !written.contains("impl "))?;
    // It has to fit on one line, which a comment or a string in it may not.
    Some(written.replace('\n', " ")).filter(|written| !written.contains(['/', '"']))
}

impl<'a> Writer<'a, '_> {
    fn rewrite(&self, piece: Piece<'a>, text: String) -> String {
        if let Some(definition) = piece.definition() {
            return text + &self.put(Probe::Parts(piece), &parts_of(definition));
        }
        if piece.is(Kind::TypeParameter) {
            return self.with_bound(piece, text);
        }
        if self.plan.start == Start::Expression(piece.id()) {
            // A file may end in a comment.
            let gap = if piece.is(Kind::File) { "\n" } else { "" };
            return text + gap + &self.put(Probe::Step(piece), &expression_runner());
        }
        let is_closed =
            |around: Piece<'_>| around.is(Kind::Macro) && !PLAIN_MACROS.contains(&around.name());
        let Some(parent) = piece.parent() else { return text };
        let Some(frame) = parent.frame() else { return self.without_steps(parent, piece, text) };
        if parent.ancestors().any(is_closed) {
            return text;
        }
        let text = self.with_glances(piece, self.expression(piece, frame, text));
        let text = if piece.gives_result() { self.result(piece, frame, text) } else { text };
        // The line of a first `if` has been recorded with its statement.
        let is_own_step = parent.is(Kind::Loop) || (parent.is(Kind::If) && parent.is_in(Kind::If));
        match piece.role() {
            _ if piece.is(Kind::Let) || piece.is(Kind::Statement) => self.line(piece) + &text,
            _ if parent.is(Kind::Binary) => match self.moves(piece, &|_| true) {
                moves if moves.is_empty() => text,
                moves => self.around(piece, &format!("({{ {moves}"), text, "})"),
            },
            Role::Body if parent == frame => self.call(frame, piece, text),
            Role::Body => self.in_block(parent, text),
            Role::Condition if !parent.is(Kind::Arm) && !piece.has(Kind::IfLet) => {
                let before = format!("{PROBE}::tested({}, ", piece.id());
                let text = self.around(piece, &before, text, ")");
                if is_own_step { self.in_block(piece, text) } else { text }
            }
            _ => text,
        }
    }

    /// Returns `text` between the marks of this probe, or nothing if the probe is left out.
    pub(super) fn put(&self, probe: Probe<'a>, text: &str) -> String {
        if self.plan.omitted.contains(&probe) {
            return String::new();
        }
        let mut probes = self.probes.borrow_mut();
        probes.push(probe);
        format!("{PROBE_STARTS}{}*/ {text} {PROBE_ENDS}", probes.len() - 1)
    }

    pub(super) fn around(
        &self,
        piece: Piece<'a>,
        before: &str,
        text: String,
        after: &str,
    ) -> String {
        self.put(Probe::Around(piece), before) + &text + &self.put(Probe::Around(piece), after)
    }

    fn expression(&self, piece: Piece<'a>, frame: Piece<'a>, mut text: String) -> String {
        let can_leave = || piece.is_directly_in_frame() && self.allows(piece);
        match (piece.kind(), result_type(frame)) {
            (Kind::Call, _) if piece.callee().is_some() => {
                let before = format!("{PROBE}::called({PROBE}::calling({}), ", piece.id());
                self.around(piece, &before, text, ")")
            }
            (Kind::Call, _) if piece.name() == "stdin" => {
                self.around(piece, &format!("{PROBE}::called({PROBE}::input(), "), text, ")")
            }
            (Kind::Return, _) if piece.children().next().is_none() && can_leave() => {
                text + &self.returned(piece, frame, None)
            }
            (Kind::Try, Some(result)) if can_leave() => {
                text.pop();
                self.put(Probe::Around(piece), &format!("(match {PROBE}::Try::<{result}>::branch("))
                    + &text
                    // The space takes the place of the `?`, so that the source's bytes can be counted.
                    + " "
                    + &self.put(Probe::Around(piece), ") { Ok(value) => value, Err(traced_result) => {")
                    + &self.returning(piece, "return traced_result } })")
            }
            _ => text,
        }
    }

    /// Asks a type for its parts, or else for `Debug`. An `impl Trait` is most often one of std's.
    fn with_bound(&self, piece: Piece<'a>, text: String) -> String {
        let put = |text: &str| self.put(Probe::Bound(piece), text);
        if piece.name() == "impl" {
            return put("(") + &text + &put(&format!("+ {PROBE}::Debug)"));
        }
        let bound = match self.plan.without_parts.contains(&piece) {
            true => format!("{PROBE}::Debug"),
            false => format!("{PROBE}::Parts"),
        };
        let bound = if text.ends_with(':') { format!("{bound} +") } else { format!(": {bound}") };
        text + &put(&bound)
    }

    /// Returns the code that shows `value`, which is `variable` or lies in it.
    pub(super) fn shown(&self, variable: Piece<'a>, value: &str) -> String {
        if self.plan.without_parts.contains(&variable) {
            shown_as_text(value)
        } else {
            shown(value)
        }
    }

    pub(super) fn allows(&self, piece: Piece<'a>) -> bool {
        !self.plan.omitted.contains(&Probe::Around(piece))
    }

    /// Records a result where it is worked out, while all variables are still there.
    fn result(&self, piece: Piece<'a>, frame: Piece<'a>, mut text: String) -> String {
        match piece.kind() {
            Kind::Block if piece.tail().is_none() && frame.written_type() == Some("()") => {
                let last = piece.children().last().unwrap_or(piece);
                text.insert_str(text.len() - 1, &self.returned(last, frame, None));
                text
            }
            Kind::Block | Kind::Statement | Kind::Match | Kind::Arm | Kind::Return => text,
            Kind::If if piece.has_else() => text,
            _ if frame.written_type() == Some("!") => text,
            _ => self.returned(piece, frame, Some(text)),
        }
    }

    /// Returns a block that records `value` as the result of `frame`, and gives it. `None` is `()`.
    fn returned(&self, piece: Piece<'a>, frame: Piece<'a>, value: Option<String>) -> String {
        if !self.allows(piece) {
            return value.unwrap_or_default();
        }
        let of_type = result_type(frame).map(|result| format!(": {result}")).unwrap_or_default();
        let unit = if value.is_none() { "()" } else { "" };
        let before = format!("{{ let traced_result{of_type} = {unit}");
        self.around(piece, &before, value.unwrap_or_default(), ";")
            + &self.returning(piece, "traced_result }")
    }

    fn returning(&self, piece: Piece<'a>, end: &str) -> String {
        let record =
            format!("{PROBE}::returning({}, {}); {end}", piece.id(), shown("traced_result"));
        self.values(piece, piece.bytes().end) + &self.put(Probe::Around(piece), &record)
    }

    fn call(&self, frame: Piece<'a>, body: Piece<'a>, text: String) -> String {
        let starter = self.starter_in(frame);
        let enter = format!("let _traced_call = {PROBE}::enter({});", frame.id());
        self.put(Probe::Step(frame), &format!("{{ {USE_SHOW} {starter}"))
            + &self.values(body, body.bytes().start)
            + &self.put(Probe::Step(frame), &enter)
            + &text
            + &self.put(Probe::Step(frame), "}")
    }

    /// Of code that has no steps, only the `body` of `main` or of a skipped `function` gets a probe.
    fn without_steps(&self, function: Piece<'a>, body: Piece<'a>, text: String) -> String {
        let mut first = self.starter_in(function);
        if function.is(Kind::SkippedFunction) {
            first += &format!("let _traced_call = {PROBE}::skip();");
        }
        if body.role() != Role::Body || first.is_empty() {
            return text;
        }
        self.around(body, &format!("{{ {first}"), text, "}")
    }

    fn starter_in(&self, function: Piece<'a>) -> String {
        let is_main = function.name() == "main" && function.source().main() == Some(function);
        if is_main { starter(self.plan.start) } else { String::new() }
    }

    fn in_block(&self, piece: Piece<'a>, text: String) -> String {
        self.put(Probe::Step(piece), "{")
            + &self.line(piece)
            + &text
            + &self.put(Probe::Step(piece), "}")
    }

    /// Returns the probes for the start of a statement, an arm, a round or a condition.
    fn line(&self, piece: Piece<'a>) -> String {
        if self.plan.omitted.contains(&Probe::Step(piece)) {
            return String::new();
        }
        let inside = piece.child(Role::Body).unwrap_or(piece);
        // A pattern has made its moves by the time that its lines start.
        let is_done = |moved: Piece<'_>| moved.bytes().start < inside.bytes().start;
        let done = self.moves(piece, &is_done);
        let coming = self.moves(piece, &|moved| !is_done(moved));
        let record = format!("{done} {PROBE}::at({}); {coming}", piece.id());
        self.values(inside, inside.bytes().start) + &self.put(Probe::Step(piece), &record)
    }

    /// Returns a probe for each of the wanted moves that are sure to be made if `piece` runs.
    fn moves(&self, piece: Piece<'a>, is_wanted: &dyn Fn(Piece<'_>) -> bool) -> String {
        let mut probes = String::new();
        for moved in &self.plan.moves {
            if moved.is_sure_in(piece) && is_wanted(moved.piece) {
                let arguments = (moved.variable.id(), moved.piece.id(), moved.is_partial);
                probes += &format!("{PROBE}::moves{arguments:?}; ");
            }
        }
        probes
    }

    /// Returns a probe for each variable that `at` has. They stand at this `byte` of the source.
    fn values(&self, at: Piece<'a>, byte: usize) -> String {
        let mut probes = String::new();
        for variable in at.variables() {
            let mut closures = at.ancestors().skip(1).filter(|piece| piece.is(Kind::Closure));
            if !closures.all(|closure| closure.holds(variable)) {
                continue;
            }
            let value = if variable.is_reference() {
                format!("*{}", variable.name())
            } else if byte == at.bytes().end && at.binding() == Some(variable) {
                "traced_result".to_string()
            } else {
                variable.name().to_string()
            };
            let probe = Probe::Value { variable, at, byte };
            let id = variable.id();
            let value = self.shown(variable, &value);
            let see = match at.runs_own_macro() && byte == at.bytes().start {
                true => {
                    format!("{PROBE}::see_before_macro({id}, {value}, {});", variable.is_mutable())
                }
                false => format!("{PROBE}::see({id}, {value}, {});", variable.is_lent()),
            };
            probes += &self.put(probe, &see);
            if self.plan.ended.contains(&probe) {
                probes += &self.put(Probe::Step(at), &format!("{PROBE}::ended({id});"));
            }
        }
        probes
    }
}
