//! What Fairy-Stockfish's keys stand for.

/// Each key that defines a piece, with the piece's name and its moves.
pub(super) const PIECES: [(&str, &str, &str); 36] = [
    ("king", "king", "K"),
    ("queen", "queen", "Q"),
    ("rook", "rook", "R"),
    ("bishop", "bishop", "B"),
    ("knight", "knight", "N"),
    ("pawn", "pawn", "fmWfcFifmnD"),
    ("aiwok", "ai-wok", "RNF"),
    ("alfil", "alfil", "A"),
    ("amazon", "amazon", "QN"),
    ("archbishop", "archbishop", "BN"),
    ("banner", "banner", "RcpRnN"),
    ("bers", "bers", "RF"),
    ("biskni", "biskni", "mBcN"),
    ("breakthrough", "breakthrough pawn", "fmWfF"),
    ("cannon", "cannon", "mRcpR"),
    ("centaur", "centaur", "KN"),
    ("chancellor", "chancellor", "RN"),
    ("clobber", "clobber stone", "cW"),
    ("commoner", "commoner", "K"),
    ("dragonHorse", "dragon horse", "BW"),
    ("elephant", "elephant", "nA"),
    ("fers", "fers", "F"),
    ("fersAlfil", "fers-alfil", "FA"),
    ("gold", "gold general", "WfF"),
    ("horse", "horse", "nN"),
    ("immobile", "immobile piece", ""),
    ("janggiElephant", "janggi elephant", "nZ"),
    ("knibis", "knibis", "mNcB"),
    ("kniroo", "kniroo", "mNcR"),
    ("lance", "lance", "fR"),
    ("rookni", "rookni", "mRcN"),
    ("shogiKnight", "shogi knight", "fN"),
    ("shogiPawn", "shogi pawn", "fW"),
    ("silver", "silver general", "FfW"),
    ("soldier", "soldier", "fsW"),
    ("wazir", "wazir", "W"),
];

/// The keys whose values are letters of pieces. Each also has a form for `White` and one for `Black`.
pub(super) const LETTERED: [&str; 7] = [
    "promotionPawnTypes",
    "promotionPieceTypes",
    "enPassantTypes",
    "nMoveRuleTypes",
    "castlingKingPiece",
    "castlingRookPieces",
    "flagPiece",
];

/// The keys that are only for a graphical interface or an evaluation.
pub(super) const COSMETIC: [&str; 5] =
    ["variantTemplate", "pieceToCharTable", "pocketSize", "nnueAlias", "pieceValueEg"];

/// The keys that are honoured at one value only, by that value.
const USUAL: [(&str, &str); 7] = [
    ("true", "checking dropChecks mandatoryPawnPromotion"),
    ("1", "flagPieceCount soldierPromotionRank"),
    ("3", "nFoldRule"),
    ("draw", "nFoldValue"),
    ("loss", "checkmateValue"),
    ("0", "connectN connectNxN collinearN extinctionPieceCount extinctionOpponentPieceCount"),
    (
        "false",
        "adjudicateFullBoard bikjangRule blastOnCapture cambodianMoves capturesToHand \
         castlingDroppedPiece checkCounting chess960 dropLoop dropOnTop dropOppositeColoredBishop \
         dropPromoted dupleCheck extinctionClaim extinctionPseudoRoyal firstRankPawnDrops flagMove \
         flagPieceBlockedWin flagPieceSafe flyingGeneral gating immobilityIllegal makpongRule \
         mandatoryPiecePromotion moveRepetitionIllegal mustCapture mustDrop nFoldValueAbsolute \
         oppositeCastling pass passBlack passOnStalemate passWhite perpetualCheckIllegal pieceDemotion \
         pieceDrops piecePromotionOnCapture promotionZonePawnDrops seirawanGating shatarMateRule \
         shogiPawnDropMateIllegal sittuyinPromotion sittuyinRookDrop stalematePieceCount twoBoards",
    ),
];

/// The keys that name a rule or a set, and say nothing when that is `none` or `-`.
const OPTIONAL: &str = "blastImmuneTypes castlingWins chasingRule countingRule diagonalLines \
    dropNoDoubled enclosingDrop extinctionPieceTypes extinctionValue flipEnclosedPieces janggiCannon \
    materialCounting mutuallyImmuneTypes petrifyOnCaptureTypes promotedPieceType promotionLimit \
    tripleStepRegionBlack tripleStepRegionWhite wallingRule";

/// Whether `value` leaves the rule of `key` as every file of rules has it.
pub(super) fn changes_nothing(key: &str, value: &str) -> bool {
    let has = |keys: &str| keys.split_whitespace().any(|known| known == key);
    USUAL.iter().any(|(usual, keys)| *usual == value && has(keys))
        || ["none", "-", ""].contains(&value) && has(OPTIONAL)
}

/// The keys that `key` sets: itself, unless it is an older name or stands for both sides.
pub(super) fn expanded(key: &str) -> Vec<String> {
    let both = |keys: &[&str]| {
        keys.iter().flat_map(|key| [format!("{key}White"), format!("{key}Black")]).collect()
    };
    match key {
        "pawnTypes" => both(&["promotionPawnTypes", "enPassantTypes", "nMoveRuleTypes"]),
        "castlingRookPiece" => both(&["castlingRookPieces"]),
        "whiteFlag" => vec!["flagRegionWhite".to_owned()],
        "blackFlag" => vec!["flagRegionBlack".to_owned()],
        _ if key == "flagRegion" || LETTERED.contains(&key) => both(&[key]),
        _ => vec![key.to_owned()],
    }
}
