//! Rulebooks and scenes, drawn for people.

pub mod text;
