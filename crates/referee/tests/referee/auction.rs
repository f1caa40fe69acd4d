//! A game with all that Flying Circus lacks: both seats bid at once and in secret, a die breaks ties,
//! and a bid can be too wide to list.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use strata_geometry::Grid;
use strata_variant::scene::Panel;
use strata_variant::{
    Dice, Event, Game, Hidden, Info, Log, NoOptions, OptionError, Pick, PositionError, Refusal,
    Scene, Seat, Secrets, Status, Step, Viewer,
};

pub(crate) struct Auction;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Sale {
    bids: [Option<u32>; 2],
    lots: [u32; 2],
}

#[derive(Clone, Serialize)]
pub(crate) struct Known {
    own_bid: Option<u32>,
    has_bid: [bool; 2],
    lots: [u32; 2],
}

impl Game for Auction {
    type Options = NoOptions;
    type State = Sale;
    type Action = u32;
    type Knowledge = Hidden;

    fn info() -> Info {
        Info::new("auction", "Auction", ["north", "south"])
    }

    fn new(_: NoOptions) -> Result<Self, OptionError> {
        Ok(Self)
    }

    fn start(&self, dice: &mut Dice) -> Sale {
        Sale { lots: [dice.below(3), 0], ..Sale::default() }
    }

    fn status(&self, sale: &Sale) -> Status {
        match sale.lots.iter().position(|&lots| lots >= 50) {
            Some(winner) => Status::won(Seat::new(winner), "most lots"),
            None => {
                Status::ToAct((0..2).filter(|&n| sale.bids[n].is_none()).map(Seat::new).collect())
            }
        }
    }

    fn turn(&self, sale: &Sale) -> u32 {
        sale.lots[0] + sale.lots[1] + 1
    }

    fn actions(&self, _: &Known, _: Seat, bids: &mut Vec<u32>) {
        bids.extend(1..=2);
    }

    fn apply(&self, sale: &mut Sale, seat: Seat, &bid: &u32, dice: &mut Dice, log: &mut Log) {
        sale.bids[seat.index()] = Some(bid);
        assert_ne!(bid, 13, "unlucky");
        if let [Some(north), Some(south)] = sale.bids {
            let winner = if north == south { dice.below(2) } else { (south > north).into() };
            sale.lots[winner as usize] += 1;
            sale.bids = [None; 2];
            log.announce(|| Event::new(format!("{north} against {south}")));
        }
    }

    fn write_action(&self, bid: &u32) -> String {
        format!("bid {bid}")
    }

    fn write_position(&self, sale: &Sale) -> String {
        serde_json::to_string_pretty(sale).unwrap()
    }

    fn read_position(&self, text: &str) -> Result<Sale, PositionError> {
        serde_json::from_str(text).map_err(|error| PositionError::new(error.to_string()))
    }

    fn scene(&self, known: &Known, _: Viewer) -> Scene {
        let mut scene = Scene::new(Grid::new(1, 1, 0..=0));
        scene.panels.extend(known.own_bid.map(|bid| Panel::new("You").row("bid", bid)));
        scene
    }

    fn read_action(&self, _: &Known, _: Seat, text: &str) -> Result<u32, Refusal> {
        let bid = text.strip_prefix("bid ").and_then(|bid| bid.parse().ok());
        bid.ok_or_else(|| Refusal::by_rule("AU-1", "bid a number"))
    }

    fn steps(&self, known: &Known, seat: Seat, words: &[String]) -> Vec<Step> {
        let mut steps = self.listed_steps(known, seat, words);
        if words == ["bid"] {
            steps.push(
                Step::completing(Pick::button("all", "Everything"), "bid 99").warning("rash"),
            );
        }
        steps
    }
}

impl Secrets for Auction {
    type View = Known;

    fn view<'a>(&self, sale: &'a Sale, viewer: Viewer) -> Cow<'a, Known> {
        let own_bid = if let Viewer::Seat(seat) = viewer { sale.bids[seat.index()] } else { None };
        Cow::Owned(Known { own_bid, has_bid: sale.bids.map(|bid| bid.is_some()), lots: sale.lots })
    }

    fn sample(&self, known: &Known, seat: Seat, dice: &mut Dice) -> Sale {
        let mut bids = known.has_bid.map(|has_bid| has_bid.then(|| dice.roll(2)));
        bids[seat.index()] = known.own_bid;
        Sale { bids, lots: known.lots }
    }

    fn scramble(&self, sale: &mut Sale, seat: Seat, dice: &mut Dice) {
        let other = &mut sale.bids[seat.opponent().index()];
        *other = other.map(|_| dice.roll(2));
    }
}
