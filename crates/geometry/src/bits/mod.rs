//! An 8 x 8 board as the bits of one word, for move generators that have to be fast.

// Only inlined code is compiled with the instructions that `Cpu::run` switches on.
#![allow(clippy::inline_always)]

pub mod attacks;
mod bitboard;
mod cpu;
mod square;

pub use bitboard::{Bitboard, Squares};
pub use cpu::{Cpu, Portable, Processor};
pub use square::Square;
