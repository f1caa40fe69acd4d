//! Rulebooks and scenes, drawn for people.
//!
//! A [`Book`] is a variant's rulebook with every example run. It writes itself as Markdown or HTML,
//! and [`svg`] and [`text`] draw its diagrams, or any other scene.

mod book;
mod diagram;
mod example;
mod html;
pub mod icons;
mod markdown;
pub mod site;
mod stack;
pub mod svg;
pub mod text;

pub use book::{Book, Error};
pub use diagram::Diagram;
pub use html::STYLE;
pub use markdown::Pictures;
pub use stack::Stack;
