//! The openshift module.
