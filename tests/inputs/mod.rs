//! What a check takes in: walks, targets, charts, Kustomizations and `plimsoll init`.

mod needs_renderers;
mod repo;
mod targets;
mod walk;
