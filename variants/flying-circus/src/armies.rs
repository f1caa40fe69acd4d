//! FC-16: the armies that a side may have on the ground, and how their pieces move.

use std::fmt;
use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_sdk::Grid;
use strata_sdk::betza::{Moves, Table};
use strata_sdk::geometry::bits::Bitboard;

use crate::pieces::{Role, Side};

pub(crate) const BOARD: Grid = Grid::new(8, 8, 0..=0);

/// One of Ralph Betza's armies for Chess with Different Armies.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Army {
    /// The orthodox pieces.
    #[default]
    Fide,
    /// The Colorbound Clobberers.
    Clobberers,
    /// The Nutty Knights.
    Nutters,
    /// The Remarkable Rookies.
    Rookies,
}

/// For each army, the name and the moves of what stands on the knights' squares, the bishops', the rooks'
/// and the queen's.
const OFFICERS: [[(&str, &str); 4]; 4] = [
    [("knight", "N"), ("bishop", "B"), ("rook", "R"), ("queen", "Q")],
    [("waffle", "WA"), ("FAD", "FAD"), ("bede", "BD"), ("cardinal", "BN")],
    [
        ("fibnif", "vNF"),
        ("charging knight", "fhNsWbK"),
        ("charging rook", "fsRbK"),
        ("colonel", "fhNfsRK"),
    ],
    [("woody rook", "WD"), ("half duck", "HFD"), ("short rook", "R4"), ("chancellor", "RN")],
];

/// A kind of ground piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Kind {
    pub(crate) army: Army,
    /// The orthodox piece whose place it has.
    pub(crate) role: Role,
}

/// A kind of ground piece as one side has it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Man {
    pub(crate) role: Role,
    /// Whether it is of the other side's army, and so has come by promotion.
    pub(crate) is_borrowed: bool,
}

impl Army {
    pub(crate) const ALL: [Self; 4] = [Self::Fide, Self::Clobberers, Self::Nutters, Self::Rookies];

    /// The value of the option.
    pub(crate) fn name(self) -> &'static str {
        ["fide", "clobberers", "nutters", "rookies"][self as usize]
    }

    pub(crate) fn kind(self, role: Role) -> Kind {
        Kind { army: if Role::PROMOTIONS.contains(&role) { self } else { Self::Fide }, role }
    }
}

impl Kind {
    fn row(self) -> (&'static str, &'static str) {
        match self.role {
            Role::Pawn => ("pawn", "fmW fceF ifmnD"),
            Role::King => ("king", "K"),
            officer => OFFICERS[self.army as usize][officer as usize - 1],
        }
    }

    /// White's.
    pub(crate) fn moves(self) -> Moves {
        self.row().1.parse().expect("the armies' moves are well formed")
    }

    /// How it moves, in words.
    pub(crate) fn describe(self) -> String {
        self.moves().describe(BOARD)
    }

    #[inline]
    pub(crate) fn table(self, side: Side) -> &'static Table<u64> {
        static TABLES: LazyLock<Vec<[Table<u64>; 2]>> = LazyLock::new(|| {
            let tables = |kind: Kind| {
                let sides = [(kind.moves(), 1), (kind.moves().reversed(), 6)];
                sides.map(|(moves, rank)| Table::new(&moves, BOARD, Bitboard::rank(rank).0))
            };
            Army::ALL
                .into_iter()
                .flat_map(|army| Role::ALL.map(|role| army.kind(role)))
                .map(tables)
                .collect()
        });
        &TABLES[self.army as usize * Role::ALL.len() + self.role as usize][side as usize]
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.row().0)
    }
}

impl Man {
    /// Those of a side's own army, and then the four that it may borrow.
    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        let borrowed =
            Role::PROMOTIONS.into_iter().rev().map(|role| Self { role, is_borrowed: true });
        Role::ALL.into_iter().map(Self::own).chain(borrowed)
    }

    pub(crate) fn own(role: Role) -> Self {
        Self { role, is_borrowed: false }
    }

    /// A borrowed piece's letter is none of a file's.
    pub(crate) fn letter(self) -> char {
        if self.is_borrowed {
            ['S', 'L', 'T', 'V'][self.role as usize - 1]
        } else {
            self.role.letter()
        }
    }

    /// The piece of a letter in either case.
    pub(crate) fn of_letter(letter: char) -> Option<Self> {
        Self::all().find(|man| man.letter() == letter.to_ascii_uppercase())
    }
}
