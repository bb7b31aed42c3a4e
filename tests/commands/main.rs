//! Drives the real binary in scratch folders. There is a module for each command and each concern.

mod bench;
mod generate;
#[path = "../naive/mod.rs"]
mod naive;
#[allow(dead_code, reason = "shared with the engines' tests, which use the rest")]
#[path = "../seeded/mod.rs"]
mod seeded;
mod support;

mod check;
mod colours;
mod finding;
mod libreoffice;
mod limits;
mod lists;
mod macro_cases;
mod patching;
mod real_files;
mod report;
mod safety;
mod second_run;
mod solve;
mod steps;
mod text;
mod usage;
