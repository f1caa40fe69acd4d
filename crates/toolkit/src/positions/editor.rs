//! The editor of positions that are JSON. Its brushes are the things that a random game is seen to have.

use std::cell::OnceCell;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use strata_geometry::Cell;
use strata_variant::editor::{Brush, Canvas, Edit, Editor, Field};
use strata_variant::scene::{Icon, Token, Visibility};
use strata_variant::{Dice, Game, Knowledge, Log, PositionError, Scene, Seating, Seed, names};

use super::layers::{self, Layer};
use super::maps;
use super::reading::parse;
use crate::editing;

/// The random game has this many actions at most, and is looked at after every few.
const ACTIONS: usize = 240;
const GAP: usize = 3;
const MOST_BRUSHES: usize = 64;

/// What checks a state that was read, or fills in what follows from the rest.
pub type Settle<G> = fn(&G, &mut <G as Game>::State) -> Result<(), PositionError>;

/// The editor of a game whose positions are [in this format](crate::positions). It paints and moves what is
/// in the state's maps and in its lists of things with cells, and sets its `Turn`, numbers and switches.
pub fn editor<G: Game<State: Serialize + DeserializeOwned>>(
    game: &G,
    settle: Settle<G>,
) -> Box<dyn Editor + '_> {
    let rules = Box::new(Typed { game, settle });
    Box::new(Json { rules, seating: game.seating(), palette: OnceCell::new() })
}

/// A game with its states as JSON, so that the editor is compiled once.
trait Rules {
    fn read(&self, text: &str) -> Result<Value, PositionError>;
    /// The state once it is settled as far as it can be, and its scene.
    fn settle(&self, state: &Value) -> Option<(Value, Scene)>;
    /// The opening, and some states of a random game.
    fn samples(&self) -> Vec<Value>;
}

struct Typed<'a, G: Game> {
    game: &'a G,
    settle: Settle<G>,
}

impl<G: Game<State: Serialize + DeserializeOwned>> Rules for Typed<'_, G> {
    fn read(&self, text: &str) -> Result<Value, PositionError> {
        Ok(json(&parse(self.game, text)?))
    }

    fn settle(&self, state: &Value) -> Option<(Value, Scene)> {
        let mut state: G::State = serde::Deserialize::deserialize(state).ok()?;
        let settled = editing::attempt(|| {
            _ = (self.settle)(self.game, &mut state);
            (json(&state), editing::overview(self.game, &state))
        });
        settled.filter(|(_, scene)| scene.check().is_ok())
    }

    fn samples(&self) -> Vec<Value> {
        let (game, mut dice) = (self.game, Dice::new(Seed(0)));
        let (mut state, mut samples) = (game.start(&mut dice), Vec::new());
        for count in 0..ACTIONS {
            samples.extend((count % GAP == 0).then(|| json(&state)));
            let Some(seat) = game.status(&state).seats().first() else { break };
            let view = G::Knowledge::view(game, &state, seat.into());
            let action = game.random_action(&view, seat, &mut dice, &mut Vec::new());
            drop(view);
            let Some(action) = action else { break };
            game.apply(&mut state, seat, &action, &mut dice, &mut Log::silent());
        }
        samples
    }
}

fn json(state: &impl Serialize) -> Value {
    serde_json::to_value(state).unwrap_or_default()
}

struct Json<'a> {
    rules: Box<dyn Rules + 'a>,
    seating: Seating,
    palette: OnceCell<Palette>,
}

#[derive(Default)]
struct Palette {
    layers: Vec<Layer>,
    paints: Vec<Paint>,
}

struct Paint {
    brush: Brush,
    layer: usize,
    thing: Value,
}

impl Palette {
    /// The layers whose things are drawn as pieces. Only those are moved and erased.
    fn pieces(&self) -> impl Iterator<Item = &Layer> {
        let layers = self.layers.iter().enumerate();
        layers.filter(|(index, _)| self.has_pieces(*index)).map(|(_, layer)| layer)
    }

    fn has_pieces(&self, layer: usize) -> bool {
        self.paints.iter().any(|paint| paint.layer == layer && paint.brush.token.is_some())
    }
}

impl Json<'_> {
    fn palette(&self) -> &Palette {
        self.palette.get_or_init(|| {
            let (samples, mut palette) = (self.rules.samples(), Palette::default());
            let layers = samples.iter().flat_map(Layer::all);
            for layer in layers.flat_map(|layer| layer.split(&samples, self.seating.count())) {
                if palette.layers.iter().all(|known| known.pointer != layer.pointer) {
                    palette.layers.push(layer);
                }
            }
            for index in 0..palette.layers.len() {
                self.learn(&mut palette, index, &samples);
            }
            palette.paints.sort_by_key(|paint| paint.brush.token.as_ref().map(|it| it.side));
            palette
        })
    }

    /// Adds a brush for each thing of a layer. Its picture is what the game draws when it is put on a free
    /// cell of the opening.
    fn learn(&self, palette: &mut Palette, index: usize, samples: &[Value]) {
        let (layer, opening) = (&palette.layers[index], &samples[0]);
        let Some((_, scene)) = self.rules.settle(opening) else { return };
        let seen: Vec<Value> =
            samples.iter().flat_map(|it| layer.things(it)).map(|it| it.1).collect();
        let is_free = |cell: &Cell| scene.tokens.iter().all(|token| token.at != *cell);
        let mut cells =
            scene.bounds().cells().filter(|&cell| scene.contains(cell) && layer.has(cell));
        let Some(cell) = cells.clone().find(is_free).or_else(|| cells.next()) else { return };
        let mut things: Vec<(String, &Value)> =
            seen.iter().map(|it| (it.to_string(), it)).collect();
        things.sort_by(|one, other| one.0.cmp(&other.0));
        things.dedup();
        let drawn = |thing: Option<&Value>| {
            let mut state = opening.clone();
            layer.put(&mut state, cell, thing);
            let tokens = self.rules.settle(&state).into_iter().flat_map(|it| it.1.tokens);
            tokens.filter(|token| token.at == cell).collect::<Vec<_>>()
        };
        let (without, title) = (drawn(None), names::capitalized(layer.name()));
        let plain = |word: &str| Brush::new(format!("{}={word}", layer.name()), &title, word);
        let mut paints = Vec::new();
        for (word, thing) in things.into_iter().take(MOST_BRUSHES - palette.paints.len()) {
            let (mut brush, tokens) = (plain(&word), drawn(Some(thing)));
            if let Some(top) = tokens.last().filter(|_| tokens != without) {
                let count = Some(tokens.len()).filter(|&count| count > 1);
                let token = count.iter().fold(top.clone(), Token::badge);
                brush = Brush::piece(brush.id, editing::group(&self.seating, top.side), token);
                brush.label.extend(
                    brush.token.iter().flat_map(|it| &it.badge).map(|it| format!(" ({it})")),
                );
            }
            paints.push(Paint { brush, layer: index, thing: thing.clone() });
        }
        // The eraser leaves ground alone, so bare ground needs a brush.
        if let Some(empty) =
            layer.empty().filter(|_| paints.iter().all(|it| it.brush.token.is_none()))
            && palette.paints.len() + paints.len() < MOST_BRUSHES
        {
            let brush = plain(&empty.to_string());
            paints.insert(0, Paint { brush, layer: index, thing: empty.clone() });
        }
        palette.paints.extend(paints);
    }

    fn fields(&self, state: &Value) -> Vec<Field> {
        let mut fields = Vec::new();
        for (pointer, value) in layers::fields(state) {
            let label = names::capitalized(&pointer[1..].replace('_', " "));
            let seat = value["seat"].as_u64().and_then(|it| self.seating.names().get(it as usize));
            if let Some((seat, round)) = seat.zip(value["round"].as_i64()) {
                let seats = self.seating.names();
                fields.push(Field::choice(format!("{pointer}/seat"), "To act", seat, seats));
                fields.push(Field::integer(format!("{pointer}/round"), "Round", round, 1..=9_999));
            } else if let Some(is_on) = value.as_bool() {
                fields.push(Field::switch(pointer, label, is_on));
            } else if let Some(number) = value.as_i64() {
                let most = number.saturating_abs().max(999_999);
                fields.push(Field::integer(pointer, label, number, -most..=most));
            }
        }
        fields
    }

    /// Writes the value of any ground on the cells that no seat sees.
    fn label_unseen(&self, state: &Value, scene: &mut Scene) {
        let palette = self.palette();
        for (_, layer) in palette.layers.iter().enumerate().filter(|it| !palette.has_pieces(it.0)) {
            for (cell, thing) in layer.things(state) {
                if scene.contains(cell) && scene.visibility(cell) == Visibility::Unseen {
                    let mut site =
                        Token::new(cell, None, layer.name(), Icon::Ring, '?').badge(thing);
                    site.small = true;
                    scene.sites.push(site);
                    scene.advice = Some(
                        "No side sees the ringed cells, so each shows what you painted as a label."
                            .to_owned(),
                    );
                }
            }
        }
        scene.fog = None;
    }
}

impl Editor for Json<'_> {
    fn show(&self, draft: &str) -> Result<Canvas, PositionError> {
        let state = self.rules.read(draft)?;
        let (_, mut scene) = self.rules.settle(&state).ok_or_else(editing::undrawable)?;
        self.label_unseen(&state, &mut scene);
        let mut canvas = Canvas::new(scene);
        canvas.brushes.extend(self.palette().paints.iter().map(|paint| paint.brush.clone()));
        if self.palette().pieces().next().is_some() {
            canvas.brushes.push(Brush::eraser());
            canvas.commands.push(editing::clear());
        }
        canvas.fields = self.fields(&state);
        Ok(canvas)
    }

    fn edit(&self, draft: &str, edit: &Edit) -> Result<String, PositionError> {
        let (mut state, palette) = (self.rules.read(draft)?, self.palette());
        match edit {
            Edit::Paint { brush, cells } => {
                let paint = palette.paints.iter().find(|paint| paint.brush.id == *brush);
                for &cell in cells {
                    match paint {
                        Some(it) => palette.layers[it.layer].put(&mut state, cell, Some(&it.thing)),
                        None => palette.pieces().for_each(|it| it.put(&mut state, cell, None)),
                    }
                }
            }
            Edit::Move { from, to } => {
                for layer in palette.pieces() {
                    for (_, thing) in layer.things(&state).iter().filter(|it| it.0 == *from) {
                        layer.put(&mut state, *from, None);
                        layer.put(&mut state, *to, Some(thing));
                    }
                }
            }
            Edit::Set { field, value } => {
                let seat = || self.seating.find(value).ok().map(|seat| seat.index().into());
                if let Some(slot) = state.pointer_mut(field) {
                    *slot = value.parse().ok().or_else(seat).unwrap_or_default();
                }
            }
            Edit::Run { .. } => {
                for layer in palette.pieces() {
                    for (cell, _) in layer.things(&state) {
                        layer.put(&mut state, cell, None);
                    }
                }
            }
            _ => {}
        }
        let (mut state, _) = self.rules.settle(&state).ok_or_else(editing::undrawable)?;
        maps::shorten(&mut state, 0);
        let text = state.to_string();
        // Such as a seat that the game does not have.
        self.rules.read(&text).map(|_| text).map_err(|error| PositionError::new(error.message))
    }
}
