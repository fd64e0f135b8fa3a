//! What an API server would refuse, found without one.
//!
//! `examination` looks at each object once, and each rule reports its own class of the faults.

mod built_in;
mod custom;
mod definition;
mod elsewhere;
mod examination;
mod faults;
mod hints;
mod invalid_value;
mod kinds;
mod leniency;
mod missing_field;
mod unknown_field;
mod unknown_kind;
mod version;
mod wrong_type;

plimsoll_sdk::policy!(
    invalid_value::invalid_value,
    missing_field::missing_field,
    unknown_field::unknown_field,
    unknown_kind::unknown_kind,
    wrong_type::wrong_type,
);
