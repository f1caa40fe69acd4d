//! An author's three jobs, each done for real in a copy of the workspace.

mod dist;
mod generated;
mod new_variant;
mod scratch;
mod tutorial;
mod watch;
