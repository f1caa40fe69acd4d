//! One binary for every processor, with the fastest bit instructions picked at run time.

#[cfg(target_arch = "x86_64")]
mod x86;

#[cfg(target_arch = "x86_64")]
use self::x86::{Bmi2, Popcnt};
use super::{Bitboard, Square, attacks};

/// Proof that the processor has a set of instructions. Code that is generic over it is compiled
/// once for each set, and [`with_cpu!`](crate::with_cpu) picks the copy to run.
pub trait Cpu: Copy {
    /// Runs `work` with this set switched on. That reaches only what is inlined into `work`, so
    /// mark the closure and the hot functions under it `#[inline(always)]`.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// The same as [`attacks::rook`].
    #[inline(always)]
    fn rook(self, from: Square, occupied: Bitboard) -> Bitboard {
        attacks::rook(from, occupied)
    }

    /// The same as [`attacks::bishop`].
    #[inline(always)]
    fn bishop(self, from: Square, occupied: Bitboard) -> Bitboard {
        attacks::bishop(from, occupied)
    }

    /// The square of `set` that has `n` others before it; `n` is below 64.
    #[inline(always)]
    fn nth(self, set: Bitboard, n: u32) -> Option<Square> {
        set.into_iter().nth(n as usize)
    }
}

/// The instructions that the program was built for, and no more.
#[derive(Debug, Clone, Copy)]
pub struct Portable;

impl Cpu for Portable {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

/// A [`Cpu`] picked at run time. All give the same results.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Processor {
    /// Any processor. On ARM64 this is the fast path too.
    Portable,
    /// An x86-64 processor that counts bits in one instruction.
    #[cfg(target_arch = "x86_64")]
    Popcnt(Popcnt),
    /// An x86-64 processor with a fast `PEXT`.
    #[cfg(target_arch = "x86_64")]
    Bmi2(Bmi2),
}

impl Processor {
    /// The fastest that this machine has.
    pub fn best() -> Self {
        Self::available().last().unwrap_or(Self::Portable)
    }

    /// All that this machine has, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        [
            Some(Self::Portable),
            #[cfg(target_arch = "x86_64")]
            Popcnt::detect().map(Self::Popcnt),
            #[cfg(target_arch = "x86_64")]
            Bmi2::detect().map(Self::Bmi2),
        ]
        .into_iter()
        .flatten()
    }
}

impl std::fmt::Debug for Processor {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Self::Popcnt(_) => "POPCNT",
            #[cfg(target_arch = "x86_64")]
            Self::Bmi2(_) => "BMI2",
        })
    }
}

/// Evaluates an expression inside [`Cpu::run`], with the [`Cpu`] that a [`Processor`] stands for.
///
/// ```
/// use strata_geometry::bits::{Bitboard, Cpu, Processor, Square};
/// use strata_geometry::with_cpu;
///
/// let corner = Square::new(0, 0);
/// assert_eq!(with_cpu!(Processor::best(), |cpu| cpu.rook(corner, Bitboard::EMPTY).len()), 14);
/// ```
#[macro_export]
macro_rules! with_cpu {
    ($processor:expr, |$cpu:ident| $work:expr) => {
        match $processor {
            #[cfg(target_arch = "x86_64")]
            $crate::bits::Processor::Bmi2($cpu) => $crate::bits::Cpu::run(
                $cpu,
                #[inline(always)]
                || $work,
            ),
            #[cfg(target_arch = "x86_64")]
            $crate::bits::Processor::Popcnt($cpu) => $crate::bits::Cpu::run(
                $cpu,
                #[inline(always)]
                || $work,
            ),
            _ => {
                let $cpu = $crate::bits::Portable;
                $work
            }
        }
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    fn walk(from: Square, occupied: Bitboard, ways: [(i8, i8); 4]) -> Bitboard {
        let ray = |(files, ranks)| {
            std::iter::successors(from.offset(files, ranks), move |&at| {
                at.offset(files, ranks).filter(|_| !occupied.has(at))
            })
        };
        ways.into_iter().flat_map(ray).collect()
    }

    #[test]
    fn every_processor_agrees_with_a_walk_over_the_board() {
        let mut word = 1_u64;
        for from in (0..64 * 200).map(Square::from_index) {
            word = word.wrapping_mul(0x5851_F42D_4C95_7F2D).wrapping_add(1);
            let occupied = Bitboard(word & word.rotate_left(29));
            let n = (word >> 59) as u32;
            let expected = (
                walk(from, occupied, [(1, 0), (-1, 0), (0, 1), (0, -1)]),
                walk(from, occupied, [(1, 1), (-1, 1), (1, -1), (-1, -1)]),
                (0..64).map(Square::from_index).filter(|&at| occupied.has(at)).nth(n as usize),
            );
            for processor in Processor::available() {
                let found = with_cpu!(processor, |cpu| (
                    cpu.rook(from, occupied),
                    cpu.bishop(from, occupied),
                    cpu.nth(occupied, n)
                ));
                assert_eq!(found, expected, "{processor:?} from {from} among {occupied:?}");
            }
        }
    }
}
