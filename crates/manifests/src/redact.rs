//! All that keeps secrets out of what plimsoll shows, stores or hands to a module.
//!
//! | File | Keeps secrets out of |
//! |---|---|
//! | `values`, `in_text` | objects |
//! | `masks`, `excerpt` | the text of a file |
//! | `sensitive`, `search`, `quoter` | findings and their excerpts, where a secret may be quoted |
//! | `messages` | what helm and kustomize say when they fail |
//!
//! `faults` works out what rules must know of the values that they never see.

mod excerpt;
pub(crate) mod faults;
mod in_text;
pub(crate) mod masks;
mod messages;
mod quoter;
mod search;
pub(crate) mod secret;
mod sensitive;
pub(crate) mod values;

pub use excerpt::Excerpt;
pub use faults::SecretFault;
pub use messages::RenderInput;
pub use quoter::Quoter;
pub use search::{Names, Search};
pub use secret::{REDACTED, names_secret};
pub use sensitive::SensitiveValues;
