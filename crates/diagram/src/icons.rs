//! The stock pictures of pieces, and the sides' colours.

use strata_variant::scene::{Colour, Icon};

/// Each stock icon with its SVG path, in a 100 x 100 box, filled by the even-odd rule.
#[rustfmt::skip]
pub const STOCK: &[(Icon, &str)] = &[
    (Icon::King, "M46 5h8v8h8v8h-8v8l-4 3-4-3v-8h-8v-8h8zM50 32c9 0 11 9 8 16L50 66 42 48c-3-7-1-16 8-16zM41 45 50 66l9-21c7-11 28-10 28 6 0 11-11 15-15 25H28C24 66 13 62 13 51c0-16 21-17 28-6zM28 76h44c4 3 6 7 6 14H22c0-7 2-11 6-14z"),
    (Icon::Queen, "M13 35a6 6 0 1 1 4 0l15 20-1-30a6 6 0 1 1 4-1l9 27 4-32a6 6 0 1 1 4 0l4 32 9-27a6 6 0 1 1 4 1l-1 30 15-20a6 6 0 1 1 4 0L72 76H28zM28 76h44c4 3 6 7 6 14H22c0-7 2-11 6-14z"),
    (Icon::Rook, "M24 14h12v9h8v-9h12v9h8v-9h12v19l-9 8H33l-9-8zM33 41h34l3 35H30zM26 76h48c4 3 6 7 6 14H20c0-7 2-11 6-14z"),
    (Icon::Bishop, "M47 20a7 7 0 1 1 6 0q4 3 7 6L49 46l5 3 11-18c10 13 8 26-3 33H38c-16-10-11-30 9-44zM36 64h28l-3 6 5 6H34l5-6zM28 76h44c4 3 6 7 6 14H22c0-7 2-11 6-14z"),
    (Icon::Knight, "M30 76c1-13 15-17 18-31-6 6-13 5-19 12-3 5-7 5-11 2-5-3-6-6-3-11 6-8 7-17 17-25l-1-13 11 8 6-9 4 10c23 3 27 28 24 57zM33 33a2 2 0 1 0 4 0a2 2 0 1 0-4 0zM28 76h48c3 3 4 7 4 14H22c0-7 2-11 6-14z"),
    (Icon::Pawn, "M43 43a13 13 0 1 1 14 0l8 5v5h-7c0 11 4 17 10 23H32c6-6 10-12 10-23h-7v-5zM30 76h40c3 3 5 7 5 14H25c0-7 2-11 5-14z"),
    (Icon::Bomber, "M50 8c6 0 8 10 8 26l8 1v-7a5 5 0 0 1 10 0v9l17 3c5 2 5 11 0 12l-35 4-3 21 16 3c3 2 3 9 0 10H29c-3-1-3-8 0-10l16-3-3-21-35-4c-5-1-5-10 0-12l17-3v-9a5 5 0 0 1 10 0v7l8-1c0-16 2-26 8-26z"),
    (Icon::Fighter, "M50 4c5 9 7 19 8 31l31 29v10L58 64l-1 13 12 11v7l-19-5-19 5v-7l12-11-1-13-31 10V64l31-29c1-12 3-22 8-31zM50 26c-3 5-3 12 0 16 3-4 3-11 0-16z"),
    (Icon::Disc, "M16 50a34 34 0 1 0 68 0a34 34 0 1 0-68 0z"),
    (Icon::Ring, "M14 50a36 36 0 1 0 72 0a36 36 0 1 0-72 0zM31 50a19 19 0 1 0 38 0a19 19 0 1 0-38 0z"),
    (Icon::Cross, "M27 14l23 23 23-23 13 13-23 23 23 23-13 13-23-23-23 23-13-13 23-23-23-23z"),
    (Icon::Star, "M50 9l12 27 30 3-23 20 7 29-26-15-26 15 7-29L8 39l30-3z"),
    (Icon::Axe, "M44 76V44c-8 0-14 4-19 12C12 44 12 22 25 10c5 8 11 12 19 12V12h12v10c8 0 14-4 19-12 13 12 13 34 0 46-5-8-11-12-19-12v32zM30 76h40c3 3 5 7 5 14H25c0-7 2-11 5-14z"),
    (Icon::Spear, "M44 76V56H33v-9h11c-10-4-11-18 6-45 17 27 16 41 6 45h11v9H56v20zM30 76h40c3 3 5 7 5 14H25c0-7 2-11 5-14z"),
    (Icon::Bow, "M30 6c26 3 38 16 40 29h6v-8l17 14-17 14v-8h-6C68 60 58 72 40 76H30V47H12l5-6-5-6h18zM37 17v18h22c-2-8-9-15-22-18zM37 47v19c13-4 20-11 22-19zM30 76h40c3 3 5 7 5 14H25c0-7 2-11 5-14z"),
    (Icon::Shield, "M50 12c9 6 18 8 28 8 1 26-5 43-22 56H44C27 63 21 46 22 20c10 0 19-2 28-8zM43 41a7 7 0 1 0 14 0a7 7 0 1 0-14 0zM30 76h40c3 3 5 7 5 14H25c0-7 2-11 5-14z"),
    (Icon::Banner, "M31 76V17a7 7 0 1 1 11-4h47L74 33l15 20H42v23zM26 76h48c4 3 6 7 6 14H20c0-7 2-11 6-14z"),
    (Icon::Flag, "M22 8h8v5c16-8 28 10 54-1v40c-26 11-38-7-54 1v39h-8z"),
    (Icon::Soldier, "M32 24a18 17 0 0 1 36 0l5 5H27zM38 32h24a12 12 0 0 1-24 0zM22 92V68c0-13 10-20 22-21h12c8 1 13 3 17 8V20h7v72z"),
    (Icon::Parachute, "M10 42a40 34 0 0 1 80 0q-7-6-13 0-7-6-14 0-13-8-26 0-7-6-14 0-6-6-13 0zM13 47h7l26 26-2-27h12l-2 27 26-26h7L59 78v14H41V78z"),
    (Icon::Tank, "M30 46l5-16h26l4 6h30v7H67l1 3zM14 49h70l9 11H7zM7 63h86c0 11-6 17-14 17H21C13 80 7 74 7 63z"),
    (Icon::Eye, "M5 50c22-36 68-36 90 0-22 36-68 36-90 0zM31 50a19 19 0 1 0 38 0a19 19 0 1 0-38 0zM41 50a9 9 0 1 0 18 0a9 9 0 1 0-18 0z"),
    (Icon::Spade, "M35 6h30v12l-10 8v24h19v20c0 12-12 20-24 25-12-5-24-13-24-25V50h19V26l-10-8z"),
    (Icon::Helicopter, "M20 20h76v7H62v9c16 1 27 11 27 23 0 7-5 10-14 10v7h15v6H38v-6h12v-7c-8-2-11-9-15-14L8 52 4 34h8l6 10 24-3c3-3 7-5 12-5v-9H20z"),
    (Icon::Tanker, "M50 4c5 0 7 9 7 24l38 20v10l-38-9-1 17 15 8v7l-18-3v8l7 10H40l7-10v-8l-18 3v-7l15-8-1-17-38 9V48l38-20c0-15 2-24 7-24z"),
    (Icon::Freighter, "M12 54V34h5V24h8v10h5v20zM35 54V38h22v16zM61 54V38h22v16zM4 57h92L84 78H12z"),
    (Icon::Destroyer, "M24 58l3-9h11V38h8V22h5v16h7l4 11h6v9zM3 61h70l24-6-13 20H9z"),
    (Icon::Submarine, "M42 46l3-16h4V19h11v5h-6v6h7l2 16c22 0 33 6 33 14S82 74 52 74c-18 0-30-3-37-8L4 74V46l11 8c6-4 15-7 27-8z"),
    (Icon::Carrier, "M66 44V28h5V16h6v12h8v16zM10 44 7 25h7l7 9h20l15 7v3zM3 47h94v9L86 61l-5 17H17l-5-17-9-5z"),
    (Icon::Battleship, "M12 56v-8L3 42l3-4 13 7h10v11zM33 56V36h7V26h6V12h7v14h6v10h8v20zM71 56V45h10l13-7 3 4-9 6v8zM2 59h96L87 80H11z"),
    (Icon::Bomb, "M32 6l18 10L68 6v22l-10 6c9 7 13 17 13 28 0 17-9 30-21 32-12-2-21-15-21-32 0-11 4-21 13-28l-10-6z"),
    (Icon::Drum, "M24 16c12-8 40-8 52 0v20H24zM24 40h52v20H24zM24 64h52v20c-12 8-40 8-52 0z"),
    (Icon::Dynamite, "M22 36h16v54H22zM42 36h16v54H42zM62 36h16v54H62zM47 33c0-16 8-24 24-24v7c-12 0-17 5-17 17z"),
    (Icon::City, "M8 88V48h16V28h20v12h4V10h24v42h6V38h14v50z"),
    (Icon::Cannon, "M31 5h14v39h10V5h14v39h4l11 13v24L72 94H28L16 81V57l11-13h4zM41 72a9 9 0 1 0 18 0a9 9 0 1 0-18 0z"),
    (Icon::Dish, "M22 14l24 24 18-18a7 7 0 1 1 5 5L51 43l25 25c-8 6-17 8-26 6l10 18H20l12-28C16 50 13 29 22 14z"),
    (Icon::Flak, "M30 56 58 8l8 5-24 43zM48 56l26-38 8 5-21 33zM22 59h50v14l14 17H8l14-17z"),
    (Icon::Mine, "M46 8h8v14l12 5 10-10 6 6-10 10 5 13h15v8H77l-5 13 10 10-6 6-10-10-12 5v14h-8V78l-12-5-10 10-6-6 10-10-5-13H8v-8h15l5-13-10-10 6-6 10 10 12-5z"),
];

/// The SVG path of `icon`.
pub fn path(icon: &Icon) -> &str {
    match icon {
        Icon::Path(path) => path,
        stock => STOCK.iter().find(|(icon, _)| icon == stock).map_or("", |(_, path)| path),
    }
}

/// The fill and the outline of a side's pieces, or of those that are nobody's.
pub fn colours(side: Option<Colour>) -> (&'static str, &'static str) {
    match side {
        Some(Colour::White) => ("#fbf8f0", "#1d2129"),
        Some(Colour::Black) => ("#2b303b", "#e9edf4"),
        Some(Colour::Yellow) => ("#f5cf4e", "#1d2129"),
        Some(Colour::Red) => ("#9c2b2b", "#f7e4e0"),
        Some(Colour::Teal) => ("#8fe0d2", "#1d2129"),
        Some(Colour::Navy) => ("#3b3d9e", "#e4e6fb"),
        Some(Colour::Blue) => ("#79b8ff", "#0e2544"),
        Some(Colour::Brown) => ("#7a3410", "#ffe9cf"),
        _ => ("#9aa1ab", "#1d2129"),
    }
}
