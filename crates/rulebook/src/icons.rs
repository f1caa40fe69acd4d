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
