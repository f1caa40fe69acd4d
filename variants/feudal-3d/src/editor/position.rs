//! The editor of positions.

use std::sync::Arc;

use strata_sdk::editor::{self, Brush, Canvas, Edit, Editor, Field, Patch, Stroke};
use strata_sdk::scene::Icon;
use strata_sdk::words::Keyword;
use strata_sdk::{Cell, Dice, Game, PositionError, Seed, TwoSides};

use super::whole;
use crate::board::Spot;
use crate::castles::Castle;
use crate::map::Map;
use crate::men::{Army, Kind, Man};
use crate::notation::{self, Entry};
use crate::options::Deployment;
use crate::sheet::Sheet;
use crate::side::Side;
use crate::site::Site;
use crate::state::{Phase, State};
use crate::{Feudal, display};

/// Well over what two sides may have. It bounds the work on a draft.
const MOST_PLACED: usize = 500;

pub(crate) struct PositionEditor<'a>(pub(crate) &'a Feudal);

/// A man or a castle, with the word that gives it.
#[derive(Clone, Copy)]
struct Placed<'a> {
    word: &'a str,
    side: Side,
    army: Army,
    entry: Entry,
}

impl Placed<'_> {
    fn at(&self) -> Spot {
        match self.entry {
            Entry::Man { at, .. } => at,
            Entry::Castle(site) => site.keep,
        }
    }

    fn is_man_on(&self, spot: Spot) -> bool {
        matches!(self.entry, Entry::Man { at, .. } if at == spot)
    }

    fn is_castle_on(&self, spot: Spot) -> bool {
        matches!(self.entry, Entry::Castle(site) if site.covers(spot))
    }

    /// Whether it is a letter in a drawing, and not a word of a roll.
    fn is_drawn(&self) -> bool {
        self.word.len() == 1
    }
}

struct Position<'a> {
    map: Arc<Map>,
    placed: Vec<Placed<'a>>,
    patch: Patch<'a>,
}

impl<'a> Position<'a> {
    fn read(game: &Feudal, text: &'a str, sheet: &'a Sheet<'a>) -> Result<Self, PositionError> {
        let (map, mut placed) = (notation::land_of(game, sheet)?, Vec::new());
        for side in Side::BOTH {
            let entries = notation::entries(sheet, &map, side)?.into_iter();
            placed.extend(entries.map(|(word, army, entry)| Placed { word, side, army, entry }));
        }
        if placed.len() > MOST_PLACED {
            return Err(PositionError::new(format!("a draft has {MOST_PLACED} men at most")));
        }
        Ok(Self { map, placed, patch: Patch::new(text) })
    }

    fn remove(&mut self, is_meant: impl Fn(&Placed<'a>) -> bool) {
        for gone in self.placed.iter().filter(|placed| is_meant(placed)) {
            if gone.is_drawn() {
                self.patch.replace(gone.word, ".");
            } else {
                self.patch.remove(gone.word);
            }
        }
    }

    /// Adds the `entries` to the roll of an army.
    fn add(&mut self, side: Side, army: Army, entries: impl IntoIterator<Item = Entry>) {
        let words: String =
            entries.into_iter().flat_map(|it| [" ".to_owned(), it.to_string()]).collect();
        let roll =
            self.placed.iter().rfind(|it| (it.side, it.army) == (side, army) && !it.is_drawn());
        match roll {
            Some(last) => self.patch.append(last.word, words),
            None => self.patch.add_line(format!("{} {}{words}", side.word(), army.word())),
        };
    }

    /// `brush` is a side and a kind of man, or a side, an army and `castle`.
    fn paint(&mut self, brush: &str, spots: &[Spot]) {
        let words: Vec<&str> = brush.split(' ').collect();
        let side = Side::BOTH.into_iter().find(|side| side.word() == words[0]);
        let Some((side, kind)) = side.zip(words.get(1).and_then(|word| Kind::named(word))) else {
            for &spot in spots {
                let has_man = self.placed.iter().any(|it| it.is_man_on(spot));
                self.remove(|it| if has_man { it.is_man_on(spot) } else { it.is_castle_on(spot) });
            }
            return;
        };
        let army = kind.leads().unwrap_or(Army::King);
        let is_own = |it: &Placed<'_>| (it.side, it.army) == (side, army);
        if let ([.., "castle"], &[keep, green, ..]) = (&words[..], spots) {
            self.remove(|it| is_own(it) && matches!(it.entry, Entry::Castle(_)));
            return self.add(side, army, [Entry::Castle(Site { keep, green })]);
        }
        // A side has one of each royal, so placing him again moves him.
        let is_his =
            |it: &Placed<'_>| matches!(it.entry, Entry::Man { kind: same, .. } if same == kind);
        self.remove(|it| {
            spots.iter().any(|&spot| it.is_man_on(spot))
                || kind.is_royal() && is_own(it) && is_his(it)
        });
        let mut spots = spots.to_vec();
        spots.sort_unstable();
        spots.dedup();
        self.add(side, army, spots.into_iter().map(|at| Entry::Man { kind, at, is_spent: false }));
    }

    fn shift(&mut self, from: Spot, to: Spot) {
        let Some(&man) = self.placed.iter().find(|it| it.is_man_on(from)) else { return };
        let Entry::Man { kind, is_spent, .. } = man.entry else { return };
        self.remove(|it| it.is_man_on(from) || it.is_man_on(to));
        self.add(man.side, man.army, [Entry::Man { kind, at: to, is_spent }]);
    }
}

impl PositionEditor<'_> {
    fn brushes(&self) -> Vec<Brush> {
        let mut brushes = Vec::new();
        for side in Side::BOTH {
            let brush = |kind: Kind, suffix: &str| {
                let man = Man::new(side, kind, kind.leads().unwrap_or(Army::King));
                let token = display::token(self.0.teams(), Spot::new(0, 0), man);
                let brush = Brush::piece(
                    format!("{} {kind}{suffix}", side.word()),
                    side.to_string(),
                    token,
                );
                if kind.is_royal() { brush.stroke(Stroke::Click) } else { brush }
            };
            brushes.extend(Kind::all().map(|kind| brush(kind, "")));
            brushes.extend(Army::WITH_CASTLES.map(|army| {
                let mut castle = brush(army.royal(), " castle").stroke(Stroke::Line);
                castle.label = format!("{army} castle, from its keep to its green");
                if let Some(token) = &mut castle.token {
                    (token.icon, token.badge) =
                        (Icon::Rook, Some(army.royal().letter().to_string()));
                }
                castle
            }));
        }
        brushes.push(Brush::eraser());
        brushes
    }

    /// The turn's number, and the seat that is to act.
    fn turn(&self, sheet: &Sheet<'_>) -> (String, String) {
        let words = sheet.once("turn").ok().flatten().map_or(&[][..], |line| &line.rest);
        let (teams, seating) = (self.0.teams(), self.0.seating());
        let seat = words.last().and_then(|word| {
            let side = Side::BOTH.into_iter().find(|side| word.eq_ignore_ascii_case(side.word()));
            seating.find(word).ok().or(side.map(Side::seat))
        });
        let number = if let [number, _] = words { number } else { "1" };
        (number.to_owned(), teams.word(seat.unwrap_or(Side::Blue.seat())))
    }
}

impl Editor for PositionEditor<'_> {
    /// A deployment has nothing on the board.
    fn first_draft(&self) -> Option<String> {
        let mut game = self.0.clone();
        game.options.deployment = Deployment::Automatic;
        Some(game.write_position(&game.start(&mut Dice::new(Seed(0)))))
    }

    fn show(&self, draft: &str) -> Result<Canvas, PositionError> {
        let (game, sheet) = (self.0, notation::sheet_of(draft)?);
        let Position { map, placed, .. } = Position::read(game, draft, &sheet)?;
        let (mut men, mut castles, mut fields) = (Vec::new(), Vec::new(), Vec::new());
        for &Placed { side, army, entry, .. } in &placed {
            match entry {
                Entry::Man { kind, at, is_spent } => {
                    if !kind.is_royal() && men.iter().all(|&(other, _)| other != at) {
                        let field = Field::choice(
                            at.to_string(),
                            "Army",
                            army.word(),
                            Army::ALL.map(Army::word),
                        );
                        fields.push(field.at(at.cell()));
                    }
                    men.push((at, Man { side, kind, army, is_spent }));
                }
                Entry::Castle(site) if site.keep.distance(site.green) == 1 => {
                    castles.push(Castle { site, owner: Some((side, army)) });
                }
                Entry::Castle(_) => {}
            }
        }
        let mut canvas = Canvas::new(display::arranged(&map, game.teams(), &castles, &men));
        if let Ok(State { phase: Phase::Fighting(battle), .. }) = game.read_position(draft) {
            // The game's own land has the fallen castles and bridges too.
            canvas.scene.land = Some(display::battlefield(&battle));
        }
        if !sheet.flag("deploying")? {
            let (number, seat) = self.turn(&sheet);
            fields.push(Field::choice("seat", "To act", seat, game.seating().names()));
            fields.push(Field::integer("turn", "Turn", number.parse().unwrap_or(1), 1..=9_999));
        }
        let things: Vec<(&str, Cell)> =
            placed.iter().filter(|it| !it.is_drawn()).map(|it| (it.word, it.at().cell())).collect();
        canvas.faults =
            editor::each_fault(draft, &things, &|text| game.read_position(text).map(drop));
        (canvas.brushes, canvas.fields, canvas.commands) =
            (self.brushes(), fields, vec![editor::clear()]);
        Ok(canvas)
    }

    fn edit(&self, draft: &str, edit: &Edit) -> Result<String, PositionError> {
        let sheet = notation::sheet_of(draft)?;
        let mut position = Position::read(self.0, draft, &sheet)?;
        let spot = |cell: &Cell| Spot::new(cell.x, cell.y);
        match edit {
            Edit::Paint { brush, cells } => {
                position.paint(brush, &cells.iter().map(spot).collect::<Vec<_>>());
            }
            Edit::Move { from, to } => position.shift(spot(from), spot(to)),
            Edit::Set { field, value } if matches!(field.as_str(), "seat" | "turn") => {
                let (number, seat) = self.turn(&sheet);
                let (number, seat) =
                    if field == "seat" { (&number, value) } else { (value, &seat) };
                let old = sheet.once("turn")?.map(|line| whole(&position.patch, line));
                position.patch.set_line(old, format!("turn {number} {seat}"));
            }
            Edit::Set { field, value } => {
                let at = sheet.spot(position.map.size, field)?;
                let man = position.placed.iter().copied().find(|it| it.is_man_on(at));
                if let Some((man, army)) = man.zip(Kind::named(value).and_then(Kind::leads)) {
                    position.remove(|it| it.is_man_on(at));
                    position.add(man.side, army, [man.entry]);
                }
            }
            Edit::Run { .. } => {
                for line in sheet.lines.iter().filter(|line| ["blue", "brown"].contains(&line.key))
                {
                    position.patch.remove(whole(&position.patch, line));
                }
                position.remove(Placed::is_drawn);
            }
            _ => {}
        }
        let text = position.patch.finish();
        Position::read(self.0, &text, &notation::sheet_of(&text)?)?;
        Ok(text)
    }
}
