//! Rules about one workload: what the server refuses in it, and what makes it fragile.

mod blanket_toleration;

plimsoll_sdk::policy!(blanket_toleration::blanket_toleration);
