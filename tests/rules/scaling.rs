//! Whole-set rules are linear. Fuel shows it without a clock.

mod needs_linters;
