//! How a piece moves, in English.

use strata_geometry::Grid;

use crate::{Leap, Manner, Moves, Stride};

/// The strides that one clause tells of. They differ only in direction.
struct Group {
    like: Stride,
    leaps: Vec<Leap>,
}

impl Moves {
    /// How it moves on `grid`, in a sentence for each way. Directions are from its own side.
    pub fn describe(&self, grid: Grid) -> String {
        let sentence = |clause: &String| format!("{}{}.", clause[..1].to_uppercase(), &clause[1..]);
        self.clauses(grid).iter().map(sentence).collect::<Vec<_>>().join(" ")
    }

    /// The same as the rest of one sentence, to follow "the knight".
    pub fn predicate(&self, grid: Grid) -> String {
        self.clauses(grid).join("; it also ")
    }

    fn clauses(&self, grid: Grid) -> Vec<String> {
        let mut groups: Vec<Group> = Vec::new();
        for stride in self.fitting(grid) {
            // Steps and slides in all directions make one clause.
            let family = |leap: Leap| if leap.shape()[0] == 1 { [1, 0, 0] } else { leap.shape() };
            let is_alike = |group: &&mut Group| {
                Stride { leap: stride.leap, ..group.like } == *stride
                    && family(group.like.leap) == family(stride.leap)
            };
            match groups.iter_mut().find(is_alike) {
                Some(group) => group.leaps.push(stride.leap),
                None => groups.push(Group { like: *stride, leaps: vec![stride.leap] }),
            }
        }
        if groups.is_empty() {
            return vec!["never moves".to_owned()];
        }
        groups.iter().map(|group| group.clause(grid)).collect()
    }
}

impl Group {
    fn clause(&self, grid: Grid) -> String {
        let Stride { leap, range, manner, moves, captures, en_passant, initial } = self.like;
        let (length, way) = (leap.shape()[0], self.way(grid));
        let far = if leap.is_straight() { format!("{} {way}", cells(length)) } else { way.clone() };
        let most = format!("up to {} times", number(range.into()));
        let times = if range == Stride::UNLIMITED { "any number of times" } else { &most };
        let limit = match (length, range) {
            (1, Stride::UNLIMITED) => "any distance".to_owned(),
            _ => format!("up to {}", cells(range.into())),
        };
        let line = match length {
            1 if range == Stride::UNLIMITED => way.clone(),
            1 => format!("{limit} {way}"),
            _ => format!("along a line of leaps ({far}, {times})"),
        };
        let mut words = match (manner, length, range) {
            (Manner::Cannon, ..) => {
                format!("hops {line}: it must go over exactly one piece, and may go on beyond that")
            }
            (Manner::Grasshopper, ..) => format!(
                "hops {line}: it must go over the first piece, to the cell just behind that"
            ),
            (_, 1, 1) => format!("steps {far}"),
            (_, 1, _) => format!("slides {limit} {way}"),
            (_, _, 1) => format!("leaps {far}"),
            _ => format!("leaps {far}, {times} in a line while it lands on empty cells"),
        };
        words += match (manner, leap.shape()) {
            (Manner::Blockable, _) if leap.is_straight() => ", if nothing is between",
            (Manner::Blockable, [2, 1, _]) => ", if the next cell along the longer way is empty",
            (Manner::Blockable, _) => {
                ", if the cells on its way are empty, going straight first and diagonally last"
            }
            _ => "",
        };
        words += match (moves, captures, en_passant) {
            (true, true, false) => "",
            (true, true, true) => ", also to take en passant",
            (true, false, false) => ", without capturing",
            (true, false, true) => ", capturing only en passant",
            (false, true, false) => ", only to capture",
            (false, true, true) => ", only to capture, also en passant",
            (false, false, _) => ", only to capture en passant",
        };
        if initial {
            words += ", from its starting cell only";
        }
        words
    }

    /// Its directions, and for a leap that is not straight its lengths too.
    fn way(&self, grid: Grid) -> String {
        let has_all = |shape: Leap| {
            let mut images = shape.images().into_iter().filter(|leap| leap.fits(grid));
            images.all(|leap| self.leaps.contains(&leap))
        };
        let (leap, has_levels) = (self.like.leap, grid.levels().len() > 1);
        if !leap.is_straight() {
            return match leap.shape().map(number) {
                _ if !has_all(leap) => self.listed(&self.leaps, offset_words),
                [long, short, _] if leap.shape()[2] == 0 => {
                    let planes = if has_levels { ", in any plane" } else { "" };
                    format!("{long} cells one way and {short} across{planes}")
                }
                [a, b, c] => format!("{a}, {b} and {c} cells along the three axes, in any order"),
            };
        }
        let n = leap.shape()[0];
        let (face, edge, corner) = (Leap::new(n, 0, 0), Leap::new(n, n, 0), Leap::new(n, n, n));
        let kinds = if has_levels {
            vec![
                (face, "along a rank, along a file, or straight up or down"),
                (edge, "diagonally in any plane"),
                (corner, "through the corners of cells, changing file, rank and level"),
            ]
        } else {
            vec![(face, "along a rank or a file"), (edge, "diagonally")]
        };
        let is_among = |shape: Leap| self.leaps.iter().any(|leap| leap.shape() == shape.shape());
        let whole: Vec<_> = kinds.iter().filter(|(it, _)| is_among(*it) && has_all(*it)).collect();
        if whole.len() == kinds.len() {
            return "in any direction".to_owned();
        }
        let is_left = |leap: &Leap| whole.iter().all(|(shape, _)| shape.shape() != leap.shape());
        let rest: Vec<Leap> = self.leaps.iter().copied().filter(is_left).collect();
        let others = (!rest.is_empty()).then(|| self.listed(&rest, direction_words));
        // "Diagonally, or forward" could be read as one direction.
        let plain = |words: &str| {
            if words == "diagonally" && whole.len() + rest.len() > 1 {
                "along any diagonal"
            } else {
                words
            }
            .to_owned()
        };
        let all = whole.iter().map(|(_, words)| plain(words)).chain(others);
        all.collect::<Vec<_>>().join(", or ")
    }

    /// `leaps` by `words`, which is told whether the leap goes to either side.
    fn listed(&self, leaps: &[Leap], words: fn(Leap, bool) -> String) -> String {
        let has_twin = |leap: Leap| self.leaps.contains(&Leap { x: -leap.x, ..leap });
        let mut shown: Vec<Leap> =
            leaps.iter().copied().filter(|&leap| leap.x >= 0 || !has_twin(leap)).collect();
        shown.sort_by_key(|leap| (leap.z.abs(), -leap.z, -leap.y, leap.x.abs()));
        let names: Vec<String> = shown.iter().map(|&leap| words(leap, has_twin(leap))).collect();
        match names.split_last() {
            Some((last, others)) if !others.is_empty() => {
                let comma = if names.iter().any(|name| name.contains(" and ")) { "," } else { "" };
                format!("{}{comma} or {last}", others.join(", "))
            }
            _ => names.concat(),
        }
    }
}

/// Each axis that `leap` goes along, with how far and the word for which way.
fn parts(leap: Leap, either_side: bool) -> impl Iterator<Item = (i16, &'static str)> {
    let sides = if either_side { ("sideways", "sideways") } else { ("right", "left") };
    [(leap.y, ("forward", "back")), (leap.z, ("up", "down")), (leap.x, sides)]
        .into_iter()
        .filter(|(length, _)| *length != 0)
        .map(|(length, (more, less))| (length.abs(), if length > 0 { more } else { less }))
}

fn direction_words(leap: Leap, either_side: bool) -> String {
    let words: Vec<&str> = parts(leap, either_side).map(|(_, word)| word).collect();
    match words[..] {
        [only] => only.to_owned(),
        [way, "sideways"] if leap.z == 0 => format!("diagonally {way}"),
        _ => format!("diagonally {}", words.join(" and ")),
    }
}

fn offset_words(leap: Leap, either_side: bool) -> String {
    let words = parts(leap, either_side).map(|(length, word)| format!("{} {word}", number(length)));
    words.collect::<Vec<_>>().join(" and ")
}

fn cells(count: i16) -> String {
    format!("{} cell{}", number(count), if count == 1 { "" } else { "s" })
}

fn number(number: i16) -> String {
    let words = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let word = usize::try_from(number - 1).ok().and_then(|index| words.get(index));
    word.map_or_else(|| number.to_string(), |word| (*word).to_owned())
}
