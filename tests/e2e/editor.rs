//! The shipped games' editors, through the call that every front end makes.

use serde_json::{Value, json};
use strata_registry::{Draft, DraftView, Error};
use strata_variant::editor::Edit;

/// A draft that is being edited.
struct Editing {
    id: &'static str,
    draft: Draft,
    view: DraftView,
}

impl Editing {
    fn new(id: &'static str, options: &Value, file: Option<&str>, text: Option<&str>) -> Self {
        let options = options.as_object().cloned().unwrap_or_default();
        let draft = Draft::new(options, file.map(Into::into), text.map(Into::into), Vec::new());
        let mut editing = Self { id, draft, view: DraftView::default() };
        editing.attempt(Vec::new()).unwrap();
        editing
    }

    fn attempt(&mut self, edits: Vec<Edit>) -> Result<(), Error> {
        let variants = strata_builtin::variants().unwrap();
        let variant = variants.iter().find(|it| it.description().info.id == self.id).unwrap();
        self.draft.edits = edits;
        self.view = strata_registry::edit(variant.as_ref(), &self.draft)?;
        self.draft.text = Some(self.view.text.clone());
        Ok(())
    }

    /// `line` is such as `paint BRUSH: CELL CELL`, `move: CELL CELL`, `set FIELD: VALUE` or `run COMMAND`.
    fn read(&self, line: &str) -> Edit {
        let (head, value) = line.split_once(": ").unwrap_or((line, ""));
        let (verb, id) = head.split_once(' ').unwrap_or((head, ""));
        let cell = |name| self.view.scene.as_ref().unwrap().cell_named(name).expect(name);
        let cells = || value.split(' ').map(cell).collect::<Vec<_>>();
        match verb {
            "paint" => Edit::Paint { brush: id.into(), cells: cells() },
            "move" => Edit::Move { from: cells()[0], to: cells()[1] },
            "set" => Edit::Set { field: id.into(), value: value.into() },
            _ => Edit::Run { command: id.into(), seed: 7 },
        }
    }

    /// The text after the edits, which have `; ` between them.
    #[track_caller]
    fn edit(&mut self, lines: &str) -> &str {
        for line in lines.split("; ") {
            self.attempt(vec![self.read(line)]).expect(line);
        }
        &self.view.text
    }

    #[track_caller]
    fn refusal(&mut self, line: &str) -> String {
        self.attempt(vec![self.read(line)]).unwrap_err().to_string()
    }

    /// Each fault's message has the words, and it marks just the cells.
    #[track_caller]
    fn assert_faults(&self, expected: &[(&str, &str)]) {
        let (scene, faults) = (self.view.scene.as_ref().unwrap(), &self.view.faults);
        assert_eq!(faults.len(), expected.len(), "{faults:?}");
        for (fault, (words, cells)) in faults.iter().zip(expected) {
            let names: Vec<String> = fault.cells.iter().map(|&cell| scene.name(cell)).collect();
            assert!(
                fault.message.contains(words) && names.join(" ") == *cells,
                "{fault:?} {names:?}"
            );
        }
    }
}

fn position(id: &'static str, text: &str) -> Editing {
    Editing::new(id, &json!({}), None, Some(text))
}

#[test]
fn a_chess_position_lists_its_faults_and_offers_only_what_can_be() {
    let mut chess = position("flying-circus", "4k3/8/8/8/8/8/8/4K2R w KQkq");
    chess.edit("paint P: a8; paint k: c5");
    chess.assert_faults(&[("end rank", "a8"), ("second king", "c5")]);
    let text =
        chess.edit("paint erase: a8 c5; paint P: e5; paint p: d5; paint B^: a1; move: a1^1 h2^3");
    assert_eq!(text, "4k3/8/8/3pP3/8/8/8/4K2R w K - 0 1 Bh2^3");
    let ids: Vec<_> = chess.view.fields.iter().map(|field| field.id.as_str()).collect();
    assert_eq!(ids, ["turn", "castle K", "passed", "number"]);
    assert!(chess.edit("set passed: d6; set castle K: false").contains(" w - d6 "));
    assert_eq!(chess.refusal("set passed: e6"), "En passant: expected `-` or `d6`");
    assert!(chess.refusal("paint dragon: a1").starts_with("there is no brush `dragon`"));
}

#[test]
fn a_piece_is_placed_on_any_level_of_a_solid_board() {
    let mut cube = Editing::new("fairy-chess", &json!({ "rules": "raumschach" }), None, None);
    let text = cube.edit("run clear; paint K: Aa1; paint k: Ee5; paint Q: Cc3");
    assert_eq!(text, "5/5/5/5/K4|5/5/5/5/5|5/5/2Q2/5/5|5/5/5/5/5|4k/5/5/5/5 w - - 0 1");
    cube.assert_faults(&[("Black is in check", "Ee5")]);
    cube.edit("set turn: black");
    cube.assert_faults(&[]);
}

#[test]
fn a_position_that_no_game_leads_to_is_warned_of_and_can_be_played() {
    let mut chess = Editing::new("fairy-chess", &json!({}), None, None);
    let warnings =
        |it: &Editing| it.view.warnings.iter().map(|it| it.message.clone()).collect::<Vec<_>>();
    assert_eq!(warnings(&chess), [""; 0]);
    chess.edit("run clear; paint K: e1; paint P: a8");
    assert_eq!(warnings(&chess), ["Black has no king", "the pawn on a8 would have been promoted"]);
    chess.assert_faults(&[]);
}

const FORD: &str = "# Mine.\nname = \"Ford\" # so called\nhalf-turn\n\nrow | ground\n  1 | ...... # near\n  2 | ......\n  3 | ......\n\npath a1 a3 # west\n";

fn feudal_map(text: &str) -> Editing {
    Editing::new("feudal-3d", &json!({ "men-per-army": 4 }), Some("map"), Some(text))
}

#[test]
fn a_feudal_map_changes_only_where_it_is_painted() {
    let mut map = feudal_map(FORD);
    assert_eq!(
        map.edit("paint ground &: b1 a5"),
        FORD.replace("1 | ..", "1 | .&").replace("2 | ......", "2 | .....&")
    );
    assert_eq!(
        map.edit(
            "set name: Hill; set columns: 7; set rows: 8; paint level 1: c2; paint path: a3 b4 c4"
        ),
        "# Mine.\nname Hill # so called\nhalf-turn\n\nrow | ground\n  1 | .&..... # near\n  2 | .....&.\n  3 | .......\n  \
         4 | .......\n\npath a1 a3 b4 c4 # west\nlevels\n.......\n..1....\n.......\n.......\n"
    );
    let land = map.view.scene.clone().unwrap().land.unwrap();
    assert!(!map.edit("set half-turn: false").contains("half-turn"));
    let whole = map.view.scene.clone().unwrap();
    assert!(
        whole.bounds().cells().all(|cell| whole.land.as_ref().unwrap().at(cell) == land.at(cell))
    );
    assert!(map.edit("paint erase: a2").contains("\npath a3 b4 c4 # west\n"));
    assert!(
        map.edit("set rows: 4; set columns: 4")
            .contains("  4 | ....\n\npath a3 b4 c4 # west\nlevels\n")
    );
    assert!(map.refusal("set name: a # b").contains("no `#`"));
}

#[test]
fn every_fault_of_a_feudal_map_is_marked() {
    let mut map = feudal_map("marches");
    map.edit("run blank; paint ground =: c3; paint ground &: f6 g7; paint level /: k2");
    map.assert_faults(&[
        ("the stair on k2", "k2"),
        ("a bridge needs water", "c3 v22"),
        ("only touches g7", "f6"),
        ("only touches s19", "r18"),
    ]);
    map.edit(
        "paint ground v: b3 d3; paint ground &: f7; paint level 1: l2; paint golden: j2 k2 l2",
    );
    map.assert_faults(&[]);
    map.edit("set rows: 4; set columns: 4; run blank");
    map.assert_faults(&[("no room for two castles", "")]);
}

#[test]
fn feudal_men_and_castles_are_placed_moved_and_checked() {
    let mut war =
        Editing::new("feudal-3d", &json!({ "map": "marches" }), None, Some("blue king Kc3 # him"));
    war.edit("paint brown king: c20; paint blue knight: a1 b7 d4");
    war.assert_faults(&[("mountain", "a1"), ("forest", "b7")]);
    let text = war.edit(
        "paint erase: a1; move: b7 f8; set d4: duke; paint blue king: k3; paint blue king castle: m4 m5; set seat: brown",
    );
    assert_eq!(
        text,
        "blue king Nf8 Kk3 m4/m5 # him\nbrown king Kc20\nblue duke Nd4\nturn 1 brown\n"
    );
    war.assert_faults(&[]);
    war.edit("paint erase: c20");
    assert!(war.view.ending.is_some());
}

#[test]
fn generated_islands_are_kept_once_they_are_painted() {
    let mut map =
        Editing::new("alexander", &json!({}), Some("map"), Some("# Few.\ngenerate 20 16 4"));
    assert_eq!(map.edit("set columns: 24; set cities: 5"), "# Few.\ngenerate 24 16 5");
    let sites = map.view.scene.clone().unwrap().sites;
    assert!(map.edit("paint ^: a1").starts_with("# Few.\nmap\n"));
    assert_eq!(map.view.scene.as_ref().unwrap().sites, sites);
    map.edit("run islands");
    assert_ne!(map.view.scene.as_ref().unwrap().sites, sites);
    map.assert_faults(&[]);

    map.edit("run sea; set columns: 5; set rows: 4");
    map.assert_faults(&[("red needs a city", ""), ("blue needs a city", "")]);
    map.edit("paint ^: a1 b1 a2 b2; paint R: e4; paint B: e1; paint O: a1");
    map.assert_faults(&[("no army of red's", "a1"), ("no army of blue's", "a1")]);
    assert_eq!(
        map.edit("move: a1 c3; set rows: 5"),
        "# Few.\nmap\n~~~~~\n~~~~R\n~~O~~\n^^~~~\n.^~~B"
    );
    map.assert_faults(&[]);
}

#[test]
fn alexanders_pieces_go_aboard_or_aloft_and_keep_their_numbers() {
    let mut war = position("alexander", "map ~~~~~~ ~R.~B~ ~~~~~~\n");
    war.edit(
        "paint red army: c2; paint red transport: d2; paint red army: d2; paint blue fighter: f1",
    );
    war.assert_faults(&[]);
    let text =
        war.edit("paint erase: c2; move: d2 d3; set blue: true; set side: blue; paint %: c2");
    assert_eq!(
        text,
        "map ~~~~~~ ~R%~B~ ~~~~~~\nred transport d3 id=2\nred army d3 in=2 id=3\nblue fighter f1 aloft id=1\n\
         blue knows all\nday 1 blue\n"
    );
    war.edit("paint blue army: a1; paint red destroyer: c2");
    war.assert_faults(&[("cannot stand", "a1"), ("cannot stand", "c2")]);
}

#[test]
fn a_scenario_keeps_its_comments_and_its_spellings() {
    let text = "format = 1\nTitle = \"Duel\" # short\nturns = 9\n\n[intruder] # them\nships = [\"Raider\"]\nplaces = [\"9,0,0\"]\n\n\
                [native]\nships = [\"Picket\"]\nplaces = [\"-9,0,0\"]\n";
    let mut scenario = Editing::new("star-cruiser-3d", &json!({}), Some("scenario"), Some(text));
    scenario.edit("paint erase: -9,0,0");
    scenario.assert_faults(&[("the Native has no ship", "")]);
    scenario.edit(
        "paint native bastion: -5,1,+2; paint native *: 3,3,0; set native destination ships: 2",
    );
    scenario.assert_faults(&[("2 must arrive", "3,3,0")]);
    let edited = scenario.edit(
        "paint erase: 3,3,0; set title: A \"b\"; set title: Raid; move: 9,0,0 8,0,-1; set intruder ships 0: Gunboat; \
         paint zone: 0,0,0; set zone 0 range: 2",
    );
    let expected = [
        ("Duel", "Raid"),
        ("Raider", "Gunboat"),
        ("\"9,0,0", "\"8,0,-1"),
        ("Picket", "Bastion"),
        ("-9,0,0", "-5,1,+2"),
    ]
    .iter()
    .fold(text.to_owned(), |text, (old, new)| text.replace(old, new));
    assert_eq!(
        edited,
        expected + "\n[[zone]]\nname = \"zone 1\"\nat = \"0,0,0\"\nrange = 2\npoints = 1\n"
    );
    scenario.assert_faults(&[]);
}

#[test]
fn a_ship_is_placed_turned_and_removed() {
    let mut battle = position("star-cruiser-3d", "A picket 0,0,0 e hull=1 # hurt\n");
    let text = battle.edit(
        "paint intruder raider: 5,0,+1; set facing A: w; move: 0,0,0 1,1,-1; set phase: native",
    );
    assert_eq!(text, "A picket 1,1,-1 w hull=1 # hurt\nZ raider 5,0,+1 w\nturn 1 native\n");
    battle.assert_faults(&[]);
    battle.edit("run clear");
    battle.assert_faults(&[("there is no ship", "")]);
}

#[test]
fn a_text_that_cannot_be_drawn_has_its_fault_at_its_place() {
    for (id, file, text, place) in [
        ("flying-circus", None, "\u{FEFF}8/8/8/8/8/8/8/7?", (1, 16)),
        ("feudal-3d", Some("map"), "ground\r\n..\r\n.!\r\n", (3, 2)),
        ("star-cruiser-3d", Some("ships"), "format = 1\nclass = = 1\n", (2, 9)),
    ] {
        let mut editing = Editing::new(id, &json!({}), file, Some(text));
        assert_eq!(
            (editing.view.scene.is_some(), editing.view.faults[0].place),
            (false, Some(place))
        );
        editing.refusal("run clear");
    }
}
