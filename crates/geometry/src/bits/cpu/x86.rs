//! The x86-64 instruction sets beyond the baseline.
//!
//! Running code that is compiled for instructions found at run time takes `unsafe`. What it buys is
//! measured by `cargo xtask bench`: compare its portable rows with the others.

#![allow(unsafe_code)]

use std::arch::x86_64::{__cpuid, _pdep_u64, _pext_u64};
use std::sync::LazyLock;

use crate::bits::{Bitboard, Cpu, Square, attacks};

/// Proof that the processor has `POPCNT`.
#[derive(Clone, Copy)]
pub struct Popcnt(());

impl Popcnt {
    pub(super) fn detect() -> Option<Self> {
        is_x86_feature_detected!("popcnt").then_some(Self(()))
    }
}

impl Cpu for Popcnt {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: only `detect` makes a `Popcnt`, having found the feature.
        unsafe { enabled(work) }
    }
}

/// Proof that the processor has `POPCNT`, `LZCNT`, BMI1, BMI2 and AVX2.
#[derive(Clone, Copy)]
pub struct Bmi2(&'static Sliders);

impl Bmi2 {
    pub(super) fn detect() -> Option<Self> {
        static SLIDERS: LazyLock<Option<Sliders>> = LazyLock::new(|| {
            let found = is_x86_feature_detected!("popcnt")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("avx2");
            (found && !pext_is_slow()).then(Sliders::new)
        });
        SLIDERS.as_ref().map(Self)
    }

    #[inline(always)]
    fn slide(self, slider: Slider, occupied: Bitboard) -> Bitboard {
        // SAFETY: only `detect` makes a `Bmi2`, having found the feature.
        let blockers = unsafe { _pext_u64(occupied.0, slider.blockers) };
        self.0.reach[(slider.start + blockers as usize) % Sliders::SIZE]
    }
}

impl Cpu for Bmi2 {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: only `detect` makes a `Bmi2`, having found all five features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn rook(self, from: Square, occupied: Bitboard) -> Bitboard {
        self.slide(self.0.rooks[from.index()], occupied)
    }

    #[inline(always)]
    fn bishop(self, from: Square, occupied: Bitboard) -> Bitboard {
        self.slide(self.0.bishops[from.index()], occupied)
    }

    #[inline(always)]
    fn nth(self, set: Bitboard, n: u32) -> Option<Square> {
        // SAFETY: only `detect` makes a `Bmi2`, having found the feature.
        Bitboard(unsafe { _pdep_u64(1 << n, set.0) }).first()
    }
}

/// AMD's processors before Zen 3, and Hygon's, take up to hundreds of cycles over `PEXT`.
fn pext_is_slow() -> bool {
    const ZEN_3: u32 = 0x19;
    let vendor = __cpuid(0).ebx.to_le_bytes();
    let signature = __cpuid(1).eax;
    let family = (signature >> 8 & 0xF) + (signature >> 20 & 0xFF);
    matches!(&vendor, b"Auth" | b"Hygo") && family < ZEN_3
}

/// The reach of a rook and a bishop on each square, for each way of blocking it.
struct Sliders {
    rooks: [Slider; 64],
    bishops: [Slider; 64],
    reach: Box<[Bitboard; Self::SIZE]>,
}

#[derive(Clone, Copy)]
struct Slider {
    /// The squares where a piece shortens the reach.
    blockers: u64,
    /// Where this slider's part of [`Sliders::reach`] starts.
    start: usize,
}

impl Sliders {
    /// The 107,648 entries, rounded up to a power of two so that a mask replaces the bounds check.
    const SIZE: usize = 1 << 17;

    fn new() -> Self {
        let mut reach = Vec::with_capacity(Self::SIZE);
        let mut tabulate = |slide: fn(Square, Bitboard) -> Bitboard| {
            std::array::from_fn(|index| {
                let from = Square::from_index(index);
                let rim = (Bitboard::rank(0) | Bitboard::rank(7)) & !Bitboard::rank(from.rank())
                    | (Bitboard::file(0) | Bitboard::file(7)) & !Bitboard::file(from.file());
                let blockers = (slide(from, Bitboard::EMPTY) & !rim).0;
                let start = reach.len();
                // Counts through the subsets of `blockers`, in the order that `PEXT` numbers them.
                let mut subset = 0_u64;
                for _ in 0..1 << blockers.count_ones() {
                    reach.push(slide(from, Bitboard(subset)));
                    subset = subset.wrapping_sub(blockers) & blockers;
                }
                Slider { blockers, start }
            })
        };
        let (rooks, bishops) = (tabulate(attacks::rook), tabulate(attacks::bishop));
        reach.resize(Self::SIZE, Bitboard::EMPTY);
        Self { rooks, bishops, reach: reach.try_into().expect("resized to fit") }
    }
}
