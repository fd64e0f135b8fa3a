//! A CronJob's schedule and time zone.

use super::prelude::*;

const DESCRIPTORS: &str = "@yearly @annually @monthly @weekly @daily @midnight @hourly";

/// A field of a schedule: its name, its least and greatest value, and the names of its values.
const FIELDS: [(&str, u32, u32, &str); 5] = [
    ("minute", 0, 59, ""),
    ("hour", 0, 23, ""),
    ("day of the month", 1, 31, ""),
    ("month", 1, 12, "jan feb mar apr may jun jul aug sep oct nov dec"),
    ("day of the week", 0, 6, "sun mon tue wed thu fri sat"),
];

const REGIONS: &str = "Africa America Antarctica Arctic Asia Atlantic Australia Brazil Canada Chile \
                       Etc Europe Indian Mexico Pacific US posix right";
const ZONES_WITHOUT_REGION: &str = "CET CST6CDT Cuba EET EST EST5EDT Egypt Eire Factory GB GB-Eire \
    GMT GMT+0 GMT-0 GMT0 Greenwich HST Hongkong Iceland Iran Israel Jamaica Japan Kwajalein Libya MET \
    MST MST7MDT NZ NZ-CHAT Navajo PRC PST8PDT Poland Portugal ROC ROK Singapore Turkey UCT UTC \
    Universal W-SU WET Zulu";

pub fn check_schedule(spec: Node, faults: &mut Faults) {
    let field = spec.get("schedule");
    if let Some(wanted) = settled(field).and_then(|schedule| parse(schedule).err()) {
        faults.not_a(field, &wanted);
    }
}

/// The error is what to use instead.
fn parse(schedule: &str) -> Result<(), String> {
    if schedule.contains("TZ") {
        return Err("`timeZone` for the zone".into());
    }
    if schedule.starts_with('@') {
        let is_interval =
            schedule.strip_prefix("@every ").is_some_and(relations::text::is_go_duration);
        let is_valid = is_interval || words(DESCRIPTORS).any(|it| it == schedule);
        return is_valid
            .then_some(())
            .ok_or("`@hourly`, `@daily`, `@weekly`, `@monthly` or `@yearly`".into());
    }
    let parts: Vec<_> = schedule.split_whitespace().collect();
    if parts.len() != FIELDS.len() {
        return Err("five fields: minute, hour, day of the month, month and day of the week".into());
    }
    for (part, (name, least, most, names)) in parts.into_iter().zip(FIELDS) {
        let value = |text: &str| {
            let named = words(names).position(|name| name.eq_ignore_ascii_case(text));
            let number = named.map(|index| least + index as u32).or(text.parse().ok());
            number.filter(|number| (least..=most).contains(number))
        };
        let is_range = |text: &str| {
            let (range, step) = text.split_once('/').unwrap_or((text, "1"));
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            step.parse::<u32>().is_ok_and(|step| step > 0)
                && (matches!(first, "*" | "?")
                    || value(first).zip(value(last)).is_some_and(|(a, b)| a <= b))
        };
        if !part.split(',').filter(|range| !range.is_empty()).all(is_range) {
            return Err(format!("values from {least} to {most} for the {name}"));
        }
    }
    Ok(())
}

/// Only the form: which cities are zones depends on the server's own database.
pub fn is_time_zone(name: &str) -> bool {
    let Some((region, place)) = name.split_once('/') else {
        return words(ZONES_WITHOUT_REGION).any(|zone| zone == name);
    };
    words(REGIONS).any(|known| known == region)
        && place.starts_with(|c: char| c.is_ascii_uppercase())
        && place.chars().all(|c| c.is_ascii_alphanumeric() || "/_+-".contains(c))
}
