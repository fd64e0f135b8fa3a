//! A rule's settings: read, checked and prepared once, before the rule looks at any object.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;
use std::str::FromStr;

use plimsoll_abi::indexed::Json;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::{self, DeserializeOwned, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A setting that is written as text, and parsed once: a `regex::Regex`, an address, or anything
/// else with [`FromStr`]. Text that does not parse is reported at its line in the configuration.
///
/// ```
/// # use plimsoll_sdk::{prelude::*, testing::Case};
/// use std::net::IpAddr;
///
/// #[settings]
/// #[derive(Default)]
/// struct Settings {
///     /// The addresses that a Service may claim.
///     allowed: Vec<Parsed<IpAddr>>,
/// }
///
/// /// A Service claims an address that is not on the list.
/// #[rule(severity = "error", kinds = ["Service"])]
/// fn foreign_address(service: Object, report: &mut Report, settings: &Settings) {
///     for field in service.at("/spec/externalIPs").items() {
///         let address = field.to_string().parse::<IpAddr>().ok();
///         if !settings.allowed.iter().any(|allowed| Some(**allowed) == address) {
///             report.at(field, format!("{service} claims {field}"));
///         }
///     }
/// }
/// # let yaml = "{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {externalIPs: ['::1', 10.0.0.1]}}";
/// # let findings = Case::new(yaml).settings(r#"{"allowed": ["0::1"]}"#).check(&foreign_address);
/// # assert_eq!((findings.len(), &*findings[0].message), (1, "Service a claims 10.0.0.1"));
/// ```
#[derive(Clone, Debug)]
pub struct Parsed<T> {
    text: String,
    value: T,
}

impl<T: FromStr<Err: fmt::Display>> Parsed<T> {
    /// For a setting's default.
    ///
    /// # Panics
    /// If `text` does not parse.
    #[track_caller]
    pub fn new(text: &str) -> Self {
        text.parse().unwrap_or_else(|error| panic!("`{text}` is not valid: {error}"))
    }
}

impl<T: FromStr> FromStr for Parsed<T> {
    type Err = T::Err;

    fn from_str(text: &str) -> Result<Self, T::Err> {
        Ok(Self { value: text.parse()?, text: text.into() })
    }
}

impl<T> Deref for Parsed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// As it was written.
impl<T> fmt::Display for Parsed<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}

/// Makes a type with `FromStr` and `Display` a setting, of these JSON types.
macro_rules! setting_as_text {
    ($name:ty, $types:tt $(, for $parameter:ident)?) => {
        impl$(<$parameter>)? Serialize for $name {
            fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
                output.collect_str(self)
            }
        }

        impl<'de, $($parameter: FromStr<Err: fmt::Display>)?> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                input.deserialize_any(Text(PhantomData))
            }
        }

        impl$(<$parameter>)? JsonSchema for $name {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                schemars::json_schema!({"type": $types})
            }
        }
    };
}

setting_as_text!(Parsed<T>, "string", for T);
setting_as_text!(crate::Quantity, ["string", "number"]);
setting_as_text!(crate::Duration, "string");

/// Parses while the value is being read, so that a mistake has its place.
struct Text<T>(PhantomData<T>);

impl<T: FromStr<Err: fmt::Display>> Visitor<'_> for Text<T> {
    type Value = T;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a string")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(|error: T::Err| {
            // The regex crate draws the pattern first, and ends with the cause.
            let error = error.to_string();
            let cause =
                error.trim().lines().last().unwrap_or_default().trim_start_matches("error: ");
            E::custom(format_args!("`{text}` is not valid: {cause}"))
        })
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<T, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<T, E> {
        self.visit_str(&number.to_string())
    }
}

/// Why a rule's `prepare` function refuses its settings. `plimsoll check` reports it at the
/// setting's line, and `plimsoll bundle pack` refuses it.
///
/// ```
/// # use plimsoll_sdk::{prelude::*, testing::Case};
/// use std::ops::RangeInclusive;
///
/// #[settings(required)]
/// struct Settings {
///     fewest: i64,
///     most: i64,
/// }
///
/// fn range(settings: Settings) -> Result<RangeInclusive<i64>, InvalidSetting> {
///     if settings.most < settings.fewest {
///         return Err(InvalidSetting::new("most", "`most` is less than `fewest`"));
///     }
///     Ok(settings.fewest..=settings.most)
/// }
///
/// /// A Deployment has too few or too many replicas.
/// #[rule(severity = "error", kinds = ["Deployment"], prepare = range)]
/// fn replica_count(deployment: Object, report: &mut Report, allowed: &RangeInclusive<i64>) {
///     let replicas = deployment.at("/spec/replicas");
///     if !allowed.contains(&replicas.as_i64().unwrap_or(1)) {
///         report.at(replicas, format!("{deployment} needs {allowed:?} replicas"));
///     }
/// }
/// # let case = Case::new("{apiVersion: apps/v1, kind: Deployment, metadata: {name: a}}");
/// # assert_eq!(case.settings(r#"{"fewest": 2, "most": 3}"#).check(&replica_count).len(), 1);
/// ```
#[derive(Debug)]
pub struct InvalidSetting {
    pub(crate) pointer: String,
    pub(crate) message: String,
}

impl InvalidSetting {
    /// `key` is the setting as users spell it, or a path below it such as `patterns/0`.
    pub fn new(key: &str, message: impl fmt::Display) -> Self {
        Self { pointer: format!("/{}", key.trim_start_matches('/')), message: message.to_string() }
    }
}

impl fmt::Display for InvalidSetting {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let at = if self.pointer.is_empty() { "" } else { " at " };
        write!(out, "the settings are not valid{at}{}: {}", self.pointer, self.message)
    }
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a rule's settings",
    label = "expected a struct marked `#[settings]`",
    note = "put `#[settings]` and `#[derive(Default)]` on it, or name a function that makes it with `prepare = NAME`"
)]
#[doc(hidden)]
pub trait Settings: Sized {
    fn schema() -> String;
    fn read(json: Json<'static>) -> Result<Self, InvalidSetting>;
}

#[diagnostic::do_not_recommend]
impl<T: DeserializeOwned + JsonSchema> Settings for T {
    fn schema() -> String {
        SchemaGenerator::default().into_root_schema_for::<T>().as_value().to_string()
    }

    fn read(json: Json<'static>) -> Result<Self, InvalidSetting> {
        crate::deserialize::from_json(json).map_err(|mistake| InvalidSetting {
            pointer: mistake.place.map(|place| json.pointer_to(place)).unwrap_or_default(),
            message: mistake.to_string(),
        })
    }
}

/// Makes what a rule takes of what users write.
#[doc(hidden)]
pub type Prepare<Written, Prepared> = fn(Written) -> Result<Prepared, InvalidSetting>;

#[doc(hidden)]
pub fn schema_of<Written: Settings, Prepared>(_: Prepare<Written, Prepared>) -> String {
    Written::schema()
}
