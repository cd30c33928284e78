//! Telling rude names from real ones.

use rustrict::{CensorStr, Type};

pub(super) fn is_rude(name: &str) -> bool {
    name.is(Type::INAPPROPRIATE)
}
