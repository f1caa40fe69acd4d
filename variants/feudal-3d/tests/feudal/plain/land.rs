//! Random lands with men on them, and their position texts.

use std::collections::BTreeMap;

use strata_sdk::{Cell, Dice};

pub(super) type At = (i16, i16);

pub(super) const WAYS: [At; 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

#[derive(Clone, Default)]
pub(super) struct World {
    pub(super) size: i16,
    /// The sign of each cell's ground, and its height in sheets.
    pub(super) plots: BTreeMap<At, (char, i16)>,
    /// Each with whether it is golden.
    pub(super) paths: Vec<(Vec<At>, bool)>,
    /// Each is its keep, its green and the words before them in a position.
    pub(super) castles: Vec<(At, At, &'static str)>,
    /// Whether Blue possesses each fallen bridge.
    pub(super) down: BTreeMap<At, bool>,
    /// Blue's are capitals, and it is Blue's turn. Each with whether he is spent.
    pub(super) men: BTreeMap<At, (char, bool)>,
}

pub(super) fn name((x, y): At) -> String {
    Cell::new(x, y, 0).to_string()
}

pub(super) fn ahead((x, y): At, (across, up): At, steps: i16) -> At {
    (x + across * steps, y + up * steps)
}

impl World {
    pub(super) fn random(dice: &mut Dice) -> Self {
        let size = 8 + dice.below(8) as i16;
        let plots =
            (0..size * size).map(|index| ((index % size, index / size), ('.', 0))).collect();
        let mut world = Self { size, plots, ..Self::default() };
        for _ in 0..dice.below(14) {
            let plot = (
                *dice.pick(&['.', '.', '.', '&', '&', ':', '^', '~']).unwrap(),
                3 * *dice.pick(&[0, 0, 0, 1, 1, 2, 3, 4, -1]).unwrap(),
            );
            let (corner, plot) = (
                world.any(dice),
                *dice.pick(&[plot, plot, plot, plot, ('_', 0), ('v', -6)]).unwrap(),
            );
            world.paint(corner, (dice.roll(4) as i16, dice.roll(4) as i16), plot);
        }
        let bridges: Vec<(At, At)> = (0..dice.below(3)).map(|_| world.add_bridge(dice)).collect();
        for _ in 0..dice.below(4) {
            world.add_path(dice);
        }
        for owner in ["blue king", "brown king", "brown duke", "fallen"] {
            world.add_castle(owner, dice);
        }
        let crowd = dice.below(40) as usize;
        let ranks: Vec<char> =
            (0..crowd).map(|_| *dice.pick(b"NXXISAAnxisaii").unwrap() as char).collect();
        for letter in "KkPpDd".chars().chain(ranks) {
            let golden = world.paths.iter().find(|(_, is_golden)| *is_golden && letter == 'K');
            let at = golden.map_or_else(|| world.any(dice), |(path, _)| path[0]);
            world.add_man(at, letter, dice);
        }
        for (at, along) in bridges {
            world.man_bridge(at, along, dice);
        }
        world
    }

    fn any(&self, dice: &mut Dice) -> At {
        (dice.below(self.size as u32) as i16, dice.below(self.size as u32) as i16)
    }

    fn paint(&mut self, (left, bottom): At, (columns, rows): At, plot: (char, i16)) {
        let is_inside = |(x, y): At| {
            (left..left + columns).contains(&x) && (bottom..bottom + rows).contains(&y)
        };
        self.plots.iter_mut().filter(|(at, _)| is_inside(**at)).for_each(|(_, old)| *old = plot);
    }

    fn add_bridge(&mut self, dice: &mut Dice) -> (At, At) {
        let inner = |dice: &mut Dice| 1 + dice.below(self.size as u32 - 2) as i16;
        let (at, along) = ((inner(dice), inner(dice)), *dice.pick(&[(0, 1), (1, 0)]).unwrap());
        let gap = *dice.pick(&[('~', 0), ('v', -3), ('v', -6)]).unwrap();
        self.paint((at.0 - 1, at.1 - 1), (3, 3), ('.', 0));
        for way in WAYS
            .into_iter()
            .filter(|way| way.0 * along.0 + way.1 * along.1 == 0 || dice.chance(1, 8))
        {
            self.plots.insert(ahead(at, way, 1), gap);
        }
        self.plots.insert(at, ('=', 0));
        (at, along)
    }

    fn add_path(&mut self, dice: &mut Dice) {
        let (mut path, mut way) = (vec![self.any(dice)], (1, 0));
        let is_fit = |at: &At| self.plots.get(at).is_some_and(|(sign, _)| ".&_v=".contains(*sign));
        for _ in 0..20 {
            way = if dice.chance(1, 3) { *dice.pick(&WAYS).unwrap() } else { way };
            let (last, next) = (path[path.len() - 1], ahead(path[path.len() - 1], way, 1));
            if is_fit(&last)
                && is_fit(&next)
                && !path.contains(&next)
                && (self.plots[&last].1 - self.plots[&next].1).abs() <= 3
            {
                path.push(next);
            }
        }
        // Two stairs in a row divide a level into sheets.
        let is_bare = |at: &At| {
            self.plots[at].0 == '.' && self.paths.iter().all(|(other, _)| !other.contains(at))
        };
        let rise = |four: &[At]| self.plots[&four[3]].1 - self.plots[&four[0]].1;
        if let Some(four) =
            path.windows(4).find(|four| four.iter().all(is_bare) && rise(four).abs() == 3)
        {
            let (foot, sheet) = (self.plots[&four[0]].1, rise(four) / 3);
            self.plots.extend([(four[1], ('.', foot + sheet)), (four[2], ('.', foot + 2 * sheet))]);
        }
        if path.len() > 1 {
            self.paths.push((path, dice.chance(1, 2)));
        }
    }

    fn add_castle(&mut self, owner: &'static str, dice: &mut Dice) {
        let keep = self.any(dice);
        let green = ahead(keep, WAYS[2 * dice.below(4) as usize], 1);
        let is_fit = |at: At| {
            self.plots.get(&at).is_some_and(|&(sign, height)| {
                ".:&v".contains(sign) && height == self.plots[&keep].1
            }) && WAYS.iter().all(|&way| self.sign(ahead(at, way, 1)) != '=')
                && self.paths.iter().all(|(path, _)| !path.contains(&at))
        };
        if is_fit(keep)
            && is_fit(green)
            && [keep, green].iter().all(|&at| !"HG".contains(self.sign(at)))
        {
            self.castles.push((keep, green, owner));
        }
    }

    fn add_man(&mut self, at: At, letter: char, dice: &mut Dice) {
        let is_trespass = self.castles.iter().any(|&(keep, _, owner)| {
            keep == at && owner.starts_with(if letter.is_uppercase() { "brown" } else { "blue" })
        });
        if self.may_stand(letter.to_ascii_uppercase(), at)
            && !is_trespass
            && !self.men.contains_key(&at)
        {
            self.men.insert(at, (letter, letter.is_uppercase() && dice.chance(1, 8)));
        }
    }

    /// Fells the bridge or defends it, and lines up some men before it.
    fn man_bridge(&mut self, at: At, along: At, dice: &mut Dice) {
        if self.sign(at) != '=' || self.men.contains_key(&at) {
            return;
        }
        if dice.chance(1, 2) {
            self.down.insert(at, dice.chance(1, 2));
        } else {
            self.add_man(at, 'i', dice);
        }
        let way = *dice.pick(&[along, along, (1, 1)]).unwrap();
        for steps in [-3, -2, -1, 1] {
            let letters: &[u8] = if steps < 0 { b"NNNNIXA" } else { b"iI" };
            if steps < 0 || dice.chance(1, 2) {
                self.add_man(ahead(at, way, steps), *dice.pick(letters).unwrap() as char, dice);
            }
        }
    }

    pub(super) fn text(&self) -> String {
        let level = |height: i16| match height / 3 {
            _ if height % 3 != 0 => '/',
            level @ 0.. => char::from(b'0' + level as u8),
            level => char::from(b'a' - 1 + -level as u8),
        };
        let mut lines = vec!["ground | levels".to_owned()];
        for y in (0..self.size).rev() {
            let (ground, levels): (String, String) = (0..self.size)
                .map(|x| self.plots[&(x, y)])
                .map(|(sign, height)| (sign, level(height)))
                .unzip();
            lines.push(format!("{ground} | {levels}"));
        }
        for (path, is_golden) in &self.paths {
            let cells: Vec<String> = path.iter().copied().map(name).collect();
            lines.push(format!(
                "{} {}",
                if *is_golden { "golden" } else { "path" },
                cells.join(" ")
            ));
        }
        let side = |is_blue| if is_blue { "blue" } else { "brown" };
        lines.extend(
            self.castles
                .iter()
                .map(|&(keep, green, owner)| format!("{owner} {}/{}", name(keep), name(green))),
        );
        lines.extend(
            self.down.iter().map(|(&at, &is_blue)| format!("down {} {}", side(is_blue), name(at))),
        );
        for (&at, &(letter, is_spent)) in &self.men {
            let army = match letter.to_ascii_uppercase() {
                'P' => "prince",
                'D' => "duke",
                _ => "king",
            };
            lines.push(format!(
                "{} {army} {letter}{}{}",
                side(letter.is_uppercase()),
                name(at),
                if is_spent { "*" } else { "" }
            ));
        }
        lines.join("\n")
    }
}
