//! The flags of `check` that say what fails it and where its reports go.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use plimsoll_engine::FailOn;
use plimsoll_engine::verdict::{Baseline, Verdict};
use plimsoll_manifests::Problem;

use crate::config::Config;
use crate::input::Request;
use crate::input::plan::division;
use crate::report::{self, Format, Presentation};
use crate::wording::count;
use crate::{atomic_file, baseline_file, terminal};

#[derive(Default, clap::Args)]
#[command(next_help_heading = "Reports")]
pub struct Reporting {
    /// The report on standard output
    #[arg(short, long, value_enum, default_value_t)]
    format: Format,
    /// Also write a report to a file; repeatable
    #[arg(long = "report", value_name = "FORMAT=FILE", value_parser = report_file)]
    reports: Vec<(Format, PathBuf)>,
    /// The lowest severity that fails the check [default: error]
    #[arg(long, value_name = "SEVERITY", value_parser = fail_on())]
    pub fail_on: Option<FailOn>,
    /// Fail only on findings that are not in this file
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Accept all present findings, and record them in this file
    #[arg(long, value_name = "FILE")]
    write_baseline: Option<PathBuf>,
}

fn fail_on() -> impl TypedValueParser<Value = FailOn> {
    PossibleValuesParser::new(["error", "warning", "note", "never"])
        .try_map(|name| serde_json::from_value(name.into()))
}

fn report_file(text: &str) -> Result<(Format, PathBuf), String> {
    let (name, file) = (text.split_once('=').filter(|(_, file)| !file.is_empty()))
        .ok_or("write FORMAT=FILE, as in sarif=plimsoll.sarif")?;
    let format = Format::from_str(name, false).map_err(|_| {
        let values = Format::value_variants().iter().filter_map(Format::to_possible_value);
        let names: Vec<_> = values.map(|value| value.get_name().to_owned()).collect();
        format!("`{name}` is not a format; it is one of {}", names.join(", "))
    })?;
    Ok((format, file.into()))
}

impl Reporting {
    /// Writing a baseline accepts every finding, so an earlier one has nothing to add.
    pub fn baseline(&self, request: &Request) -> Result<Option<Baseline>> {
        let path = self.baseline.as_deref().filter(|_| self.write_baseline.is_none());
        let mut baseline = path.map(baseline_file::read).transpose()?;
        baseline.iter_mut().for_each(|it| it.note_left_out(division::left_out_by(request)));
        Ok(baseline)
    }

    /// For a check that could not start. Programs still get their reports, so that none takes an
    /// old or a missing file for a pass.
    pub fn deliver_refusal(&self, error: anyhow::Error) -> Result<u8> {
        let problem = error.downcast_ref().cloned();
        let mut verdict = Verdict::default();
        verdict.errors.push(problem.unwrap_or_else(|| Problem::new(format!("{error:#}"))));
        let presentation = Presentation::default();
        for (format, path) in &self.reports {
            _ = write_report(*format, &verdict, &presentation, path);
        }
        if self.format != Format::Text {
            _ = terminal::print(|out| report::write(self.format, &verdict, &presentation, out));
        }
        Err(error)
    }

    /// Writes the baseline and every report, and gives the exit status.
    pub fn deliver(&self, verdict: &mut Verdict, config: &Config, verbose: bool) -> Result<u8> {
        if let Some(path) = &self.write_baseline {
            write_baseline(verdict, path);
        }
        let fail_on = self.fail_on.or(config.fail_on).unwrap_or_default();
        let presentation = Presentation { verbose, colour: false, fail_on };
        // Files go first, so that the report that a person reads can tell of one that failed.
        let mut written = Vec::new();
        for (format, path) in &self.reports {
            let Err(error) = write_report(*format, verdict, &presentation, path) else {
                // What went into a pipe cannot be taken back.
                written.extend((!atomic_file::is_stream(path)).then_some((*format, path)));
                continue;
            };
            verdict.errors.push(problem(path, format!("cannot write the report: {error}")));
            // These must not say that the check was complete.
            for (format, path) in &written {
                _ = write_report(*format, verdict, &presentation, path);
            }
        }
        let presentation = Presentation { colour: terminal::wants_colour(), ..presentation };
        terminal::print(|out| report::write(self.format, verdict, &presentation, out))
            .context("cannot write the report")?;
        Ok(verdict.exit_status(fail_on))
    }
}

fn write_baseline(verdict: &mut Verdict, path: &Path) {
    if !verdict.errors.is_empty() {
        let message = "the baseline was not written, since the check is incomplete";
        return verdict.notices.push(problem(path, message.into()));
    }
    match baseline_file::write(&verdict.to_baseline(), path) {
        Ok(()) => {
            verdict.baseline_all();
            let message = "the baseline is written; pass it to --baseline from now on";
            verdict.notices.push(problem(path, message.into()));
            if let left_out @ 1.. = verdict.enforced_findings() {
                let message = format!(
                    "the baseline leaves out {}, which only the enforced file can excuse",
                    count(left_out, "enforced finding")
                );
                verdict.notices.push(problem(path, message));
            }
        }
        Err(error) => {
            verdict.errors.push(problem(path, format!("cannot write the baseline: {error:#}")));
        }
    }
}

fn write_report(
    format: Format,
    verdict: &Verdict,
    presentation: &Presentation,
    path: &Path,
) -> io::Result<()> {
    let mut bytes = Vec::new();
    report::write(format, verdict, presentation, &mut bytes)?;
    atomic_file::write(path, &bytes)
}

fn problem(path: &Path, message: String) -> Problem {
    Problem::new(message).in_file(path.display().to_string())
}
