//! The standard library's types that a test can store.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};
use std::fmt::{self, Formatter};
use std::hash::Hash;
use std::rc::Rc;

use hanoi_trace::{Shape, Value};

use super::data::{Data, Shown, part, text, write_fields};

/// Implements [`Data`] for each type, which follows its generics. All share the two bodies.
macro_rules! data {
    (
        $([$($generics:tt)*] $name:ty),* =>
        read($value:ident) $read:block write($this:ident, $f:ident) $write:block
    ) => {
        $(impl<$($generics)* Own> Data<Own> for $name {
            fn read($value: Value<'_>) -> Option<Self> $read

            fn write(&self, $f: &mut Formatter<'_>) -> fmt::Result {
                let $this = self;
                $write
            }
        })*
    };
}

data!(
    [] u8, [] u16, [] u32, [] u64, [] u128, [] usize, [] i8, [] i16, [] i32, [] i64, [] i128,
    [] isize, [] f32, [] f64, [] bool, [] char, [] String =>
    read(value) { whole(value)?.text().parse().ok() }
    write(plain, f) { write!(f, "{plain:?}") }
);

data!([] () => read(_value) { Some(()) } write(_nothing, f) { f.write_str("()") });

data!([T: Data<Own>,] Box<T>, [T: Data<Own>,] Rc<T> =>
    read(value) { T::read(value).map(Self::new) }
    write(pointer, f) { T::write(pointer, f) }
);

// What a reference inside an argument leads to has no owner, and is small. So it is never freed.
data!([T: Data<Own>,] &T =>
    read(value) { Some(Box::leak(Box::new(T::read(value)?))) }
    write(reference, f) { T::write(reference, f) }
);

data!([] &str =>
    read(value) { Some(whole(value)?.text().to_string().leak()) }
    write(text, f) { write!(f, "{text:?}") }
);

data!([T: Data<Own>,] &[T] =>
    read(value) { Some(items(value)?.leak()) }
    write(list, f) { write_list(f, &mut list.iter().map(any)) }
);

data!([T: Data<Own>,] Vec<T>, [T: Data<Own>,] VecDeque<T> =>
    read(value) { Some(items(value)?.into_iter().collect()) }
    write(list, f) { write_list(f, &mut list.iter().map(any)) }
);

data!([T: Data<Own>, const N: usize,] [T; N] =>
    read(value) { items(value)?.try_into().ok() }
    write(list, f) { write_list(f, &mut list.iter().map(any)) }
);

data!([T: Data<Own> + Eq + Hash,] HashSet<T>, [T: Data<Own> + Ord,] BTreeSet<T> =>
    read(value) { Some(items(value)?.into_iter().collect()) }
    write(set, f) { write_sorted(f, set.iter().map(|item| text(item)).collect()) }
);

data!(
    [K: Data<Own> + Eq + Hash, V: Data<Own>,] HashMap<K, V>,
    [K: Data<Own> + Ord, V: Data<Own>,] BTreeMap<K, V> =>
    read(value) {
        let keys = (0..whole(value)?.children().len()).step_by(2);
        keys.map(|key| Some((part(value, key)?, part(value, key + 1)?))).collect()
    }
    write(map, f) {
        let entries = map.iter().map(|(key, value)| format!("{}: {}", text(key), text(value)));
        write_sorted(f, entries.collect())
    }
);

data!([T: Data<Own>,] Option<T> =>
    read(value) { if value.text() == "None" { Some(None) } else { part(value, 0).map(Some) } }
    write(option, f) {
        match option {
            Some(inside) => write_fields(f, "Some", &[("", inside)]),
            None => f.write_str("None"),
        }
    }
);

data!([T: Data<Own>, E: Data<Own>,] Result<T, E> =>
    read(value) {
        if value.text() == "Ok" { part(value, 0).map(Ok) } else { part(value, 0).map(Err) }
    }
    write(result, f) {
        match result {
            Ok(inside) => write_fields(f, "Ok", &[("", inside)]),
            Err(inside) => write_fields(f, "Err", &[("", inside)]),
        }
    }
);

/// Implements [`Data`] for the tuple that has these fields.
macro_rules! tuple {
    ($($place:tt $name:ident)*) => {
        data!([$($name: Data<Own>,)*] ($($name,)*) =>
            read(value) { Some(($(part::<Own, $name>(value, $place)?,)*)) }
            write(tuple, f) { write_fields(f, "", &[$(("", &tuple.$place)),*]) }
        );
    };
}

tuple!(0 A 1 B);
tuple!(0 A 1 B 2 C);
tuple!(0 A 1 B 2 C 3 D);
tuple!(0 A 1 B 2 C 3 D 4 E);
tuple!(0 A 1 B 2 C 3 D 4 E 5 F);

/// Returns `None` if a trace has seen only a part of `value`.
fn whole(value: Value<'_>) -> Option<Value<'_>> {
    let is_seen = !matches!(value.shape(), Shape::Unknown | Shape::Cut);
    (is_seen && value.left_out() == 0).then_some(value)
}

fn items<Own, T: Data<Own>>(list: Value<'_>) -> Option<Vec<T>> {
    // An empty set looks like an empty map.
    if !matches!(list.shape(), Shape::List | Shape::Set | Shape::Map) {
        return None;
    }
    let mut items = Vec::new();
    for item in whole(list)?.children() {
        items.push(T::read(item.target())?);
    }
    Some(items)
}

fn any<Own>(value: &impl Data<Own>) -> &dyn Data<Own> {
    value
}

fn write_list<Own>(
    f: &mut Formatter<'_>,
    items: &mut dyn Iterator<Item = &dyn Data<Own>>,
) -> fmt::Result {
    f.debug_list().entries(items.map(Shown)).finish()
}

/// Shorter numbers come first, so that 10 follows 9.
fn write_sorted(f: &mut Formatter<'_>, mut entries: Vec<String>) -> fmt::Result {
    let digits = |entry: &str| entry.chars().take_while(char::is_ascii_digit).count();
    entries.sort_by(|one, other| (digits(one), one).cmp(&(digits(other), other)));
    write!(f, "{{{}}}", entries.join(", "))
}
