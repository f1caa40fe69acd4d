//! What each thing that is counted is worth, early in the game and late.

use std::sync::LazyLock;

use super::network::Network;
use super::terms;

/// Hundredths of a pawn with all the pieces on the board, and with none of them. The two share a
/// word, so that one addition serves both.
#[derive(Clone, Copy, Default, Debug, PartialEq, Eq)]
pub(crate) struct Score(pub(super) i64);

impl Score {
    pub(crate) fn new(early: i32, late: i32) -> Self {
        Self((i64::from(late) << 32) + i64::from(early))
    }

    #[inline(always)]
    pub(crate) fn early(self) -> i32 {
        self.0 as i32
    }

    #[inline(always)]
    pub(crate) fn late(self) -> i32 {
        ((self.0 + (1 << 31)) >> 32) as i32
    }
}

/// All that the evaluation has learned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Weights {
    /// A score for each place of each term.
    pub(crate) scores: Box<[Score; terms::COUNT]>,
    pub(crate) network: Network,
}

impl Weights {
    /// Those of `weights.txt` and `network.bin`.
    pub(crate) fn stock() -> &'static Self {
        static STOCK: LazyLock<Weights> = LazyLock::new(|| {
            Weights::read(include_str!("weights.txt"), include_bytes!("network.bin"))
                .expect("the stock weights fit the code")
        });
        &STOCK
    }

    pub(crate) fn read(scores: &str, network: &[u8]) -> Result<Self, String> {
        let network =
            Network::read(network).ok_or("the network is not of the size that the code has")?;
        Ok(Self { scores: read_scores(scores)?, network })
    }
}

/// Reads each term's name and then its `early,late` pairs. A term that is left out weighs nothing.
fn read_scores(text: &str) -> Result<Box<[Score; terms::COUNT]>, String> {
    let mut weights = Box::new([Score::default(); terms::COUNT]);
    let mut places = 0..0;
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('#')) {
        for word in line.split_whitespace() {
            if let Some(term) = terms::ALL.iter().find(|term| term.name == word) {
                places = term.first..term.first + term.len;
                continue;
            }
            let pair = word.split_once(',');
            let score = pair.and_then(|(a, b)| Some(Score::new(a.parse().ok()?, b.parse().ok()?)));
            let (place, score) = places.next().zip(score).ok_or_else(|| {
                format!("line {number}: `{word}` is neither a term nor one of its weights")
            })?;
            weights[place] = score;
        }
    }
    Ok(weights)
}
