//! Carries typed values from one process to another.
//!
//! serde would do this, but it needs a procedural macro, which would slow a student's first build.
//! Both ends are built from the same source, so a value's fields go by their order.

use std::ops::Range;

pub use jzon::JsonValue;

/// A value that can be written as JSON, and read again.
pub trait Json: Sized {
    /// Writes the value.
    fn to_json(&self) -> JsonValue;

    /// Returns `None` unless [`Json::to_json`] could have written `json`.
    fn from_json(json: &JsonValue) -> Option<Self>;

    /// Writes the value as text.
    fn encode(&self) -> String {
        self.to_json().dump()
    }

    /// Reads what [`Json::encode`] wrote.
    fn decode(text: &str) -> Option<Self> {
        Self::from_json(&jzon::parse(text).ok()?)
    }
}

/// Implements [`Json`] for `struct Name { fields }` or for `enum Name { variants }`, as they would
/// stand in a pattern. The compiler objects if a field or a variant is left out.
#[macro_export]
macro_rules! json {
    (struct $name:ty { $($field:ident),* $(,)? }) => {
        impl $crate::json::Json for $name {
            fn to_json(&self) -> $crate::json::JsonValue {
                vec![$($crate::json::Json::to_json(&self.$field)),*].into()
            }

            fn from_json(json: &$crate::json::JsonValue) -> Option<Self> {
                let mut parts = json.members();
                Some(Self { $($field: $crate::json::Json::from_json(parts.next()?)?),* })
            }
        }
    };
    (enum $name:ty {
        $($variant:ident $(($($item:ident),*))? $({ $($field:ident),* })?),* $(,)?
    }) => {
        impl $crate::json::Json for $name {
            fn to_json(&self) -> $crate::json::JsonValue {
                let parts: Vec<$crate::json::JsonValue> = match self {
                    $(Self::$variant $(($($item),*))? $({ $($field),* })? => vec![
                        stringify!($variant).into(),
                        $($($crate::json::Json::to_json($item),)*)?
                        $($($crate::json::Json::to_json($field),)*)?
                    ],)*
                };
                parts.into()
            }

            fn from_json(json: &$crate::json::JsonValue) -> Option<Self> {
                let mut parts = json.members();
                match parts.next()?.as_str()? {
                    $(stringify!($variant) => {
                        $($(let $item = $crate::json::Json::from_json(parts.next()?)?;)*)?
                        $($(let $field = $crate::json::Json::from_json(parts.next()?)?;)*)?
                        Some(Self::$variant $(($($item),*))? $({ $($field),* })?)
                    })*
                    _ => None,
                }
            }
        }
    };
}

/// Implements [`Json`] for the types that JSON has itself, each with the method that reads it.
macro_rules! plain {
    ($($name:ty: $read:ident),*) => {
        $(impl Json for $name {
            fn to_json(&self) -> JsonValue {
                self.clone().into()
            }

            fn from_json(json: &JsonValue) -> Option<Self> {
                json.$read().map(Self::from)
            }
        })*
    };
}

plain!(bool: as_bool, u8: as_u8, u32: as_u32, u64: as_u64, usize: as_usize, String: as_str);
json!(struct Range<usize> { start, end });

impl<T: Json> Json for Vec<T> {
    fn to_json(&self) -> JsonValue {
        JsonValue::Array(self.iter().map(T::to_json).collect())
    }

    fn from_json(json: &JsonValue) -> Option<Self> {
        json.members().map(T::from_json).collect()
    }
}

impl<T: Json> Json for Option<T> {
    fn to_json(&self) -> JsonValue {
        self.as_ref().map_or(JsonValue::Null, T::to_json)
    }

    fn from_json(json: &JsonValue) -> Option<Self> {
        if json.is_null() { Some(None) } else { T::from_json(json).map(Some) }
    }
}

impl<T: Json> Json for Box<T> {
    fn to_json(&self) -> JsonValue {
        T::to_json(self)
    }

    fn from_json(json: &JsonValue) -> Option<Self> {
        T::from_json(json).map(Box::new)
    }
}

impl<A: Json, B: Json> Json for (A, B) {
    fn to_json(&self) -> JsonValue {
        JsonValue::Array(vec![self.0.to_json(), self.1.to_json()])
    }

    fn from_json(json: &JsonValue) -> Option<Self> {
        A::from_json(&json[0]).zip(B::from_json(&json[1]))
    }
}
