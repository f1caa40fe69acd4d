//! Everything that the evaluation counts. Each term has a row of weights in `weights.txt`.

/// Where a term's row lies among all the weights.
#[derive(Clone, Copy)]
pub(crate) struct Term {
    pub(crate) name: &'static str,
    pub(crate) first: usize,
    pub(crate) len: usize,
}

impl Term {
    /// The place of one weight of the row. The last stands for all beyond it.
    #[inline(always)]
    pub(crate) fn at(self, index: usize) -> usize {
        self.first + index.min(self.len - 1)
    }
}

macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident[$len:expr],)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Order { $($name),* }

        const LENGTHS: &[usize] = &[$($len),*];
        pub(crate) const ALL: &[Term] = &[$($name),*];
        $(
            $(#[$doc])*
            pub(super) const $name: Term =
                Term { name: stringify!($name), first: before(Order::$name as usize), len: $len };
        )*
    };
}

/// How many weights there are.
pub(crate) const COUNT: usize = before(ALL.len());

/// How many weights the first `terms` terms have.
const fn before(terms: usize) -> usize {
    if terms == 0 { 0 } else { before(terms - 1) + LENGTHS[terms - 1] }
}

// "By rank" counts from the side's own edge. "Twice" is a row for the side that waits, and then one
// for the side to move.
terms! {
    TEMPO[1],
    /// By role.
    MATERIAL[5],
    /// Each by rank, and within that from the edge to the centre.
    PAWN_PLACE[32],
    KNIGHT_PLACE[32],
    BISHOP_PLACE[32],
    ROOK_PLACE[32],
    QUEEN_PLACE[32],
    KING_PLACE[32],
    /// Each by the safe squares that the piece reaches.
    KNIGHT_REACH[9],
    BISHOP_REACH[14],
    ROOK_REACH[15],
    QUEEN_REACH[24],
    /// From knight to queen, for each square between the piece and its own king.
    FROM_OWN_KING[4],
    /// The same for the enemy king.
    FROM_ENEMY_KING[4],
    /// From knight to queen, for each pawn of its side beyond four.
    AMONG_PAWNS[4],
    BISHOP_PAIR[1],
    /// For each pawn of its side on a bishop's colour; and again if that pawn is blocked.
    BAD_BISHOP[2],
    /// A knight, then a bishop, that a pawn guards and no pawn can drive off.
    OUTPOST[2],
    /// A knight or bishop just behind a pawn.
    BEHIND_PAWN[1],
    /// A rook's file has only enemy pawns, or none.
    OPEN_FILE[2],
    /// Safe central squares behind the pawns.
    SPACE[1],

    DOUBLED[1],
    /// On a closed file, then an open one.
    ISOLATED[2],
    /// It cannot advance in safety, and no pawn can come to guard it. Closed file, then open.
    BACKWARD[2],
    /// By rank.
    GUARDED_PAWN[7],
    ABREAST[7],
    /// By rank: its file is open, and it has as many helpers as there are pawns to stop it.
    CANDIDATE[6],
    /// By rank, as are the next five.
    PASSED[7],
    PASSED_BLOCKED[7],
    /// The next square is empty and not attacked.
    PASSED_FREE[7],
    /// So is the whole way.
    PASSED_CLEAR[7],
    /// For each square between the next one and its own king.
    PASSED_ESCORT[7],
    /// The same for the enemy king.
    PASSED_PURSUIT[7],
    ROOK_BEHIND_PASSED[1],
    /// The enemy has only a king to stop it, which is too far away.
    UNSTOPPABLE[1],

    /// By the role under attack from a pawn, twice. So too the next three.
    HARRIED_BY_PAWN[10],
    HARRIED_BY_MINOR[10],
    HARRIED_BY_ROOK[10],
    /// Attacked and not guarded.
    HANGING[10],
    /// A piece that a pawn's safe step would attack.
    PAWN_STEP_THREAT[1],
    /// Squares that the enemy attacks and we contest.
    CONTESTED[1],

    /// By the rank of the hindmost pawn before the king, 0 for none: on its file, then beside it.
    SHELTER[14],
    /// By the rank of the nearest enemy pawn on those files: free, then blocked.
    STORM[14],
    CASTLING_RIGHT[1],
    /// For each square that a queen would reach from the king's.
    OPEN_LINES[1],
    /// From knight to queen, for each square near the enemy king that the piece attacks.
    MENACE[4],
    /// From knight to queen, if it can check in safety, twice.
    SAFE_CHECK[8],
    RISKY_CHECK[1],
    /// By how many attacked squares near the enemy king have no guard but king or queen.
    WEAK_SQUARES[6],
    /// By the weight of the whole attack on the king: without a queen, then with one.
    ASSAULT[24],

    BOMBER[1],
    /// By the turns of climbing that it still needs.
    BOMBER_CLIMBS[8],
    /// By its distance from the enemy king.
    BOMBER_FROM_KING[8],
    /// For each enemy on the ground.
    BOMBER_TARGETS[1],
    /// The enemy has no interceptor.
    BOMBER_UNOPPOSED[1],
    /// By the role that it could stoop on, twice.
    BOMBER_OVER[10],
    /// By the biggest role that it could threaten with one move.
    BOMBER_NEAR[6],
    /// By the role whose column must stay shielded.
    BOMBER_SHIELDED[6],
    /// By the distance of the nearest enemy interceptor.
    BOMBER_HUNTED[6],
    /// An interceptor of its side is in a cell next to it.
    BOMBER_ESCORTED[1],
    /// By the enemy's bombers.
    INTERCEPTOR[3],
    /// The enemy has interceptors.
    INTERCEPTOR_RIVALS[1],
    /// By the levels above it, while the enemy has aircraft.
    INTERCEPTOR_DEPTH[8],
    /// By its distance from the nearest enemy bomber.
    INTERCEPTOR_FROM_PREY[8],
    /// For each square between it and its own king, while the enemy has bombers.
    INTERCEPTOR_FROM_KING[1],
    /// An enemy bomber, then an interceptor, that it could shoot; twice.
    IN_THE_SIGHTS[4],
}
