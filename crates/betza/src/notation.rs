//! Reading Betza's notation.

use std::str::FromStr;

use crate::{Leap, Manner, Moves, Stride, directions};

/// No number in a leap, and no range, is larger.
const LARGEST: i16 = 99;
/// A piece has no more strides than this, which bounds the size of its tables.
const MOST_STRIDES: usize = 512;

const ATOMS: [(char, i16, i16); 9] = [
    ('W', 1, 0),
    ('F', 1, 1),
    ('D', 2, 0),
    ('N', 2, 1),
    ('A', 2, 2),
    ('H', 3, 0),
    ('C', 3, 1),
    ('Z', 3, 2),
    ('G', 3, 3),
];
const FACE: Leap = Leap::new(1, 0, 0);
const EDGE: Leap = Leap::new(1, 1, 0);
const CORNER: Leap = Leap::new(1, 1, 1);

/// Why a text is not Betza's notation.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct ParseMovesError {
    /// Where the fault is, in bytes from the start.
    pub offset: usize,
    /// The cause.
    pub message: String,
}

impl FromStr for Moves {
    type Err = ParseMovesError;

    /// An empty text is a piece that never moves.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut reader = Reader { text, rest: text.trim_start() };
        let mut strides = Vec::new();
        while !reader.rest.is_empty() {
            let part = reader.rest;
            for stride in reader.part()? {
                if !strides.contains(&stride) {
                    strides.push(stride);
                }
            }
            if strides.len() > MOST_STRIDES {
                return reader.fault(part, format!("a piece has {MOST_STRIDES} leaps at most"));
            }
            reader.rest = reader.rest.trim_start();
        }
        Ok(Self { text: text.split_whitespace().collect::<Vec<_>>().join(" "), strides })
    }
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

/// The leaps that a letter or a bracket stands for.
struct Atom {
    leaps: Vec<Leap>,
    range: u8,
    /// Whether it is one leap in square brackets.
    is_exact: bool,
}

type Read<T> = Result<T, ParseMovesError>;

impl<'a> Reader<'a> {
    /// `at` is the text from the fault to the end.
    fn fault<T>(&self, at: &str, message: impl Into<String>) -> Read<T> {
        Err(ParseMovesError { offset: self.text.len() - at.len(), message: message.into() })
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) =
            self.rest.split_at(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn part(&mut self) -> Read<Vec<Stride>> {
        let start = self.rest;
        let prefix = self.take_while(|c| c.is_ascii_lowercase());
        let is_known = |c| "mceinpg".contains(c) || directions::LETTERS.contains(c);
        if let Some((at, letter)) = prefix.char_indices().find(|&(_, c)| !is_known(c)) {
            let cause = format!(
                "`{letter}` is no prefix of a move: those are `m c e i n p g`, and the directions \
                 `f b l r v s h`"
            );
            return self.fault(&start[at..], cause);
        }
        let mut atom = self.atom(prefix)?;
        atom.range = self.range()?.unwrap_or(atom.range);
        let part = &start[..start.len() - self.rest.len()];

        let manners = [('n', Manner::Blockable), ('p', Manner::Cannon), ('g', Manner::Grasshopper)];
        let mut given = manners.into_iter().filter(|(letter, _)| prefix.contains(*letter));
        let manner = match (given.next(), given.next()) {
            (Some((one, _)), Some((other, _))) => {
                return self.fault(start, format!("`{part}` has both `{one}` and `{other}`"));
            }
            (Some((letter @ ('p' | 'g'), _)), _) if atom.range == 1 => {
                let cause = format!("`{part}` never moves: `{letter}` needs a rider, such as `R`");
                return self.fault(start, cause);
            }
            (given, _) => given.map_or(Manner::Plain, |(_, manner)| manner),
        };
        let leaps = directed(&atom, prefix)
            .or_else(|cause| self.fault(start, format!("`{part}` {cause}")))?;
        let does_both = !prefix.contains(['m', 'c', 'e']);
        let stride = |leap: Leap| Stride {
            leap,
            range: atom.range,
            // Nothing can block a step to a neighbouring cell.
            manner: if manner == Manner::Blockable && leap.shape()[0] == 1 {
                Manner::Plain
            } else {
                manner
            },
            moves: does_both || prefix.contains('m'),
            captures: does_both || prefix.contains('c'),
            en_passant: prefix.contains('e'),
            initial: prefix.contains('i'),
        };
        Ok(leaps.into_iter().map(stride).collect())
    }

    fn atom(&mut self, prefix: &str) -> Read<Atom> {
        let start = self.rest;
        let Some(letter) = start.chars().next().filter(|c| !c.is_whitespace()) else {
            let cause = format!(
                "`{prefix}` is only prefixes; a capital letter follows them with no space, as in `fW`"
            );
            return self.fault(&self.text[self.text.len() - start.len() - prefix.len()..], cause);
        };
        self.rest = &start[letter.len_utf8()..];
        let (shapes, rides) = match letter {
            '[' => {
                return Ok(Atom {
                    leaps: vec![self.numbers(start, ']')?],
                    range: 1,
                    is_exact: true,
                });
            }
            '(' => (vec![self.numbers(start, ')')?], false),
            'R' => (vec![FACE], true),
            'B' => (vec![EDGE], true),
            'K' | 'Q' => (vec![FACE, EDGE, CORNER], letter == 'Q'),
            _ => match ATOMS.iter().find(|(known, ..)| *known == letter) {
                Some(&(_, long, short)) => (vec![Leap::new(long, short, 0)], false),
                None => return self.fault(start, no_atom(letter)),
            },
        };
        let doubled = self.rest.strip_prefix(letter).filter(|_| letter != '(');
        self.rest = doubled.unwrap_or(self.rest);
        let range = if rides || doubled.is_some() { Stride::UNLIMITED } else { 1 };
        Ok(Atom {
            leaps: shapes.into_iter().flat_map(Leap::images).collect(),
            range,
            is_exact: false,
        })
    }

    /// The leap in the brackets that open at `start`.
    fn numbers(&mut self, start: &str, close: char) -> Read<Leap> {
        let inside =
            self.take_while(|c| c.is_ascii_digit() || c.is_whitespace() || ",+-−".contains(c));
        let number = |part: &str| part.trim().replace('−', "-").parse().ok();
        let numbers: Option<Vec<i16>> = inside.split(',').map(number).collect();
        let (leap, rest) = match (numbers.as_deref(), self.rest.strip_prefix(close)) {
            (Some(&[x, y]), Some(rest)) => (Leap::new(x, y, 0), rest),
            (Some(&[x, y, z]), Some(rest)) => (Leap::new(x, y, z), rest),
            _ => {
                let example = format!("{}2,1,0{close}", &start[..1]);
                return self
                    .fault(start, format!("a leap is two or three numbers, such as `{example}`"));
            }
        };
        self.rest = rest;
        if [leap.x, leap.y, leap.z].iter().any(|part| !(-LARGEST..=LARGEST).contains(part)) {
            return self.fault(start, format!("the numbers of a leap are {LARGEST} at most"));
        }
        if leap == Leap::new(0, 0, 0) {
            return self.fault(start, "a leap of zeros goes nowhere");
        }
        Ok(leap)
    }

    fn range(&mut self) -> Read<Option<u8>> {
        let start = self.rest;
        match self.take_while(|c| c.is_ascii_digit()) {
            "" => Ok(None),
            digits => match digits.parse() {
                Ok(0) => Ok(Some(Stride::UNLIMITED)),
                Ok(range @ ..=LARGEST) => Ok(Some(range as u8)),
                _ => self.fault(start, format!("a range is {LARGEST} at most, or 0 for no limit")),
            },
        }
    }
}

/// The leaps of `atom` that the directions in `prefix` pick, or what is wrong with those.
fn directed(atom: &Atom, prefix: &str) -> Result<Vec<Leap>, &'static str> {
    let letters: Vec<char> = prefix.chars().filter(|&c| directions::LETTERS.contains(c)).collect();
    if letters.is_empty() {
        return Ok(atom.leaps.clone());
    }
    if atom.is_exact {
        return Err("is one exact leap, so it takes no directions");
    }
    let mut leaps = Vec::new();
    for &leap in atom.leaps.iter().filter(|leap| leap.z == 0) {
        let is_picked =
            directions::picks(&letters, leap).ok_or("has an `h` that follows no direction")?;
        leaps.extend(is_picked.then_some(leap));
    }
    if leaps.is_empty() {
        return Err(
            "never moves: a part with directions stays on its level. Give each leap, as in `[1,1,1]`",
        );
    }
    Ok(leaps)
}

fn no_atom(letter: char) -> String {
    let advice = match letter {
        'L' => "the camel's leap is `C`",
        'J' => "the zebra's leap is `Z`",
        'P' => "a pawn's moves are `fmW fceF ifmnD`",
        'O' => "castling is not among a piece's moves, but a rule of its own: `[castling]`",
        _ => {
            "expected one of `W F D N A H C Z G K R B Q`, or a leap such as `(2,1,1)` or `[0,1,1]`"
        }
    };
    format!("`{}` is no move; {advice}", letter.escape_debug())
}
