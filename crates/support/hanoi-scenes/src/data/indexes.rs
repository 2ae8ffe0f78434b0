//! Finds the variables that the source uses as indexes: `i` in `list[i]`, and `r` and `c` in `grid[r][c]`.

use std::collections::HashMap;

use hanoi_trace::{FieldPath, Kind, Piece, Role, Source};

/// The standard methods whose arguments are indexes or keys of their receiver.
const INDEXERS: [&str; 8] =
    ["contains_key", "entry", "get", "get_mut", "nth", "split_at", "split_at_mut", "swap"];

/// One use of a variable as an index.
#[derive(Clone)]
pub(super) struct Indexing<'a> {
    /// The list, the map or the text.
    pub table: FieldPath<'a>,
    pub index: FieldPath<'a>,
    pub axis: Axis<'a>,
}

#[derive(Clone)]
pub(super) enum Axis<'a> {
    /// It chooses an item of the table.
    Items,
    /// It chooses the item before that, as in `list[i - 1]`.
    Previous,
    /// It counts the characters of a text, as in `text.chars().nth(i)`. Other indexes count its bytes.
    Characters,
    /// It chooses an item of a row. The row's own index is given if that is a variable too.
    Columns(Option<FieldPath<'a>>),
}

/// The indexes of each function.
pub(crate) struct Indexes<'a>(HashMap<Piece<'a>, Vec<Indexing<'a>>>);

impl<'a> Indexes<'a> {
    pub fn new(source: &'a Source) -> Indexes<'a> {
        let direct: HashMap<Piece<'a>, Vec<Indexing<'a>>> =
            source.all(Kind::Function).map(|function| (function, written_in(function))).collect();
        let mut all = direct.clone();
        for (function, indexings) in &mut all {
            for call in function.all(Kind::Call).filter(|call| call.callee() != Some(*function)) {
                let callees =
                    call.callee().and_then(|callee| direct.get(&callee)).into_iter().flatten();
                indexings.extend(callees.filter_map(|indexing| passed_to(call, indexing)));
            }
        }
        Indexes(all)
    }

    /// Returns those of the function that this variable is in.
    pub(super) fn near(&self, variable: Piece<'a>) -> &[Indexing<'a>] {
        variable.function().and_then(|function| self.0.get(&function)).map_or(&[], Vec::as_slice)
    }
}

fn written_in(function: Piece<'_>) -> Vec<Indexing<'_>> {
    let mut indexings = Vec::new();
    for piece in function.descendants() {
        let is_indexer = piece.is_method_call() && INDEXERS.contains(&piece.name());
        let Some(mut table) = piece.children().next().filter(|_| piece.is_index() || is_indexer)
        else {
            continue;
        };
        let mut axis = if piece.name() == "nth" { Axis::Characters } else { Axis::Items };
        if table.is_method_call() && ["as_bytes", "chars"].contains(&table.name()) {
            table = table.children().next().unwrap_or(table);
        } else if piece.name() == "nth" {
            continue;
        }
        if let (true, Some(grid), Some(row)) =
            (table.is_index(), table.children().next(), table.children().nth(1))
        {
            axis = Axis::Columns(variables(row).pop());
            table = grid;
        }
        let Some(table) = table.field_path() else { continue };
        let mut indexes: Vec<FieldPath<'_>> = piece
            .children()
            .skip(1)
            .filter(|part| part.role() != Role::Callee)
            .flat_map(variables)
            .collect();
        if matches!(axis, Axis::Items) {
            indexes.extend(indexes.iter().flat_map(bounds).collect::<Vec<FieldPath<'_>>>());
            if let Some(index) = piece.children().last().and_then(less_one) {
                indexings.push(Indexing { table: table.clone(), index, axis: Axis::Previous });
            }
        }
        for index in indexes {
            indexings.push(Indexing { table: table.clone(), index, axis: axis.clone() });
        }
    }
    indexings
}

/// Returns the variable that this index is, or those that are the ends of this range.
fn variables(index: Piece<'_>) -> Vec<FieldPath<'_>> {
    match index.field_path() {
        Some(path) => vec![path],
        None if index.is(Kind::Range) || index.is_cast() => {
            index.children().flat_map(variables).collect()
        }
        None => Vec::new(),
    }
}

/// Returns the `i` of `i - 1`.
fn less_one(index: Piece<'_>) -> Option<FieldPath<'_>> {
    let is_it = index.is(Kind::Binary) && index.children().skip(1).map(Piece::text).eq(["-", "1"]);
    index.children().next().filter(|_| is_it)?.field_path()
}

/// Returns the variables between which an index lies: `low` and `high` for `for i in low..high`, and
/// for `let middle = (low + high) / 2`.
fn bounds<'a>(index: &FieldPath<'a>) -> Vec<FieldPath<'a>> {
    let Some(value) = index.variable.parent().and_then(|owner| owner.child(Role::Value)) else {
        return Vec::new();
    };
    let is_middle =
        value.is(Kind::Binary) && value.text().ends_with("/ 2") && !value.has(Kind::Call);
    let names: Vec<FieldPath<'a>> = value.all(Kind::Name).filter_map(Piece::field_path).collect();
    if is_middle && names.len() > 1 {
        names
    } else if value.is(Kind::Range) {
        variables(value)
    } else {
        Vec::new()
    }
}

/// Returns the caller's variables, if `call` gives both the table and the index of a callee's `indexing`.
fn passed_to<'a>(call: Piece<'a>, indexing: &Indexing<'a>) -> Option<Indexing<'a>> {
    let given = |own: &FieldPath<'a>| {
        let arguments = call.children().filter(|part| part.role() != Role::Callee);
        let mut pairs = arguments.zip(call.callee()?.parameters());
        let mut path = pairs.find(|&(_, parameter)| parameter == own.variable)?.0.field_path()?;
        path.fields.extend(&own.fields);
        Some(path)
    };
    let axis = match &indexing.axis {
        Axis::Columns(row) => Axis::Columns(row.as_ref().and_then(given)),
        other => other.clone(),
    };
    Some(Indexing { table: given(&indexing.table)?, index: given(&indexing.index)?, axis })
}
