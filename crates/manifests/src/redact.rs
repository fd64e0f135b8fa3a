//! All that keeps secrets out of what plimsoll shows, stores or hands to a module.
//!
//! | File | Keeps secrets out of |
//! |---|---|
//! | `values` | objects |
//! | `masks`, `excerpt` | the text of a file |
//! | `sensitive`, `quoter` | findings and their excerpts, for values that a rule marked |
//! | `messages` | what helm and kustomize say when they fail |

mod excerpt;
pub(crate) mod masks;
mod messages;
mod quoter;
pub(crate) mod secret;
mod sensitive;
pub(crate) mod values;

pub use excerpt::Excerpt;
pub use messages::{KnownSecrets, is_secret_key};
pub use quoter::Quoter;
pub use secret::{REDACTED, holds_secret_values, names_secret};
pub use sensitive::{Search, SensitiveValues};
