//! What is recorded of one part of a value.

use std::fmt::Debug;
use std::{any, ptr};

use super::capped::{MAX_VALUE, debug_text};

/// What kind of value a part is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Its type has no parts and no `Debug`, as a closure has not.
    #[default]
    Unknown,
    /// It lies past the limits of a look.
    Cut,
    /// It has only a text, as a number has.
    Plain,
    /// A `char`.
    Char,
    /// A `str`.
    Text,
    /// A vector, an array, a slice or a deque.
    List,
    /// A set.
    Set,
    /// A map. Its parts are a key, its value, the next key, and so on.
    Map,
    /// A tuple.
    Tuple,
    /// A struct, or the one variant that has fields in an enum which is like `Option`.
    Record,
    /// A variant of any other enum.
    Variant,
    /// `None`, or the variant with no fields in an enum which is like `Option`.
    Nothing,
    /// `Some`, or a `RefCell`.
    Wrapper,
    /// A reference, a `Box` or an `Rc`.
    Pointer,
    /// A `Weak`.
    Weak,
}

/// A struct and its first field share an address, and so do two slices that start together.
#[doc(hidden)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key {
    pub(super) address: usize,
    pub(super) size: usize,
    pub(super) type_name: &'static str,
}

impl Key {
    pub(super) fn of<T: ?Sized>(value: &T) -> Key {
        let address = ptr::from_ref(value).addr();
        Key { address, size: size_of_val(value), type_name: any::type_name::<T>() }
    }
}

/// What one part holds.
#[doc(hidden)]
#[derive(Default, PartialEq, Eq)]
pub struct Content {
    pub(super) shape: Shape,
    /// Its value, or the name of its struct or its variant.
    pub(super) text: String,
    /// The names of its fields, with spaces between them.
    pub(super) names: &'static str,
    /// The numbers of its own parts.
    pub(super) children: Vec<usize>,
    /// How many items or bytes it has beyond those that are recorded.
    pub(super) left_out: usize,
    /// The address and the size of a list's items, or of a text's bytes.
    pub(super) bytes: (usize, usize),
    /// What a `Debug` that was written by hand makes of it.
    pub(super) own_text: String,
}

impl Content {
    pub(super) fn new(shape: Shape, text: impl Into<String>, children: Vec<usize>) -> Content {
        let own_text = String::new();
        Content {
            shape,
            text: text.into(),
            names: "",
            children,
            left_out: 0,
            bytes: (0, 0),
            own_text,
        }
    }

    pub(super) fn plain(value: &dyn Debug) -> Content {
        let (text, is_whole) = debug_text(value, MAX_VALUE);
        Content {
            shape: Shape::Plain,
            text,
            left_out: usize::from(!is_whole),
            ..Content::default()
        }
    }
}
