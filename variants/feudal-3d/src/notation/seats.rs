//! The seats in a position: who has resigned, and the names that stand for commands.

use strata_sdk::{PositionError, Seat, TwoSides, names};

use crate::armies::Armies;
use crate::sheet::Sheet;
use crate::side::Side;
use crate::teams::Teams;

/// `teams`, after the resignations that `sheet` has.
pub(super) fn read_teams(sheet: &Sheet<'_>, mut teams: Teams) -> Result<Teams, PositionError> {
    for line in sheet.lines.iter().filter(|line| line.key == "resigned") {
        if !teams.are_shared() {
            return Err(sheet.fault(line.word, "`resigned` needs a `seats-per-side` of 2 or 3"));
        }
        let [first, "to", second] = line.rest[..] else {
            return Err(sheet.misshapen(line, "resigned blue-duke to blue-king"));
        };
        let (seat, heir) = (read_seat(sheet, teams, first)?, read_seat(sheet, teams, second)?);
        if teams.held(seat) != teams.dealt(seat) {
            return Err(sheet.fault(first, "this seat is in an earlier `resigned` line"));
        }
        if !(teams.seats(Side::of(seat)) - teams.resigned() - seat).contains(heir) {
            return Err(sheet.fault(second, "expected a team-mate who has not resigned"));
        }
        teams.give(teams.dealt(seat), heir);
    }
    Ok(teams)
}

pub(super) fn resignation_lines(teams: Teams) -> impl Iterator<Item = String> {
    teams.resigned().iter().map(move |seat| {
        let heir = teams.holder(Side::of(seat), teams.dealt(seat).first());
        format!("resigned {} to {}", teams.word(seat), teams.word(heir))
    })
}

/// The side that `word` names. If that is by one of a team's seats, the command that it was dealt too.
pub(super) fn read_command(
    sheet: &Sheet<'_>,
    teams: Teams,
    word: &str,
) -> Result<(Side, Option<Armies>), PositionError> {
    match names::find(word, Side::BOTH.map(Side::word)) {
        Some(index) => Ok((Side::BOTH[index], None)),
        None => read_seat(sheet, teams, word).map(|seat| (Side::of(seat), Some(teams.dealt(seat)))),
    }
}

fn read_seat(sheet: &Sheet<'_>, teams: Teams, word: &str) -> Result<Seat, PositionError> {
    let known: Vec<String> = teams.all().map(|seat| teams.word(seat)).collect();
    let cause = || format!("expected {}, found `{word}`", names::one_of(&known));
    names::find(word, &known).map(Seat::new).ok_or_else(|| sheet.fault(word, cause()))
}
