//! Runs the rule scenarios in `tests/scenarios/`, or in the folder that `SCENARIOS` names.
//! `tests/scenarios/README.md` describes their language.

#[path = "scenarios/runner/mod.rs"]
mod runner;

use std::path::PathBuf;
use std::{env, fs};

#[test]
fn every_scenario_holds() {
    let folder = env::var_os("SCENARIOS").map_or(PathBuf::from("tests/scenarios"), PathBuf::from);
    let listing = fs::read_dir(&folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut files: Vec<PathBuf> = listing.map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "txt"));
    files.sort();

    let (mut scenarios, mut failures) = (0, Vec::new());
    for file in &files {
        let report = runner::run(&fs::read_to_string(file).unwrap());
        scenarios += report.scenarios;
        failures.extend(report.failures.iter().map(|failure| format!("{}:{failure}", file.display())));
    }
    assert!(
        failures.is_empty(),
        "{} failures in {scenarios} scenarios:\n{}",
        failures.len(),
        failures.join("\n")
    );
    assert!(scenarios > 0, "{} has no scenarios", folder.display());
    println!("{scenarios} scenarios in {} files", files.len());
}

#[test]
fn the_runner_reports_what_it_does_not_know_and_what_does_not_hold() {
    let failure = |line: &str| {
        runner::run(&format!("scenario s\nrules 3e\nadd Ada level=5 hp=20\n{line}")).failures.join("")
    };
    assert_eq!(failure("expect Ada hp=20"), "");
    assert_eq!(failure("expect Ada hp=19"), "4: Ada hp: expected 19, actual 20");
    assert!(failure("tickle Ada").contains("unknown word `tickle`"));
    assert!(failure("hit Ada 3 gently").contains("unknown word `gently`"));
    assert!(failure("expect Ada mood=fine").contains("unknown word `mood`"));
    assert!(failure("refuse tickle Ada").contains("unknown word `tickle`"));
    assert!(failure("refuse hit Ada 3").contains("expected a refusal"));
    assert!(failure("aid Ada 20").contains("refused"));
}
