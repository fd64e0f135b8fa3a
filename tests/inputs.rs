//! What a check takes in: walks, targets, charts, Kustomizations and `plimsoll init`.

mod accounting;
mod children;
mod needs_renderers;
mod targets;
mod walk;
