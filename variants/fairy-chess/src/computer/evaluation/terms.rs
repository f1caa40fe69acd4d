//! The things that count in a position, with their names and the guesses at their weights.

use crate::rules::{Kind, Rules};

/// What counts for each piece of a kind.
#[derive(Clone, Copy)]
pub(super) enum Each {
    Count,
    Pair,
    Central,
    Advanced,
    AtHome,
    Mobility,
    OpenFile,
    Outpost,
    NearEnemyKing,
    NearOwnKing,
    Raid,
    SafeCheck,
    NearGoal,
    // The rest are for pieces that promote. The first of each four is for one move from that.
    Promoting,
    Passed = Self::Promoting as isize + STEPS as isize,
    PassedAndFree = Self::Passed as isize + STEPS as isize,
    PassedFarFromEnemyKing,
    PassedFarFromOwnKing,
    Doubled,
    Isolated,
    Defended,
    Abreast,
}

/// So many moves from promotion are told apart.
pub(super) const STEPS: usize = 4;
const EACH: usize = Each::Abreast as usize + 1;

/// What counts for a side.
#[derive(Clone, Copy)]
pub(super) enum Whole {
    ToMove,
    MayCastle,
    Shelter,
    BareFile,
    Storm,
    KingCentralFile,
    Siege,
    WeakCells,
    ThreatByLesser,
    ThreatToLoose,
    ThreatToLoosePawn,
    Space,
}

const WHOLE: usize = Whole::Space as usize + 1;

impl Each {
    #[inline(always)]
    pub(super) fn of(self, kind: u8) -> usize {
        WHOLE + usize::from(kind) * EACH + self as usize
    }
}

/// A term's name, and the points for one unit of it: at the start, and what is added as the enemy's
/// officers leave the board.
pub(super) struct Term {
    pub(super) names: [String; 2],
    pub(super) guesses: [f32; 2],
}

/// Every term, by its index.
pub(super) fn all(rules: &Rules) -> Vec<Term> {
    let term = |name: String, guesses| Term { names: [name.clone(), name + ", late"], guesses };
    let each = |kind: &Kind| {
        let name = kind.name.clone();
        of_kind(kind).map(move |(words, guesses)| term(format!("{name}{words}"), guesses))
    };
    let whole = OF_SIDE.map(|(name, guesses)| term(name.to_owned(), guesses));
    whole.into_iter().chain(rules.kinds.iter().flat_map(each)).collect()
}

const OF_SIDE: [(&str, [f32; 2]); WHOLE] = [
    ("to move", [0.15, -0.05]),
    ("may castle", [0.15, -0.15]),
    ("pawns before the king", [0.12, -0.12]),
    ("bare file at the king", [-0.2, 0.2]),
    ("enemy pawns before the king", [-0.05, 0.1]),
    ("king on a central file", [-0.3, 0.3]),
    ("siege of the enemy king", [0.25, 0.0]),
    ("weak cells at the enemy king", [0.1, 0.0]),
    ("threat by a lesser piece", [0.35, 0.0]),
    ("threat to a loose piece", [0.25, 0.0]),
    ("threat to a loose pawn", [0.05, 0.15]),
    ("space", [0.02, -0.02]),
];

fn of_kind(kind: &Kind) -> [(&'static str, [f32; 2]); EACH] {
    let value = kind.value as f32;
    let by_role = |royal, pawn, officer| match kind {
        _ if kind.royal => royal,
        _ if kind.promotes.is_empty() => officer,
        _ => pawn,
    };
    let is_minor = f32::from(value < 4.0);
    [
        ("", by_role([0.0; 2], [0.85 * value, 0.3 * value], [value, 0.1 * value])),
        (", two or more", [0.05, 0.05]),
        (", central", by_role([-0.1, 0.4], [0.06, -0.1], [0.08, 0.0])),
        (", advanced", by_role([-1.0, 1.2], [0.0; 2], [0.0, 0.1])),
        (", at home", [-0.15 * is_minor, 0.0]),
        (", mobility", by_role([0.0; 2], [0.03, 0.05], [0.18, 0.05])),
        (", open file", [0.12 * (1.0 - is_minor), -0.05]),
        (", outpost", [0.2, 0.0]),
        (", near the enemy king", [0.05, 0.0]),
        (", near its own king", [0.05, -0.05]),
        (", attacks at the enemy king", [0.04, -0.02]),
        (", safe check", [0.35, -0.2]),
        (", near its goal", [6.0, 0.0]),
        (", 1 from promotion", [0.4, 0.4]),
        (", 2 from promotion", [0.2, 0.2]),
        (", 3 from promotion", [0.05, 0.05]),
        (", 4 from promotion", [0.0; 2]),
        (", passed, 1 from promotion", [0.4, 0.3]),
        (", passed, 2 from promotion", [0.2, 0.4]),
        (", passed, 3 from promotion", [0.05, 0.3]),
        (", passed, further from promotion", [0.0, 0.12]),
        (", passed and free to move", [0.2, 0.5]),
        (", passed and far from the enemy king", [0.0, 0.25]),
        (", passed and far from its own king", [0.0, -0.15]),
        (", doubled", [-0.08, -0.12]),
        (", isolated", [-0.1, -0.03]),
        (", defended", [0.08, 0.03]),
        (", abreast", [0.05, 0.02]),
    ]
}
