//! With the real helm, kustomize and kubectl.

mod accounting;
mod helm;
mod kustomize;
mod needs_helm3;
mod needs_linters;
mod origins;
mod previous;
mod repository;
