//! The kit, on one sound game and on copies of it that are each broken in one way.

use std::borrow::Cow;
use std::sync::atomic::{AtomicU32, Ordering};

use serde::{Deserialize, Serialize};
use strata_catalog::{Catalog, Sources};
use strata_conformance::{Effort, Failure, Summary};
use strata_document::Document;
use strata_geometry::{Cell, Grid};
use strata_referee::Referee;
use strata_variant::editor::{Canvas, Command, Edit, Editor, Fault};
use strata_variant::rulebook::{Example, Origin, Rule};
use strata_variant::scene::{Icon, Token};
use strata_variant::{
    Dice, Event, Game, Hidden, Info, Log, OptionError, Pick, PositionError, Refusal, Rulebook,
    Scene, Seat, Seating, Secrets, Seed, Status, Viewer,
};

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Flaw {
    #[default]
    None,
    IdsLeak,
    LogLeaks,
    UnownedReveal,
    IdleScramble,
    WrongSample,
    GlobalState,
    Stuck,
    Endless,
    Forgetful,
    Lenient,
    TwinTexts,
    Unpickable,
    StraySide,
    PhantomRule,
    NoRefusedExample,
    WrongExample,
    Untested,
    FalseSharedSight,
    PanicsAtMostRounds,
    FussyEditor,
    GarblingEditor,
}

#[derive(Serialize, Deserialize, schemars::JsonSchema)]
struct Options {
    #[schemars(range(min = 2, max = 9))]
    rounds: u32,
    /// Not a choice in the schema, so that the kit does not vary it.
    #[schemars(with = "serde_json::Value")]
    flaw: Flaw,
}

impl Default for Options {
    fn default() -> Self {
        Self { rounds: 4, flaw: Flaw::None }
    }
}

/// The seats take turns to lay a card from 1 to 3 face down. In the end the higher sum wins.
struct Cards(Options);

#[derive(Clone, Serialize)]
struct Known {
    /// An id for each card on the table, with its value if the viewer laid it.
    cards: Vec<(u32, Option<u32>)>,
}

impl Cards {
    fn has(&self, flaw: Flaw) -> bool {
        self.0.flaw == flaw
    }
}

impl Editor for &Cards {
    fn show(&self, draft: &str) -> Result<Canvas, PositionError> {
        if draft == "?" {
            return Err(PositionError::new("garbled"));
        }
        let mut canvas = Canvas::new(Scene::new(Grid::new(1, 1, 0..=0)));
        canvas.commands.push(Command::new("lay", "Lay a card"));
        let is_fussy = !self.read_position(draft)?.is_empty() && self.has(Flaw::FussyEditor);
        canvas.faults.extend(is_fussy.then(|| Fault::new("a card is down")));
        Ok(canvas)
    }

    fn edit(&self, _: &str, _: &Edit) -> Result<String, PositionError> {
        Ok(if self.has(Flaw::GarblingEditor) { "?".into() } else { self.write_position(&vec![1]) })
    }
}

impl Game for Cards {
    type Options = Options;
    type State = Vec<u32>;
    type Action = u32;
    type Knowledge = Hidden;

    fn info() -> Info {
        Info::new("cards", "Cards", ["left", "right"])
    }

    fn new(options: Options) -> Result<Self, OptionError> {
        Ok(Self(options))
    }

    fn position_editor(&self) -> Option<Box<dyn Editor + '_>> {
        Some(Box::new(self))
    }

    fn seating(&self) -> Seating {
        let alone = Seating::new(Self::info().seats);
        let together = alone.clone().team("both", alone.seats()).shared_sight();
        if self.has(Flaw::FalseSharedSight) { together } else { alone }
    }

    fn start(&self, _: &mut Dice) -> Vec<u32> {
        Vec::new()
    }

    fn status(&self, cards: &Vec<u32>) -> Status {
        assert!(!self.has(Flaw::PanicsAtMostRounds) || cards.len() < 18, "out of room");
        match cards.len() {
            laid if laid < 2 * self.0.rounds as usize => Status::to_act(Seat::new(laid % 2)),
            _ => {
                let sum = |first| cards.iter().skip(first).step_by(2).sum::<u32>();
                Status::won(Seat::new((sum(1) > sum(0)).into()), "higher sum")
            }
        }
    }

    fn turn(&self, cards: &Vec<u32>) -> u32 {
        cards.len() as u32 / 2 + 1
    }

    fn actions(&self, known: &Known, _: Seat, actions: &mut Vec<u32>) {
        if !self.has(Flaw::Stuck) || known.cards.len() != 5 {
            actions.extend(1..=3);
        }
        actions.extend(self.has(Flaw::TwinTexts).then_some(3));
    }

    fn apply(&self, cards: &mut Vec<u32>, _: Seat, &card: &u32, _: &mut Dice, log: &mut Log) {
        static CALLS: AtomicU32 = AtomicU32::new(0);
        let drifts = self.has(Flaw::GlobalState) && cards.len() == 3;
        cards.push(if drifts { CALLS.fetch_add(1, Ordering::Relaxed) % 3 + 1 } else { card });
        if self.has(Flaw::Endless) && cards.len() == 4 {
            cards.clear();
        }
        let said = if self.has(Flaw::LogLeaks) { card.to_string() } else { "a card".to_owned() };
        log.announce(|| Event::new(said));
    }

    fn write_action(&self, card: &u32) -> String {
        format!("lay {card}")
    }

    fn write_position(&self, cards: &Vec<u32>) -> String {
        cards
            .iter()
            .map(|card| if self.has(Flaw::Forgetful) { 1 } else { *card }.to_string())
            .collect()
    }

    fn read_position(&self, text: &str) -> Result<Vec<u32>, PositionError> {
        Ok(text.chars().filter_map(|digit| digit.to_digit(10)).collect())
    }

    fn scene(&self, _: &Known, _: Viewer) -> Scene {
        let mut scene = Scene::new(Grid::new(1, 1, 0..=0));
        let stray = Token::new(Cell::new(0, 0, 0), Seat::new(5), "card", Icon::Disc, 'c');
        scene.tokens.extend(self.has(Flaw::StraySide).then_some(stray));
        scene
    }

    fn rulebook(&self) -> Rulebook {
        let logged = if self.has(Flaw::WrongExample) { "a coin" } else { "" };
        let mut rule = Rule::new("C-1", "Laying", Origin::Designer, "Lay a card from 1 to 3.")
            .example(Example::new("A two.").play("lay 2").logs(logged));
        if !self.has(Flaw::NoRefusedExample) {
            rule = rule.example(Example::new("No four.").play("lay 4").refused());
        }
        let book = Rulebook::default().chapter("Cards", [rule]);
        if !self.has(Flaw::Untested) {
            return book;
        }
        book.piece("joker", Icon::Star, 'j', "Wild.")
            .rule("C-2", "Sums", Origin::Designer, "Add them up.", [])
            .rule(
                "C-3",
                "Order",
                Origin::Designer,
                "Take turns.",
                [Example::new("So.").play("lay 1")],
            )
            .rule("C-4", "Ties", Origin::Designer, "Left wins.", [])
    }

    fn read_action(&self, _: &Known, _: Seat, text: &str) -> Result<u32, Refusal> {
        match text.strip_prefix("lay ").and_then(|card| card.parse().ok()) {
            Some(card @ 1..=3) => Ok(card),
            None if self.has(Flaw::Lenient) && text == "?" => Ok(0),
            None if self.has(Flaw::PhantomRule) => Err(Refusal::by_rule("C-2", "lay a card")),
            _ => Err(Refusal::by_rule("C-1", "a card is 1, 2 or 3")),
        }
    }

    fn reveals(&self, _: &Vec<u32>, _: Seat, _: &u32) -> bool {
        !self.has(Flaw::None) && !self.has(Flaw::UnownedReveal)
    }

    fn picks(&self, _: &Known, card: &u32) -> Vec<Pick> {
        if self.has(Flaw::Unpickable) {
            return vec![Pick::cell(Cell::new(*card as i16, 0, 0))];
        }
        vec![Pick::button(card.to_string(), format!("Lay {card}"))]
    }
}

impl Secrets for Cards {
    type View = Known;

    fn view<'a>(&self, cards: &'a Vec<u32>, viewer: Viewer) -> Cow<'a, Known> {
        let see = |(place, &card): (usize, &u32)| {
            // Numbering the cards by rank shows no value, and still gives their order away.
            let rank = cards.iter().filter(|&&other| other < card).count();
            let id = if self.has(Flaw::IdsLeak) { rank } else { place };
            let is_up = self.has(Flaw::UnownedReveal) && cards.len() == 2 * self.0.rounds as usize;
            (id as u32, (is_up || viewer == Seat::new(place % 2).into()).then_some(card))
        };
        Cow::Owned(Known { cards: cards.iter().enumerate().map(see).collect() })
    }

    fn sample(&self, known: &Known, _: Seat, dice: &mut Dice) -> Vec<u32> {
        let own = |value: Option<u32>| value.filter(|_| !self.has(Flaw::WrongSample));
        known.cards.iter().map(|&(_, value)| own(value).unwrap_or_else(|| dice.roll(3))).collect()
    }

    fn scramble(&self, cards: &mut Vec<u32>, seat: Seat, dice: &mut Dice) {
        let hidden = cards.iter_mut().skip(seat.opponent().index()).step_by(2);
        hidden.filter(|_| !self.has(Flaw::IdleScramble)).for_each(|card| *card = dice.roll(3));
    }
}

fn catalog() -> Catalog {
    Catalog::load(vec![strata_registry::erase::<Cards>().unwrap()], &Sources::default()).unwrap()
}

fn check(flaw: Flaw, effort: Effort) -> Result<Summary, Box<Failure>> {
    let mut entry = catalog().get("cards").unwrap().clone();
    entry.set("flaw", &serde_json::json!(flaw), &strata_catalog::Origin::Request).unwrap();
    strata_conformance::check(&entry, effort, Seed(1))
}

#[test]
fn the_sound_game_passes_and_a_thorough_check_looks_at_more() {
    let (quick, thorough) = (check(Flaw::None, Effort::Quick), check(Flaw::None, Effort::Thorough));
    let (quick, thorough) = (quick.unwrap(), thorough.unwrap());
    assert_eq!(quick.settings, 3);
    assert!(quick.scrambles > 0 && thorough.positions > 3 * quick.positions);
}

#[test]
fn each_flaw_is_caught_by_its_own_check() {
    for (flaw, name, cause) in [
        (Flaw::IdsLeak, "secrecy", "the view changes when only what is hidden"),
        (Flaw::LogLeaks, "secrecy", "the log of right tells what its view does not"),
        (Flaw::UnownedReveal, "secrecy", "a secret, but `reveals` is false"),
        (Flaw::IdleScramble, "secrecy", "never changed anything"),
        (Flaw::WrongSample, "secrecy", "`sample` gives a state that does not fit"),
        (Flaw::GlobalState, "determinism", "with the same dice"),
        (Flaw::Stuck, "ending", "right is to act, but has no action"),
        (Flaw::Endless, "ending", "has not ended"),
        (Flaw::Forgetful, "positions", "a view changes when the position is written and read"),
        (Flaw::Lenient, "actions", "accepted, but neither listed nor reached by steps"),
        (Flaw::TwinTexts, "actions", "two actions have the text `lay 3`"),
        (Flaw::Unpickable, "picking", "off the board"),
        (Flaw::StraySide, "scene", "none of the game's 2 seats"),
        (Flaw::FalseSharedSight, "secrecy", "the team has shared sight, but the view of"),
        (
            Flaw::Untested,
            "rulebook",
            "rules with no example: C-2, C-4\nrules whose examples expect nothing: C-3\n\
             pieces that no example's action or expectation points at: joker",
        ),
        (Flaw::FussyEditor, "editor", "the game takes a draft with the fault: a card is down"),
        (Flaw::GarblingEditor, "editor", "the draft cannot be shown"),
        (Flaw::PhantomRule, "rulebook", "C-2 is not in the rulebook"),
        (Flaw::NoRefusedExample, "rulebook", "C-1 has no example that is `refused()`"),
        (
            Flaw::WrongExample,
            "rulebook",
            "rule C-1: example \"A two.\": expected \"a coin\" in the log",
        ),
    ] {
        let failure = check(flaw, Effort::Quick).expect_err(cause);
        assert!(failure.check == name && failure.cause.contains(cause), "{cause}: {failure}");
    }
}

#[test]
fn a_flaw_at_the_end_of_a_range_is_found_there() {
    let failure = check(Flaw::PanicsAtMostRounds, Effort::Quick).unwrap_err();
    assert_eq!(failure.setting.as_deref(), Some("rounds=9"));
    assert!(failure.cause.contains("out of room"), "{failure}");
}

#[test]
fn a_failure_prints_its_seed_and_a_record_that_leads_to_it() {
    let printed = check(Flaw::Stuck, Effort::Quick).unwrap_err().to_string();
    let (summary, record) = printed.split_once("\n\n").unwrap();
    assert!(summary.contains("`strata check cards --seed 1`"), "{summary}");
    let game = Referee::open(&catalog(), &Document::new("printed", record)).unwrap().referee;
    assert_eq!(game.report().to_act, ["right"]);
    assert!(game.actions(Seat::SECOND).unwrap().is_empty());
}
