//! The plimsoll host. Data moves one way: read, normalize, evaluate, judge, report.
