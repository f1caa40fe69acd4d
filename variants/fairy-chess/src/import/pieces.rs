//! The lines of `[pieces]`.

use std::collections::BTreeSet;

use strata_sdk::TwoSides;
use strata_sdk::betza::Moves;

use super::definition::Man;
use super::keys;
use super::reader::Reader;
use crate::rules::position::Side;
use crate::rules::{Board, Region};

/// Fairy-Stockfish's value for a rook, which is taken to be five pawns.
const ROOK: f64 = 1_276.0;

pub(super) fn lines(reader: &mut Reader<'_>) -> Vec<String> {
    let (captors, racers) = (reader.letters("enPassantTypes"), reader.letters("flagPiece"));
    let (pawns, promotions) =
        (reader.letters("promotionPawnTypes"), reader.letters("promotionPieceTypes"));
    let can_promote = !pawns.is_empty() && !promotions.is_empty();
    let zone = if can_promote {
        reader.region("promotionRegion")
    } else {
        skipped(reader, "promotionRegion")
    };
    let goal = reader.region("flagRegion");
    let promoters: Vec<char> = pawns.into_iter().filter(|_| !zone.is_empty()).collect();
    check_progress(reader, &promoters);
    if zone.0.iter().any(|cell| goal.0.contains(cell))
        && promoters.iter().any(|it| racers.contains(it))
        && promotions.iter().any(|it| !racers.contains(it))
    {
        reader.refuse("flagRegionWhite", "a piece that reaches its goal wins before it promotes");
    }

    let (values, mut lines) = (values(reader), Vec::new());
    let has_doubles = reader.switch("doubleStep");
    for man in &reader.definition.pieces {
        reader.text(&man.key);
        let stock = keys::PIECES.iter().find(|it| it.0 == man.key);
        let mut parts = parts(reader, man, stock.map(|it| it.2));
        if captors.contains(&man.letter) && parts.iter().all(|part| !part.contains('e')) {
            parts = parts.iter().map(|part| with_en_passant(part)).collect();
        }
        if parts.iter().any(|part| part.contains('i'))
            && !(has_doubles && keeps_initial_moves(reader, man, &parts))
        {
            parts.retain(|part| !part.contains('i'));
        }
        let is_pawn = promoters.contains(&man.letter);
        let name = stock.map_or_else(|| custom_name(reader, man, is_pawn), |it| it.1.to_owned());
        let mut fields =
            vec![format!("name = \"{name}\""), format!("moves = \"{}\"", parts.join(" "))];
        fields.extend(
            ((man.key == "king") != (man.letter == 'K'))
                .then(|| format!("royal = {}", man.key == "king")),
        );
        if is_pawn {
            let others = promotions.iter().filter(|&&it| it != man.letter);
            fields.push(format!(
                "promotes = \"{}\", at = \"{}\"",
                others.collect::<String>(),
                cells(&reader.board, &zone)
            ));
        } else if man.letter == 'P' {
            fields.push("promotes = \"\"".to_owned());
        }
        fields.extend(
            (racers.contains(&man.letter) && !goal.is_empty())
                .then(|| format!("goal = \"{}\"", cells(&reader.board, &goal))),
        );
        fields.extend(
            values.iter().rfind(|it| it.0 == man.letter).map(|it| format!("value = {:.2}", it.1)),
        );
        lines.push(format!("{} = {{ {} }}", man.letter, fields.join(", ")));
    }
    // A key that takes a piece away has been honoured too, and so has a region that nothing uses.
    let settings = reader.definition.settings.keys();
    for key in settings
        .filter(|key| key.starts_with("customPiece") || keys::PIECES.iter().any(|it| it.0 == *key))
    {
        reader.text(key);
    }
    skipped(reader, "doubleStepRegion");
    lines
}

fn skipped(reader: &mut Reader<'_>, key: &str) -> Region {
    for side in Side::BOTH {
        reader.text(&format!("{key}{side}"));
    }
    Region::default()
}

/// FY-13: only the pieces that promote start the count of quiet moves again.
fn check_progress(reader: &mut Reader<'_>, promoters: &[char]) {
    let key = "nMoveRuleTypesWhite";
    if BTreeSet::from_iter(&reader.letters("nMoveRuleTypes")) == BTreeSet::from_iter(promoters) {
        return;
    }
    let cause =
        "only a capture, or a move of a piece that promotes, starts the count of quiet moves again";
    match reader.definition.settings.get(key) {
        Some(setting) if setting.line.starts_with("nMoveRule") => reader.refuse(key, cause),
        _ => reader.note(key, format!("the fifty-move rule differs: {cause}")),
    }
}

/// In pawns, by letter.
fn values(reader: &mut Reader<'_>) -> Vec<(char, f64)> {
    let read = |pair: &str| {
        let (letter, value) = pair.split_once(':')?;
        let value =
            Some(value.parse::<f64>().ok()? * 5.0 / ROOK).filter(|it| (0.0..=100.0).contains(it));
        Some(letter.parse::<char>().ok()?.to_ascii_uppercase()).zip(value)
    };
    let values: Option<Vec<_>> = reader.text("pieceValueMg").split_whitespace().map(read).collect();
    values.unwrap_or_else(|| {
        reader.refuse("pieceValueMg", "expected values of 0 or more, such as `r:1276`");
        Vec::new()
    })
}

fn custom_name(reader: &Reader<'_>, man: &Man, promotes: bool) -> String {
    let known = [
        ("NN", "nightrider"),
        ("gQ", "grasshopper"),
        ("C", "camel"),
        ("L", "camel"),
        ("Z", "zebra"),
        ("D", "dabbaba"),
        ("nN", "mao"),
        ("mRcpR", "pao"),
    ];
    let is_alone = |moves: &str| {
        reader.definition.pieces.iter().filter(|it| it.moves.as_deref() == Some(moves)).count() == 1
    };
    match known.iter().find(|(moves, _)| man.moves.as_deref() == Some(moves) && is_alone(moves)) {
        Some((_, name)) => (*name).to_owned(),
        None if promotes
            && man.letter == 'P'
            && reader.definition.pieces.iter().all(|it| it.key != "pawn") =>
        {
            "pawn".to_owned()
        }
        None => format!("{}-piece", man.letter),
    }
}

/// The parts of a piece's moves, in the notation of a file of rules.
fn parts(reader: &mut Reader<'_>, man: &Man, stock: Option<&str>) -> Vec<String> {
    let is_custom = stock.is_none() || man.key == "king";
    let Some(text) = man.moves.as_deref().filter(|_| is_custom).or(stock) else {
        reader.refuse(&man.key, "a custom piece needs its moves, as in `a:BN`");
        return Vec::new();
    };
    let (text, mut parts) = (text.replace('L', "C").replace('J', "Z"), Vec::<String>::new());
    for letter in text.chars().filter(|it| !it.is_whitespace()) {
        match parts.last_mut() {
            Some(part) if !part.contains(char::is_uppercase) || letter.is_ascii_digit() => {
                part.push(letter);
            }
            Some(part) if part.ends_with(letter) && part.matches(letter).count() == 1 => {
                part.push(letter);
            }
            _ => parts.push(letter.to_string()),
        }
    }
    // There, `e` leaves a part's other uses as they are.
    for part in parts.iter_mut().filter(|part| part.contains('e') && !part.contains(['m', 'c'])) {
        part.insert_str(0, "mc");
    }
    let is_paired = |part: &String| {
        let directions: Vec<char> = part.chars().filter(|it| "fbvlrsh".contains(*it)).collect();
        part.contains(['K', 'Q'])
            && directions
                .windows(2)
                .any(|it| "fbv".contains(it[0]) != "fbv".contains(it[1]) || it[1] == 'h')
    };
    let cause = match parts.join(" ").parse::<Moves>() {
        Err(error) => error.message,
        Ok(_) if parts.iter().any(is_paired) => {
            "two directions on a `K` or a `Q` are read otherwise here; give its straight and its diagonal moves apart".to_owned()
        }
        Ok(_) => {
            for part in parts.iter().filter(|part| !is_supported_there(part)) {
                let note = format!("Fairy-Stockfish does not support `{part}`, so `{}` may move otherwise there", man.letter);
                reader.note(&man.key, note);
            }
            return parts;
        }
    };
    reader.refuse(&man.key, &cause);
    Vec::new()
}

/// Whether Fairy-Stockfish moves a piece as this well-formed part says.
fn is_supported_there(part: &str) -> bool {
    let (prefix, atom) = part.split_at(part.find(|c: char| !c.is_ascii_lowercase()).unwrap_or(0));
    match atom.split_at(1) {
        _ if prefix.contains(['p', 'g']) => ["R", "B", "Q", "WW", "FF"].contains(&atom),
        _ if prefix.contains('n') => ["N", "A", "Z", "D", "W", "F"].contains(&atom),
        (letter, range) => range.is_empty() || "WFNRBQK".contains(letter),
    }
}

fn with_en_passant(part: &str) -> String {
    match (part.contains('c'), part.contains('m')) {
        (true, _) => part.replacen('c', "ce", 1),
        (false, true) => part.to_owned(),
        (false, false) => format!("mce{part}"),
    }
}

/// Fairy-Stockfish allows initial moves within a region, and FY-8 from the cells where the piece starts.
/// The two agree if those are all the cells of the region that it can come to, or if it can come to none.
fn keeps_initial_moves(reader: &mut Reader<'_>, man: &Man, parts: &[String]) -> bool {
    let Ok(moves) = parts.join(" ").parse::<Moves>() else { return false };
    let (board, mut uses) = (reader.board.clone(), Vec::new());
    for (side, moves) in Side::BOTH.into_iter().zip([moves.clone(), moves.reversed()]) {
        let homes = reader.homes(side, man.letter);
        let (mut reached, mut open) = (homes.clone(), Vec::from_iter(homes.clone()));
        while let Some(from) = open.pop() {
            let landings =
                moves.strides().iter().flat_map(|it| it.ray(board.grid, board.cell(from)));
            open.extend(
                landings.filter_map(|it| board.grid.index(it)).filter(|&it| reached.insert(it)),
            );
        }
        let allowed = &reader.region_of("doubleStepRegion", side) & &reached;
        if !homes.is_empty() {
            uses.push((side, allowed == homes, allowed.is_empty()));
        }
    }
    if uses.iter().all(|(.., never)| *never) {
        return false;
    }
    if let Some((side, ..)) = uses.iter().find(|(_, agrees, _)| !agrees) {
        let cause = format!(
            "`{}` can have its initial moves on just the cells where it starts",
            man.letter
        );
        reader.refuse(&format!("doubleStepRegion{side}"), &cause);
    }
    true
}

/// Each run of cells along a rank as a box.
fn cells(board: &Board, region: &Region) -> String {
    let runs = region.0.chunk_by(|one, next| one + 1 == *next && board.cell(*next).x > 0);
    let name = |run: &[usize]| match run {
        [first, .., last] => format!("{}-{}", board.name(*first), board.name(*last)),
        _ => board.name(run[0]),
    };
    runs.map(name).collect::<Vec<_>>().join(" ")
}
