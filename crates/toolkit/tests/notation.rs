//! Actions as words and positions as JSON, on a small game that has each kind of field.

use strata_sdk::editor::{Brush, Edit};
use strata_sdk::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, Words)]
enum Ware {
    #[serde(rename = "s")]
    Salt,
    #[serde(rename = "g")]
    GoldDust,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Words)]
enum Deal {
    #[words("{0} {1}")]
    Walk(Cell, Vec<Cell>),
    #[words("sell {count} {ware}", alias = "sell {ware} {count}")]
    Sell {
        ware: Ware,
        count: i8,
    },
    Dig(Option<Ware>),
    #[words(label = "Go home")]
    Stop,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Market {
    wares: CellMap<Option<Ware>, Hexagon>,
    stalls: CellMap<Vec<Seat>>,
    charts: Vec<Memory<Option<Ware>, Hexagon>>,
    trader: Cell,
    broke: Seats,
    turn: Turn,
}

struct Trade;

const HEXES: Hexagon = Hexagon::new(1, 0..=0);

impl Game for Trade {
    type Options = NoOptions;
    type State = Market;
    type Action = Deal;
    type Knowledge = Open;

    actions_as_words!(|_, _, _, deal| matches!(deal, Deal::Walk(..)).then_some(("T-1", "too far")));
    positions_as_json!();

    fn info() -> Info {
        Info::new("trade", "Trade", ["one", "two"])
    }

    fn new(_: NoOptions) -> Result<Self, OptionError> {
        Ok(Self)
    }

    fn start(&self, _: &mut Dice) -> Market {
        let wares = CellMap::new(HEXES, |at| (at.y == 0).then_some(Ware::Salt));
        let stalls =
            CellMap::new(Grid::new(3, 1, 1..=1), |at| vec![Seat::SECOND; (at.x / 2 * 2) as usize]);
        let (trader, mut chart) = (Cell::new(1, 1, 0), Memory::new(HEXES));
        chart.look([Cell::new(1, 0, 0)], |at| wares[at]);
        Market {
            wares,
            stalls,
            charts: vec![chart],
            trader,
            broke: Seats::NONE,
            turn: Turn::default(),
        }
    }

    fn status(&self, market: &Market) -> Status {
        Status::to_act(market.turn.seat)
    }

    fn turn(&self, market: &Market) -> u32 {
        market.turn.round
    }

    fn actions(&self, _: &Market, _: Seat, actions: &mut Vec<Deal>) {
        actions.push(Deal::Stop);
    }

    fn apply(&self, _: &mut Market, _: Seat, _: &Deal, _: &mut Dice, _: &mut Log) {}

    fn scene(&self, market: &Market, _: Viewer) -> Scene {
        let mut scene = Scene::of_hex_cells(HEXES);
        scene.fog = Some(market.charts[0].fog());
        scene.tokens.push(Token::new(market.trader, None, "trader", Icon::Disc, 'T'));
        scene
    }
}

fn opening() -> Market {
    Trade.start(&mut Dice::new(Seed(1)))
}

#[test]
fn each_spelling_reads_as_the_one_text() {
    for (typed, canonical) in [
        ("b2 c2 c1", "b2 c2 c1"),
        ("B2-C2", "b2 c2"),
        ("  SELL gold_dust -3 ", "sell -3 gold-dust"),
        ("dig", "dig"),
        ("dig salt", "dig salt"),
    ] {
        assert_eq!(typed.parse::<Deal>().unwrap().to_string(), canonical);
    }
}

#[test]
fn a_refusal_says_what_was_expected_where() {
    for (typed, refusal) in [
        ("", "first comes a cell, `sell`, `dig` or `stop`"),
        ("sell 300 salt", "after `sell` comes a number, `salt` or `gold-dust`, not `300`"),
        ("sell 3", "after `sell 3` comes `salt` or `gold-dust`"),
        ("stop now", "after `stop` comes nothing more, not `now`"),
        ("b2 a1", "`a1` is not a cell of the board"),
        ("b2 c2", "T-1: too far"),
        ("dig", "`dig` is not a legal action now"),
    ] {
        assert_eq!(
            Trade.read_action(&opening(), Seat::FIRST, typed).unwrap_err().to_string(),
            refusal
        );
    }
}

#[test]
fn cells_are_picked_on_the_board_and_the_rest_by_buttons() {
    let picks = |text: &str| {
        let picks = Words::picks(&text.parse::<Deal>().unwrap()).into_iter();
        picks
            .map(|pick| pick.label.unwrap_or_else(|| format!("<{}>", pick.cell.unwrap())))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [picks("b2 c2"), picks("sell 2 gold-dust"), picks("stop")].concat().join(", "),
        "<b2>, <c2>, Sell, 2, Gold dust, Go home"
    );
}

#[test]
fn a_position_is_short_and_reads_back() {
    let text = Trade.write_position(&opening());
    let expected = r#"{"wares":"ss/.../..","stalls":{"*":[],"c1^1":[1,1]},
        "charts":[{"seen":{"*":null,"b1":"s"},"eyes":{"*":0,"b1":1}}],
        "trader":"b2","broke":0,"turn":{"seat":0,"round":1}}"#;
    assert_eq!(text, expected.split_whitespace().collect::<String>());
    assert_eq!(Trade.read_position(&text), Ok(opening()));
}

#[test]
fn what_a_position_leaves_out_is_empty_or_as_in_the_opening() {
    let read = Trade.read_position(r#"{"wares": {"C2": "g"}, "stalls": {}, "turn": {"seat": 1}}"#);
    let mut expected = opening();
    expected.wares = CellMap::new(HEXES, |at| (at == Cell::new(2, 1, 0)).then_some(Ware::GoldDust));
    expected.stalls.values_mut().fill(Vec::new());
    expected.turn.seat = Seat::SECOND;
    assert_eq!(read, Ok(expected));
}

#[test]
fn a_bad_position_is_told_its_cause_and_its_place() {
    for (text, fault) in [
        ("{\n  \"trader\": b2}", "line 2, column 13: a position is JSON: expected value"),
        (r#"{"ware": {}}"#, "column 10: `ware`: no such field; did you mean `wares`?"),
        (
            r#"{"wares": "ss/../.."}"#,
            "`wares`: at letter 4 of the drawing: expected 3 cells, found 2",
        ),
        (r#"{"wares": {"a1": "s"}}"#, "`wares`: `a1` is not a cell of the board"),
        (r#"{"wares": {"c2": "x"}}"#, "`wares.c2`: unknown variant `x`, expected `s` or `g`"),
        (
            r#"{"stalls": {"a1^1": [2]}}"#,
            "`stalls.a1^1[0]`: there is no seat 2; the seats are 0 to 1",
        ),
        (r#"{"broke": 64}"#, "`broke`: there is no seat 6"),
        (r#"{"trader": "z9"}"#, "\"trader\" is on z9, off the board"),
        (r#"{"charts": []}"#, "the rules cannot play it"),
    ] {
        let found = Trade.read_position(text).unwrap_err().to_string();
        assert!(found.contains(fault), "{found}");
    }
}

#[test]
fn the_editor_paints_what_is_in_maps_and_moves_what_is_on_a_cell() {
    let (editor, [from, to]) =
        (Trade.position_editor().unwrap(), [1, 2].map(|x| Cell::new(x, 1, 0)));
    let paint = |brush: &str| Edit::Paint { brush: brush.into(), cells: vec![to] };
    let set = Edit::Set { field: "/turn/seat".into(), value: "two".into() };
    let edits = [Edit::Move { from, to }, paint(r#"wares="s""#), paint(Brush::ERASER), set];
    let text = edits.iter().fold("{}".to_owned(), |text, edit| editor.edit(&text, edit).unwrap());
    let mut expected = opening();
    (expected.trader, expected.wares[to], expected.turn.seat) =
        (to, Some(Ware::Salt), Seat::SECOND);
    assert_eq!(Trade.read_position(&text), Ok(expected));
}
