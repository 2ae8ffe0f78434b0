//! The parts of the standard library's types.

use std::any;
use std::borrow::Cow;
use std::cell::{Cell, Ref, RefCell, RefMut};
use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, LinkedList, VecDeque};
use std::fmt::Debug;
use std::num::{ParseFloatError, ParseIntError};
use std::ops::{Range, RangeInclusive};
use std::rc::{Rc, Weak};
use std::sync::Arc;

use super::capped::{MAX_VALUE, start_of};
use super::content::{Content, Key, Shape};
use super::look::{Access, Look, Parts};
use super::recorder::{END, START};
use super::show::Show;

/// Implements [`Parts`] for each type, which follows its generics. All share the one body.
macro_rules! parts {
    ($([$($generics:tt)*] $name:ty),* => |$value:ident, $look:ident| $body:expr) => {
        $(impl<$($generics)*> Parts for $name {
            fn traced_parts(&self, $look: &mut Look) -> Content {
                let $value = self;
                $body
            }
        })*
    };
}

parts!(
    [] u8, [] u16, [] u32, [] u64, [] u128, [] usize, [] i8, [] i16, [] i32, [] i64, [] i128,
    [] isize, [] f32, [] f64, [] bool, [] (), [] Ordering, [] ParseIntError, [] ParseFloatError
    => |value, _look| Content::new(Shape::Plain, format!("{value:?}"), Vec::new())
);

parts!(
    [T: Debug] Range<T>, [T: Debug] RangeInclusive<T>, [T: Copy + Debug] Cell<T>
    => |value, _look| Content::plain(value)
);

parts!([] char => |letter, _look| text(Shape::Char, letter.encode_utf8(&mut [0; 4])));

parts!([] str => |all, _look| {
    Content { bytes: (all.as_ptr().addr(), all.len()), ..text(Shape::Text, all) }
});

fn text(shape: Shape, all: &str) -> Content {
    // The marks of the log can't stand in it.
    let start = start_of(all, MAX_VALUE).split(|letter| (START..=END).contains(&letter)).next();
    let start = start.unwrap_or_default();
    Content { left_out: all.len() - start.len(), ..Content::new(shape, start, Vec::new()) }
}

parts!([T: Parts] [T], [T: Parts] Vec<T>, [T: Parts, const N: usize] [T; N] => |list, look| {
    let bytes = (list.as_ptr().addr(), size_of_val::<[T]>(list));
    Content { bytes, ..look.items(Shape::List, list.len(), &mut list.iter().map(any_part)) }
});

parts!([T: Parts] VecDeque<T>, [T: Parts] LinkedList<T>, [T: Parts] BinaryHeap<T> => |list, look| {
    look.items(Shape::List, list.len(), &mut list.iter().map(any_part))
});

parts!([T: Parts, S] HashSet<T, S>, [T: Parts] BTreeSet<T> => |set, look| {
    look.items(Shape::Set, set.len(), &mut set.iter().map(any_part))
});

parts!([K: Parts, V: Parts, S] HashMap<K, V, S>, [K: Parts, V: Parts] BTreeMap<K, V> => |map, look| {
    let mut parts = map.iter().flat_map(|(key, value)| [any_part(key), value]);
    look.items(Shape::Map, map.len(), &mut parts)
});

fn any_part(value: &impl Parts) -> &dyn Parts {
    value
}

parts!([] String => |text, look| pointer(look, look.access, &Show(text.as_str())));

parts!([T: Parts + ?Sized] Box<T> => |owner, look| pointer(look, look.access, &Show(&**owner)));

parts!(
    [T: Parts + ?Sized] &T, [T: Parts + ?Sized] Rc<T>, [T: Parts + ?Sized] Arc<T>,
    [T: Parts + ?Sized] Ref<'_, T>, [T: Parts + ToOwned + ?Sized] Cow<'_, T>
    => |shared, look| pointer(look, Access::Shared, &Show(&**shared))
);

parts!([T: Parts + ?Sized] &mut T, [T: Parts + ?Sized] RefMut<'_, T> => |borrower, look| {
    let access = if look.access == Access::Shared { Access::Shared } else { Access::Write };
    let content = pointer(look, access, &Show(&**borrower));
    look.lend_around(content.children[0]);
    content
});

fn pointer(look: &mut Look, access: Access, target: &dyn Parts) -> Content {
    look.access = access;
    Content::new(Shape::Pointer, "", vec![look.part(target)])
}

// A line can change what a `Weak` leads to, so that is looked at too.
parts!([T: Parts + ?Sized] Weak<T> => |weak, look| {
    if let Some(target) = weak.upgrade() {
        pointer(look, Access::Shared, &Show(&*target));
    }
    Content::new(Shape::Weak, "(Weak)", Vec::new())
});

parts!([T: Parts] RefCell<T> => |cell, look| {
    look.access = Access::Write;
    let inside = match cell.try_borrow() {
        Ok(inside) => look.part(&*inside),
        // Its borrower is looked at, and keeps the same parts current.
        Err(_) => {
            let address = cell.as_ptr().addr();
            look.number(Key { address, size: size_of::<T>(), type_name: any::type_name::<T>() })
        }
    };
    Content { names: "value", ..Content::new(Shape::Wrapper, "RefCell", vec![inside]) }
});

parts!([T: Parts] Option<T> => |option, look| match option {
    Some(inside) => Content::new(Shape::Wrapper, "Some", vec![look.part(inside)]),
    None => Content::new(Shape::Nothing, "None", Vec::new()),
});

parts!([T: Parts, E: Parts] Result<T, E> => |result, look| match result {
    Ok(inside) => Content::new(Shape::Variant, "Ok", vec![look.part(inside)]),
    Err(inside) => Content::new(Shape::Variant, "Err", vec![look.part(inside)]),
});

parts!([T: Parts] Reverse<T> => |reverse, look| {
    Content::new(Shape::Record, "Reverse", vec![look.part(&reverse.0)])
});

/// Implements [`Parts`] for the tuple that has these fields.
macro_rules! tuple {
    ($($place:tt $name:ident)*) => {
        impl<$($name: Parts),*> Parts for ($($name,)*) {
            fn traced_parts(&self, look: &mut Look) -> Content {
                Content::new(Shape::Tuple, "", vec![$(look.part(&self.$place)),*])
            }
        }
    };
}

tuple!(0 A 1 B);
tuple!(0 A 1 B 2 C);
tuple!(0 A 1 B 2 C 3 D);
tuple!(0 A 1 B 2 C 3 D 4 E);
tuple!(0 A 1 B 2 C 3 D 4 E 5 F);
