//! The expression in which a call waits, with what is known put in: `fib(3) + fib(2)`, then
//! `2 + fib(2)`, then `2 + 1`.

use hanoi_cli::text::{printable, shortened};
use hanoi_trace::{Argument, Call, Event, Kind, Piece, Role, Shape, State, Style, Value, Variable};

use crate::calls::{outline, worth_showing};
use crate::frames::brief;
use crate::walkthrough::Walkthrough;

/// The columns for a value in an expression, and for all of an expression.
const MAX_VALUE: usize = 24;
const MAX_EXPRESSION: usize = 160;

/// One run of an expression, at one step.
struct Substitution<'a, 'w> {
    walk: &'w Walkthrough<'a>,
    /// The indexes of the calls that it makes, whether or not they have started.
    calls: &'w [usize],
    variables: &'w [Variable<'a>],
    /// The index of the step.
    now: usize,
}

/// Returns the expression that `call` is in the middle of at the step with the index `now`, when it
/// has these `variables`. If that gives the call's result, it starts with `=`.
pub(crate) fn expression<'a>(
    walk: &Walkthrough<'a>,
    call: &Call<'a>,
    variables: &[Variable<'a>],
    now: usize,
) -> Option<String> {
    let Walkthrough { calls, steps, .. } = walk;
    let children = &call.children;
    let latest = children.partition_point(|&child| steps.spans[child].0 <= now).checked_sub(1)?;
    let child = &calls[children[latest]];
    let gives_nothing = child.function.written_type() == Some("()")
        || (child.returned && worth_showing(child).is_none());
    let site = site_of(child).filter(|_| !gives_nothing)?;
    let whole = site.ancestors().take_while(|&piece| is_plain(piece)).last()?;
    let is_result = whole.gives_result() && call.function.written_type() != Some("()");
    // A block inside the expression has lines of its own.
    let is_other_line = |event: &Event| match *event {
        Event::Line { piece, .. } => {
            piece == whole.id() || !whole.contains(walk.run.source.piece(piece))
        }
        _ => false,
    };
    let events = &walk.run.trace.events;
    let is_same_line = |from: usize, to: usize| {
        !events.get(from..to).unwrap_or_default().iter().any(is_other_line)
    };
    let until_now = (steps.list[now].event + 1).min(events.len());
    let is_over = call.returned && until_now >= call.events.end && !is_result;
    if is_over || !is_same_line(child.events.end, until_now) {
        return None;
    }

    let follows = |index: usize| {
        is_same_line(calls[children[index - 1]].events.end, calls[children[index]].events.start)
    };
    let first = (1..=latest).rfind(|&index| !follows(index)).unwrap_or(0);
    let end = (latest + 1..children.len()).find(|&index| !follows(index)).unwrap_or(children.len());
    let start = if is_result { "= ".to_string() } else { start_of(whole) };
    let substitution = Substitution { walk, calls: &children[first..end], variables, now };
    // A call on its own would say no more than the stack does.
    (whole != site || !start.is_empty())
        .then(|| shortened(&(start + &substitution.text(whole)), MAX_EXPRESSION))
}

/// Returns the piece whose value is the result of `call`. A library stands between the two in
/// `list.clone()`, which calls the `clone` of each item.
fn site_of<'a>(call: &Call<'a>) -> Option<Piece<'a>> {
    let is_foreign = |block: Piece<'_>| {
        let definition = format!("trait {}", block.name());
        !block.source().files().iter().any(|file| file.text.contains(&definition))
    };
    let may_be_passed_on =
        call.function.parent().filter(|up| up.is(Kind::TraitImpl)).is_some_and(is_foreign);
    call.site.filter(|site| site.is(Kind::Call) && !may_be_passed_on)
}

/// Returns whether the children of this piece are worked out with no step between them.
fn is_plain(piece: Piece<'_>) -> bool {
    use Kind::{Binary, Call, Field, List, Macro, Other, Parens, Range, Reference, Try};
    matches!(
        piece.kind(),
        Binary | Call | Field | List | Macro | Other | Parens | Range | Reference | Try
    )
}

/// Returns what says where the value of an expression goes, such as `if` or `let left =`.
fn start_of(expression: Piece<'_>) -> String {
    match expression.parent() {
        Some(user) if expression.role() != Role::Body && !user.is(Kind::Arm) => {
            on_one_line(&user.text()[..expression.bytes().start - user.bytes().start])
        }
        _ => String::new(),
    }
}

/// Returns the code between two pieces with no comment, and with one space for each line break.
fn on_one_line(code: &str) -> String {
    let mut lines = code.split('\n').map(|line| line.split("//").next().unwrap_or(""));
    let mut joined = lines.next().unwrap_or("").to_string();
    for line in lines.map(str::trim_start) {
        joined.truncate(joined.trim_end().len());
        if !line.starts_with(['.', ')', ']']) && !joined.ends_with(['(', '[']) {
            joined.push(' ');
        }
        joined += line;
    }
    joined
}

impl<'a> Substitution<'a, '_> {
    fn text(&self, piece: Piece<'a>) -> String {
        if let Some(index) = self.call_at(piece) {
            let is_known = |argument: Piece<'a>| {
                self.call_at(argument).is_none_or(|inner| self.has_returned(inner))
            };
            if self.has_returned(index) {
                if let Some(result) = self.walk.calls[index].result {
                    return value_text(result, piece);
                }
            } else if piece.descendants().skip(1).all(is_known) {
                return self.call_text(index, piece);
            }
        }
        if let Some(value) = self.constant(piece).filter(|&value| is_simple(value)) {
            return value_text(value.target(), piece);
        }
        if !is_plain(piece) {
            let is_one_line = !piece.text().contains('\n');
            return if is_one_line { piece.text().to_string() } else { "...".to_string() };
        }
        let code = &piece.file().text;
        let mut text = String::new();
        let mut done = piece.bytes().start;
        for child in piece.children() {
            text += &on_one_line(&code[done..child.bytes().start]);
            text += &self.text(child);
            done = child.bytes().end;
        }
        text + &on_one_line(&code[done..piece.bytes().end])
    }

    /// Returns the call with this `index`, which is made at `site`. An argument that is long, or that
    /// can be changed, stays as the code has it.
    fn call_text(&self, index: usize, site: Piece<'a>) -> String {
        let call = &self.walk.calls[index];
        let written: Vec<Piece<'a>> =
            site.children().filter(|part| part.role() != Role::Callee).collect();
        let mut texts: Vec<String> = written.iter().map(|&argument| self.text(argument)).collect();
        // A parameter that is a pattern has any number of variables.
        if call.function.parameters().all(|one| one.written_type().is_some())
            && written.len() == call.arguments.len()
        {
            for (text, argument) in texts.iter_mut().zip(&call.arguments) {
                *text = short_value(argument).unwrap_or(text.clone());
            }
        }
        format!("{}({})", call.function.name(), texts.join(", "))
    }

    fn call_at(&self, piece: Piece<'a>) -> Option<usize> {
        let is_made_here = |&index: &usize| self.walk.calls[index].site == Some(piece);
        self.calls
            .iter()
            .copied()
            .find(is_made_here)
            .filter(|&index| site_of(&self.walk.calls[index]).is_some())
    }

    fn has_returned(&self, index: usize) -> bool {
        self.walk.calls[index].returned && self.walk.steps.spans[index].1 < self.now
    }

    /// Returns the value of a variable, a field or an item, if nothing can change it. Any other may
    /// not be the one that the expression has read, or will read.
    fn constant(&self, piece: Piece<'a>) -> Option<Value<'a>> {
        let inside = || Some(self.constant(piece.children().next()?)?.target());
        let value = match piece.kind() {
            Kind::Name if piece.role() != Role::Shorthand && !is_assigned(piece) => {
                let binding = piece.binding().filter(|binding| !binding.is_mutable())?;
                let variable = self.variables.iter().find(|own| own.binding == binding)?;
                variable
                    .value
                    .filter(|_| matches!(variable.state, State::Current | State::Changed))?
            }
            Kind::Field => {
                inside().filter(|owner| owner.shape() != Shape::Wrapper)?.field(piece.name())?
            }
            Kind::Other if piece.name() == "*" => inside()?,
            Kind::Other if piece.is_index() => {
                let index = piece.children().last()?;
                let index =
                    self.constant(index).map_or(index.text(), |value| value.target().text());
                let list = inside().filter(|list| list.shape() == Shape::List)?;
                list.children().nth(index.parse().ok()?)?
            }
            _ => return None,
        };
        let name = value.type_name();
        let can_change = name.starts_with("&mut ") || name.starts_with("core::cell::");
        Some(value).filter(|_| !can_change)
    }
}

/// Returns whether this is the `n` of `n = 1`, which may be a named argument of a macro.
fn is_assigned(name: Piece<'_>) -> bool {
    name.parent().is_some_and(|both| both.name() == "=" && both.children().next() == Some(name))
}

/// Returns a node by its own fields, and any other value whole.
fn short_value(argument: &Argument<'_>) -> Option<String> {
    let value = argument.value.filter(|_| argument.label.is_none())?;
    let node = brief(value).filter(|_| value.inner().shape() != Shape::List);
    let whole = argument.text(Style::Label).filter(|_| !argument.parameter.is_lent());
    node.or(whole).filter(|text| text.len() <= MAX_VALUE).map(|text| printable(&text))
}

/// Returns whether this is a number, a character or a truth value, or a reference to one.
fn is_simple(value: Value<'_>) -> bool {
    let name = value.target().type_name();
    let bits = name.strip_prefix(['u', 'i', 'f']);
    ["bool", "char"].contains(&name)
        || bits.is_some_and(|bits| bits == "size" || bits.parse::<u8>().is_ok())
}

/// Returns `value` as it can stand in the place of `piece`.
fn value_text(value: Value<'_>, piece: Piece<'_>) -> String {
    let text = outline(value, MAX_VALUE);
    let is_operand = piece.role() == Role::Part
        && piece.parent().is_some_and(is_plain)
        && !piece.is_in(Kind::Parens);
    let has_operator = text.starts_with('-') || value.type_name().starts_with("core::ops::range");
    if has_operator && is_operand { format!("({text})") } else { text }
}
