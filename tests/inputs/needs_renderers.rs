//! With the real helm, kustomize and kubectl.

mod helm;
mod kustomize;
mod origins;
mod previous;
mod repository;
