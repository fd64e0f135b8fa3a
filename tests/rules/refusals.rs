//! The rules which say that the API server refuses an object, against its dry run.

mod needs_apiserver;
