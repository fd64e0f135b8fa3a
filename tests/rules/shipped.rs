//! Faults that real projects shipped, restaged from their public reports.

mod needs_shared;
