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
            pub(crate) const $name: Term =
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

// "Twice" is a row for the side that waits, and then one for the side to move.
terms! {
    /// By role.
    MATERIAL[5],
    /// Each by the safe squares that the piece reaches.
    KNIGHT_REACH[9],
    BISHOP_REACH[14],
    ROOK_REACH[15],
    QUEEN_REACH[24],
    /// By rank from its own edge: if its next square is taken or attacked, if a later one is, and if
    /// none is.
    PASSED[24],
    /// For each piece that a cheaper one attacks, and each knight or bishop that its like attacks;
    /// for each piece, then pawn, that is attacked and unguarded; and the same if thinly guarded.
    /// Twice.
    THREAT[12],
    /// Two pieces are in danger at once, twice.
    FORK[2],
    /// A piece that a pawn's safe step would attack.
    PAWN_STEP_THREAT[1],
    /// Squares that the enemy attacks and we contest.
    CONTESTED[1],
    /// From knight to queen, if it can check in safety, twice.
    SAFE_CHECK[8],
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
