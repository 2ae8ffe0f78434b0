//! What the variables of each call hold, after each event of a trace.
//!
//! The probes look at the running call as each line starts. A call that waits is not looked at, so
//! what its line may have changed is marked as old, unless a deeper call has the same value in view.

use std::collections::HashMap;
use std::iter;
use std::rc::Rc;

use crate::source::{Kind, Piece, Role, Source};
use crate::trace::{Event, Seen, Trace};

/// How far a variable's text can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum State {
    /// It holds this.
    Current,
    /// It holds this, and did not at the step before.
    Changed,
    /// It held this when it was last seen, and may have changed since.
    Old,
    /// Its value has been moved away.
    Moved,
    /// A part of its value has been moved away.
    PartlyMoved,
}

/// A variable at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Variable<'a> {
    /// Where it is declared.
    pub binding: Piece<'a>,
    /// What is known of its value.
    pub state: State,
    seen: Option<&'a Seen>,
    /// Where a line that has started moves it, and what that makes of it.
    moved_at: Option<(Piece<'a>, State)>,
}

/// The variables of the running call, and those of the calls that wait for it.
#[derive(Clone, Debug)]
pub struct Stack<'a> {
    frame: Piece<'a>,
    /// The line that has started last.
    line: Piece<'a>,
    own: Vec<Variable<'a>>,
    caller: Option<Rc<Stack<'a>>>,
}

impl<'a> Variable<'a> {
    /// Returns its value, unless that has been moved, has no `Debug`, or has not been seen.
    pub fn text(&self) -> Option<&'a str> {
        self.seen.filter(|_| !self.is_moved())?.shown()
    }

    fn is_moved(&self) -> bool {
        matches!(self.state, State::Moved | State::PartlyMoved)
    }

    fn is_lent(&self) -> bool {
        self.binding.is_lent() || self.seen.is_some_and(|seen| seen.type_name.contains("&mut "))
    }

    /// Returns whether it can change through a shared reference.
    fn is_cell(&self) -> bool {
        let Some(Seen { type_name, text: Some(text), .. }) = self.seen else { return false };
        ["core::cell::", "::Mutex<", "::RwLock<", "::atomic::"]
            .iter()
            .any(|name| type_name.contains(name))
            || ["Cell { value: ", "Mutex { data: ", "RwLock { data: "]
                .iter()
                .any(|part| text.contains(part))
    }

    fn age(&mut self) {
        if !self.is_moved() && self.seen.is_some_and(|seen| seen.label.is_none()) {
            self.state = State::Old;
        }
    }

    fn see(&mut self, seen: &'a Seen) {
        self.state = if self.text() == seen.shown() { State::Current } else { State::Changed };
        self.seen = Some(seen);
    }

    /// Takes the value of the same place in memory, if one of the `others` has it in view.
    fn share(&mut self, others: &[Variable<'a>]) {
        let Some(own) = self.seen.filter(|_| self.state == State::Old) else { return };
        let is_same = |seen: &Seen| (&seen.place, &seen.type_name) == (&own.place, &own.type_name);
        let found =
            others.iter().find(|other| !other.is_moved() && other.seen.is_some_and(is_same));
        if let Some(other) = found {
            self.seen = other.seen;
            self.state = if other.state == State::Old { State::Old } else { State::Current };
        }
    }

    /// Returns whether what is done with it at this `name` could change it.
    fn may_change_at(&self, name: Piece<'_>) -> bool {
        // From `list` outwards, through `list[0].next`.
        let is_path = |piece: Piece<'_>| {
            piece.parent().is_some_and(|whole| {
                matches!(whole.kind(), Kind::Field | Kind::Other | Kind::Parens)
                    && whole.children().next() == Some(piece)
            })
        };
        let place = name.ancestors().find(|&piece| !is_path(piece)).unwrap_or(name);
        let Some(user) = place.parent() else { return false };
        match user.kind() {
            Kind::Reference => user.text().starts_with("&mut"),
            Kind::Call if place.role() != Role::Argument => {
                self.is_lent() || self.binding.is_mutable()
            }
            Kind::Macro => user.name().starts_with("write"),
            _ => self.is_lent() && place == name,
        }
    }
}

impl<'a> Stack<'a> {
    /// Returns the variables of each call, starting with the running one.
    pub fn calls(&self) -> Vec<Vec<Variable<'a>>> {
        let mut calls: Vec<Vec<Variable<'a>>> = Vec::new();
        for stack in iter::successors(Some(self), |stack| stack.caller.as_deref()) {
            let mut own = stack.own.clone();
            if let Some(callee) = calls.last() {
                own.iter_mut().for_each(|variable| variable.share(callee));
            }
            calls.push(own);
        }
        calls
    }

    /// Returns the variables of the running call: its parameters, and then the others.
    pub fn running(&self) -> &[Variable<'a>] {
        &self.own
    }

    /// Returns the stack just after the running call has returned.
    pub fn resumed(&self) -> Option<Stack<'a>> {
        let mut caller = Stack::clone(self.caller.as_ref()?);
        for variable in &mut caller.own {
            let before = variable.text();
            variable.share(&self.own);
            if variable.state == State::Current && variable.text() != before {
                variable.state = State::Changed;
            }
        }
        Some(caller)
    }

    /// Returns the stack when its line has run up to the end of `site`, where no probe looks.
    fn within_line(&self, site: Piece<'a>, uses: &mut Uses<'a>) -> Stack<'a> {
        let mut stack = self.clone();
        // The line may have left a block or a closure, whose lines were the last to start.
        if !self.line.contains(site) {
            stack.line = self.line.ancestors().find(|outer| outer.contains(site)).unwrap_or(site);
            stack.own.retain(|variable| variable.binding.reaches(site));
        }
        for variable in &mut stack.own {
            if variable.state == State::Changed {
                variable.state = State::Current;
            }
            let can_change = variable.is_lent() || variable.binding.is_mutable();
            let mut may_change = variable.is_cell();
            for &name in uses.of(variable.binding) {
                let is_in_line = stack.line.contains(name) && name.bytes().start < site.bytes().end;
                // A closure can change what it holds whenever it is called.
                let closure = name
                    .around(Kind::Closure)
                    .filter(|closure| !closure.contains(variable.binding));
                may_change |= can_change && closure.is_some();
                may_change |= is_in_line && variable.may_change_at(name);
                let is_given = name.role() == Role::Argument && name.parent() == Some(site);
                let is_owned = !variable.binding.is_reference()
                    && variable.seen.is_some_and(|seen| seen.needs_drop);
                if is_given && is_owned {
                    variable.state = State::Moved;
                }
            }
            match variable.moved_at {
                Some((piece, moved)) if piece.bytes().start < site.bytes().end => {
                    variable.state = moved
                }
                _ if may_change => variable.age(),
                _ => {}
            }
        }
        stack
    }

    /// Keeps the parameters and the `visible` variables, and gives them what was `seen`.
    fn look(&mut self, visible: &[Piece<'a>], seen: &[&'a Seen]) {
        let mut bindings: Vec<Piece<'a>> = self.frame.parameters().collect();
        let others = visible.iter().filter(|binding| binding.parent() != Some(self.frame));
        bindings.extend(others);
        let looked_at = |binding: Piece<'a>| {
            let known = self.own.iter().find(|variable| variable.binding == binding).copied();
            let mut variable = known.unwrap_or(Variable {
                binding,
                state: State::Current,
                seen: None,
                moved_at: None,
            });
            match (seen.iter().find(|seen| seen.variable == binding.id()), variable.moved_at) {
                (Some(seen), _) => {
                    variable.see(seen);
                    variable.moved_at = None;
                }
                (None, Some((_, moved))) => variable.state = moved,
                _ if variable.is_lent() || binding.is_mutable() || variable.is_cell() => {
                    variable.age()
                }
                _ if variable.state == State::Changed => variable.state = State::Current,
                _ => {}
            }
            variable
        };
        self.own = bindings.into_iter().map(looked_at).collect();
    }
}

/// Remembers where each variable is used, which takes long to find.
#[derive(Default)]
struct Uses<'a>(HashMap<Piece<'a>, Vec<Piece<'a>>>);

impl<'a> Uses<'a> {
    fn of(&mut self, variable: Piece<'a>) -> &[Piece<'a>] {
        let find =
            || variable.function().into_iter().flat_map(|all| all.uses_of(variable)).collect();
        self.0.entry(variable).or_insert_with(find)
    }
}

/// Follows a trace, event by event.
pub struct Replay<'a> {
    trace: &'a Trace,
    source: &'a Source,
    stack: Option<Rc<Stack<'a>>>,
    /// What the next line moves.
    moves: Vec<(Piece<'a>, Piece<'a>, State)>,
    visible: HashMap<Piece<'a>, Vec<Piece<'a>>>,
    uses: Uses<'a>,
}

impl<'a> Replay<'a> {
    /// Starts before the first event. `source` is what was traced.
    pub fn new(trace: &'a Trace, source: &'a Source) -> Replay<'a> {
        let visible = HashMap::new();
        Replay { trace, source, stack: None, moves: Vec::new(), visible, uses: Uses::default() }
    }

    /// Takes the trace's next event, and returns the stack at that event, if a call is under way.
    pub fn follow(&mut self, event: &Event) -> Option<Rc<Stack<'a>>> {
        let source = self.source;
        let start_of = |piece: Piece<'a>| piece.child(Role::Body).unwrap_or(piece);
        let stack = match *event {
            Event::Enter { function, site, .. } => {
                let frame = source.piece(function);
                let caller = self.stack.as_ref().map(|caller| {
                    let site = site
                        .map(|site| source.piece(site))
                        .filter(|site| site.name() == frame.name());
                    Rc::new(caller.within_line(site.unwrap_or(caller.line), &mut self.uses))
                });
                let mut stack = Stack { frame, line: frame, own: Vec::new(), caller };
                self.look(&mut stack, start_of(frame), event);
                // All of a new call is new, so nothing stands out.
                stack.own.iter_mut().for_each(|variable| variable.state = State::Current);
                stack
            }
            Event::Line { piece, .. } => {
                let mut stack = Stack::clone(self.stack.as_ref()?);
                let line = source.piece(piece);
                // A lazy iterator can run its closure in another function.
                if line.frame() != Some(stack.frame) {
                    return None;
                }
                stack.line = line;
                self.look(&mut stack, start_of(line), event);
                stack
            }
            Event::Leave { piece, .. } => {
                let mut stack = Stack::clone(self.stack.as_ref()?);
                match piece {
                    Some(piece) => self.look(&mut stack, source.piece(piece), event),
                    None => stack = stack.within_line(stack.line, &mut self.uses),
                }
                self.stack = stack.resumed().map(Rc::new);
                return Some(Rc::new(stack));
            }
            Event::Moves { variable, piece, is_partial } => {
                let moved = if is_partial { State::PartlyMoved } else { State::Moved };
                self.moves.push((source.piece(variable), source.piece(piece), moved));
                return None;
            }
            Event::Note(_) | Event::Print(_) | Event::Tested { .. } => {
                let stack = self.stack.as_ref()?;
                return Some(Rc::new(stack.within_line(stack.line, &mut self.uses)));
            }
        };
        self.stack = Some(Rc::new(stack));
        self.stack.clone()
    }

    fn look(&mut self, stack: &mut Stack<'a>, place: Piece<'a>, event: &Event) {
        let seen: Vec<&Seen> = self.trace.seen(event).collect();
        stack.look(self.visible.entry(place).or_insert_with(|| place.variables()), &seen);
        for (binding, piece, moved) in self.moves.drain(..) {
            for variable in stack.own.iter_mut().filter(|variable| variable.binding == binding) {
                variable.moved_at = Some((piece, moved));
                // The pattern of an arm has moved it by the time that the arm starts.
                if piece.bytes().start < place.bytes().start {
                    variable.state = moved;
                }
            }
        }
    }
}
