//! Rules about the Prometheus Operator.

mod invalid_monitor;
mod invalid_promql;
mod promql;

plimsoll_sdk::policy!(invalid_monitor::invalid_monitor, invalid_promql::invalid_promql);
